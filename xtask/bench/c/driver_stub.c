/* What driver.c is linked against, since a toolkit has no driver. Nothing is timed on it. */

#define STUB(function) \
    int function(void) { return 34; /* CUDA_ERROR_STUB_LIBRARY */ }

STUB(cuDriverGetVersion)
STUB(cuLaunchCooperativeKernel)
STUB(cuLaunchKernel)
STUB(cuMemcpyHtoD_v2)
STUB(cuMemcpyDtoH_v2)
