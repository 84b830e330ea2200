//! Raw FFI bindings to HIP, hipRTC, CUDA, NVVM and OpenCL.
