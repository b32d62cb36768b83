//! Unpacks the files of a ZIP, within bounds.

use std::io::{Cursor, Read};

use zip::ZipArchive;

/// Ten years of daily statements, and as much again beside them.
const MAX_MEMBERS: usize = 8_000;
/// Each entry of a statement keeps a copy of its file's name.
const MAX_NAME_BYTES: usize = 255;

/// Why a ZIP was not unpacked. Its reader adds what to do about it.
pub enum ArchiveError {
    /// The limit that it is over, as it follows "holds more than".
    TooLarge(String),
    /// What is wrong, as it follows "the ZIP".
    Flawed(String),
}

pub struct Member {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The files in the order of their names, without what a desktop adds to a folder.
pub fn unpack(bytes: &[u8], max_bytes: usize) -> Result<Vec<Member>, ArchiveError> {
    let listed = bytes.windows(4).filter(|start| *start == b"PK\x01\x02").count();
    if listed > MAX_MEMBERS {
        return Err(ArchiveError::TooLarge(format!("{MAX_MEMBERS} files")));
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    // The declared sizes can be trusted, since `zip` fails a read that goes past one.
    let sizes = (0..archive.len()).filter_map(|index| Some(archive.by_index_data(index).ok()?.size()));
    if sizes.fold(0, u64::saturating_add) > max_bytes as u64 {
        return Err(ArchiveError::TooLarge(format!("{} MiB when it is unpacked", max_bytes >> 20)));
    }
    // `zip` keeps only one of the files that share a name.
    if directory_length(bytes, archive.central_directory_start()) > archive.len() {
        return Err(ArchiveError::Flawed("has two files of one name".into()));
    }
    let mut members = Vec::new();
    for index in 0..archive.len() {
        let mut file = archive.by_index(index).map_err(unreadable)?;
        let name = String::from_utf8_lossy(file.name_raw()).replace('\\', "/");
        if name.len() > MAX_NAME_BYTES {
            return Err(ArchiveError::Flawed(format!("has a name of over {MAX_NAME_BYTES} bytes")));
        }
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).map_err(|error| unreadable(format!("{name}: {error}")))?;
        if !is_clutter(&name, &bytes) {
            members.push(Member { name, bytes });
        }
    }
    members.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(members)
}

fn unreadable(error: impl ToString) -> ArchiveError {
    ArchiveError::Flawed(format!("cannot be read ({:?})", error.to_string()))
}

/// How many files the directory lists. Each has 46 bytes, then three texts whose lengths are among those.
fn directory_length(bytes: &[u8], start: u64) -> usize {
    let (mut rest, mut count) = (bytes.get(start as usize..).unwrap_or_default(), 0);
    while let Some(header) = rest.first_chunk::<46>().filter(|header| header.starts_with(b"PK\x01\x02")) {
        let texts = [28, 30, 32].map(|at| usize::from(u16::from_le_bytes([header[at], header[at + 1]])));
        rest = rest.get(46 + texts.iter().sum::<usize>()..).unwrap_or_default();
        count += 1;
    }
    count
}

/// A folder's own entry, or a file that Windows or macOS adds. A text under one of Apple's names is kept, since it may
/// be a statement.
fn is_clutter(path: &str, bytes: &[u8]) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path);
    let is_apples =
        name.starts_with("._") || name == ".DS_Store" || path.split('/').any(|it| it == "__MACOSX");
    let is_windows = ["Thumbs.db", "desktop.ini"].iter().any(|known| known.eq_ignore_ascii_case(name));
    let is_text = !bytes.iter().take(8).any(|&byte| byte == 0) && bytes.len() > 64;
    is_windows || (name.is_empty() && bytes.is_empty()) || (is_apples && !is_text)
}
