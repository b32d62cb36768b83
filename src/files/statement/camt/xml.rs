//! Parses XML within bounds, and finds elements by their local names.

use chrono::NaiveDate;
use quick_xml::events::Event;
use roxmltree::{Document, Node, ParsingOptions};

use crate::files::statement::entry::joined;
use crate::files::statement::{MAX_TAGS, StatementError, ensure_few_tags};

/// A camt file is about fifteen deep.
const MAX_DEPTH: usize = 100;
/// The parser compares each attribute of a tag with all the others.
const MAX_TAG_BYTES: usize = 8 << 10;

pub(in crate::files) fn parse(xml: &str) -> Result<Document<'_>, StatementError> {
    ensure_few_tags(xml)?;
    ensure_shallow(xml)?;
    let options = ParsingOptions { nodes_limit: 2 * MAX_TAGS as u32, ..ParsingOptions::default() };
    Document::parse_with_options(xml, options).map_err(|error| match error {
        roxmltree::Error::UnexpectedEndOfStream | roxmltree::Error::UnclosedRootNode => cut_short(),
        error => StatementError::Xml(error.to_string()),
    })
}

fn cut_short() -> StatementError {
    StatementError::CutShort("its XML does not end".into())
}

/// Measures the XML with a parser that does not recurse, before one that does builds the tree.
fn ensure_shallow(xml: &str) -> Result<(), StatementError> {
    let (mut reader, mut depth) = (quick_xml::Reader::from_str(xml), 0usize);
    reader.config_mut().expand_empty_elements = true;
    loop {
        match reader.read_event() {
            Ok(Event::Start(_)) if depth == MAX_DEPTH => {
                return Err(StatementError::Xml(format!("it nests more than {MAX_DEPTH} deep")));
            }
            Ok(Event::Start(tag)) if tag.len() > MAX_TAG_BYTES => {
                return Err(StatementError::Xml(format!("a tag is over {MAX_TAG_BYTES} bytes long")));
            }
            Ok(Event::Start(_)) => depth += 1,
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            Ok(Event::Eof) => return Ok(()),
            Ok(_) => {}
            Err(quick_xml::Error::Syntax(_)) if !xml.trim_end().ends_with('>') => return Err(cut_short()),
            Err(error) => return Err(StatementError::Xml(error.to_string().chars().take(200).collect())),
        }
    }
}

pub(super) fn date_at(node: Node<'_, '_>, path: &str) -> Option<NaiveDate> {
    // The day as the bank wrote it, whatever time and zone follow.
    all_text(at(node, path)?).get(..10)?.parse().ok()
}

/// `None` if there is no such element.
pub(super) fn flag_at(node: Node<'_, '_>, path: &str) -> Option<bool> {
    Some(matches!(all_text(at(node, path)?).to_ascii_lowercase().as_str(), "true" | "1" | "yes"))
}

pub(in crate::files) fn children<'a, 'x>(
    node: Node<'a, 'x>,
    name: &str,
) -> impl Iterator<Item = Node<'a, 'x>> {
    node.children().filter(move |child| child.tag_name().name() == name)
}

pub(in crate::files) fn within<'a, 'x>(node: Node<'a, 'x>, name: &str) -> impl Iterator<Item = Node<'a, 'x>> {
    node.descendants().filter(move |child| child.tag_name().name() == name)
}

pub(super) fn at<'a, 'x>(node: Node<'a, 'x>, path: &str) -> Option<Node<'a, 'x>> {
    path.split('/').try_fold(node, |node, name| children(node, name).next())
}

pub(in crate::files) fn text_at<'a>(node: Node<'a, '_>, path: &str) -> Option<&'a str> {
    at(node, path)?.text().map(str::trim)
}

pub(in crate::files) fn all_text(node: Node<'_, '_>) -> String {
    joined(node.descendants().filter(Node::is_text).filter_map(|text| text.text()))
}

pub(super) fn texts(node: Node<'_, '_>, names: &[&str]) -> String {
    let found = names.iter().flat_map(|name| within(node, name)).filter_map(|element| element.text());
    joined(found.filter(|&text| text != "NOTPROVIDED"))
}
