//! Rows of text in aligned columns.

use unicode_width::UnicodeWidthStr;

use super::text::{number, visible};

/// A longer cell is still shown whole, and pushes only its own row out of line.
const MAX_ALIGNED_WIDTH: usize = 48;

#[derive(Default)]
pub struct Table {
    headings: Vec<&'static str>,
    on_the_right: Vec<usize>,
    rows: Vec<Vec<String>>,
}

impl Table {
    /// A column in which every cell is empty is left out. `Table::default()` has no headings.
    pub fn new(headings: &[&'static str]) -> Self {
        Self { headings: headings.into(), ..Self::default() }
    }

    /// Aligns a column, counted from 0, as numbers are.
    pub fn right(mut self, column: usize) -> Self {
        self.on_the_right.push(column);
        self
    }

    pub fn row<T: AsRef<str>>(&mut self, cells: impl IntoIterator<Item = T>) {
        self.rows.push(cells.into_iter().map(|cell| visible(cell.as_ref()).into_owned()).collect());
    }

    /// None at all, if there are no rows.
    pub fn lines(&self) -> Vec<String> {
        let columns = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let widths: Vec<_> = (0..columns).map(|column| self.width(column)).collect();
        let has_headings = !self.headings.is_empty() && !self.rows.is_empty();
        let headings = has_headings.then(|| self.line(&self.headings, &widths));
        headings.into_iter().chain(self.rows.iter().map(|row| self.line(row, &widths))).collect()
    }

    fn width(&self, column: usize) -> Option<usize> {
        let cells = self.rows.iter().filter_map(|row| row.get(column)).filter(|cell| !cell.is_empty());
        let widest = cells.map(|cell| cell.width()).max()?.min(MAX_ALIGNED_WIDTH);
        Some(widest.max(self.headings.get(column).map_or(0, |heading| heading.width())))
    }

    fn line(&self, cells: &[impl AsRef<str>], widths: &[Option<usize>]) -> String {
        let mut line = String::new();
        for (column, (cell, width)) in cells.iter().map(AsRef::as_ref).zip(widths).enumerate() {
            let Some(width) = width else { continue };
            let padding = " ".repeat(width.saturating_sub(cell.width()));
            let is_right = self.on_the_right.contains(&column);
            line.extend(if is_right { [&padding, cell, "  "] } else { [cell, &padding, "  "] });
        }
        line.trim_end_matches(' ').into()
    }
}

/// The line below a list of `count` rows, if only `shown` of them are printed.
pub fn more(count: usize, shown: usize) -> Option<String> {
    (count > shown).then(|| format!("and {} more, which --json lists", number(count - shown)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_by_what_a_terminal_shows() {
        let mut table = Table::new(&["PAYEE", "RUN", "AMOUNT"]).right(2);
        table.row(["株式会社", "", "5.00"]);
        table.row(["a\nb", "", "1,250.00"]);
        assert_eq!(table.lines(), ["PAYEE       AMOUNT", "株式会社      5.00", r"a\nb      1,250.00"]);
    }
}
