#define CL_TARGET_OPENCL_VERSION 300
#include "loops.h"
#include <CL/cl.h>

LOOPS(clRetainEvent, a)
LOOPS(clEnqueueCopyBuffer, a, b, c, d, e, f, a, b, c)
