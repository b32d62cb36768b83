//! One pass over the finished rows, for all that goes above them: totals, charts and the shape of columns.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::io;

use chrono::{NaiveDate, Weekday};
use chrono_tz::Tz;
use rust_decimal::Decimal;

use super::cell::Cell;
use super::period::local;
use super::rows::Row;
use super::{DatedBy, ReportStatement};
use crate::audit::text::visible;
use crate::domain::Currency;

const MAX_BARS: usize = 8;
const MAX_BARS_OVER_TIME: usize = 14;

/// A chart that a report wants: its title, the column that it is of, and what its bars are.
pub struct Plot(pub &'static str, pub &'static str, pub Bars);

#[derive(Clone, Copy, PartialEq)]
pub enum Bars {
    /// Rows for each value, the most first.
    Counts,
    /// Those named in `name` for each value, each once however many rows they have. Deputies are left out.
    Holders,
    /// Rows for each of these values, in this order.
    Bands(&'static [&'static str]),
    /// Rows for each day, week, month or year.
    OverTime,
    /// The amount for each value, in the currency that most rows have.
    Amounts,
}

#[derive(Debug)]
pub struct Chart {
    pub title: String,
    /// The column that its labels come from.
    pub column: &'static str,
    pub bars: Vec<(String, Decimal)>,
    /// How many bars were left out, and their sum.
    pub others: Option<(usize, Decimal)>,
}

#[derive(Debug, Default)]
pub struct Column {
    pub name: &'static str,
    /// The most characters in a cell.
    pub width: usize,
    pub holds_numbers: bool,
    /// What every row holds, if all hold the same.
    pub same: Option<Cell>,
}

type Sums = HashMap<(Option<Currency>, String), Decimal>;

/// Puts the counts and totals in the statement, and returns the columns and the charts.
pub fn survey(
    rows: impl Iterator<Item = Row>,
    names: &[&'static str],
    plots: &[Plot],
    statement: &mut ReportStatement,
) -> io::Result<(Vec<Column>, Vec<Chart>)> {
    let mut columns = Vec::from_iter(names.iter().map(|name| Column { name, ..Column::default() }));
    let mut currencies = BTreeMap::<Currency, (usize, Decimal)>::new();
    let (mut sums, zone) = (vec![Sums::new(); plots.len()], statement.time_zone);
    let is_of_what_was_paid = statement.query.by != DatedBy::Submitted;
    let mut holders = HashSet::new();
    for (index, row) in rows.enumerate() {
        let row = row?;
        debug_assert_eq!(row.len(), names.len());
        for (column, cell) in columns.iter_mut().zip(&row) {
            column.width = column.width.max(cell.readable(zone).chars().count());
            column.holds_numbers |= cell.is_number();
            column.same =
                if index == 0 { Some(cell.clone()) } else { column.same.take().filter(|same| same == cell) };
        }
        let cell = |name| names.iter().zip(&row).find_map(|(other, cell)| (*other == name).then_some(cell));
        statement.rows += 1;
        statement.erased += usize::from(cell("erased") == Some(&Cell::Flag(true)));
        let money = match (cell("currency"), cell("amount")) {
            _ if is_of_what_was_paid && cell("returned_on").is_some_and(|day| *day != Cell::Empty) => None,
            (Some(Cell::Currency(currency)), Some(Cell::Decimal(amount))) => Some((*currency, *amount)),
            _ => None,
        };
        if let Some((currency, amount)) = money {
            let (count, total) = currencies.entry(currency).or_default();
            (*count, *total) = (*count + 1, total.saturating_add(amount));
        }
        for (Plot(_, column, bars), sums) in plots.iter().zip(&mut sums) {
            let (currency, size) = if *bars == Bars::Amounts { money.unzip() } else { (None, None) };
            for label in cell(column).map(|cell| labels(cell, zone)).unwrap_or_default() {
                if *bars == Bars::Holders {
                    let holder = cell("name").map(|name| name.exact(zone).into_owned());
                    let stands_in = cell("on_behalf_of").is_some_and(|absent| *absent != Cell::Empty);
                    if stands_in || !holders.insert((*column, label.clone(), holder)) {
                        continue;
                    }
                }
                let sum = sums.entry((currency, label)).or_default();
                *sum = sum.saturating_add(size.unwrap_or(Decimal::ONE));
            }
        }
    }
    let usual = currencies.iter().max_by_key(|(_, (count, _))| *count).map(|(currency, _)| *currency);
    let charts = plots.iter().zip(sums).filter_map(|(plot, sums)| plot.draw(sums, usual)).collect();
    statement.totals = currencies.into_iter().map(|(currency, (_, total))| (currency, total)).collect();
    Ok((columns, charts))
}

/// The bars that a cell adds to.
fn labels(cell: &Cell, zone: Tz) -> Vec<String> {
    match cell {
        Cell::Empty => Vec::new(),
        Cell::List(texts) => texts.iter().map(|text| visible(text).into()).collect(),
        Cell::Time(at) => vec![local(*at, zone).date_naive().to_string()],
        cell => vec![cell.exact(zone).into()],
    }
}

impl Plot {
    /// A single bar compares nothing, and makes no chart.
    fn draw(&self, sums: Sums, usual: Option<Currency>) -> Option<Chart> {
        let Self(title, column, kind) = *self;
        let currency = if kind == Bars::Amounts { Some(usual?) } else { None };
        let sums = sums.into_iter().filter(|((other, _), _)| *other == currency);
        let mut bars = Vec::from_iter(sums.map(|((_, label), sum)| (label, sum)));
        let mut others = None;
        match kind {
            _ if bars.is_empty() => {}
            Bars::Bands(bands) => {
                let size = |band: &str| bars.iter().filter(|(label, _)| label == band).map(|bar| bar.1).sum();
                bars = bands.iter().map(|band| (band.to_string(), size(band))).collect();
            }
            Bars::OverTime => bars = over_time(&bars),
            Bars::Counts | Bars::Holders | Bars::Amounts => {
                bars.sort_unstable_by(|a, b| (Reverse(a.1), &a.0).cmp(&(Reverse(b.1), &b.0)));
                if bars.len() > MAX_BARS + 1 {
                    let rest = bars.drain(MAX_BARS..).map(|(_, sum)| sum);
                    others = Some((rest.len(), rest.fold(Decimal::ZERO, Decimal::saturating_add)));
                }
            }
        }
        let title = currency.map_or(title.into(), |currency| format!("{title}, {currency}"));
        (bars.len() > 1).then_some(Chart { title, column, bars, others })
    }
}

/// Gathers days into the shortest unit that gives few enough bars.
fn over_time(days: &[(String, Decimal)]) -> Vec<(String, Decimal)> {
    let units: [fn(NaiveDate) -> String; 4] = [
        |day| day.to_string(),
        |day| format!("Week of {}", day.week(Weekday::Mon).first_day()),
        |day| day.format("%Y-%m").to_string(),
        |day| day.format("%Y").to_string(),
    ];
    let mut bars = BTreeMap::new();
    for unit in units {
        bars.clear();
        for (day, size) in days.iter().filter_map(|(day, size)| Some((day.parse().ok()?, size))) {
            *bars.entry(unit(day)).or_insert(Decimal::ZERO) += size;
        }
        if bars.len() <= MAX_BARS_OVER_TIME {
            break;
        }
    }
    bars.into_iter().collect()
}
