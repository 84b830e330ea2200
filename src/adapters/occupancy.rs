// The searches that CUDA defines by the number of blocks that fit on a multiprocessor. HIP's own
// search for a block size takes no callback, and goes past a kernel's launch bounds.

use super::support::{check, require};

/// Gives the dynamic shared memory that a block of this size needs.
pub type CUoccupancyB2DSize = Option<unsafe extern "C" fn(blockSize: c_int) -> usize>;

#[inline]
fn of_current_device(value: &mut c_int, attribute: CUdevice_attribute) -> CUresult {
    let mut device = 0;
    // SAFETY: the pointers are to live integers.
    unsafe {
        check!(hip::hipGetDevice(&mut device));
        hip::hipDeviceGetAttribute(value, attribute, device)
    }
}

/// [`hip::hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags`] for each block size within the
/// kernel's bounds.
#[doc(alias = "hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags")]
#[inline]
pub unsafe extern "C" fn cuOccupancyMaxPotentialBlockSizeWithFlags(
    minGridSize: *mut c_int,
    blockSize: *mut c_int,
    func: CUfunction,
    blockSizeToDynamicSMemSize: CUoccupancyB2DSize,
    dynamicSMemSize: usize,
    blockSizeLimit: c_int,
    flags: c_uint,
) -> CUresult {
    require!(
        !minGridSize.is_null() && !blockSize.is_null() && !func.is_null() && blockSizeLimit >= 0
    );
    let (mut warp, mut multiprocessors, mut limit) = (0, 0, 0);
    check!(of_current_device(&mut warp, CU_DEVICE_ATTRIBUTE_WARP_SIZE));
    check!(of_current_device(&mut multiprocessors, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT));
    // SAFETY: the caller meets CUDA's conditions, so the function is alive, the callback takes any
    // block size, and both results can be written.
    unsafe {
        check!(hip::hipFuncGetAttribute(&mut limit, CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, func));
        let mut size = if blockSizeLimit == 0 { limit } else { limit.min(blockSizeLimit) };
        let (mut best_size, mut best_blocks, mut blocks) = (0, 0, 0);
        while size > 0 {
            let shared = blockSizeToDynamicSMemSize.map_or(dynamicSMemSize, |needs| needs(size));
            check!(hip::hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
                &mut blocks,
                func,
                size,
                shared,
                flags
            ));
            if size * blocks > best_size * best_blocks {
                (best_size, best_blocks) = (size, blocks);
            }
            // On to the next smaller whole number of warps.
            size = (size - 1) / warp.max(1) * warp;
        }
        minGridSize.write(best_blocks * multiprocessors);
        blockSize.write(best_size);
    }
    CUDA_SUCCESS
}

/// [`hip::hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags`] for each block size within the
/// kernel's bounds.
#[doc(alias = "hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags")]
#[inline]
pub unsafe extern "C" fn cuOccupancyMaxPotentialBlockSize(
    minGridSize: *mut c_int,
    blockSize: *mut c_int,
    func: CUfunction,
    blockSizeToDynamicSMemSize: CUoccupancyB2DSize,
    dynamicSMemSize: usize,
    blockSizeLimit: c_int,
) -> CUresult {
    // SAFETY: the conditions are the same.
    unsafe {
        cuOccupancyMaxPotentialBlockSizeWithFlags(
            minGridSize,
            blockSize,
            func,
            blockSizeToDynamicSMemSize,
            dynamicSMemSize,
            blockSizeLimit,
            CU_OCCUPANCY_DEFAULT,
        )
    }
}

/// [`hip::hipModuleOccupancyMaxActiveBlocksPerMultiprocessor`], in a search for the most shared memory
/// with which the blocks fit.
#[doc(alias = "hipModuleOccupancyMaxActiveBlocksPerMultiprocessor")]
#[inline]
pub unsafe extern "C" fn cuOccupancyAvailableDynamicSMemPerBlock(
    dynamicSmemSize: *mut usize,
    func: CUfunction,
    numBlocks: c_int,
    blockSize: c_int,
) -> CUresult {
    require!(!dynamicSmemSize.is_null() && !func.is_null() && numBlocks > 0);
    let (mut limit, mut blocks) = (0, 0);
    // SAFETY: the caller meets CUDA's conditions, so the function is alive and the result can be
    // written.
    unsafe {
        let count_blocks = hip::hipModuleOccupancyMaxActiveBlocksPerMultiprocessor;
        check!(count_blocks(&mut blocks, func, blockSize, 0));
        require!(blocks >= numBlocks);
        check!(hip::hipFuncGetAttribute(
            &mut limit,
            CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
            func
        ));
        let (mut fits, mut too_much) = (0, limit.max(0) as usize + 1);
        while too_much - fits > 1 {
            let middle = fits.midpoint(too_much);
            check!(count_blocks(&mut blocks, func, blockSize, middle));
            if blocks >= numBlocks { fits = middle } else { too_much = middle }
        }
        dynamicSmemSize.write(fits);
    }
    CUDA_SUCCESS
}
