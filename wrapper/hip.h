#define __HIP_PLATFORM_AMD__
#include <hip/hip_runtime.h>
#include <hip/hiprtc.h>
