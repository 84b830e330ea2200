/* The C twin of src/probe.rs. LOOPS(function, arguments...) defines loops_function. */

#include <stddef.h>
#include <stdint.h>

typedef uint32_t (*loop)(size_t count, const uintptr_t *words);

struct loops {
    loop direct[4];
    loop site[4];
};

#define RUN(name, copy, call)                                                              \
    static uint32_t name(size_t count, const uintptr_t *words) {                           \
        const uintptr_t a = words[0], b = words[1], c = words[2];                          \
        const uintptr_t d = words[3], e = words[4], f = words[5];                          \
        uint32_t seen = 0;                                                                 \
        __asm__ volatile(".p2align 6\n.fill 16 * " #copy ", 1, 0x90");                     \
        for (; count != 0; count--)                                                        \
            seen |= (uint32_t)(uintptr_t)call;                                             \
        return seen;                                                                       \
    }

/* The site is not static, so that its parameters stay as they are written. */
#define COPY(name, copy, call)                                                             \
    __attribute__((noinline)) uint32_t name##_site##copy(                                  \
        uintptr_t a, uintptr_t b, uintptr_t c, uintptr_t d, uintptr_t e, uintptr_t f) {    \
        __asm__ volatile("/* " #copy " */");                                               \
        return ~(uint32_t)(uintptr_t)call;                                                 \
    }                                                                                      \
    RUN(name##_direct##copy, copy, call)                                                   \
    RUN(name##_through_site##copy, copy, name##_site##copy(a, b, c, d, e, f))

#define DEFINE(name, call)                                                                 \
    COPY(name, 0, call) COPY(name, 1, call) COPY(name, 2, call) COPY(name, 3, call)        \
    const struct loops name = {                                                            \
        {name##_direct0, name##_direct1, name##_direct2, name##_direct3},                  \
        {name##_through_site0, name##_through_site1, name##_through_site2,                 \
         name##_through_site3},                                                            \
    };

#define LOOPS(function, ...) DEFINE(loops_##function, function(__VA_ARGS__))
