//! Tells what kind of file some bytes are, and names the kinds that are not read.

use std::io::{Cursor, Read};

use cfb::CompoundFile;

use super::workbook::Archive;
use super::{TableError, WorkbookKind};

/// How far into a text its kind is looked for.
const SEARCHED_CHARS: usize = 4_096;

const XLSB: &str = "a binary Excel workbook (XLSB)";
const NUMBERS: &str = "an Apple Numbers or Pages document";

/// Whether the file is a workbook, even one that is then refused for its kind or its password.
pub(crate) fn is_workbook(bytes: &[u8]) -> bool {
    matches!(
        workbook_kind(bytes),
        Ok(Some(_)) | Err(TableError::Password | TableError::OtherFormat(XLSB | NUMBERS))
    )
}

/// The kind of workbook, or `None` for what may be text. Any other known format is an error.
pub(super) fn workbook_kind(bytes: &[u8]) -> Result<Option<WorkbookKind>, TableError> {
    use TableError::{OtherFormat, Packed};
    Err(match bytes {
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => return zipped_kind(bytes).map(Some),
        [0xD0, 0xCF, 0x11, 0xE0, ..] => return compound_kind(bytes).map(Some),
        // Some exporters write the records of an XLS with no compound file around them.
        [9, 8, 8 | 16, 0, 0, 5 | 6, ..] => return Ok(Some(WorkbookKind::Xls)),
        [9, 0, 4, 0, _, _, 16, 0, ..] | [9, 2 | 4 | 8, 6, 0, ..] => {
            OtherFormat("a sheet of Excel 4 or older")
        }
        [b'%', b'P', b'D', b'F', ..] => OtherFormat("a PDF"),
        [0x1F, 0x8B, ..] => Packed("compressed with gzip"),
        [b'B', b'Z', b'h', _, b'1', b'A', b'Y', ..] => Packed("compressed with bzip2"),
        [0xFD, b'7', b'z', b'X', b'Z', ..] => Packed("compressed with xz"),
        [0x28, 0xB5, 0x2F, 0xFD, ..] => Packed("compressed with Zstandard"),
        [b'7', b'z', 0xBC, 0xAF, ..] => Packed("a 7z archive"),
        [b'R', b'a', b'r', b'!', 0x1A, ..] => Packed("a RAR archive"),
        [0x89, b'P', b'N', b'G', ..] => OtherFormat("a PNG picture"),
        [0xFF, 0xD8, 0xFF, ..] => OtherFormat("a JPEG picture"),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => OtherFormat("a GIF picture"),
        [b'I', b'I', b'*', 0, ..] | [b'M', b'M', 0, b'*', ..] => OtherFormat("a TIFF picture"),
        [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => OtherFormat("a BMP picture"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => OtherFormat("a WebP picture"),
        [0, 0, 0, _, b'f', b't', b'y', b'p', ..] => OtherFormat("a HEIC picture or a video"),
        _ => return Ok(None),
    })
}

fn zipped_kind(bytes: &[u8]) -> Result<WorkbookKind, TableError> {
    let mut archive = Archive::open(bytes)?;
    let media_type = start_of(&mut archive, "mimetype");
    let other = match media_type.strip_prefix("application/vnd.oasis.opendocument.") {
        Some(kind) if kind.starts_with("spreadsheet") => {
            let is_locked = start_of(&mut archive, "META-INF/manifest.xml").contains("encryption-data");
            return if is_locked { Err(TableError::Password) } else { Ok(WorkbookKind::Ods) };
        }
        Some(kind) if kind.starts_with("text") => "an OpenDocument text (ODT)",
        Some(_) => "an OpenDocument presentation or drawing",
        None if archive.has("xl/workbook.bin") => XLSB,
        None if archive.has("word/document.xml") => "a Word document (DOCX)",
        None if archive.has("ppt/presentation.xml") => "a PowerPoint presentation (PPTX)",
        None if archive.has("Index/Document.iwa") || archive.has("Index.zip") => NUMBERS,
        None if archive.has("_rels/.rels") || archive.has("xl/workbook.xml") => {
            return Ok(WorkbookKind::Xlsx);
        }
        None if archive.has("content.xml") && archive.has("META-INF/manifest.xml") => {
            return Ok(WorkbookKind::Ods);
        }
        None => return Err(TableError::Packed("a ZIP archive")),
    };
    Err(TableError::OtherFormat(other))
}

/// The first few pages of a part. One that is missing or damaged counts as empty.
fn start_of(archive: &mut Archive<'_>, name: &str) -> String {
    let mut start = Vec::new();
    let read = archive.part(name).map(|part| part.take(1 << 16).read_to_end(&mut start));
    if matches!(read, Ok(Ok(_))) { String::from_utf8_lossy(&start).into_owned() } else { String::new() }
}

fn compound_kind(bytes: &[u8]) -> Result<WorkbookKind, TableError> {
    let file = CompoundFile::open(Cursor::new(bytes)).map_err(TableError::damaged)?;
    if file.is_stream("Workbook") || file.is_stream("Book") {
        Ok(WorkbookKind::Xls)
    } else if file.is_stream("EncryptedPackage") {
        Err(TableError::Password)
    } else if file.is_stream("WordDocument") {
        Err(TableError::OtherFormat("a Word document (DOC)"))
    } else {
        Err(TableError::OtherFormat("an Outlook message or another Office file that is no workbook"))
    }
}

/// Refuses a text that is a document of some kind, and not separated cells.
pub(super) fn ensure_not_a_document(text: &str) -> Result<(), TableError> {
    let start = String::from_iter(text.trim_start().chars().take(SEARCHED_CHARS)).to_ascii_lowercase();
    let has_markup = |marks: &[&str]| start.starts_with('<') && marks.iter().any(|mark| start.contains(mark));
    let unspaced = String::from_iter(start.chars().filter(|c| !c.is_whitespace()).take(2));
    Err(TableError::OtherFormat(match unspaced.as_str() {
        "{\"" | "{}" | "[{" | "[[" | "[\"" | "[]" => "JSON",
        _ if start.starts_with("{\\rtf") => "an RTF document",
        _ if start.starts_with("mime-version:") => "a web archive (MHTML) or an e-mail",
        _ if has_markup(&["<html", "<!doctype html"]) => "a web page (HTML), whatever its name",
        _ if has_markup(&["urn:schemas-microsoft-com:office:spreadsheet"]) => {
            "an XML Spreadsheet 2003 (SpreadsheetML), whatever its name"
        }
        _ if has_markup(&["<office:document"]) => "a flat OpenDocument file (FODS)",
        _ if has_markup(&["<table"]) => "a web page (HTML), whatever its name",
        _ if has_markup(&["<?xml", "xmlns"]) => "XML",
        _ => return Ok(()),
    }))
}
