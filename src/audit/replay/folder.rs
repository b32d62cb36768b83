//! Reads the two files of an export once, side by side.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::log::{Halt, Reader};
use crate::audit::{CONTENT_FILE, EVENTS_FILE};
use crate::domain::Position;

/// Far more than the longest line that a ledger writes, and little enough to hold in memory.
const MAX_LINE_BYTES: u64 = 64 << 20;

pub fn read(folder: &Path, reader: &mut Reader) -> Result<(), Halt> {
    let mut events = Lines::open(folder, EVENTS_FILE)?;
    let mut contents = Contents { lines: Lines::open(folder, CONTENT_FILE)?, ahead: None };
    while let Some(line) = events.next()? {
        // The strict check is several times as fast as the lossy one.
        let leaf =
            str::from_utf8(line).map_or_else(|_| String::from_utf8_lossy(line).into_owned(), String::from);
        if let Some(event) = reader.parse(line, &leaf)? {
            let text = contents.of(event.position, reader)?;
            reader.open(event, leaf, text)?;
        }
    }
    match contents.of(Position(u64::MAX), reader)? {
        Some(_) => Err(Halt::Unreadable("there is content for an event that is not in the export".into())),
        None => Ok(()),
    }
}

struct Lines {
    name: &'static str,
    reader: BufReader<File>,
    line: Vec<u8>,
}

impl Lines {
    fn open(folder: &Path, name: &'static str) -> Result<Self, Halt> {
        let file = File::open(folder.join(name)).map_err(|error| unreadable(name, error))?;
        Ok(Self { name, reader: BufReader::with_capacity(1 << 16, file), line: Vec::new() })
    }

    /// The next line, less its newline.
    fn next(&mut self) -> Result<Option<&[u8]>, Halt> {
        let name = self.name;
        self.line.clear();
        let read = (&mut self.reader).take(MAX_LINE_BYTES).read_until(b'\n', &mut self.line);
        let problem = match (read.map_err(|error| unreadable(name, error))?, self.line.strip_suffix(b"\n")) {
            (0, _) => return Ok(None),
            (_, Some(line)) => match damage_in_copying(&self.line) {
                Some(problem) => problem,
                None => return Ok(Some(line)),
            },
            (_, None) => "a line is cut short, or far too long",
        };
        Err(unreadable(name, problem))
    }
}

/// What an editor, or a transfer in text mode, has done to a file or to a line of one.
pub(super) fn damage_in_copying(text: &[u8]) -> Option<&'static str> {
    if text.starts_with("\u{feff}".as_bytes()) {
        return Some("a byte-order mark was added to it; copy the export as binary files");
    }
    text.ends_with(b"\r\n")
        .then_some("its line endings were changed to CRLF; copy the export as binary files")
}

fn unreadable(name: &str, problem: impl std::fmt::Display) -> Halt {
    Halt::Unreadable(format!("{name}: {problem}"))
}

/// The content file, which is in position order too.
struct Contents {
    lines: Lines,
    ahead: Option<(Position, String)>,
}

impl Contents {
    /// The content of an event. Lines before it that no event has claimed are findings.
    fn of(&mut self, position: Position, reader: &mut Reader) -> Result<Option<String>, Halt> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Line<'a> {
            position: Position,
            #[serde(borrow)]
            content: &'a RawValue,
        }

        loop {
            match self.ahead.take_if(|(ahead, _)| *ahead <= position) {
                Some((ahead, content)) if ahead == position => return Ok(Some(content)),
                Some((stray, _)) => reader.find(stray, "there is content for it that is out of place")?,
                None if self.ahead.is_some() => return Ok(None),
                None => {}
            }
            let Some(line) = self.lines.next()? else { return Ok(None) };
            match serde_json::from_slice::<Line<'_>>(line) {
                Ok(line) => self.ahead = Some((line.position, line.content.get().into())),
                Err(_) => reader.find(position, format!("a line of {CONTENT_FILE} near it is malformed"))?,
            }
        }
    }
}
