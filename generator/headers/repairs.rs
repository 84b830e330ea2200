//! Copies of headers that are not quite C, with their row's repairs.

use crate::discovery::file_names::wildcard;
use crate::generator::table::api::Repair;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Fills `to`, which must be searched before `includes`. Headers include their neighbours by
/// relative paths, so the whole top folder of a repaired one is copied.
pub fn copy(repairs: &[Repair], includes: &[PathBuf], to: &Path) -> io::Result<()> {
    let Some((top, _)) = repairs.first().and_then(|it| it.headers.split_once('/')) else {
        return Ok(());
    };
    if to.join(top).exists() {
        fs::remove_dir_all(to.join(top))?;
    }
    match includes.iter().find(|folder| folder.join(top).is_dir()) {
        Some(from) => copy_folder(repairs, top, from, to),
        None => Ok(()),
    }
}

fn copy_folder(repairs: &[Repair], folder: &str, from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to.join(folder))?;
    for entry in fs::read_dir(from.join(folder))? {
        let name = format!("{folder}/{}", entry?.file_name().to_string_lossy());
        if from.join(&name).is_dir() {
            copy_folder(repairs, &name, from, to)?;
        } else if name.ends_with(".h") {
            let mut text = String::from_utf8_lossy(&fs::read(from.join(&name))?).into_owned();
            for repair in repairs.iter().filter(|it| wildcard(it.headers, &name).is_some()) {
                for (old, new) in repair.replacements {
                    text = text.replace(old, new);
                }
            }
            fs::write(to.join(&name), text)?;
        }
    }
    Ok(())
}
