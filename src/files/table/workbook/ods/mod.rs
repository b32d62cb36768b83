//! Reads the sheets of an ODS workbook, as a stream.
//!
//! calamine is not used for it: it tells neither number formats nor hidden rows, and on opening it builds a
//! grid of every sheet.

mod cells;
mod styles;

use self::cells::SheetReader;
use self::styles::Styles;
use super::grid::Extent;
use super::xml::Xml;
use super::{Archive, MAX_SHEETS, Receiver, Sheet, Workbook};
use crate::files::table::{Limits, TableError};

const CONTENT: &str = "content.xml";

pub(super) struct Ods<'a> {
    archive: Archive<'a>,
    styles: Styles,
    sheets: Vec<Sheet>,
    /// How many bytes repeated rows, cells and spaces may add. A few digits can ask for billions of them.
    max_repeated_bytes: usize,
}

impl<'a> Ods<'a> {
    pub fn open(bytes: &'a [u8], limits: Limits) -> Result<Self, TableError> {
        let mut archive = Archive::open(bytes)?;
        let size = archive.size_within(limits.bytes)?;
        let (mut styles, mut sheets) = (Styles::new(limits), Vec::new());
        for part in ["styles.xml", CONTENT] {
            if part != CONTENT && !archive.has(part) {
                continue;
            }
            let (mut xml, root) = Xml::open(archive.part(part)?, limits)?;
            while let Some(element) = xml.element_in(&root)? {
                if element.name() != "table" || part != CONTENT {
                    styles.add(&mut xml, &element)?;
                } else if sheets.len() == MAX_SHEETS {
                    return Err(TableError::TooLarge(format!("{MAX_SHEETS} sheets")));
                } else {
                    let name = element.get("name").unwrap_or_default().into_owned();
                    let is_hidden = element.get("style-name").is_some_and(|style| styles.hides_sheet(&style));
                    sheets.push(Sheet { name, is_visible: !is_hidden });
                    xml.skip(&element)?;
                }
            }
        }
        Ok(Self {
            archive,
            styles,
            sheets,
            max_repeated_bytes: size.saturating_mul(4).saturating_add(4 << 20),
        })
    }
}

impl Workbook for Ods<'_> {
    fn sheets(&self) -> &[Sheet] {
        &self.sheets
    }

    fn read(&mut self, indexes: &[usize], extent: Extent, receive: Receiver<'_>) -> Result<(), TableError> {
        let (mut xml, root) = Xml::open(self.archive.part(CONTENT)?, extent.limits)?;
        let mut allowance = self.max_repeated_bytes;
        for index in 0..indexes.last().map_or(0, |last| last + 1) {
            let sheet =
                xml.find_in(&root, "table")?.ok_or_else(|| TableError::damaged("a sheet is missing"))?;
            if indexes.binary_search(&index).is_ok() {
                receive(
                    index,
                    SheetReader::new(&mut xml, &mut self.styles, &mut allowance, extent).read(&sheet)?,
                )?;
            }
            xml.skip(&sheet)?;
        }
        Ok(())
    }
}
