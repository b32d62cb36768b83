//! Reads files and waits for their locks, within limits. So a huge or endless file cannot fill the memory, and a
//! paused process cannot keep another waiting for ever.

use std::fs::{File, TryLockError};
use std::io::{self, Read};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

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

/// Calls `try_lock` until it succeeds. The system's own wait for a lock takes no time-out.
pub fn lock(timeout: Duration, try_lock: impl Fn() -> Result<(), TryLockError>) -> io::Result<()> {
    let began = Instant::now();
    while began.elapsed() < timeout {
        match try_lock() {
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_micros(50) + began.elapsed() / 20),
            outcome => return Ok(outcome?),
        }
    }
    Err(io::Error::other(format!("another process has held it for {} s", timeout.as_secs())))
}
