//! Keeps rows in a temporary file, so that memory holds only a few bytes for each.
//!
//! No row can go out before the last event is read: only then is the log known to match its checkpoint, and
//! a report states its count and totals above its rows.

use std::fs::File;
use std::io;
use std::os::unix::fs::FileExt;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::cell::Cell;
use crate::domain::{Position, RequestId};

pub type Row = io::Result<Vec<Cell>>;

/// Where a value is in the file.
#[derive(Debug, Clone, Copy)]
pub struct Slot {
    offset: u64,
    length: usize,
}

/// What is known of a row without reading it.
#[derive(Debug, Clone, Copy)]
pub struct RowIndex {
    /// The event that it stems from, by which rows are ordered.
    pub position: Position,
    /// The request by which it is filtered.
    pub about: Option<RequestId>,
    pub slot: Slot,
}

/// The file has no name, and so goes with the process.
#[derive(Debug)]
pub struct Rows {
    file: File,
    end: u64,
    pub entries: Vec<RowIndex>,
}

impl Rows {
    pub fn new() -> io::Result<Self> {
        Ok(Self { file: tempfile::tempfile()?, end: 0, entries: Vec::new() })
    }

    pub fn put(&mut self, position: Position, cells: &[Cell]) -> io::Result<()> {
        self.put_about(None, position, cells)
    }

    /// For a row that is yet to be filtered.
    pub fn put_about(
        &mut self,
        about: Option<RequestId>,
        position: Position,
        cells: &[Cell],
    ) -> io::Result<()> {
        let slot = self.store(&cells)?;
        self.entries.push(RowIndex { position, about, slot });
        Ok(())
    }

    pub fn iter(&self) -> impl Iterator<Item = Row> {
        self.entries.iter().map(|entry| self.load(entry.slot))
    }

    /// Keeps any value in the file, without making it a row.
    pub fn store(&mut self, value: &impl Serialize) -> io::Result<Slot> {
        let bytes = serde_json::to_vec(value)?;
        let slot = Slot { offset: self.end, length: bytes.len() };
        self.file.write_all_at(&bytes, slot.offset)?;
        self.end += bytes.len() as u64;
        Ok(slot)
    }

    pub fn load<T: DeserializeOwned>(&self, slot: Slot) -> io::Result<T> {
        let mut bytes = vec![0; slot.length];
        self.file.read_exact_at(&mut bytes, slot.offset)?;
        Ok(serde_json::from_slice(&bytes)?)
    }
}
