#include <nvvm.h>
