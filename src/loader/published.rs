//! A value that is set once, without a lock.

use std::marker::PhantomData;
use std::ptr::null_mut;
use std::sync::atomic::{AtomicPtr, Ordering};

/// Like a `OnceLock`, but no thread ever waits for another. The value is never dropped.
pub(super) struct Published<T: 'static>(AtomicPtr<T>, PhantomData<&'static T>);

impl<T> Published<T> {
    pub const fn new() -> Self {
        Self(AtomicPtr::new(null_mut()), PhantomData)
    }

    pub fn get(&self) -> Option<&'static T> {
        // SAFETY: the pointer is null or came from a `&'static T`.
        unsafe { self.0.load(Ordering::Acquire).as_ref() }
    }

    /// Offers a value, and gives the one that was offered first.
    pub fn offer(&self, value: &'static T) -> &'static T {
        let pointer = std::ptr::from_ref(value).cast_mut();
        let _ = self.0.compare_exchange(null_mut(), pointer, Ordering::Release, Ordering::Relaxed);
        self.get().unwrap_or(value)
    }

    /// The same, for a value that is leaked even if another was first.
    pub fn publish(&self, value: T) -> &'static T {
        self.offer(Box::leak(Box::new(value)))
    }
}
