//! The generated parts of written files: what lists the versions outside `catalog/`.

use super::changes;
use super::evidence::Evidence;
use super::store::Store;
use crate::sdk::Sdk;
use anyhow::{Context, Result};
use std::fs;
use std::path::Path;

pub fn update_listings(checkout: &Path) -> Result<()> {
    let store = Store::of(checkout);
    let markers =
        ["# Version features: written by `cargo xtask import`.\n", "# End of version features.\n"];
    replace_between(&checkout.join("Cargo.toml"), markers, &features(&store)?)?;
    for (part, text) in [("versions", tables(&store)?), ("changes", changes::describe(&store)?)] {
        let start = format!("<!-- The {part}: written by `cargo xtask import`. -->\n");
        let end = format!("\n<!-- End of the {part}. -->\n");
        replace_between(&checkout.join("docs/versions.md"), [&start, &end], &text)?;
    }
    Ok(())
}

fn tables(store: &Store) -> Result<String> {
    let mut text = String::new();
    for sdk in Sdk::ALL {
        let title = sdk.title();
        let (rocm, rule) = if sdk == Sdk::Hip { (" ROCm |", "---|") } else { ("", "") };
        text += &format!(
            "\n### {title}\n\n| Feature | {title} |{rocm} Declarations | Checked against |\n\
             |---|---|{rule}---|---|\n"
        );
        for release in store.rows(sdk)? {
            let mut cells = vec![format!("`{}`", sdk.feature(release.version))];
            cells.push(sdk.spell(release.version));
            cells.extend((sdk == Sdk::Hip).then(|| release.rocm.clone()));
            cells.extend([release.source.replace('|', "\\|"), Evidence::of(&release).to_string()]);
            text += &format!("| {} |\n", cells.join(" | "));
        }
    }
    Ok(text)
}

fn features(store: &Store) -> Result<String> {
    let mut text = String::new();
    for sdk in Sdk::ALL {
        // CUDA has several APIs, and a version feature turns none of them on.
        let implied = if sdk == Sdk::Cuda { String::new() } else { format!("{:?}", sdk.name()) };
        for version in store.releases(sdk)? {
            text += &format!("{} = [{implied}]\n", sdk.feature(version));
        }
    }
    Ok(text)
}

pub(crate) fn replace_between(path: &Path, [start, end]: [&str; 2], text: &str) -> Result<()> {
    let old =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    // Git may check a file out with CRLF.
    let old = old.replace("\r\n", "\n");
    let missing = |marker: &str| format!("{} lacks the line {:?}", path.display(), marker.trim());
    let (before, rest) = old.split_once(start).with_context(|| missing(start))?;
    let (_, after) = rest.split_once(end).with_context(|| missing(end))?;
    let new = [before, start, text, end, after].concat();
    if new != old {
        fs::write(path, new)?;
    }
    Ok(())
}
