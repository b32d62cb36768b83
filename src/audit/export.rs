//! Writes an export, page by page, from wherever the pages come.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::{ATTACHMENTS_FOLDER, CHECKPOINT_FILE, CONTENT_FILE, COSIGNED_FILE, EVENTS_FILE, FILES};
use crate::atomic_file::{self, Draft, ORDINARY};
use crate::domain::{Event, Position, RequestId};
use crate::evidence::{Attachment, Checkpoint, Content, Json, Tree};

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
    /// The files that the pages so far name, and that may still have to be written.
    named: Vec<(RequestId, Attachment)>,
    attachments: Option<TempDir>,
    /// The lines of the file of cosigned checkpoints.
    cosigned: String,
}

impl ExportWriter {
    /// `note` is the signed checkpoint, which says how many events belong.
    pub fn create(folder: &Path, note: String) -> Result<Self, ExportError> {
        let checkpoint = Checkpoint::unverified(&note).map_err(|_| ExportError::Mismatch)?;
        if FILES.iter().chain(&[ATTACHMENTS_FOLDER, COSIGNED_FILE]).any(|name| folder.join(name).exists()) {
            return Err(ExportError::Occupied(folder.into()));
        }
        let failed = |error| ExportError::Io(folder.into(), error);
        fs::create_dir_all(folder).map_err(failed)?;
        let open = |name| Draft::new(&folder.join(name), ORDINARY).map(BufWriter::new).map_err(failed);
        let (events, content) = (open(EVENTS_FILE)?, open(CONTENT_FILE)?);
        let (tree, named, attachments, cosigned) = Default::default();
        Ok(Self {
            folder: folder.into(),
            note,
            checkpoint,
            tree,
            events,
            content,
            named,
            attachments,
            cosigned,
        })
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
            self.named.extend(files_named(leaf, content).into_iter().flatten());
        }
        Ok(())
    }

    /// Adds a cosigned checkpoint, unless it covers more events than the export has.
    pub fn add_cosigned(&mut self, note: &str) {
        if Checkpoint::unverified(note).is_ok_and(|it| it.size <= self.checkpoint.size) {
            self.cosigned += &format!("{}\n", Json::holding(&note).as_str());
        }
    }

    /// The next file that the pages so far need. Fetch it, and give it to [`Self::add_attachment`].
    pub fn wanted_attachment(&mut self) -> Option<(RequestId, Attachment)> {
        let written = self.attachments.as_ref().map(TempDir::path);
        let is_written =
            |file: &Attachment| written.is_some_and(|it| it.join(file.name_in_export()).exists());
        std::iter::from_fn(|| self.named.pop()).find(|(_, file)| !is_written(file))
    }

    pub fn add_attachment(&mut self, file: &Attachment, bytes: &[u8]) -> Result<(), ExportError> {
        let mut write = || {
            let folder = match &self.attachments {
                Some(folder) => folder,
                None => self.attachments.insert(TempDir::with_suffix_in(".partial", &self.folder)?),
            };
            let mut written = File::create(folder.path().join(file.name_in_export()))?;
            written.write_all(bytes)?;
            written.sync_all()
        };
        write().map_err(|error| ExportError::Io(self.folder.clone(), error))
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
        let mut drafts = vec![self.events.into_inner()?, self.content.into_inner()?, checkpoint];
        if !self.cosigned.is_empty() {
            drafts.insert(0, Draft::new(&self.folder.join(COSIGNED_FILE), ORDINARY)?);
            drafts[0].write_all(self.cosigned.as_bytes())?;
        }
        drafts.iter().try_for_each(|draft| draft.file().sync_all())?;
        if let Some(attachments) = &self.attachments {
            File::open(attachments.path())?.sync_all()?;
            atomic_file::rename_new(attachments.path(), &self.folder.join(ATTACHMENTS_FOLDER))?;
        }
        drafts.into_iter().try_for_each(Draft::create)
    }
}

/// The files that an event gives to a request. What cannot be read names none, and `verify` reports it.
fn files_named(leaf: &str, content: &str) -> Option<impl Iterator<Item = (RequestId, Attachment)> + use<>> {
    // Few events have any, and only those are parsed.
    let event = content.contains(r#""attachments":"#).then(|| Event::from_leaf(leaf))?.ok()?;
    let (request, content) = (event.stream.request()?, Content::open(event.content, Some(content)).ok()??);
    Some(content.attachments.into_iter().map(move |file| (request, file)))
}
