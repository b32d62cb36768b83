//! Streams the elements of a workbook's XML part, in bounded memory.

use std::borrow::Cow;
use std::io::{BufReader, Read, Take};

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::files::table::{Limits, TableError};

pub(super) const MAX_DEPTH: usize = 1_000;

pub(super) struct Xml<R> {
    reader: Reader<Take<BufReader<R>>>,
    buffer: Vec<u8>,
    depth: usize,
    max_bytes: usize,
}

pub(super) enum Node {
    Element(Element),
    Text(String),
}

pub(super) struct Element {
    tag: BytesStart<'static>,
    depth: usize,
}

impl<R: Read> Xml<R> {
    /// The part, and its root element.
    pub fn open(part: R, limits: Limits) -> Result<(Self, Element), TableError> {
        let mut reader = Reader::from_reader(BufReader::new(part).take(0));
        (reader.config_mut().check_end_names, reader.config_mut().expand_empty_elements) = (false, true);
        let mut xml = Self { reader, buffer: Vec::new(), depth: 0, max_bytes: limits.bytes };
        let document = Element { tag: BytesStart::new(""), depth: 0 };
        let root = xml.element_in(&document)?.ok_or_else(|| TableError::damaged("a part is empty"))?;
        Ok((xml, root))
    }

    /// The next element at any depth inside `parent`, or `None` once that has ended.
    pub fn element_in(&mut self, parent: &Element) -> Result<Option<Element>, TableError> {
        while let Some(node) = self.node_in(parent)? {
            if let Node::Element(element) = node {
                return Ok(Some(element));
            }
        }
        Ok(None)
    }

    /// The next element with this name at any depth inside `parent`.
    pub fn find_in(&mut self, parent: &Element, name: &str) -> Result<Option<Element>, TableError> {
        while let Some(element) = self.element_in(parent)? {
            if element.name() == name {
                return Ok(Some(element));
            }
        }
        Ok(None)
    }

    pub fn skip(&mut self, element: &Element) -> Result<(), TableError> {
        while self.node_in(element)?.is_some() {}
        Ok(())
    }

    /// The text inside an element, cut after `max_chars`.
    pub fn text_of(&mut self, element: &Element, max_chars: usize) -> Result<String, TableError> {
        let mut chars = Vec::new();
        while let Some(node) = self.node_in(element)? {
            if let Node::Text(text) = node {
                chars.extend(text.chars().take(max_chars - chars.len()));
            }
        }
        Ok(String::from_iter(chars))
    }

    /// The next element or run of text at any depth inside `parent`.
    pub fn node_in(&mut self, parent: &Element) -> Result<Option<Node>, TableError> {
        while self.depth >= parent.depth {
            // The parser buffers each tag or run of text whole.
            self.buffer.clear();
            self.reader.get_mut().set_limit(self.max_bytes as u64 / 4);
            let event = self.reader.read_event_into(&mut self.buffer);
            if self.reader.get_ref().limit() == 0 {
                return Err(TableError::UnpacksTooLarge(self.max_bytes));
            }
            let text = match event.map_err(TableError::damaged)? {
                Event::Start(_) if self.depth == MAX_DEPTH => {
                    return Err(TableError::damaged("it nests too deeply"));
                }
                Event::Start(tag) => {
                    self.depth += 1;
                    return Ok(Some(Node::Element(Element { tag: tag.into_owned(), depth: self.depth })));
                }
                Event::End(_) => {
                    self.depth = self.depth.saturating_sub(1);
                    continue;
                }
                Event::Text(text) => text.xml10_content().into_owned(),
                Event::CData(text) => text.xml10_content().into_owned(),
                Event::GeneralRef(name) => match name.resolve_char_ref().map_err(TableError::damaged)? {
                    Some(c) => c.to_string(),
                    None => resolve_xml_entity(&name)
                        .ok_or_else(|| TableError::damaged("it has an unknown entity"))?
                        .to_owned(),
                },
                Event::Eof => return Err(TableError::damaged("a part is cut short")),
                _ => continue,
            };
            return Ok(Some(Node::Text(text)));
        }
        Ok(None)
    }
}

impl Element {
    /// Its name, without the prefix.
    pub fn name(&self) -> &str {
        self.tag.local_name().into_inner()
    }

    /// The first attribute with this name, whatever its prefix.
    pub fn get(&self, name: &str) -> Option<Cow<'_, str>> {
        let mut attributes = self.tag.attributes();
        let mut attributes = attributes.with_checks(false).map_while(Result::ok);
        let found = attributes.find(|attribute| attribute.key.local_name().into_inner() == name)?;
        Some(found.normalized_value(XmlVersion::Implicit1_0).unwrap_or(found.value))
    }

    pub fn is_set(&self, name: &str) -> bool {
        matches!(self.get(name).as_deref(), Some("1" | "true"))
    }
}
