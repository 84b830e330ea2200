#define __HIP_PLATFORM_AMD__
#include "loops.h"
#include <hip/hip_runtime_api.h>
#include <hip/hiprtc.h>

LOOPS(hipGetErrorName, a)
LOOPS(hipModuleLaunchKernel, a, b, c, d, e, f, a, b, c, d, e)
LOOPS(hiprtcGetErrorString, a)
