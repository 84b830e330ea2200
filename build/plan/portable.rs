//! Adds the modules that serve several majors.

use super::{Home, Module, Plan, Sources};
use crate::model::catalog::Catalog;
use crate::model::portable::Portable;
use crate::model::releases;
use crate::request::Request;
use crate::table::apis::apis;
use crate::table::spans::SPANS;
use crate::table::version::Version;

impl Plan<'_> {
    /// This comes after linking, because what is linked has one major.
    pub fn add_portable(&mut self, request: &Request, sources: &dyn Sources) -> Result<(), String> {
        for span in SPANS.iter().filter(|span| request.has_feature(&span.feature())) {
            for api in apis().filter(|api| request.has_feature(api.name)) {
                let line = api.line();
                if line.vendor.toolkit != span.toolkit {
                    continue;
                }
                let rows = sources.derived("portable", api)?;
                if rows.is_empty() {
                    continue;
                }
                let (releases, text) = (releases::shipped(line), sources.catalog(api)?);
                let catalog = Catalog { line, releases: &releases, text: &text };
                let Portable { loads, items, rulings } = Portable::parse(&rows, &catalog)
                    .ok_or(format!("catalog/portable/{}.txt is malformed", api.name))?;
                let toolkit = Version::new(span.since.0, span.since.1, 0);
                let mut module = Module::new(api, loads[0].1, toolkit, items);
                module.home = Some(Home::Portable(span));
                module.find_needs(&self.modules);
                module.return_borrowed(&self.modules);
                module.rulings =
                    super::rulings(&sources.derived("rulings", api)?, api, &catalog, None)?;
                (module.loads, module.rulings.list) = (loads, rulings);
                self.modules.push(module);
            }
        }
        Ok(())
    }
}
