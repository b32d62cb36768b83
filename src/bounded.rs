//! Reads a file or a stream whole, up to a limit, so that a huge or endless one cannot fill the memory.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

/// For what grows with the business: a payment list, a bank statement, a receipt.
pub const MAX_DATA_BYTES: usize = 256 << 20;
/// For any other file, such as settings, a payload or a key.
pub const MAX_TEXT_BYTES: usize = 16 << 20;

/// Fails as soon as more than `max_bytes` have come. The error states the limit in whole MiB.
pub fn read(source: impl Read, max_bytes: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if source.take(max_bytes as u64 + 1).read_to_end(&mut bytes)? > max_bytes {
        let problem = format!("it is larger than {} MiB", max_bytes >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, problem));
    }
    Ok(bytes)
}

pub fn read_file(path: impl AsRef<Path>, max_bytes: usize) -> io::Result<Vec<u8>> {
    read(File::open(path)?, max_bytes)
}

/// A file of UTF-8, of at most [`MAX_TEXT_BYTES`].
pub fn read_text(path: impl AsRef<Path>) -> io::Result<String> {
    io::read_to_string(read_file(path, MAX_TEXT_BYTES)?.as_slice())
}
