#include "loops.h"
#include <cuda.h>

LOOPS(cuDriverGetVersion, a)
LOOPS(cuLaunchCooperativeKernel, a, b, c, d, e, f, a, b, c, d)
LOOPS(cuLaunchKernel, a, b, b, b, b, b, b, c, c, c, c)
LOOPS(cuMemcpyHtoD_v2, a, b, c)
LOOPS(cuMemcpyDtoH_v2, a, b, c)
