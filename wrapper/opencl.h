/* GPU_SYS_LABEL is the number in the version's feature, such as 120. */
#define CL_TARGET_OPENCL_VERSION GPU_SYS_LABEL
/* Newer headers hide provisional extensions that older ones declare. */
#define CL_ENABLE_BETA_EXTENSIONS
#include <CL/cl.h>
#include <CL/cl_ext.h>
#include <CL/cl_gl.h>
