//! Finds the vendor's other files that a library needs.
//!
//! The system would look for them on the library path first, and some libraries have no run path.
//! So they are opened beforehand, from the library's own install where that has them.

use super::open::Refusal;
use super::{OS, Search, os};
use crate::discovery::elf::{Flaw, flaw_of};
use crate::discovery::file_names::{existing, patterns};
use crate::discovery::install::Install;
use crate::discovery::target::Target;
use crate::loader::LoadErrorKind;
use crate::loader::dynamic::{Elf, inspect};
use crate::loader::wanted::Wanted;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub(super) struct Needs {
    /// Each comes after those that it needs.
    pub libraries: Vec<PathBuf>,
    pub parts: Vec<PathBuf>,
    /// The names that have been dealt with.
    names: Vec<String>,
}

impl Refusal {
    #[cold]
    #[inline]
    pub(super) fn broken_need(file: &Path, reason: &str) -> Self {
        Self {
            reason: format!("it needs {}: {reason}", file.display()),
            kind: LoadErrorKind::Broken,
        }
    }
}

/// The file's contents, unless the library that needs it must be refused.
#[inline]
fn inspect_need(file: &Path) -> Result<Elf, Refusal> {
    inspect(file).map_err(|flaw| Refusal::broken_need(file, flaw.reason()))
}

impl Search<'_> {
    #[cold]
    #[inline]
    pub(super) fn needs_of(&self, path: &Path, elf: &Elf) -> Result<Needs, Refusal> {
        let mut needs = Needs::default();
        if !self.wanted.spec.from_system
            && let Some(folder) = &os::real_folder(path)
        {
            self.check_companions(folder)?;
            self.add_parts(&mut needs, path, folder)?;
            let Wanted { spec, accepted, .. } = self.wanted;
            for name in &patterns(spec.needs, OS, accepted.toolkit_major) {
                self.add_need(&mut needs, name, path, elf)?;
            }
            self.add_named(&mut needs, path, elf)?;
        }
        Ok(needs)
    }

    /// The library opens these itself, so a damaged one cannot be passed over.
    #[cold]
    #[inline]
    fn check_companions(&self, folder: &Path) -> Result<(), Refusal> {
        let Wanted { spec, accepted, .. } = self.wanted;
        for pattern in &patterns(spec.companions, OS, spec.abi.number(accepted.major)) {
            for file in &existing(folder, pattern) {
                inspect_need(file)?;
            }
        }
        Ok(())
    }

    /// `folder` is the one that the library at `path` is really in.
    #[cold]
    #[inline]
    fn add_parts(&self, needs: &mut Needs, path: &Path, folder: &Path) -> Result<(), Refusal> {
        let Wanted { spec, accepted, .. } = self.wanted;
        let names = || patterns(spec.parts, OS, spec.abi.number(accepted.major));
        needs.names = names();
        for name in &names() {
            let mut part = folder.join(name);
            if !part.exists() && path.with_file_name(name).exists() {
                part = path.with_file_name(name);
            }
            if !part.exists() {
                return Err(Refusal::broken_need(&part, "no such file"));
            }
            self.add_named(needs, &part, &inspect_need(&part)?)?;
            needs.parts.push(part);
        }
        Ok(())
    }

    /// Adds the vendor's libraries that `file` names.
    #[cold]
    #[inline]
    fn add_named(&self, needs: &mut Needs, file: &Path, elf: &Elf) -> Result<(), Refusal> {
        for name in &elf.needed {
            if self.wanted.vendor().ships(name) {
                self.add_need(needs, name, file, elf)?;
            }
        }
        Ok(())
    }

    /// Adds the library `name`, which `user` needs, after all that it needs in turn.
    #[cold]
    #[inline]
    fn add_need(
        &self,
        needs: &mut Needs,
        name: &String,
        user: &Path,
        elf: &Elf,
    ) -> Result<(), Refusal> {
        if needs.names.contains(name) {
            return Ok(());
        }
        self.check_major(name)?;
        needs.names.push(name.clone());
        if let Some(copy) = &self.system.copy_in_process(name, self.namespace()) {
            // It stays, but it may have brought in a runtime of another major.
            if let Ok(its) = &inspect(copy) {
                for name in &its.needed {
                    self.check_major(name)?;
                }
            }
        } else if let Some(found) = self.locate(name, user, elf) {
            self.add_named(needs, &found, &inspect_need(&found)?)?;
            needs.libraries.push(found);
        }
        Ok(())
    }

    /// The first sound file of that name, or else the first damaged one. If there is none at all,
    /// the system is left to look.
    #[cold]
    #[inline]
    fn locate(&self, name: &str, user: &Path, elf: &Elf) -> Option<PathBuf> {
        let (spec, vendor) = (self.wanted.spec, self.wanted.vendor());
        let mut found = None;
        // It tells whether the file that it has found is sound.
        let mut look_in = |install: &Install| {
            for folder in &install.folders_of(spec) {
                for file in &existing(folder, name) {
                    match flaw_of(file, Target::RUNNING) {
                        _ if install.exposes(file) => {}
                        None => {
                            found = Some(file.clone());
                            return true;
                        }
                        Some(Flaw::NotAFile | Flaw::CutShort) if found.is_none() => {
                            found = Some(file.clone());
                        }
                        Some(_) => {}
                    }
                }
            }
            false
        };
        let mut look_near = |folder: &Path| {
            folder.is_absolute()
                && look_in(&Install::holding(vendor, Target::RUNNING, folder, spec))
        };
        let is_found = matches!(&os::real_folder(user), Some(folder) if look_near(folder))
            || matches!(user.parent(), Some(folder) if look_near(folder))
            || elf.run_path.iter().any(|folder| look_near(folder));
        if !is_found {
            self.installs().any(|install| look_in(&install));
        }
        found
    }

    /// Refuses a library that needs `name`, if that is a runtime which would disturb another.
    #[cold]
    #[inline]
    fn check_major(&self, name: &str) -> Result<(), Refusal> {
        let vendor = self.wanted.vendor();
        if !vendor.is_one_major_per_process {
            return Ok(());
        }
        let needed = (vendor.landmarks)().iter().find_map(|spec| spec.version_in_name(OS, name));
        let Some(needed) = needed else { return Ok(()) };
        let refusal = |holder: &str, major: u32| {
            let reason = format!("it needs {name}, and {holder} {} {major}", vendor.toolkit.title);
            Err(Refusal { reason, kind: LoadErrorKind::OtherMajor })
        };
        let own = self.wanted.accepted.toolkit_major;
        if needed.major != own {
            return refusal("the bindings are for", own);
        }
        let runtime = |major| self.system.runtime_in_process(vendor, major, self.namespace());
        if runtime(own).is_none() {
            for other in vendor.toolkit.plausible_majors.clone() {
                if runtime(other).is_some() {
                    return refusal("this process already has", other);
                }
            }
        }
        Ok(())
    }
}
