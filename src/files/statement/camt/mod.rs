//! Reads ISO 20022 camt.052, .053 and .054. One reader serves every version, by the elements' local names.

mod amounts;
mod summary;
mod transactions;
pub(in crate::files) mod xml;

use roxmltree::Node;

use self::amounts::change;
use self::transactions::Owner;
use self::xml::{all_text, at, children, date_at, flag_at, text_at, within};
use super::page::{self, Balance, Page, PageNumber, Reading};
use super::{Entry, Lines, StatementError, other_formats};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Statement,
    Report,
    Notification,
}

impl Kind {
    const ALL: [Self; 3] = [Self::Statement, Self::Report, Self::Notification];

    fn format(self) -> &'static str {
        match self {
            Self::Statement => "camt.053",
            Self::Report => "camt.052",
            Self::Notification => "camt.054",
        }
    }

    /// The element that holds one account's entries.
    fn element(self) -> &'static str {
        match self {
            Self::Statement => "Stmt",
            Self::Report => "Rpt",
            Self::Notification => "Ntfctn",
        }
    }

    /// Other messages have an `Rpt` or a `Ntfctn` too.
    fn pages<'a, 'x>(self, root: Node<'a, 'x>) -> impl Iterator<Item = Node<'a, 'x>> {
        let is_to_customer = |node: Node<'_, '_>| node.tag_name().name().starts_with("BkToCstmr");
        within(root, self.element())
            .filter(move |node| self == Self::Statement || node.parent().is_some_and(is_to_customer))
    }
}

pub(super) fn read(text: &str) -> Result<Reading, StatementError> {
    let other = |error| other_formats::of_markup(text).map_or(error, StatementError::NotAStatement);
    let document = xml::parse(text.trim_start().trim_end_matches(['\n', '\0', '\x1A'])).map_err(other)?;
    let root = document.root();
    let mut kinds = Kind::ALL.into_iter().filter(|kind| kind.pages(root).next().is_some());
    let kind =
        kinds.next().ok_or_else(|| other(StatementError::NotAStatement("XML with no statement in it")))?;
    let mut reader = Reader {
        lines: Lines::of(text),
        skipped_bytes: text.len() - text.trim_start().len(),
        reading: Reading::of(kind.format()),
        unbooked: Vec::new(),
        unknown_status: Vec::new(),
    };
    // Each of these is searched whole, so a chain of them would repeat the innermost text at every level.
    for name in [kind.element(), "TxDtls"] {
        if let Some(inner) = within(root, name).find_map(|outer| within(outer, name).nth(1)) {
            return Err(StatementError::damaged(reader.line(inner), format!("one {name} is inside another")));
        }
    }
    let mut is_paged = false;
    for node in within(root, "MsgPgntn") {
        is_paged |= reader.page_number(node, "").is_some();
    }
    for node in kind.pages(root) {
        reader.page(node, kind, is_paged)?;
    }
    for other in kinds {
        let lines = Vec::from_iter(other.pages(root).map(|node| reader.line(node)));
        let what = format!("left out, because it is {} in a file of {}", other.format(), kind.format());
        reader.reading.statement.notice(&lines, &what);
    }
    let Reader { mut reading, unbooked, unknown_status, .. } = reader;
    reading.statement.notice(&unbooked, "left out, because it is not booked");
    reading.statement.notice(&unknown_status, "counted as booked, though its status is the bank's own");
    Ok(reading)
}

struct Reader<'a> {
    lines: Lines<'a>,
    /// The blank space before the XML.
    skipped_bytes: usize,
    reading: Reading,
    unbooked: Vec<u32>,
    unknown_status: Vec<u32>,
}

impl Reader<'_> {
    fn line(&mut self, node: Node<'_, '_>) -> u32 {
        self.lines.at(self.skipped_bytes + node.range().start)
    }

    /// Notes a page's number and returns it, unless the page is the only one.
    fn page_number(&mut self, node: Node<'_, '_>, series: &str) -> Option<u32> {
        let number = text_at(node, "PgNb").and_then(|number| number.parse().ok()).unwrap_or(1);
        let is_last = flag_at(node, "LastPgInd") != Some(false);
        if number <= 1 && is_last {
            return None;
        }
        let line = self.line(node);
        let series = series.to_owned();
        self.reading.page_numbers.push(PageNumber { file: None, line, series, number, is_last });
        Some(number)
    }

    fn page(&mut self, node: Node<'_, '_>, kind: Kind, is_paged: bool) -> Result<(), StatementError> {
        let line = self.line(node);
        let id = ["Acct/Id/IBAN", "Acct/Id/Othr/Id", "Acct/Id"].into_iter().find_map(|path| at(node, path));
        let account = page::account(line, &id.map(all_text).unwrap_or_default())?;
        let pagination = at(node, &format!("{}Pgntn", kind.element()));
        let number = pagination.and_then(|pagination| self.page_number(pagination, &account));
        let number = number.or(self.reading.page_numbers.last().filter(|_| is_paged).map(|page| page.number));
        let sequence = text_at(node, "ElctrncSeqNb").and_then(|number| number.parse().ok());
        let mut page = Page { line, account, sequence: (sequence, number), ..Page::default() };
        let opens_its_day = self.balances(node, &mut page)?;
        self.entries(node, &mut page)?;

        let currency = page.currency().or_else(|| text_at(node, "Acct/Ccy")?.parse().ok());
        let from = date_at(node, "FrToDt/FrDtTm");
        let from = from.or(page.opening.filter(|_| opens_its_day).map(|opening| opening.date));
        page.days
            .extend([from, date_at(node, "FrToDt/ToDtTm")].into_iter().filter_map(|day| currency.zip(day)));

        // Some banks give whole days as camt.052, from one final balance to the next.
        let is_final = |balance: Option<Balance>| balance.is_some_and(|balance| !balance.is_intermediate);
        let is_whole = page.opening.is_some() && (is_final(page.closing) || number.is_some());
        page.partial = match kind {
            Kind::Notification => Some("a notification (camt.054)"),
            Kind::Report if !is_whole => Some("an interim report (camt.052)"),
            _ => None,
        };
        // The summary on one page of several may be that of them all.
        if number.is_none() && (page.partial.is_some() || page.closing.is_none() || is_final(page.closing)) {
            summary::check(node, &page, &mut self.reading.statement);
        }
        self.reading.pages.push(page);
        Ok(())
    }

    /// Returns whether the opening balance bears the page's first day, and not the day before.
    fn balances(&mut self, node: Node<'_, '_>, page: &mut Page) -> Result<bool, StatementError> {
        let coded = |code| children(node, "Bal").filter(move |&balance| balance_code(balance) == Some(code));
        let (opening, closing) = (coded("OPBD").chain(coded("PRCD")).next(), coded("CLBD").next());
        // Pages between the first and the last open and close with interim balances.
        let mut interim = Vec::from_iter(coded("ITBD"));
        let closing = closing.or_else(|| interim.pop());
        let is_later_page = page.sequence.1.is_some_and(|number| number > 1);
        // A later page may repeat the statement's own opening balance.
        let repeats_opening = is_later_page && !interim.is_empty();
        let opening = opening.filter(|_| !repeats_opening).or(interim.first().copied());
        page.opening = opening.map(|node| self.balance(node)).transpose()?;
        page.closing = closing.map(|node| self.balance(node)).transpose()?;
        Ok(opening.is_some_and(|opening| balance_code(opening) != Some("PRCD")))
    }

    fn balance(&mut self, node: Node<'_, '_>) -> Result<Balance, StatementError> {
        let line = self.line(node);
        let (amount, currency) = change(node, line)?;
        let date =
            date_at(node, "Dt").ok_or_else(|| StatementError::damaged(line, "the balance has no date"))?;
        let is_intermediate =
            balance_code(node) == Some("ITBD") || text_at(node, "Tp/SubTp/Cd") == Some("INTM");
        Ok(Balance { line, date, amount, currency, is_intermediate })
    }

    fn entries(&mut self, node: Node<'_, '_>, page: &mut Page) -> Result<(), StatementError> {
        let owner = Owner { account: page::compact(&page.account), name: text_at(node, "Acct/Ownr/Nm") };
        for node in children(node, "Ntry") {
            let line = self.line(node);
            // Only the statuses that mean "not booked" leave an entry out: a bank's own might mean anything.
            match at(node, "Sts").map(all_text).as_deref() {
                Some("PDNG" | "INFO" | "FUTR") => {
                    self.unbooked.push(line);
                    continue;
                }
                Some("BOOK") | None => {}
                Some(_) => self.unknown_status.push(line),
            }
            let (change, currency) = change(node, line)?;
            let date = (date_at(node, "BookgDt").or_else(|| date_at(node, "ValDt")))
                .or(page.closing.map(|balance| balance.date))
                .ok_or_else(|| StatementError::damaged(line, "the entry has no date"))?;
            let mut entry = Entry::new(line, date, change, currency, String::new())?;
            let details = Vec::from_iter(within(node, "TxDtls").map(|details| (self.line(details), details)));
            transactions::fill(&mut entry, node, &details, &owner);
            page.entries.push(entry);
        }
        Ok(())
    }
}

fn balance_code<'a>(balance: Node<'a, '_>) -> Option<&'a str> {
    text_at(balance, "Tp/CdOrPrtry/Cd").or_else(|| text_at(balance, "Tp/Cd"))
}
