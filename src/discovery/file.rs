//! What can be told of a library's file without running it.

use super::tidy;
use crate::table::target::Target;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

/// Why a file must not be given to the system loader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// Opening a pipe would wait for ever.
    NotAFile,
    /// It is only for linking against.
    Stub,
    Foreign,
    /// The system would map it, and end the process with SIGBUS.
    CutShort,
}

impl Flaw {
    #[cold]
    #[inline]
    pub fn reason(self) -> &'static str {
        match self {
            Flaw::NotAFile => "not a regular file",
            Flaw::Stub => "a link stub",
            Flaw::Foreign => "built for another processor",
            Flaw::CutShort => "cut short, as by an unfinished download",
        }
    }
}

/// What an ELF file says of itself. Empty for any other file.
#[derive(Debug, Default)]
pub struct Elf {
    pub soname: Option<String>,
    pub needed: Vec<String>,
    /// With `$ORIGIN` filled in.
    pub run_path: Vec<PathBuf>,
}

/// A file that is absent or unreadable has no flaw: the system loader says best what is wrong.
#[inline]
pub fn flaw_of(path: &Path, target: Target) -> Option<Flaw> {
    Reader::open(path, target).err()
}

/// The flaw, or else what the file says.
#[cold]
#[inline]
pub fn inspect(path: &Path, target: Target) -> Result<Elf, Flaw> {
    let mut elf = Elf::default();
    if let Some(reader) = &Reader::open(path, target)? {
        reader.read_dynamic(&mut elf, path);
    }
    Ok(elf)
}

/// The number of the processor that an ELF file is for.
#[allow(dead_code, reason = "for the build script")]
#[inline]
pub fn elf_machine(path: &Path) -> Option<u64> {
    let header = if path.is_file() { read(&File::open(path).ok()?, 0, 64) } else { return None };
    if header.starts_with(b"\x7fELF") { number(&header, MACHINE, 2) } else { None }
}

const MACHINE: usize = 18;
const LITTLE_ENDIAN: u8 = 1;
const PT_LOAD: u64 = 1;
const PT_DYNAMIC: u64 = 2;
const DT_NULL: u64 = 0;
const DT_NEEDED: u64 = 1;
const DT_STRTAB: u64 = 5;
const DT_SONAME: u64 = 14;
const DT_RPATH: u64 = 15;
const DT_RUNPATH: u64 = 29;
/// No more than this is read of a table or a string.
const LONGEST: u64 = 8192;

struct Reader {
    file: File,
    /// The size of an address, from which the places of all fields follow.
    word: usize,
    /// The table of segments.
    segments: Vec<u8>,
    /// The size of its entries.
    stride: usize,
}

struct Segment {
    kind: u64,
    offset: u64,
    address: u64,
    size: u64,
}

impl Reader {
    /// `None` for what is no ELF file, or cannot be read.
    #[cold]
    #[inline]
    fn open(path: &Path, target: Target) -> Result<Option<Self>, Flaw> {
        let in_stubs = |path: &Path| matches!(path.parent(), Some(it) if it.ends_with("stubs"));
        let Ok(metadata) = path.metadata() else { return Ok(None) };
        if !metadata.is_file() {
            return Err(Flaw::NotAFile);
        }
        if in_stubs(path) || matches!(&path.canonicalize(), Ok(real) if in_stubs(real)) {
            return Err(Flaw::Stub);
        }
        let Ok(file) = File::open(path) else { return Ok(None) };
        let header = read(&file, 0, 64);
        let word = match *header {
            [0x7f, b'E', b'L', b'F', class @ (1 | 2), LITTLE_ENDIAN, ..] => 4 * usize::from(class),
            _ => return Ok(None),
        };
        let Some(machine) = number(&header, MACHINE, 2) else { return Err(Flaw::CutShort) };
        if target.elf_machine().unwrap_or(machine) != machine {
            return Err(Flaw::Foreign);
        }
        match Self::whole(file, word, &header, metadata.len()) {
            None => Err(Flaw::CutShort),
            reader => Ok(reader),
        }
    }

    /// `None` if the file ends before a segment does, or before the section headers, which linkers
    /// write last.
    #[cold]
    #[inline]
    fn whole(file: File, word: usize, header: &[u8], length: u64) -> Option<Self> {
        let (size, count) = (number(header, 30 + 3 * word, 2)?, number(header, 32 + 3 * word, 2)?);
        let segments = read(&file, number(header, 24 + word, word)?, size * count);
        let reader = Self { file, word, segments, stride: size as usize };
        for index in 0..count as usize {
            let Segment { kind, offset, size, .. } = reader.segment(index)?;
            if kind == PT_LOAD && offset.checked_add(size)? > length {
                return None;
            }
        }
        if number(header, 24 + 2 * word, word)? <= length { Some(reader) } else { None }
    }

    #[cold]
    #[inline]
    fn segment(&self, index: usize) -> Option<Segment> {
        let field = |at, size| number(&self.segments, index * self.stride + at, size);
        let word = self.word;
        Some(Segment {
            kind: field(0, 4)?,
            offset: field(word, word)?,
            address: field(2 * word, word)?,
            size: field(4 * word, word)?,
        })
    }

    /// The first segment that `is_wanted`.
    #[cold]
    #[inline]
    fn find(&self, is_wanted: &dyn Fn(&Segment) -> bool) -> Option<Segment> {
        for index in 0..self.segments.len().checked_div(self.stride)? {
            let segment = self.segment(index)?;
            if is_wanted(&segment) {
                return Some(segment);
            }
        }
        None
    }

    /// `None` if the file has no such section, or one that makes no sense.
    #[cold]
    #[inline]
    fn read_dynamic(&self, elf: &mut Elf, path: &Path) -> Option<()> {
        let (word, dynamic) = (self.word, self.find(&|it| it.kind == PT_DYNAMIC)?);
        let table = read(&self.file, dynamic.offset, dynamic.size);
        let entry = |index: usize| match number(&table, 2 * index * word, word)? {
            DT_NULL => None,
            tag => Some((tag, number(&table, (2 * index + 1) * word, word)?)),
        };
        let mut index = 0;
        while entry(index)?.0 != DT_STRTAB {
            index += 1;
        }
        let strings = self.offset_of(entry(index)?.1)?;
        index = 0;
        while let Some((tag, value)) = entry(index) {
            index += 1;
            if matches!(tag, DT_NEEDED | DT_SONAME | DT_RPATH | DT_RUNPATH)
                && let Some(text) = self.text(strings.saturating_add(value))
            {
                match tag {
                    DT_NEEDED => elf.needed.push(text),
                    DT_SONAME => elf.soname = Some(text),
                    _ => add_run_path(&mut elf.run_path, &text, path.parent()?),
                }
            }
        }
        Some(())
    }

    /// Where in the file an address lies.
    #[inline]
    fn offset_of(&self, address: u64) -> Option<u64> {
        let has_it = |it: &Segment| it.address <= address && address - it.address < it.size;
        let segment = self.find(&|it| it.kind == PT_LOAD && has_it(it))?;
        segment.offset.checked_add(address - segment.address)
    }

    #[inline]
    fn text(&self, offset: u64) -> Option<String> {
        Some(c_text(&read(&self.file, offset, LONGEST))?.to_owned())
    }
}

#[cold]
#[inline]
fn add_run_path(folders: &mut Vec<PathBuf>, list: &str, origin: &Path) {
    if list.is_empty() {
        return;
    }
    for entry in std::env::split_paths(list) {
        folders.push(match (entry.strip_prefix("$ORIGIN"), entry.strip_prefix("${ORIGIN}")) {
            (Ok(rest), _) | (_, Ok(rest)) => tidy(&origin.join(rest)),
            _ => tidy(&entry),
        });
    }
}

/// As much as the file has of these bytes.
#[cold]
#[inline]
fn read(mut file: &File, offset: u64, length: u64) -> Vec<u8> {
    let (mut bytes, mut count) = (vec![0; length.min(LONGEST) as usize], 0);
    if file.seek(SeekFrom::Start(offset)).is_ok() {
        count = file.read(&mut bytes).unwrap_or(0);
    }
    bytes.truncate(count);
    bytes
}

#[inline]
fn number(bytes: &[u8], at: usize, size: usize) -> Option<u64> {
    let mut number = [0; 8];
    number[..size].copy_from_slice(bytes.get(at..at + size)?);
    Some(u64::from_le_bytes(number))
}

/// The C string that `bytes` start with, if it is UTF-8.
#[inline]
pub(super) fn c_text(bytes: &[u8]) -> Option<&str> {
    std::ffi::CStr::from_bytes_until_nul(bytes).ok()?.to_str().ok()
}
