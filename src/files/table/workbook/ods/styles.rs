//! Reads the styles of an ODS workbook: which sheets they hide, and their number formats in Excel's notation.

use std::collections::{HashMap, HashSet};
use std::io::Read;
use std::iter::successors;
use std::rc::Rc;

use crate::files::table::workbook::number_format::{MAX_CODE_CHARS, NumberFormat};
use crate::files::table::workbook::xml::{Element, Xml};
use crate::files::table::{Limits, TableError};

/// At most what a style takes in memory, with its parsed format.
const STYLE_BYTES: usize = 8 << 10;
/// How far up a style's parents a number format is looked for. They may form a loop.
const MAX_PARENTS: usize = 16;
/// A format has no more digits that count.
const MAX_DIGITS: usize = 64;

pub(super) struct Styles {
    cells: HashMap<String, CellStyle>,
    numbers: HashMap<String, NumberStyle>,
    hidden_sheets: HashSet<String>,
    /// By the name of the number style.
    parsed: HashMap<String, Rc<NumberFormat>>,
    limits: Limits,
}

struct CellStyle {
    parent: Option<String>,
    number_style: Option<String>,
}

#[derive(Default)]
struct NumberStyle {
    code: String,
    /// Conditions such as `>=0`, each with the style that then applies instead.
    alternatives: Vec<(String, String)>,
}

impl Styles {
    pub fn new(limits: Limits) -> Self {
        let (cells, numbers, hidden_sheets, parsed) = Default::default();
        Self { cells, numbers, hidden_sheets, parsed, limits }
    }

    /// Takes note of an element, if it is a style.
    pub fn add(&mut self, xml: &mut Xml<impl Read>, element: &Element) -> Result<(), TableError> {
        let get = |attribute| element.get(attribute).map(|name| name.chars().take(MAX_CODE_CHARS).collect());
        let Some(name) = get("name") else { return Ok(()) };
        match (element.name(), element.get("family").as_deref()) {
            ("style", Some("table-cell")) => {
                let style =
                    CellStyle { parent: get("parent-style-name"), number_style: get("data-style-name") };
                self.cells.insert(name, style);
            }
            ("style", Some("table")) => {
                let properties = xml.find_in(element, "table-properties")?;
                if properties.is_some_and(|properties| properties.get("display").as_deref() == Some("false"))
                {
                    self.hidden_sheets.insert(name);
                }
            }
            ("number-style" | "currency-style" | "percentage-style" | "text-style", _) => {
                self.numbers.insert(name, NumberStyle::read(xml, element)?);
            }
            _ => {}
        }
        if (self.cells.len() + self.numbers.len() + self.hidden_sheets.len()) * STYLE_BYTES
            > self.limits.bytes
        {
            return Err(TableError::UnpacksTooLarge(self.limits.bytes));
        }
        Ok(())
    }

    pub fn hides_sheet(&self, style: &str) -> bool {
        self.hidden_sheets.contains(style)
    }

    /// The number format that a cell style has or inherits.
    pub fn format_of(&mut self, style: &str) -> Option<Rc<NumberFormat>> {
        let lineage = successors(self.cells.get(style), |style| self.cells.get(style.parent.as_ref()?));
        let name = lineage.take(MAX_PARENTS).find_map(|style| style.number_style.as_ref())?;
        if let Some(format) = self.parsed.get(name) {
            return Some(Rc::clone(format));
        }
        let own = self.numbers.get(name)?;
        let sections = own.alternatives.iter().filter_map(|(condition, other)| {
            Some(format!("[{condition}]{};", self.numbers.get(other)?.code))
        });
        let format = Rc::new(NumberFormat::parse(&(String::from_iter(sections) + &own.code), false));
        self.parsed.insert(name.clone(), Rc::clone(&format));
        Some(format)
    }
}

impl NumberStyle {
    fn read(xml: &mut Xml<impl Read>, element: &Element) -> Result<Self, TableError> {
        let mut style = Self::default();
        while let Some(part) = xml.element_in(element)? {
            let code = match part.name() {
                "number" => number_code(xml, &part)?,
                "scientific-number" | "fraction" => "0.0".to_owned(),
                "text-content" => "@".to_owned(),
                "currency-symbol" => format!("[${}]", xml.text_of(&part, MAX_DIGITS)?),
                "text" => match xml.text_of(&part, MAX_DIGITS)? {
                    text if text.trim() == "%" && element.name() == "percentage-style" => "%".to_owned(),
                    text => quoted(&text),
                },
                "map" if style.alternatives.len() < 3 => {
                    let get = |name| {
                        String::from_iter(part.get(name).unwrap_or_default().chars().take(MAX_CODE_CHARS))
                    };
                    let condition = get("condition").replace("value()", "").replace("!=", "<>");
                    style.alternatives.push((condition.trim().to_owned(), get("apply-style-name")));
                    continue;
                }
                _ => continue,
            };
            if style.code.len() < MAX_CODE_CHARS {
                style.code += &code;
            }
        }
        Ok(style)
    }
}

/// Such as `#,##0.0` or `00"-"00`.
fn number_code(xml: &mut Xml<impl Read>, number: &Element) -> Result<String, TableError> {
    let count = |element: &Element, name| Some(element.get(name)?.parse::<usize>().ok()?.min(MAX_DIGITS));
    // Each text stands before the digit at its position, which is counted from the right.
    let mut texts = vec![String::new(); MAX_DIGITS + 1];
    while let Some(text) = xml.find_in(number, "embedded-text")? {
        if let Some(position) = count(&text, "position") {
            texts[position] = quoted(&xml.text_of(&text, 8)?);
        }
    }
    let zeros = count(number, "min-integer-digits").unwrap_or(1);
    let leftmost_text = texts.iter().rposition(|text| !text.is_empty()).unwrap_or(0);
    let mut code = String::new();
    for position in (0..zeros.max(leftmost_text + 1)).rev() {
        code.push(if position < zeros { '0' } else { '#' });
        code += &texts[position];
    }
    if number.is_set("grouping") {
        code.insert_str(0, "#,");
    }
    if count(number, "decimal-places") > Some(0) {
        code += ".0";
    }
    Ok(code)
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', ""))
}
