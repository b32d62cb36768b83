//! Reads a log up to a checkpoint. A thread of its own hashes and parses it, ahead of whoever replays it.

use std::ops::Range;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread::{self, JoinHandle};
use std::{mem, panic, vec};

use super::extract::{Extract, ExtractPage, Piece};
use super::folder;
use crate::audit::{CHECKPOINT_FILE, Exported, Finding};
use crate::bounded;
use crate::domain::{Event, Position};
use crate::evidence::{Checkpoint, Content, Tree};

/// The reader hands over about this much text at a time, and runs this many batches ahead.
const BATCH_BYTES: usize = 128 << 10;
const BATCHES_AHEAD: usize = 4;

/// An event, and the content that it committed to.
#[derive(Clone)]
pub struct Entry {
    pub event: Event,
    /// `None` too after a finding that the content does not open.
    pub content: Option<Content>,
    pub(super) leaf: String,
    pub(super) text: Option<String>,
}

impl Entry {
    /// Checks and opens one event. It fails at the first thing that is wrong, where a [`Log`] would go on.
    pub fn of(Exported { leaf, content: text, .. }: Exported, position: Position) -> Result<Self, Finding> {
        let event = Event::from_leaf(&leaf).map_err(|error| Finding::at(position, error))?;
        if event.position != position || event.to_leaf() != leaf {
            return Err(Finding::at(
                position,
                "it is out of its place, or not written as a ledger writes events",
            ));
        }
        let content = Content::open(event.content, text.as_deref())
            .map_err(|problem| Finding::at(position, problem))?;
        Ok(Self { event, content, leaf, text })
    }

    pub fn leaf(&self) -> &str {
        &self.leaf
    }

    /// Roughly how much memory it takes.
    pub fn weight(&self) -> usize {
        size_of::<Self>() + self.leaf.len() + self.text.as_ref().map_or(0, String::len)
    }
}

type Item = Result<Entry, Finding>;

/// The events of a log in order, and among them what is wrong with its lines, its content and its tree.
///
/// Whoever reads it to the end with no finding has read exactly what the checkpoint names. Who signed that
/// checkpoint, and whether the events obey the rules, is for [`crate::verify`] to say.
pub struct Log {
    checkpoint: Checkpoint,
    note: Option<String>,
    batches: Receiver<(Vec<Item>, u64)>,
    spent: Sender<Vec<Item>>,
    /// It returns whether it reached the end.
    reader: Option<JoinHandle<bool>>,
    is_whole: bool,
    batch: vec::IntoIter<Item>,
    events: u64,
    lines: u64,
    progress: Box<dyn FnMut(u64, u64) + Send>,
}

impl Log {
    /// The export in a folder. With an `earlier` checkpoint, a log that does not extend it has a finding.
    pub fn of_export(folder: &Path, earlier: Option<Checkpoint>) -> Result<Self, Finding> {
        let flawed = |problem: String| Finding::overall(format!("the checkpoint: {problem}"));
        let path = folder.join(CHECKPOINT_FILE);
        let note =
            bounded::read_text(&path).map_err(|error| flawed(format!("{}: {error}", path.display())))?;
        if let Some(damage) = folder::damage_in_copying(note.as_bytes()) {
            return Err(flawed(damage.into()));
        }
        let checkpoint = Checkpoint::unverified(&note).map_err(|error| flawed(error.to_string()))?;
        let folder = folder.to_owned();
        Ok(Self::start(checkpoint, Some(note), earlier, move |reader| folder::read(&folder, reader)))
    }

    /// An extract of a log, or all of it, read a page at a time. The future calls `read` with the position that each page
    /// goes on from and with its ranges, and must run beside whoever takes the log's entries. If it fails or is
    /// dropped, the log ends early with a finding.
    pub fn of_pages<E, F: Future<Output = Result<ExtractPage, E>>, R: Fn(u64, Vec<Range<u64>>) -> F>(
        checkpoint: Checkpoint,
        note: Option<String>,
        extract: Extract,
        read: R,
    ) -> (Self, impl Future<Output = Result<(), E>>) {
        let (pages, mut inbox) = tokio::sync::mpsc::channel::<Vec<Piece>>(1);
        let log = Self::start(checkpoint, note, None, move |reader| {
            std::iter::from_fn(|| inbox.blocking_recv()).flatten().try_for_each(|piece| reader.take(piece))
        });
        let log = Self { events: extract.events(), ..log };
        let feed = async move {
            let mut next = 0;
            while let ranges = extract.page(next)
                && !ranges.is_empty()
            {
                let pieces = read(next, ranges.clone()).await?.into_pieces(ranges, &mut next);
                // The log may be dropped before it has all been read.
                if pieces.is_empty() || pages.send(pieces).await.is_err() {
                    break;
                }
            }
            Ok(())
        };
        (log, feed)
    }

    fn start(
        checkpoint: Checkpoint,
        note: Option<String>,
        earlier: Option<Checkpoint>,
        read: impl FnOnce(&mut Reader) -> Result<(), Halt> + Send + 'static,
    ) -> Self {
        let (sender, batches) = mpsc::sync_channel(BATCHES_AHEAD);
        let (spent, returned) = mpsc::channel();
        let signed = checkpoint.clone();
        let reader = thread::spawn(move || {
            let (tree, expected) = (Tree::default(), Position(0));
            let mut reader =
                Reader { sender, returned, batch: Vec::new(), batch_bytes: 0, tree, expected, earlier };
            let outcome = read(&mut reader);
            let is_whole = outcome.is_ok();
            reader.finish(outcome, &signed);
            is_whole
        });
        let (reader, batch, progress) = (Some(reader), vec::IntoIter::default(), Box::new(|_, _| {}));
        let (events, is_whole) = (checkpoint.size, false);
        Self { events, checkpoint, note, batches, spent, reader, is_whole, batch, lines: 0, progress }
    }

    /// Reports, as it goes, how many events have been read and how many there are.
    pub fn watched(self, progress: impl FnMut(u64, u64) + Send + 'static) -> Self {
        Self { progress: Box::new(progress), ..self }
    }

    pub fn checkpoint(&self) -> &Checkpoint {
        &self.checkpoint
    }

    /// The checkpoint as it was signed, if it was.
    pub fn note(&self) -> Option<&str> {
        self.note.as_deref()
    }

    /// How many events it is to have. An extract has fewer than its checkpoint.
    pub fn events(&self) -> u64 {
        self.events
    }

    /// How many lines have been read, events or not.
    pub fn lines(&self) -> u64 {
        self.lines
    }

    /// After its last item: whether it could be read to its end. If not, a finding has said why.
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// Shows each item to two visitors, which work side by side on a thread each. The reader frees the items, since a
    /// thread that frees what another has allocated contends with it for the allocator's lock.
    pub fn visit<E: Send>(
        &mut self,
        mut first: impl FnMut(&Item) -> Result<(), E>,
        mut second: impl FnMut(&Item) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        let ((pass_on, passed), spent) = (mpsc::sync_channel::<Vec<Item>>(BATCHES_AHEAD), self.spent.clone());
        thread::scope(move |scope| {
            let behind = scope.spawn(move || {
                passed.into_iter().try_for_each(|batch| {
                    batch.iter().try_for_each(&mut second)?;
                    // The reader may have finished.
                    let _ = spent.send(batch);
                    Ok(())
                })
            });
            let begun = Vec::from_iter(self.batch.by_ref());
            for batch in [begun].into_iter().chain(std::iter::from_fn(|| self.receive())) {
                batch.iter().try_for_each(&mut first)?;
                if pass_on.send(batch).is_err() {
                    break;
                }
            }
            drop(pass_on);
            behind.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
        })
    }

    fn receive(&mut self) -> Option<Vec<Item>> {
        let Ok((batch, lines)) = self.batches.recv() else {
            // A reader that died must not pass for one that reached the end.
            self.is_whole = self.reader.take()?.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
            return None;
        };
        self.lines = lines;
        (self.progress)(lines, self.checkpoint.size);
        Some(batch)
    }
}

impl Iterator for Log {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        while self.batch.len() == 0 {
            self.batch = self.receive()?.into_iter();
        }
        self.batch.next()
    }
}

/// Why the reader stops short.
pub(super) enum Halt {
    Unreadable(String),
    /// The [`Log`] was dropped.
    Unwanted,
}

pub(super) struct Reader {
    sender: SyncSender<(Vec<Item>, u64)>,
    /// Batches that [`Log::visit`] has done with.
    returned: Receiver<Vec<Item>>,
    batch: Vec<Item>,
    batch_bytes: usize,
    tree: Tree,
    expected: Position,
    /// Until the log is seen to start with it.
    earlier: Option<Checkpoint>,
}

impl Reader {
    fn take(&mut self, piece: Piece) -> Result<(), Halt> {
        match piece {
            Piece::Event(Exported { leaf, content, .. }) => match self.parse(leaf.as_bytes(), &leaf)? {
                Some(event) => self.open(event, leaf, content),
                None => Ok(()),
            },
            Piece::Gap(subtree, root) => {
                self.tree.push_subtree(subtree.height, root.0, |_, _| {});
                self.expected = Position(self.tree.size());
                Ok(())
            }
        }
    }

    /// Takes the next leaf: the bytes that count, and the nearest text to them.
    pub fn parse(&mut self, leaf: &[u8], text: &str) -> Result<Option<Event>, Halt> {
        let (line, expected) = (Position(self.tree.size()), self.expected);
        self.tree.push(leaf);
        self.earlier.take_if(|earlier| earlier.size == self.tree.size() && earlier.root == self.tree.root());
        let event = match Event::from_leaf(text) {
            Ok(event) => event,
            Err(error) => {
                self.expected = expected.next();
                return self.find(line, error).map(|()| None);
            }
        };
        self.expected = event.position.next();
        if event.position != expected {
            self.find(expected, format!("event {} stands in its place", event.position))?;
        }
        // Otherwise a line could say one thing to this program and another to an auditor's own.
        if event.to_leaf().as_bytes() != leaf {
            self.find(event.position, "it is not written as a ledger writes events")?;
        }
        Ok(Some(event))
    }

    /// Hands an event over, with its content.
    pub fn open(&mut self, event: Event, leaf: String, text: Option<String>) -> Result<(), Halt> {
        let content = Content::open(event.content, text.as_deref())
            .or_else(|problem| self.find(event.position, problem).map(|()| None))?;
        let bytes = leaf.len() + text.as_ref().map_or(0, String::len);
        self.push(Ok(Entry { event, content, leaf, text }), bytes)
    }

    pub fn find(&mut self, position: Position, problem: impl ToString) -> Result<(), Halt> {
        self.push(Err(Finding::at(position, problem)), 0)
    }

    fn push(&mut self, item: Item, text_bytes: usize) -> Result<(), Halt> {
        self.batch.push(item);
        self.batch_bytes += size_of::<Item>() + text_bytes;
        if self.batch_bytes < BATCH_BYTES { Ok(()) } else { self.send() }
    }

    fn send(&mut self) -> Result<(), Halt> {
        self.batch_bytes = 0;
        let mut next = self.returned.try_recv().unwrap_or_else(|_| Vec::with_capacity(self.batch.len()));
        next.clear();
        self.sender.send((mem::replace(&mut self.batch, next), self.tree.size())).map_err(|_| Halt::Unwanted)
    }

    fn finish(mut self, outcome: Result<(), Halt>, checkpoint: &Checkpoint) {
        let problems = match outcome {
            Ok(()) => self.compare(checkpoint),
            Err(Halt::Unreadable(problem)) => vec![problem],
            Err(Halt::Unwanted) => return,
        };
        self.batch.extend(problems.into_iter().map(|problem| Err(Finding::overall(problem))));
        let _ = self.send();
    }

    fn compare(&self, checkpoint: &Checkpoint) -> Vec<String> {
        let (signed, found) = (checkpoint.size, self.tree.size());
        let mut problems = Vec::from_iter(self.earlier.iter().map(|Checkpoint { size, .. }| {
            let problem = format!("the log does not start with the {size} events of the earlier checkpoint");
            match *size > signed {
                true => {
                    format!("{problem}: it is shorter, so events were lost or it is the older of the two")
                }
                false => problem,
            }
        }));
        if signed != found {
            problems.push(format!("the checkpoint signs {signed} events, and the export has {found}"));
        } else if checkpoint.root != self.tree.root() {
            problems.push("the events are not those that the checkpoint signs".into());
        }
        problems
    }
}
