//! Writes an export, page by page, from wherever the pages come.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{CHECKPOINT_FILE, CONTENT_FILE, EVENTS_FILE, FILES};
use crate::atomic_file::{Draft, ORDINARY};
use crate::domain::Position;
use crate::evidence::{Checkpoint, Content, Tree};

/// One event, as the exact text that was hashed.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Exported {
    pub position: Position,
    pub leaf: String,
    pub content: Option<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("{} already holds an export; name another folder", .0.display())]
    Occupied(PathBuf),
    #[error("cannot write to {}: {}", .0.display(), .1)]
    Io(PathBuf, io::Error),
    #[error("the stored events are not those that the checkpoint signs; the database was altered")]
    Mismatch,
    #[error("a request was erased while the export was being written; export again")]
    Overtaken,
}

/// The files get their names only when all is written, and an export that is given up leaves none.
pub struct ExportWriter {
    folder: PathBuf,
    note: String,
    checkpoint: Checkpoint,
    tree: Tree,
    events: BufWriter<Draft>,
    content: BufWriter<Draft>,
}

impl ExportWriter {
    /// `note` is the signed checkpoint, which says how many events belong.
    pub fn create(folder: &Path, note: String) -> Result<Self, ExportError> {
        let checkpoint = Checkpoint::unverified(&note).map_err(|_| ExportError::Mismatch)?;
        if FILES.iter().any(|name| folder.join(name).exists()) {
            return Err(ExportError::Occupied(folder.into()));
        }
        let failed = |error| ExportError::Io(folder.into(), error);
        fs::create_dir_all(folder).map_err(failed)?;
        let open = |name| Draft::new(&folder.join(name), ORDINARY).map(BufWriter::new).map_err(failed);
        let (events, content) = (open(EVENTS_FILE)?, open(CONTENT_FILE)?);
        Ok(Self { folder: folder.into(), note, checkpoint, tree: Tree::default(), events, content })
    }

    /// How many events belong.
    pub fn size(&self) -> u64 {
        self.checkpoint.size
    }

    /// Where the next page starts, until the export is whole.
    pub fn wanted(&self) -> Option<Position> {
        (self.tree.size() < self.checkpoint.size).then(|| Position(self.tree.size()))
    }

    /// Events beyond the checkpoint are passed over.
    pub fn add(&mut self, page: Vec<Exported>) -> Result<(), ExportError> {
        if page.is_empty() {
            return Err(ExportError::Mismatch);
        }
        for event in page {
            let erased_at = event.content.as_deref().and_then(Content::tombstone);
            match self.wanted() {
                // The export would lack the event that accounts for the missing content.
                Some(_) if erased_at.is_some_and(|erasure| erasure.0 >= self.checkpoint.size) => {
                    return Err(ExportError::Overtaken);
                }
                Some(wanted) if wanted == event.position => {
                    self.write(&event).map_err(|error| ExportError::Io(self.folder.clone(), error))?
                }
                Some(_) => return Err(ExportError::Mismatch),
                None => break,
            }
        }
        Ok(())
    }

    fn write(&mut self, Exported { position, leaf, content }: &Exported) -> io::Result<()> {
        self.tree.push(leaf.as_bytes());
        writeln!(self.events, "{leaf}")?;
        if let Some(content) = content {
            writeln!(self.content, r#"{{"position":{position},"content":{content}}}"#)?;
        }
        Ok(())
    }

    /// Returns the number of events.
    pub fn finish(self) -> Result<u64, ExportError> {
        if (self.tree.size(), self.tree.root()) != (self.checkpoint.size, self.checkpoint.root) {
            return Err(ExportError::Mismatch);
        }
        let (folder, size) = (self.folder.clone(), self.tree.size());
        self.publish().map_err(|error| ExportError::Io(folder, error))?;
        Ok(size)
    }

    fn publish(self) -> io::Result<()> {
        let mut checkpoint = Draft::new(&self.folder.join(CHECKPOINT_FILE), ORDINARY)?;
        checkpoint.write_all(self.note.as_bytes())?;
        let drafts = [self.events.into_inner()?, self.content.into_inner()?, checkpoint];
        drafts.iter().try_for_each(|draft| draft.file().sync_all())?;
        drafts.into_iter().try_for_each(Draft::create)
    }
}
