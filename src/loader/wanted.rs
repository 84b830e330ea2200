//! The library that a set of bindings needs.

use super::LoadError;
use crate::libraries::any;
use crate::sdk::apis::LibrarySpec;
use crate::sdk::version::Version;

#[derive(Clone, Copy)]
pub(crate) struct Wanted {
    pub spec: &'static LibrarySpec,
    pub bindings: Version,
    /// The SDK's shipped versions, for naming the feature that fits another major.
    pub releases: &'static [Version],
}

// Each question starts with whether it is true of any enabled library. Where that constant is
// false, the code behind the question is never compiled.
impl Wanted {
    #[inline(always)]
    pub fn is_per_major(&self) -> bool {
        any::PER_MAJOR && self.spec.per_major
    }

    #[inline(always)]
    pub fn is_in_toolkit(&self) -> bool {
        any::IN_TOOLKIT && self.spec.is_in_toolkit()
    }

    #[inline(always)]
    pub fn has_one_name_in_all_toolkits(&self) -> bool {
        any::ONE_NAME_IN_ALL_TOOLKITS && self.spec.has_one_name_in_all_toolkits()
    }

    #[inline(always)]
    pub fn has_symbol_per_minor(&self) -> bool {
        any::SYMBOL_PER_MINOR && self.spec.symbol_per_minor
    }
}

impl Wanted {
    /// Fails where calling the library through these declarations would be wrong.
    #[inline]
    pub fn check_target(self) -> Result<(), LoadError> {
        if cfg!(target_pointer_width = "64") || self.spec.sdk.supports_32_bits() {
            Ok(())
        } else {
            Err(LoadError::not_64_bits(self))
        }
    }
}
