//! What can be told of a library's file without running it.

use super::target::Target;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

/// Why a file must not be given to the system loader.
#[derive(Clone, Copy, PartialEq, Eq)]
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
    pub fn reason(self) -> &'static str {
        match self {
            Flaw::NotAFile => "not a regular file",
            Flaw::Stub => "a link stub",
            Flaw::Foreign => "built for another processor",
            Flaw::CutShort => "cut short, as by an unfinished download",
        }
    }
}

/// A file that is absent or unreadable has no flaw: the system loader says best what is wrong.
pub fn flaw_of(path: &Path, target: Target) -> Option<Flaw> {
    ElfFile::open(path, target).err()
}

/// The number of the processor that an ELF file is for.
pub fn machine_of(path: &Path) -> Option<u64> {
    let header = if path.is_file() { read(&File::open(path).ok()?, 0, 64) } else { return None };
    if header.starts_with(b"\x7fELF") { number(&header, MACHINE, 2) } else { None }
}

const MACHINE: usize = 18;
const LITTLE_ENDIAN: u8 = 1;
const BIG_ENDIAN: u8 = 2;
pub const PT_LOAD: u64 = 1;
/// No more than this is read of a table.
const LONGEST: u64 = 1 << 23;

pub struct ElfFile {
    pub file: File,
    /// The size of an address, from which the places of all fields follow.
    pub word: usize,
    pub segments: Vec<Segment>,
}

pub struct Segment {
    pub kind: u64,
    pub offset: u64,
    pub address: u64,
    pub size: u64,
}

impl ElfFile {
    /// `None` for what is no ELF file, or cannot be read.
    pub fn open(path: &Path, target: Target) -> Result<Option<Self>, Flaw> {
        let in_stubs = |path: &Path| path.parent().is_some_and(|it| it.ends_with("stubs"));
        let Ok(metadata) = path.metadata() else { return Ok(None) };
        if !metadata.is_file() {
            return Err(Flaw::NotAFile);
        }
        if in_stubs(path) || path.canonicalize().is_ok_and(|real| in_stubs(&real)) {
            return Err(Flaw::Stub);
        }
        let Ok(file) = File::open(path) else { return Ok(None) };
        let header = read(&file, 0, 64);
        let word = match *header {
            [0x7f, b'E', b'L', b'F', class @ (1 | 2), LITTLE_ENDIAN, ..] => 4 * usize::from(class),
            [0x7f, b'E', b'L', b'F', _, BIG_ENDIAN, ..] if cfg!(target_endian = "little") => {
                return Err(Flaw::Foreign);
            }
            _ => return Ok(None),
        };
        let machine = number(&header, MACHINE, 2).ok_or(Flaw::CutShort)?;
        if target.elf_machine().is_some_and(|own| own != machine) {
            return Err(Flaw::Foreign);
        }
        Self::whole(file, word, &header, metadata.len()).map(Some).ok_or(Flaw::CutShort)
    }

    /// `None` if the file ends before a segment does, or before the section headers, which linkers
    /// write last.
    fn whole(file: File, word: usize, header: &[u8], length: u64) -> Option<Self> {
        let (size, count) = (number(header, 30 + 3 * word, 2)?, number(header, 32 + 3 * word, 2)?);
        let table = read(&file, number(header, 24 + word, word)?, size * count);
        let mut segments = Vec::new();
        for start in (0..count).map(|index| (index * size) as usize) {
            let field = |words: usize| number(&table, start + words * word, word);
            let (kind, offset, size) = (number(&table, start, 4)?, field(1)?, field(4)?);
            if kind == PT_LOAD && offset.checked_add(size)? > length {
                return None;
            }
            segments.push(Segment { kind, offset, address: field(2)?, size });
        }
        (number(header, 24 + 2 * word, word)? <= length).then_some(Self { file, word, segments })
    }
}

/// As much as the file has of these bytes.
pub fn read(mut file: &File, offset: u64, length: u64) -> Vec<u8> {
    let (mut bytes, mut count) = (vec![0; length.min(LONGEST) as usize], 0);
    if file.seek(SeekFrom::Start(offset)).is_ok() {
        count = file.read(&mut bytes).unwrap_or(0);
    }
    bytes.truncate(count);
    bytes
}

pub fn number(bytes: &[u8], at: usize, size: usize) -> Option<u64> {
    let mut number = [0; 8];
    number[..size].copy_from_slice(bytes.get(at..at + size)?);
    Some(u64::from_le_bytes(number))
}

/// The C string that `bytes` start with, if it is UTF-8.
pub fn c_text(bytes: &[u8]) -> Option<&str> {
    std::ffi::CStr::from_bytes_until_nul(bytes).ok()?.to_str().ok()
}
