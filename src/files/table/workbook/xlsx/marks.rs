//! Streams what calamine does not tell with a cell's value: its formula, and whether its row is hidden.

use std::collections::HashMap;
use std::io::Read;
use std::rc::Rc;

use crate::files::table::workbook::Archive;
use crate::files::table::workbook::xml::{Element, Xml};
use crate::files::table::{Limits, TableError};

/// Enough of a formula to know it by.
const SHOWN_FORMULA_CHARS: usize = 200;

/// What the workbook's own part says about its sheets.
pub(super) struct Contents {
    /// Of each sheet's part, in the order of the sheets.
    paths: Vec<Option<Rc<str>>>,
    pub asks_for_calculation: bool,
}

impl Contents {
    pub fn read(archive: &mut Archive<'_>, limits: Limits) -> Result<Self, TableError> {
        let mut book = String::new();
        for_each_relationship(archive, "_rels/.rels", limits, |relationship, target| {
            if relationship.get("Type").is_some_and(|kind| kind.ends_with("/relationships/officeDocument")) {
                target.clone_into(&mut book);
            }
        })?;
        let (folder, file) = book.split_at(book.rfind('/').map_or(0, |slash| slash + 1));
        let file = if file.is_empty() { "workbook.xml" } else { file };
        let mut targets = HashMap::<String, Rc<str>>::new();
        for_each_relationship(
            archive,
            &format!("{folder}_rels/{file}.rels"),
            limits,
            |relationship, target| {
                let path =
                    if target.starts_with('/') { target.to_owned() } else { format!("{folder}{target}") };
                targets.extend(relationship.get("Id").map(|id| (id.into_owned(), path.into())));
            },
        )?;
        let mut contents = Self { paths: Vec::new(), asks_for_calculation: false };
        let (mut xml, root) = Xml::open(archive.part(&format!("{folder}{file}"))?, limits)?;
        while let Some(element) = xml.element_in(&root)? {
            match element.name() {
                "sheet" => contents.paths.push(element.get("id").and_then(|id| targets.get(&*id).cloned())),
                "calcPr" => contents.asks_for_calculation = element.is_set("fullCalcOnLoad"),
                _ => {}
            }
        }
        Ok(contents)
    }

    pub fn path_of(&self, sheet: usize) -> Result<&str, TableError> {
        self.paths
            .get(sheet)
            .and_then(Option::as_deref)
            .ok_or_else(|| TableError::damaged("a sheet is missing"))
    }
}

fn for_each_relationship(
    archive: &mut Archive<'_>,
    part: &str,
    limits: Limits,
    mut visit: impl FnMut(&Element, &str),
) -> Result<(), TableError> {
    let (mut xml, root) = Xml::open(archive.part(part)?, limits)?;
    while let Some(relationship) = xml.find_in(&root, "Relationship")? {
        visit(&relationship, &relationship.get("Target").unwrap_or_default());
    }
    Ok(())
}

pub(super) struct Mark {
    pub is_row_hidden: bool,
    /// Empty in a cell that shares the formula of another.
    pub formula: Option<String>,
    /// Its stored value is missing, empty or 0.
    pub stores_nothing: bool,
}

/// One [`Mark`] for each cell of a sheet, in the order in which calamine gives the cells.
pub(super) struct Marks<R> {
    xml: Xml<R>,
    data: Element,
    is_row_hidden: bool,
}

impl<R: Read> Marks<R> {
    pub fn open(part: R, limits: Limits) -> Result<Self, TableError> {
        let (mut xml, root) = Xml::open(part, limits)?;
        let data =
            xml.find_in(&root, "sheetData")?.ok_or_else(|| TableError::damaged("a sheet has no cells"))?;
        Ok(Self { xml, data, is_row_hidden: false })
    }

    pub fn next_cell(&mut self) -> Result<Option<Mark>, TableError> {
        while let Some(element) = self.xml.element_in(&self.data)? {
            match element.name() {
                "row" => {
                    let is_flat = element.get("ht").is_some_and(|height| height.parse() == Ok(0.0));
                    self.is_row_hidden =
                        element.is_set("hidden") || (is_flat && element.is_set("customHeight"));
                }
                "c" => return self.read_cell(&element).map(Some),
                _ => {}
            }
        }
        Ok(None)
    }

    pub fn has_computed_formula(mut self) -> Result<bool, TableError> {
        while let Some(mark) = self.next_cell()? {
            if mark.formula.is_some() && !mark.stores_nothing {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn read_cell(&mut self, cell: &Element) -> Result<Mark, TableError> {
        let mut mark = Mark { is_row_hidden: self.is_row_hidden, formula: None, stores_nothing: true };
        while let Some(element) = self.xml.element_in(cell)? {
            match element.name() {
                "f" => mark.formula = Some(self.xml.text_of(&element, SHOWN_FORMULA_CHARS)?),
                "v" | "is" if mark.formula.is_some() => {
                    mark.stores_nothing = matches!(self.xml.text_of(&element, 2)?.as_str(), "" | "0");
                }
                _ => {}
            }
        }
        Ok(mark)
    }
}
