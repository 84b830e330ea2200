//! The shipped modules that came from headers, and which of them a run checks.

use anyhow::Result;
use std::sync::LazyLock;
use xtask::discovery::version::Version;
use xtask::harness::{Outcome, skip};
use xtask::import::headers::{Headers, has_own_pins};
use xtask::import::store::{Release, Store};
use xtask::table::api::Api;
use xtask::table::apis::apis;
use xtask::{abi, checkout};

#[derive(Clone, Copy)]
pub struct Module {
    pub api: &'static Api,
    pub version: Version,
    /// Whether it is the oldest or the newest of its API.
    pub is_an_end: bool,
    is_chosen: bool,
}

impl Module {
    pub fn name(self) -> String {
        format!("{}_{}", self.api.name, self.api.line().label(self.version))
    }

    pub fn feature(self) -> String {
        abi::feature(self.api, self.version)
    }

    /// Every version of a toolkit's own APIs is checked. Of a library, only the newest of each major
    /// that has been fetched is, unless the run is heavy.
    pub fn is_chosen(self) -> bool {
        self.is_chosen
    }

    pub fn skip_unless_chosen(self) -> Outcome {
        skip_unless_heavy_or(self.is_chosen)
    }
}

/// Leaves a test that mostly repeats others to the heavy run.
pub fn skip_unless_heavy_or(is_wanted: bool) -> Outcome {
    if is_wanted || xtask::run::is_heavy() {
        Ok(())
    } else {
        skip("needs `cargo xtask test --heavy`")
    }
}

/// In the order of the table, and then of release.
pub fn from_headers() -> &'static [Module] {
    static ALL: LazyLock<Vec<Module>> = LazyLock::new(|| {
        apis().flat_map(|api| of(api).expect("the bindings are readable")).collect()
    });
    &ALL
}

fn of(api: &'static Api) -> Result<Vec<Module>> {
    let store = Store::of(checkout());
    let (rows, shipped) = (store.rows(api.line())?, store.versions(api)?);
    let versions = rows.into_iter().filter(Release::is_from_headers).map(|it| it.version);
    let versions: Vec<_> = versions.filter(|it| shipped.contains(it)).collect();
    let takes_all = !has_own_pins(api) || xtask::run::is_heavy();
    let is_fetched = |version: &&Version| Headers::pinned_for(api, **version).is_ok();
    let module = |&version: &Version| Module {
        api,
        version,
        is_an_end: [versions.first(), versions.last()].contains(&Some(&version)),
        is_chosen: takes_all
            || versions.iter().filter(|it| it.major == version.major).rfind(is_fetched)
                == Some(&version),
    };
    Ok(versions.iter().map(module).collect())
}
