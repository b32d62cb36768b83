//! Reads a ZIP of statements as one statement.

mod continuity;
mod corrections;
mod repeats;

use std::collections::{BTreeMap, HashMap};

use super::page::{Page, Reading};
use super::{MAX_BYTES, Options, Statement, StatementError, read_bank_format, table};
use crate::files::archive::{ArchiveError, Member, unpack};

/// How the names end of the files that banks put beside statements, for people or for checking.
const DOCUMENTS: &str =
    "pdf png jpg jpeg gif tif tiff htm html css xsl xslt xsd md rtf doc docx sig p7s asc md5 sha256";

/// A member that was read.
struct Source {
    name: String,
    reading: Reading,
}

pub(super) fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

pub(super) fn read(bytes: &[u8], options: &Options) -> Result<Statement, StatementError> {
    let mut whole = Reading::of("ZIP");
    let unreadable = |error| match error {
        ArchiveError::TooLarge(limit) => StatementError::TooLarge(limit),
        ArchiveError::Flawed(problem) => StatementError::Archive(problem),
    };
    let mut sources = sources(
        &unpack(bytes, options.limits.bytes.min(MAX_BYTES)).map_err(unreadable)?,
        options,
        &mut whole.statement.notices,
    )?;
    corrections::apply(&mut sources)?;
    let (mut formats, mut pages) = (BTreeMap::new(), Vec::new());
    for Source { name, reading } in sources {
        let Reading { statement, pages: own, page_numbers, .. } = reading;
        if !statement.heading.is_empty() {
            whole.statement.heading = statement.heading;
        }
        let named = |message| format!("{name:?}: {message}");
        whole.statement.notices.extend(statement.notices.into_iter().map(named));
        whole.statement.gaps.extend(statement.gaps.into_iter().map(named));
        if let Some(adds_up) = statement.balances_add_up {
            whole.statement.balances_add_up = Some(adds_up && whole.statement.balances_add_up != Some(false));
        }
        for mut number in page_numbers {
            number.file = Some(name.clone());
            whole.page_numbers.push(number);
        }
        pages.extend(
            own.into_iter().map(|page| (statement.format, Page { file: Some(name.clone()), ..page })),
        );
        *formats.entry(statement.format).or_insert(0) += 1;
    }
    pages.sort_by_cached_key(|(_, page)| (page.closing_day(), page.sequence));
    whole.pages = repeats::count_once(pages, &mut whole.statement)?;
    continuity::check(&whole.pages, &mut whole.statement);

    let mut statement = whole.into_statement();
    statement.entries.sort_by_key(|entry| entry.date);
    let formats = Vec::from_iter(formats.iter().map(|(format, count)| format!("{count} of {format}")));
    statement.notices.insert(0, format!("files read: {}", formats.join(", ")));
    Ok(statement)
}

fn sources(
    members: &[Member],
    options: &Options,
    notices: &mut Vec<String>,
) -> Result<Vec<Source>, StatementError> {
    let (mut sources, mut seen) = (Vec::new(), HashMap::new());
    for Member { name, bytes } in members {
        if let Some(first) = seen.get(bytes) {
            notices.push(format!("{name:?}: left out, because it is a copy of {first:?}"));
            continue;
        }
        match read_member(name, bytes, options) {
            Ok(Some(reading)) => {
                seen.insert(bytes, name);
                sources.push(Source { name: name.clone(), reading });
            }
            Ok(None) => {
                notices.push(format!("{name:?}: not read, so any payment that only it shows is missed"))
            }
            Err(error) => return Err(StatementError::InMember { name: name.clone(), error: error.into() }),
        }
    }
    if sources.is_empty() {
        return Err(StatementError::NotAStatement(match members {
            [] => "an empty ZIP",
            _ if members.iter().all(|member| member.bytes.starts_with(b"%PDF")) => "a ZIP of PDFs",
            _ => "a ZIP with no statement in it",
        }));
    }
    Ok(sources)
}

/// `None` for a document. Any other file that cannot be read may hold debits, and is an error.
fn read_member(name: &str, bytes: &[u8], options: &Options) -> Result<Option<Reading>, StatementError> {
    let name = name.rsplit('/').next().unwrap_or(name).to_ascii_lowercase();
    let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending);
    let is_document = bytes.starts_with(b"%PDF")
        || name.starts_with("readme")
        || DOCUMENTS.split(' ').any(|it| it == ending);
    if is_one(bytes) || crate::files::table::is_workbook(bytes) {
        let nested = StatementError::Archive("holds this workbook or other ZIP, which is not opened".into());
        return if is_document { Ok(None) } else { Err(nested) };
    }
    match read_bank_format(bytes, options) {
        Ok(None) | Err(StatementError::NotAStatement(_)) if is_document => Ok(None),
        Ok(None) => {
            let mut statement = table::read(bytes, options)?;
            let page = Page { line: 1, entries: std::mem::take(&mut statement.entries), ..Page::default() };
            Ok(Some(Reading { statement, pages: vec![page], ..Reading::default() }))
        }
        other => other,
    }
}
