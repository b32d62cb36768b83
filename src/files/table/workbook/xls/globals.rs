//! Reads the first records of an XLS workbook, which hold what its sheets share.

use std::collections::HashMap;

use encoding_rs::WINDOWS_1252;

use super::records::{Record, Strings};
use super::{BOF, EOF};
use crate::files::table::workbook::number_format::{FIRST_CUSTOM_ID, NumberFormat};
use crate::files::table::workbook::{MAX_SHEETS, Sheet};
use crate::files::table::{Limits, TableError};

const DATE_1904: u16 = 0x0022;
const FILE_PASS: u16 = 0x002F;
const CODE_PAGE: u16 = 0x0042;
const BOUND_SHEET: u16 = 0x0085;
const XF: u16 = 0x00E0;
const SST: u16 = 0x00FC;
const FORMAT: u16 = 0x041E;

/// What a string takes in memory besides its text.
const STRING_BYTES: usize = 64;

pub(super) struct Globals {
    pub sheets: Vec<Sheet>,
    /// Where each sheet's records start in the stream.
    pub offsets: Vec<usize>,
    pub strings: Strings,
    pub shared_strings: Vec<String>,
    pub is_1904: bool,
    /// The id of each style's number format.
    styles: Vec<u16>,
    formats: HashMap<u16, NumberFormat>,
    general: NumberFormat,
}

impl Globals {
    pub fn read(stream: &[u8], limits: Limits) -> Result<Self, TableError> {
        let mut record = Record::first_of(stream)?;
        let strings = match (record.kind, record.u16()?) {
            (BOF, 0x0600) => Strings::Unicode,
            (BOF, 0x0500) => Strings::CodePage(WINDOWS_1252),
            _ => return Err(TableError::damaged("it is of no known version of Excel")),
        };
        let mut globals = Self {
            sheets: Vec::new(),
            offsets: Vec::new(),
            strings,
            shared_strings: Vec::new(),
            is_1904: false,
            styles: Vec::new(),
            formats: built_in_formats(),
            general: NumberFormat::default(),
        };
        while record.kind != EOF {
            globals.add(&mut record, limits)?;
            record = record.following()?;
        }
        Ok(globals)
    }

    pub fn format_of(&self, style: u16) -> &NumberFormat {
        self.styles.get(usize::from(style)).and_then(|id| self.formats.get(id)).unwrap_or(&self.general)
    }

    fn add(&mut self, record: &mut Record<'_>, limits: Limits) -> Result<(), TableError> {
        match (record.kind, self.strings) {
            (FILE_PASS, _) => return Err(TableError::Password),
            (DATE_1904, _) => self.is_1904 = record.u16()? == 1,
            (CODE_PAGE, Strings::CodePage(_)) => {
                let encoding = match record.u16()? {
                    // Excel's own numbers for plain ASCII, Windows-1252 and Mac Roman.
                    367 | 0x8001 => Some(WINDOWS_1252),
                    0x8000 => Some(encoding_rs::MACINTOSH),
                    page => codepage::to_encoding_no_replacement(page),
                };
                self.strings = Strings::CodePage(
                    encoding.ok_or_else(|| TableError::damaged("its code page is not known"))?,
                );
            }
            (BOUND_SHEET, _) if self.sheets.len() == MAX_SHEETS => {
                return Err(TableError::TooLarge(format!("{MAX_SHEETS} sheets")));
            }
            (BOUND_SHEET, strings) => {
                self.offsets.push(record.u32()? as usize);
                let [state, kind] = record.bytes()?;
                let name = record.short_string(strings)?;
                self.sheets.push(Sheet { name, is_visible: state & 3 == 0 && kind == 0 });
            }
            (XF, _) => {
                record.skip(2)?;
                self.styles.push(record.u16()?);
            }
            (FORMAT, strings) => {
                let id = record.u16()?;
                let code = match strings {
                    Strings::Unicode => record.string(strings)?,
                    Strings::CodePage(_) => record.short_string(strings)?,
                };
                self.formats.insert(id, NumberFormat::parse(&code, u32::from(id) < FIRST_CUSTOM_ID));
            }
            (SST, _) => self.shared_strings = shared_strings(record, limits)?,
            _ => {}
        }
        Ok(())
    }
}

/// The formats that a workbook need not spell out, as far as they matter: percentages and dates.
fn built_in_formats() -> HashMap<u16, NumberFormat> {
    let dates = (14..=22).chain(27..=36).chain(45..=47).chain(50..=58).map(|id| (id, "yyyy-mm-dd"));
    dates.chain([(9, "0%"), (10, "0.00%")]).map(|(id, code)| (id, NumberFormat::parse(code, true))).collect()
}

fn shared_strings(record: &mut Record<'_>, limits: Limits) -> Result<Vec<String>, TableError> {
    record.skip(4)?;
    // Writers get the count wrong, so it is only an upper bound.
    let count = record.u32()? as usize;
    let (mut strings, mut bytes) = (Vec::new(), 0);
    while strings.len() < count && !record.is_finished() {
        let string = record.string(Strings::Unicode)?;
        bytes += string.len() + STRING_BYTES;
        if bytes > limits.bytes {
            return Err(TableError::UnpacksTooLarge(limits.bytes));
        }
        strings.push(string);
    }
    Ok(strings)
}
