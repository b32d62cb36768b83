//! Measures an XLSX before it is opened, so that a small crafted one cannot exhaust the memory.
//!
//! calamine holds the shared strings, the styles and the list of sheets whole, and has no limits of its own.
//! Any part can be named as one of those, so every part is measured by its elements, whatever its name.

use std::io::{BufReader, Read};

use quick_xml::Reader;
use quick_xml::events::Event;

use crate::files::table::TableError;
use crate::files::table::workbook::Archive;
use crate::files::table::workbook::xml::MAX_DEPTH;

const SHARED_STRING_BYTES: usize = 64;
/// Elements that each become a record of at most [`RECORD_BYTES`], plus a copy of up to two attributes of
/// other records: a style copies its number format and its font's name, and a sheet its path.
const RECORDS: [&str; 8] = ["xf", "font", "fill", "border", "numFmt", "sheet", "definedName", "Relationship"];
const RECORD_BYTES: usize = 512;
/// All sheets can name the same part, which is then unpacked once for each.
const MAX_UNPACKINGS: usize = 32;

pub(super) fn ensure_within(archive: &mut Archive<'_>, max_bytes: usize) -> Result<(), TableError> {
    archive.size_within(max_bytes)?;
    let mut census = Census::default();
    archive.for_each_part(|part| census.add(part, max_bytes))?;
    let too_large = TableError::UnpacksTooLarge(max_bytes);
    let records = census.records.saturating_mul(RECORD_BYTES + 2 * census.longest_copied_tag);
    let held = records.saturating_add(census.shared_strings * SHARED_STRING_BYTES + 2 * census.text_bytes);
    let unpacked = census.sheets as u64 * archive.sizes().max().unwrap_or(0);
    if held > max_bytes || unpacked > (MAX_UNPACKINGS * max_bytes) as u64 { Err(too_large) } else { Ok(()) }
}

#[derive(Default)]
struct Census {
    text_bytes: usize,
    shared_strings: usize,
    records: usize,
    sheets: usize,
    longest_copied_tag: usize,
}

impl Census {
    /// Counts a part up to its first error, which is also where calamine would stop. A picture ends at once.
    fn add(&mut self, part: impl Read, max_bytes: usize) -> Result<(), TableError> {
        let mut xml = Reader::from_reader(BufReader::new(part).take(0));
        (xml.config_mut().check_end_names, xml.config_mut().expand_empty_elements) = (false, true);
        let (mut buffer, mut depth) = (Vec::new(), 0usize);
        loop {
            // The parser buffers each tag or run of text whole.
            buffer.clear();
            xml.get_mut().set_limit(max_bytes as u64 / 4);
            let event = xml.read_event_into(&mut buffer);
            if xml.get_ref().limit() == 0 {
                return Err(TableError::UnpacksTooLarge(max_bytes));
            }
            match event {
                Ok(Event::Start(_)) if depth == MAX_DEPTH => {
                    return Err(TableError::damaged("it nests too deeply"));
                }
                Ok(Event::Start(tag)) => {
                    depth += 1;
                    self.add_element(tag.local_name().as_ref(), tag.len());
                }
                Ok(Event::End(_)) => depth = depth.saturating_sub(1),
                Ok(Event::Eof) | Err(_) => return Ok(()),
                Ok(text) => self.text_bytes += text.len(),
            }
        }
    }

    fn add_element(&mut self, name: &str, tag_bytes: usize) {
        self.shared_strings += usize::from(name == "si");
        self.records += usize::from(RECORDS.contains(&name));
        self.sheets += usize::from(name == "sheet");
        if matches!(name, "numFmt" | "name" | "Relationship") {
            self.longest_copied_tag = self.longest_copied_tag.max(tag_bytes);
        }
    }
}
