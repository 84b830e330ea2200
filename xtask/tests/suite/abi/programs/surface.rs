//! Written once, with no cast, and compiled for every platform. It needs no library.

use gpu_sys::{cuda, cuda_11080, cuda_13050, cudart, hip, hip_21153, hip_53211, opencl as cl};
use std::ffi::{CStr, c_void};
use std::ptr::{null, null_mut};

fn main() {
    let _: unsafe fn() = constants_fit_their_parameters;
    enumerators_have_both_spellings();
    structs_are_copy_default_and_debug();
    handles_are_one_type();

    const EXTENT: hip::hipExtent = hip::make_hipExtent(1, 2, 3);
    assert_eq!(EXTENT.depth, 3);
    assert_eq!(cl::error_name(cl::CL_INVALID_VALUE), Some("CL_INVALID_VALUE"));
    assert_eq!(cl::error_name(12345), None);
    let _: unsafe extern "C" fn(u32) -> hip::hipError_t = gpu_sys::hipInit;
}

/// Never called: that it compiles is the test.
unsafe fn constants_fit_their_parameters() {
    unsafe extern "C" fn on_event(_: cl::cl_event, _: cl::cl_int, _: *mut c_void) {}
    let (mut status, mut stream) = (cl::CL_SUCCESS, hip::hipStreamPerThread);
    let properties = [cl::CL_CONTEXT_PLATFORM, 0, 0];
    let queue_properties: [cl::cl_queue_properties; 2] = [cl::CL_QUEUE_PROFILING_ENABLE, 0];
    let _ = cl::cl_image_format {
        image_channel_order: cl::CL_RGBA,
        image_channel_data_type: cl::CL_FLOAT,
    };
    let mut extra = [hip::HIP_LAUNCH_PARAM_BUFFER_POINTER, hip::HIP_LAUNCH_PARAM_END];
    let _: [*mut *mut c_void; 1] = [extra.as_mut_ptr()];
    // SAFETY: this is never run.
    unsafe {
        cl::clGetDeviceIDs(
            null_mut(),
            cl::CL_DEVICE_TYPE_GPU | cl::CL_DEVICE_TYPE_ALL,
            0,
            null_mut(),
            null_mut(),
        );
        cl::clGetDeviceInfo(null_mut(), cl::CL_DEVICE_NAME, 0, null_mut(), null_mut());
        let context =
            cl::clCreateContext(properties.as_ptr(), 0, null(), None, null_mut(), &mut status);
        let queue = cl::clCreateCommandQueueWithProperties(
            context,
            null_mut(),
            queue_properties.as_ptr(),
            &mut status,
        );
        let buffer = cl::clCreateBuffer(
            context,
            cl::CL_MEM_READ_WRITE | cl::CL_MEM_USE_HOST_PTR,
            0,
            null_mut(),
            &mut status,
        );
        cl::clEnqueueMapBuffer(
            queue,
            buffer,
            cl::CL_TRUE,
            cl::CL_MAP_READ,
            0,
            0,
            0,
            null(),
            null_mut(),
            &mut status,
        );
        cl::clSetEventCallback(null_mut(), cl::CL_COMPLETE, Some(on_event), null_mut());
        cl::clSVMAlloc(context, cl::CL_MEM_READ_WRITE | cl::CL_MEM_SVM_FINE_GRAIN_BUFFER, 0, 0);

        hip::hipStreamCreateWithFlags(&mut stream, hip::hipStreamNonBlocking);
        hip::hipEventCreateWithFlags(
            null_mut(),
            hip::hipEventDisableTiming | hip::hipEventReleaseToSystem,
        );
        hip::hipHostMalloc(null_mut(), 0, hip::hipHostMallocMapped | hip::hipHostMallocNonCoherent);
        hip::hipMemPrefetchAsync(null(), 0, hip::hipCpuDeviceId, stream);
        hip::hipMemcpy(null_mut(), null(), 0, hip::hipMemcpyHostToDevice);
        hip::hipModuleGetFunction(null_mut(), null_mut(), c"saxpy".as_ptr());

        cuda::cuStreamSynchronize(cuda::CU_STREAM_LEGACY);
        cuda::cuMemHostAlloc(null_mut(), 0, cuda::CU_MEMHOSTALLOC_PORTABLE);
        cuda::cuStreamCreate(null_mut(), cuda::CU_STREAM_NON_BLOCKING);
        cuda::cuDeviceGetAttribute(
            null_mut(),
            cuda::CU_DEVICE_ATTRIBUTE_WARP_SIZE,
            cuda::CU_DEVICE_CPU,
        );
        cudart::cudaStreamCreateWithFlags(null_mut(), cudart::cudaStreamNonBlocking);
        cudart::cudaSetDevice(cudart::cudaInvalidDeviceId);
    }
}

fn enumerators_have_both_spellings() {
    let _: [hip::hipError_t; 2] = [gpu_sys::hipSuccess, 0_u32];
    let _: [gpu_sys::nvvmResult; 2] = [gpu_sys::NVVM_SUCCESS, 0_i32];
    assert_eq!(gpu_sys::hipError_t_hipErrorNoDevice, gpu_sys::hipErrorNoDevice);
    assert_eq!(hip::hipMemcpyKind_hipMemcpyDeviceToHost, hip::hipMemcpyDeviceToHost);
    assert_eq!(gpu_sys::nvvmResult_NVVM_ERROR_COMPILATION, gpu_sys::NVVM_ERROR_COMPILATION);
    assert_eq!(cuda::cudaError_enum_CUDA_ERROR_NOT_READY, cuda::CUDA_ERROR_NOT_READY);
}

fn structs_are_copy_default_and_debug() {
    let properties = hip::hipDeviceProp_t::default();
    let copies = [properties, properties];
    // SAFETY: the name is zeroed, so it ends.
    assert_eq!(unsafe { CStr::from_ptr(copies[1].name.as_ptr()) }, c"");
    assert_eq!(format!("{:?}", hip::dim3::default()), "dim3 { x: 0, y: 0, z: 0 }");
    assert_eq!(format!("{:?}", cl::cl_float2::default()), "cl_float2 { .. }");
}

fn handles_are_one_type() {
    let _: [hip::hipStream_t; 2] = [hip_21153::hipStreamPerThread, hip_53211::hipStreamPerThread];
    let _: Option<hip_21153::hiprtcProgram> = None::<hip_53211::hiprtcProgram>;
    let _: Option<gpu_sys::opencl_100::cl_mem> = None::<gpu_sys::opencl_300::cl_mem>;
    let _: Option<cuda_11080::nvvm::nvvmProgram> = None::<cuda_13050::nvvm::nvvmProgram>;
    // As in C, the runtime's stream is the driver's.
    let _: cuda_11080::cuda::CUstream = cuda_13050::cudart::cudaStreamPerThread;
}
