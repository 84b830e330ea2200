//! Reads what an ELF file tells the system loader.

use crate::discovery::elf::{ElfFile, Flaw, LONGEST, PT_LOAD, c_text, number, read};
use crate::discovery::install::tidy;
use crate::discovery::target::Target;
use std::path::{Path, PathBuf};

const PT_DYNAMIC: u64 = 2;
const DT_NULL: u64 = 0;
const DT_NEEDED: u64 = 1;
const DT_STRTAB: u64 = 5;
const DT_SONAME: u64 = 14;
const DT_RPATH: u64 = 15;
const DT_RUNPATH: u64 = 29;

/// Empty for a file of another format.
#[derive(Default)]
pub struct Elf {
    pub soname: Option<String>,
    pub needed: Vec<String>,
    /// With `$ORIGIN` filled in.
    pub run_path: Vec<PathBuf>,
}

/// The flaw, or else what the file says.
pub fn inspect(path: &Path) -> Result<Elf, Flaw> {
    let file = ElfFile::open(path, Target::RUNNING)?;
    Ok(file.and_then(|file| read_dynamic(&file, path.parent()?)).unwrap_or_default())
}

/// `None` if the file has no such section, or one that makes no sense.
fn read_dynamic(ElfFile { file, word, segments }: &ElfFile, origin: &Path) -> Option<Elf> {
    let dynamic = segments.iter().find(|it| it.kind == PT_DYNAMIC)?;
    let table = read(file, dynamic.offset, dynamic.size);
    let entries = table.chunks(2 * word).map_while(|entry| {
        let tag = number(entry, 0, *word).filter(|&tag| tag != DT_NULL)?;
        Some((tag, number(entry, *word, *word)?))
    });
    let (_, address) = entries.clone().find(|&(tag, _)| tag == DT_STRTAB)?;
    let strings = segments.iter().filter(|it| it.kind == PT_LOAD).find_map(|it| {
        it.offset.checked_add(address.checked_sub(it.address).filter(|&at| at < it.size)?)
    })?;
    let mut elf = Elf::default();
    for (tag, value) in entries {
        let text = || Some(c_text(&read(file, strings.checked_add(value)?, LONGEST))?.to_owned());
        match tag {
            DT_NEEDED => elf.needed.extend(text()),
            DT_SONAME => elf.soname = text(),
            DT_RPATH | DT_RUNPATH => {
                if let Some(list) = text().filter(|list| !list.is_empty()) {
                    elf.run_path.extend(list.split(':').map(|it| filled_in(it, origin)));
                }
            }
            _ => {}
        }
    }
    Some(elf)
}

fn filled_in(entry: &str, origin: &Path) -> PathBuf {
    let entry = Path::new(entry);
    match entry.strip_prefix("$ORIGIN").or(entry.strip_prefix("${ORIGIN}")) {
        Ok(rest) => tidy(&origin.join(rest)),
        Err(_) => tidy(entry),
    }
}
