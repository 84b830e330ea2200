//! The features in `Cargo.toml`, and the generated pages of `docs/reference`.

use super::evidence::Evidence;
use super::store::{Release, Store};
use super::{changes, cuda_on_hip};
use crate::compare::history::History;
use crate::rulings::{Derived, report};
use crate::table::apis::{apis, lines};
use crate::table::lines::HIP;
use anyhow::{Context, Result};
use std::fs;
use std::path::Path;

pub fn update(
    checkout: &Path,
    store: &Store,
    histories: &[History],
    derived: &[Derived],
) -> Result<()> {
    let markers =
        ["# Version features: written by `cargo xtask import`.\n", "# End of version features.\n"];
    replace_between(&checkout.join("Cargo.toml"), markers, &features(store)?)?;
    let markers = ["# The APIs: written by `cargo xtask import`.\n", "    # End of the APIs.\n"];
    let names: Vec<_> = apis().map(|api| format!("{:?},", api.name)).collect();
    let rows: String = names.chunks(8).map(|row| format!("    {}\n", row.join(" "))).collect();
    replace_between(&checkout.join("Cargo.toml"), markers, &rows)?;
    let parts = [
        ("libraries", libraries(store)?),
        ("versions", tables(store)?),
        ("cuda-on-hip", cuda_on_hip::page(store)?),
        ("changes", changes::describe(histories)),
        ("rulings", report::rulings(derived)),
        ("portable-modules", report::portable(derived)),
    ];
    for (part, text) in parts {
        let start = format!("<!-- The {part}: written by `cargo xtask import`. -->\n");
        let end = format!("\n<!-- End of the {part}. -->\n");
        replace_between(
            &checkout.join(format!("docs/reference/{part}.md")),
            [&start, &end],
            &text,
        )?;
    }
    Ok(())
}

fn tables(store: &Store) -> Result<String> {
    let mut text = String::new();
    for line in lines().into_iter().filter(|line| line.numbered_by() == *line) {
        let title = line.title;
        let (rocm, rule) = if line == &HIP { (" ROCm |", "---|") } else { ("", "") };
        text += &format!(
            "\n### {title}\n\n| Feature | {title} |{rocm} Declarations | Checked against |\n\
             |---|---|{rule}---|---|\n"
        );
        for release in store.rows(line)? {
            let mut cells = vec![format!("`{}`", line.feature(release.version))];
            cells.push(line.spell(release.version));
            cells.extend((line == &HIP).then(|| release.rocm.clone()));
            cells.extend([release.source.replace('|', "\\|"), Evidence::of(&release).to_string()]);
            text += &format!("| {} |\n", cells.join(" | "));
        }
    }
    text += "\n### AMD's libraries\n\n| Library | Version | Goes with HIP | Declarations |\n|---|---|---|---|\n";
    for line in lines().into_iter().filter(|line| line.numbered_by() != *line) {
        for Release { version, rocm, source, .. } in store.rows(line)? {
            text += &format!("| {} | {version} | {rocm} | {source} |\n", line.title);
        }
    }
    Ok(text)
}

/// What each row of the table says, and which versions are shipped.
fn libraries(store: &Store) -> Result<String> {
    let mut text = "\n| Feature | Library | Versions | Turns on | Without the library | Without the function |\n\
        |---|---|---|---|---|---|\n"
        .to_owned();
    for api in apis() {
        let line = api.line();
        let versions: Vec<_> = store.versions(api)?.into_iter().map(|it| line.spell(it)).collect();
        let (Some(first), Some(last)) = (versions.first(), versions.last()) else { continue };
        let span = if first == last { first.clone() } else { format!("{first} to {last}") };
        let needs: Vec<_> = api.needs.iter().map(|name| format!("`{name}`")).collect();
        for (spec, failures) in api.libraries.iter().zip(api.failures) {
            let codes = match &failures.status {
                Some(it) if it.no_library == it.no_function => {
                    format!("`{}` | The same", it.no_library)
                }
                Some(it) => format!("`{}` | `{}`", it.no_library, it.no_function),
                None => "Nothing happens | The same".to_owned(),
            };
            text += &format!(
                "| `{}` | [{}]({}) | {} {span} | {} | {codes} |\n",
                api.name,
                spec.title.trim_start_matches("the "),
                api.reference,
                line.title,
                needs.join(", "),
            );
        }
    }
    Ok(text)
}

fn features(store: &Store) -> Result<String> {
    let mut text = String::new();
    for line in lines().into_iter().filter(|line| line.numbered_by() == *line) {
        let implied = line.main_api.map(|name| format!("{name:?}")).unwrap_or_default();
        for version in store.releases(line)? {
            text += &format!("{} = [{implied}]\n", line.feature(version));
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
