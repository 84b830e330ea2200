#include <nvJitLink.h>
