//! `LEDGER.head`: the last head that was saved, in a file that takes one write and one sync to change.
//!
//! It has two lines of one disk page each: `v1 GENERATION SIZE FRONTIER CHECKSUM`, padded with spaces. A save
//! overwrites the older one, so a crash can tear only that. The other is then the last head that anybody relied on,
//! since nobody relies on a head before it is synced.

use std::fs::{File, OpenOptions};
use std::io;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use super::keys::{self, Turn, at, off_the_runtime};
use crate::domain::Digest;
use crate::evidence::Tree;
use crate::ledger::{KeyError, Keys};

/// Enough for any log of fewer than 2^60 events.
const LINE_BYTES: usize = 4096;
const DAMAGED: &str = "this is not a saved head that this version can read; upgrade the program if a later one wrote it, \
                       and otherwise delete it and run `countersign recover --restored`";

/// While this lives, nobody else reads or writes the file.
pub(crate) struct HeadFile {
    /// The saved head, which is known to be synced. The empty tree if nothing was saved in this folder yet.
    pub head: Tree,
    /// The open file, if there is one, and the generation of `head`.
    file: Option<(File, u64)>,
    path: PathBuf,
    _turn: Turn,
}

impl Keys {
    pub(crate) async fn head_file(&self, ledger: &str) -> Result<HeadFile, KeyError> {
        self.with_head_file(ledger, Tree::default(), Ok).await
    }

    /// Compare and swap: replaces `synced`, a head that the caller knows to be on disk. If the file holds another
    /// head, nothing is written and the locked file is returned.
    pub(crate) async fn swap_head(
        &self,
        ledger: &str,
        synced: &Tree,
        head: &Tree,
    ) -> Result<Option<HeadFile>, KeyError> {
        let (expected, head) = (synced.clone(), head.clone());
        let swap = move |file: HeadFile| {
            if file.head == expected { file.write(&head).map(|()| None) } else { Ok(Some(file)) }
        };
        self.with_head_file(ledger, synced.clone(), swap).await
    }

    /// The head has a lock of its own, so that a claim never waits for a signature.
    async fn with_head_file<T: Send + 'static>(
        &self,
        ledger: &str,
        synced: Tree,
        work: impl FnOnce(HeadFile) -> Result<T, KeyError> + Send + 'static,
    ) -> Result<T, KeyError> {
        let path = self.path(ledger, "head");
        self.in_turn(self.path(ledger, "head.lock"), move |turn| {
            let (head, file) = read(&path, &synced).map_err(at(&path))?;
            work(HeadFile { head, file, path, _turn: turn })
        })
        .await
    }
}

impl HeadFile {
    pub async fn replace(self, head: Tree) -> Result<(), KeyError> {
        off_the_runtime(self.path.clone(), move || self.write(&head)).await
    }

    fn write(&self, head: &Tree) -> Result<(), KeyError> {
        if *head == self.head {
            return Ok(());
        }
        let Some((file, generation)) = &self.file else {
            return keys::replace(&self.path, &[line(0, head), line(1, head)].concat());
        };
        let generation = generation.saturating_add(1);
        let put = |text: String| file.write_all_at(text.as_bytes(), generation % 2 * LINE_BYTES as u64);
        let written = put(line(generation, head)).and_then(|()| file.sync_data());
        // Blanks a line that failed to sync: it could still be read from the page cache, and yet never reach the disk.
        if written.is_err() {
            let _ = put(padded(""));
        }
        written.map_err(at(&self.path))
    }
}

fn read(path: &Path, synced: &Tree) -> io::Result<(Tree, Option<(File, u64)>)> {
    let file = match OpenOptions::new().read(true).write(true).open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok((Tree::default(), None)),
        opened => opened?,
    };
    let mut bytes = [0; 2 * LINE_BYTES];
    match file.read_exact_at(&mut bytes, 0) {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => return Err(io::Error::other(DAMAGED)),
        read => read?,
    }
    let newest = bytes.chunks(LINE_BYTES).filter_map(parse).max_by_key(|(generation, _)| *generation);
    let (generation, head) = newest.ok_or_else(|| io::Error::other(DAMAGED))?;
    // Whoever wrote it may have been killed before their sync.
    if head != *synced {
        file.sync_data()?;
    }
    Ok((head, Some((file, generation))))
}

fn line(generation: u64, head: &Tree) -> String {
    let fields = format!("v1 {generation} {} {}", head.size(), hex::encode(head.frontier()));
    padded(&format!("{fields} {}", Digest::of(fields.as_bytes())))
}

fn padded(text: &str) -> String {
    format!("{text}{}\n", " ".repeat((LINE_BYTES - 1).saturating_sub(text.len())))
}

fn parse(line: &[u8]) -> Option<(u64, Tree)> {
    let (fields, checksum) = str::from_utf8(line.trim_ascii_end()).ok()?.rsplit_once(' ')?;
    if Digest::of(fields.as_bytes()).to_string() != checksum {
        return None;
    }
    let (generation, rest) = fields.strip_prefix("v1 ")?.split_once(' ')?;
    let (size, frontier) = rest.split_once(' ')?;
    Some((generation.parse().ok()?, Tree::from_frontier(size.parse().ok()?, &hex::decode(frontier).ok()?)?))
}
