/* Tells which symbol a function leads to. The symbols follow this text; each sets `reached`. */

static const char *reached;

/* More than any function takes on the stack or returns. */
struct room { long long words[128]; };

/* No symbol reads its arguments, so the caller's only duty is to give wrappers room: for the
   arguments that they pass on, and for a struct that they return through the first. */
const char *gpu_sys_reach(void (*function)(void *, struct room)) {
    static struct room result, arguments;
    reached = "no symbol";
    function(&result, arguments);
    return reached;
}
