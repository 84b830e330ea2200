
/**
 * FENCED
 * ```
 * compile_error!("a doctest");
 * ```
 * ```rust
 * compile_error!("a doctest");
 * ~~~
 * compile_error!("a doctest");
 * ~~~
 */
nvvmResult nvvmFenced(void);

/**
 * INDENTED
 *
 *         compile_error!("a doctest");
 *
 *	compile_error!("a doctest");
 * - item
 *
 *           compile_error!("a doctest");
 * >     compile_error!("a doctest");
 * \param x -     ```
 * \code
 * ```
 * compile_error!("a doctest");
 * ````
 * ~~~
 * \endcode
 * \verbatim
 * never closed
 */
nvvmResult nvvmIndented(int x);

/// QUOTED */ /* "#] \" \u{0} {name} [link] <tag> [a](b) https://example.com `open
nvvmResult nvvmQuoted(void);

/** RETURNED{CR}{CR}        compile_error!("a doctest");{CR}{CR}```{CR}compile_error!("a doctest");
 * \code{CR}{CR}```{CR}```{CR}
 */
nvvmResult nvvmReturned(void);

/** MACRO
 * ```
 * compile_error!("a doctest");
 */
#define NVVM_ABOVE 1
#define NVVM_BESIDE 2 /**< ``` BESIDE {CR}{CR}    compile_error!("a doctest"); */

typedef struct {
    /** FIELD
     * ```
     * compile_error!("a doctest");
     */
    int field;
} nvvmCommented;
