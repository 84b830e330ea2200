//! Where a real build gets its items: the package's catalog, and the installed headers.

use crate::directives::Directives;
use crate::model::item::Item;
use crate::plan::{NotGenerated, Sources};
use crate::request::Request;
use crate::table::api::Api;
use crate::table::version::Version;
use std::path::{Path, PathBuf};

pub struct Package<'a> {
    pub request: &'a Request<'a>,
}

impl Package<'_> {
    pub fn watch(&self, directives: &mut Directives) {
        directives.watch(Path::new("catalog"));
        if cfg!(feature = "bindgen") {
            directives.watch(Path::new("wrapper"));
        }
    }

    fn read(&self, name: &str) -> Result<String, String> {
        std::fs::read_to_string(self.request.package_dir.join(name))
            .map_err(|error| format!("cannot read {name}: {error}"))
    }

    /// Adds the shipped items of the optional headers that the install lacks.
    #[cfg(feature = "bindgen")]
    fn with_optional(
        &self,
        api: &Api,
        version: Version,
        mut items: Vec<Item>,
    ) -> Result<Vec<Item>, String> {
        use crate::model::{catalog::Catalog, item::find, releases};

        let line = api.line();
        if api.reading.optional.is_empty() {
            return Ok(items);
        }
        let (releases, text) = (releases::shipped(line), self.catalog(api)?);
        let nearest = crate::select::stand_in(line, version.into(), &releases);
        let mut lacking = Catalog { line, releases: &releases, text: &text }.slice(nearest)?;
        lacking.retain(|it| api.reading.is_optional(&it.name) && find(&items, &it.name).is_none());
        items.append(&mut lacking);
        items.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(items)
    }
}

impl Sources for Package<'_> {
    fn catalog(&self, api: &Api) -> Result<String, String> {
        self.read(&format!("catalog/{}.txt", api.name))
    }

    fn derived(&self, folder: &str, api: &Api) -> Result<String, String> {
        let name = format!("catalog/{folder}/{}.txt", api.name);
        match self.request.package_dir.join(&name).try_exists() {
            Ok(false) => Ok(String::new()),
            _ => self.read(&name),
        }
    }

    #[cfg(feature = "bindgen")]
    fn generate(
        &self,
        api: &'static Api,
        version: Version,
        includes: &[PathBuf],
    ) -> Result<Vec<Item>, NotGenerated> {
        use crate::generate::{Failure, Input, generate};

        let lacks = |header: String| {
            NotGenerated::NotTried(format!("install {header} for an exact `{}`", api.name))
        };
        if let Some(header) = crate::includes::lacking(api, includes) {
            return Err(lacks(header));
        }
        for variable in ["LIBCLANG_PATH", "LLVM_CONFIG_PATH", "BINDGEN_EXTRA_CLANG_ARGS"] {
            self.request.variable(variable);
        }
        let (wrappers, scratch) =
            (&self.request.package_dir.join("wrapper"), &self.request.out_dir);
        let generated = generate(&Input { api, version, includes, wrappers, scratch });
        // That is no fault: PyTorch's CUDA 12 wheels have cuBLAS's headers, but not all of the runtime's.
        if matches!(generated, Err(Failure::Headers(_)))
            && let Some(header) = crate::includes::lacking_in_needs(api, includes)
        {
            return Err(lacks(header));
        }
        let items = generated.map_err(|failure| {
            NotGenerated::Failed(match failure {
                Failure::NoLibclang => {
                    "no usable libclang was found to read the installed headers. \
                    Install it (libclang-dev on Debian) or set LIBCLANG_PATH; or turn off the \
                    feature `bindgen`"
                        .to_owned()
                }
                Failure::Headers(reason) => format!(
                    "`{}` cannot be generated from the headers in {}. Repair the install, or turn \
                     off the feature `bindgen`. The cause: {reason}",
                    api.name,
                    includes[0].display(),
                ),
            })
        })?;
        self.with_optional(api, version, items).map_err(NotGenerated::Failed)
    }

    #[cfg(not(feature = "bindgen"))]
    fn generate(&self, _: &Api, _: Version, _: &[PathBuf]) -> Result<Vec<Item>, NotGenerated> {
        unreachable!("a plan generates only with the feature `bindgen`")
    }
}
