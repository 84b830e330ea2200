/* Callgrind's requests are C macros. */

#include <valgrind/callgrind.h>

void callgrind_toggle(void) { CALLGRIND_TOGGLE_COLLECT; }

void callgrind_dump(const char *label) { CALLGRIND_DUMP_STATS_AT(label); }
