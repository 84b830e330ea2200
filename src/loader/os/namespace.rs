//! A namespace of glibc's: libraries in it get their own copies of all that they need.
//!
//! That includes the C library, and its two copies do not know of each other's threads.

use std::ffi::{CStr, c_int, c_void};
use std::mem::transmute;

type UseLocale = unsafe extern "C" fn(libc::locale_t) -> libc::locale_t;
type CreateKey = unsafe extern "C" fn(*mut libc::pthread_key_t, *const c_void) -> c_int;

/// Both copies number thread-local keys from zero, in one table. These are left to the program's.
const PROGRAMS_KEYS: usize = 16;

pub struct Namespace {
    id: libc::Lmid_t,
    use_locale: UseLocale,
}

impl Namespace {
    #[cold]
    #[inline]
    pub fn new() -> Option<Self> {
        // Until it has started a thread itself, the program's C library takes no locks.
        start_a_thread();
        let mut id: libc::Lmid_t = 0;
        // SAFETY: the library is the C library, the request writes one `Lmid_t`, and the two
        // functions have these signatures. A null address becomes `None`.
        unsafe {
            let c = libc::dlmopen(libc::LM_ID_NEWLM, c"libc.so.6".as_ptr(), libc::RTLD_NOW);
            if c.is_null() || libc::dlinfo(c, libc::RTLD_DI_LMID, (&raw mut id).cast()) != 0 {
                return None;
            }
            let find = |name: &CStr| libc::dlsym(c, name.as_ptr());
            // Before glibc 2.34 it is in another library.
            if let Some(create) =
                transmute::<*mut c_void, Option<CreateKey>>(find(c"pthread_key_create"))
            {
                for _ in 0..PROGRAMS_KEYS {
                    create(&mut 0, std::ptr::null());
                }
            }
            let use_locale = transmute::<*mut c_void, Option<UseLocale>>(find(c"uselocale"))?;
            Some(Self { id, use_locale })
        }
    }

    #[inline]
    pub fn open(&self, path: &CStr, flags: c_int) -> *mut c_void {
        // SAFETY: as for `dlopen` in `Handle`. The namespace's C library keeps it alive.
        unsafe { libc::dlmopen(self.id, path.as_ptr(), flags) }
    }

    /// Readies this thread for a call into the namespace. Its C library sets up the tables behind
    /// `isalpha` only in threads that it started, and in any other a call would crash.
    #[inline]
    pub fn enter(&self) {
        // SAFETY: null asks for the thread's locale, which is valid to set again.
        unsafe { (self.use_locale)((self.use_locale)(std::ptr::null_mut())) };
    }
}

/// `std::thread` would add much to compile, for a thread that does nothing.
#[cold]
#[inline]
fn start_a_thread() {
    extern "C" fn nothing(_: *mut c_void) -> *mut c_void {
        std::ptr::null_mut()
    }
    let mut thread = 0;
    // SAFETY: the thread touches nothing, and is detached only if it was made.
    unsafe {
        if libc::pthread_create(&mut thread, std::ptr::null(), nothing, std::ptr::null_mut()) == 0 {
            libc::pthread_detach(thread);
        }
    }
}
