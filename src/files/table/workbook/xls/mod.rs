//! Reads the sheets of an XLS workbook, from Excel 5 to Excel 2003.
//!
//! calamine is not used for it: it tells neither number formats nor hidden rows, and on opening it builds a
//! grid of every sheet, with a copy of a shared string for each cell that shows it.

mod cells;
mod globals;
mod records;

use std::borrow::Cow;
use std::io::{Cursor, Read};

use cfb::CompoundFile;

use self::globals::Globals;
use super::grid::Extent;
use super::{Receiver, Sheet, Workbook};
use crate::files::table::{Limits, TableError};

/// The records that start and end the shared records, a sheet or a chart.
const BOF: u16 = 0x0809;
const EOF: u16 = 0x000A;

pub(super) struct Xls<'a> {
    stream: Cow<'a, [u8]>,
    globals: Globals,
    /// Where the sheets start, in rising order.
    starts: Vec<usize>,
}

impl<'a> Xls<'a> {
    pub fn open(bytes: &'a [u8], limits: Limits) -> Result<Self, TableError> {
        let stream: Cow<'_, [u8]> =
            if bytes.starts_with(&BOF.to_le_bytes()) { bytes.into() } else { stream_of(bytes)?.into() };
        let globals = Globals::read(&stream, limits)?;
        // Sheets that shared their records would have them read once for each.
        let mut starts = globals.offsets.clone();
        starts.sort_unstable();
        if !starts.is_sorted_by(|first, next| first < next) {
            return Err(TableError::damaged("its sheets overlap"));
        }
        Ok(Self { stream, globals, starts })
    }

    fn records_of(&self, sheet: usize) -> &[u8] {
        let start = self.globals.offsets[sheet];
        let next = self.starts.get(self.starts.partition_point(|&other| other <= start));
        let end = next.map_or(self.stream.len(), |&next| next.min(self.stream.len()));
        self.stream.get(start..end).unwrap_or_default()
    }
}

impl Workbook for Xls<'_> {
    fn sheets(&self) -> &[Sheet] {
        &self.globals.sheets
    }

    fn read(&mut self, indexes: &[usize], extent: Extent, receive: Receiver<'_>) -> Result<(), TableError> {
        let read = |index| cells::read(self.records_of(index), &self.globals, extent);
        indexes.iter().try_for_each(|&index| receive(index, read(index)?))
    }
}

fn stream_of(bytes: &[u8]) -> Result<Vec<u8>, TableError> {
    let mut file = CompoundFile::open(Cursor::new(bytes)).map_err(TableError::damaged)?;
    let name = if file.is_stream("Workbook") { "Workbook" } else { "Book" };
    let stream = file.open_stream(name).map_err(TableError::damaged)?;
    // Nothing is compressed, so no stream is longer than its file, whatever it declares.
    let mut records = Vec::new();
    stream.take(bytes.len() as u64).read_to_end(&mut records).map_err(TableError::damaged)?;
    Ok(records)
}
