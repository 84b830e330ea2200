//! The dynamic section of an ELF file.

use super::{Binary, Image};
use crate::discovery::elf::{ElfFile, Flaw, PT_LOAD, c_text, number, read};
use crate::discovery::install::tidy;
use crate::discovery::target::Target;
use std::path::{Path, PathBuf};

const PT_DYNAMIC: u64 = 2;
const DT_NULL: u64 = 0;
const DT_NEEDED: u64 = 1;
const DT_STRTAB: u64 = 5;
const DT_SYMTAB: u64 = 6;
const DT_STRSZ: u64 = 10;
const DT_SONAME: u64 = 14;
const DT_RPATH: u64 = 15;
const DT_RUNPATH: u64 = 29;
/// No more than this is read of the section.
const LONGEST_SECTION: u64 = 8192;

struct Dynamic {
    image: Image,
    /// Each tag with its value.
    entries: Vec<(u64, u64)>,
}

impl Dynamic {
    fn new(ElfFile { file, word, mut segments }: ElfFile) -> Option<Self> {
        let section = segments.iter().find(|it| it.kind == PT_DYNAMIC)?;
        let table = read(&file, section.offset, section.size.min(LONGEST_SECTION));
        let entries = table.chunks(2 * word).map_while(|entry| {
            Some((
                number(entry, 0, word).filter(|&tag| tag != DT_NULL)?,
                number(entry, word, word)?,
            ))
        });
        segments.retain(|it| it.kind == PT_LOAD);
        Some(Self { image: Image { file, segments }, entries: entries.collect() })
    }

    fn value(&self, tag: u64) -> Option<u64> {
        self.entries.iter().find(|it| it.0 == tag).map(|it| it.1)
    }
}

/// `None` for what is no library, or cannot be read.
pub fn inspect(path: &Path) -> Result<Option<Binary>, Flaw> {
    let Some(dynamic) = ElfFile::open(path, Target::RUNNING)?.and_then(Dynamic::new) else {
        return Ok(None);
    };
    let mut binary = Binary::default();
    for &(tag, value) in &dynamic.entries {
        let text = || dynamic.image.text(dynamic.value(DT_STRTAB)?.checked_add(value)?);
        match tag {
            DT_NEEDED => binary.imports.extend(text()),
            DT_SONAME => binary.soname = text(),
            DT_RPATH | DT_RUNPATH => {
                if let Some(list) = text().filter(|list| !list.is_empty()) {
                    binary.run_path = list.split(':').map(|it| filled_in(it, path)).collect();
                }
            }
            _ => {}
        }
    }
    Ok(Some(binary))
}

fn filled_in(entry: &str, file: &Path) -> PathBuf {
    let entry = Path::new(entry);
    match entry.strip_prefix("$ORIGIN").or(entry.strip_prefix("${ORIGIN}")) {
        Ok(rest) => tidy(&file.with_file_name(rest)),
        Err(_) => tidy(entry),
    }
}

/// The first bytes of a function that a 64-bit file exports.
pub(super) fn code_of(path: &Path, function: &str) -> Option<Vec<u8>> {
    const SYMBOL: usize = 24;
    let dynamic = Dynamic::new(ElfFile::open(path, Target::RUNNING).ok()??)?;
    let names = dynamic.image.bytes(dynamic.value(DT_STRTAB)?, dynamic.value(DT_STRSZ)?)?;
    // The section does not tell the table's length, but each symbol's name takes some bytes.
    let symbols = dynamic.image.bytes(dynamic.value(DT_SYMTAB)?, (SYMBOL * names.len()) as u64)?;
    for symbol in symbols.chunks(SYMBOL) {
        if c_text(names.get(number(symbol, 0, 4)? as usize..)?) == Some(function) {
            return dynamic.image.bytes(number(symbol, 8, 8)?, 16);
        }
    }
    None
}

/// The size of a section of the file that this code is in.
#[cfg(links_archives)]
pub fn size_of_own_section(name: &str) -> Option<usize> {
    const SECTION: usize = 64;
    let file = &std::fs::File::open(crate::loader::os::callers().first()?).ok()?;
    let header = read(file, 0, 64);
    let sections = read(file, number(&header, 40, 8)?, number(&header, 60, 2)? * SECTION as u64);
    let of_names = sections.chunks(SECTION).nth(number(&header, 62, 2)? as usize)?;
    let names = read(file, number(of_names, 24, 8)?, number(of_names, 32, 8)?);
    let name_of = |section: &[u8]| c_text(names.get(number(section, 0, 4)? as usize..)?);
    Some(number(sections.chunks(SECTION).find(|it| name_of(it) == Some(name))?, 32, 8)? as usize)
}
