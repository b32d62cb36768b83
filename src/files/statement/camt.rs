//! Reads ISO 20022 camt.053. Elements are found by their local names, so one reader serves every version.

use chrono::NaiveDate;
use roxmltree::{Document, Node};
use rust_decimal::Decimal;

use super::balances::{Balance, Page};
use super::entry::{self, joined};
use super::{Entry, Lines, Side, Statement, StatementError, Transaction};
use crate::domain::{Currency, Money};

/// Where a transaction's amount may be, the booked one first.
const AMOUNTS: [&str; 4] = ["Amt", "AmtDtls/TxAmt/Amt", "AmtDtls/CntrValAmt/Amt", "AmtDtls/InstdAmt/Amt"];

/// The elements that hold a transaction's references and descriptions, the most readable first.
const TEXTS: [&str; 7] = ["Ustrd", "Ref", "Nb", "AddtlRmtInf", "AddtlTxInf", "EndToEndId", "InstrId"];

pub(super) fn read(text: &str) -> Result<Statement, StatementError> {
    let xml = text.trim_start().trim_end_matches(['\n', '\0', '\x1A']);
    let document = Document::parse(xml).map_err(|error| match error {
        roxmltree::Error::UnexpectedEndOfStream | roxmltree::Error::UnclosedRootNode => {
            StatementError::CutShort("its XML does not end".into())
        }
        error => StatementError::Xml(error.to_string()),
    })?;
    let mut reader = Reader {
        lines: Lines::of(text),
        skipped_bytes: text.len() - text.trim_start().len(),
        unbooked: Vec::new(),
    };
    let root = document.root();
    // Each of these is searched whole, so a chain of them would repeat the innermost text at every level.
    for name in ["Stmt", "TxDtls"] {
        if let Some(inner) = within(root, name).find_map(|outer| within(outer, name).nth(1)) {
            return Err(StatementError::damaged(reader.line(inner), format!("one {name} is inside another")));
        }
    }
    let pages: Vec<_> = within(root, "Stmt").map(|node| reader.page(node)).collect::<Result<_, _>>()?;
    if pages.is_empty() {
        return Err(StatementError::NotAStatement(other_kind(root)));
    }
    let mut statement = Statement { format: "camt.053", ..Statement::default() };
    for (node, page) in within(root, "Stmt").zip(&pages) {
        let currency = page.opening.map(|b| b.currency).or(page.entries.first().map(|e| e.currency));
        let days =
            ["FrToDt/FrDtTm", "FrToDt/ToDtTm"].into_iter().filter_map(|path| day(text_at(node, path)?));
        days.zip(currency.into_iter().cycle()).for_each(|(day, currency)| statement.cover(currency, day));
    }
    statement.add_pages(pages);
    if within(root, "LastPgInd").last().is_some_and(|last| !is_true(last)) {
        statement.gaps.push("the bank marks this page of the statement as not the last".into());
    }
    statement.notice(&reader.unbooked, "left out, because it is not booked");
    Ok(statement)
}

fn other_kind(root: Node<'_, '_>) -> &'static str {
    let kinds = [("Rpt", "an interim report (camt.052)"), ("Ntfctn", "a notification (camt.054)")];
    let kind = kinds.into_iter().find(|(element, _)| within(root, element).next().is_some());
    kind.map_or("XML with no statement in it", |(_, kind)| kind)
}

struct Reader<'a> {
    lines: Lines<'a>,
    /// The blank space before the XML.
    skipped_bytes: usize,
    unbooked: Vec<u32>,
}

impl Reader<'_> {
    fn line(&mut self, node: Node<'_, '_>) -> u32 {
        self.lines.at(self.skipped_bytes + node.range().start)
    }

    fn page(&mut self, node: Node<'_, '_>) -> Result<Page, StatementError> {
        let mut page = Page {
            account: at(node, "Acct/Id").map(all_text).unwrap_or_default(),
            opening: self.balance(node, &["OPBD", "PRCD"])?,
            closing: self.balance(node, &["CLBD"])?,
            entries: Vec::new(),
        };
        for node in children(node, "Ntry") {
            // Only the statuses that mean "not booked" leave an entry out: a bank's own might mean anything.
            match at(node, "Sts").map(all_text).as_deref() {
                Some("PDNG" | "INFO" | "FUTR") => {
                    let line = self.line(node);
                    self.unbooked.push(line);
                }
                _ => page.entries.push(self.entry(node, page.closing)?),
            }
        }
        Ok(page)
    }

    fn balance(&mut self, page: Node<'_, '_>, codes: &[&str]) -> Result<Option<Balance>, StatementError> {
        let is_coded = |node: &Node<'_, '_>, code: &str| {
            ["Tp/CdOrPrtry/Cd", "Tp/Cd"].iter().any(|path| text_at(*node, path) == Some(code))
        };
        let found = codes.iter().find_map(|code| children(page, "Bal").find(|node| is_coded(node, code)));
        let Some(node) = found else { return Ok(None) };
        let line = self.line(node);
        let (amount, currency) = change(node, line)?;
        let date =
            date_at(node, "Dt").ok_or_else(|| StatementError::damaged(line, "the balance has no date"))?;
        Ok(Some(Balance { line, date, amount, currency }))
    }

    fn entry(&mut self, node: Node<'_, '_>, closing: Option<Balance>) -> Result<Entry, StatementError> {
        let line = self.line(node);
        let (change, currency) = change(node, line)?;
        let date = (date_at(node, "BookgDt").or_else(|| date_at(node, "ValDt")))
            .or(closing.map(|balance| balance.date))
            .ok_or_else(|| StatementError::damaged(line, "the entry has no date"))?;
        let about = ["AddtlNtryInf", "NtryRef", "PmtInfId", "MsgId"];
        let whole = joined([texts(node, &TEXTS).as_str(), &texts(node, &about)]);
        let mut entry = Entry::new(line, date, change, currency, whole)?;
        entry.is_reversal = at(node, "RvslInd").is_some_and(is_true);

        let details: Vec<_> = within(node, "TxDtls").collect();
        match (self.split(node, &details, &entry), details.as_slice()) {
            (Some(parts), _) => (entry.text, entry.transactions) = (texts(node, &about), parts),
            (None, &[only]) => {
                let (name, account) = other_party(only, entry.side);
                entry = entry.with_party(name, account);
                entry.transactions[0].instructed = instructed(only, currency);
            }
            (None, _) => {}
        }
        Ok(entry)
    }

    /// The entry as its separate transactions, with whatever they leave of it as one more. `None` if it is
    /// just one, or if their amounts do not explain it.
    fn split(
        &mut self,
        node: Node<'_, '_>,
        details: &[Node<'_, '_>],
        entry: &Entry,
    ) -> Option<Vec<Transaction>> {
        let mut parts: Vec<_> = details.iter().map(|&node| self.part(node, entry)).collect::<Option<_>>()?;
        let listed: Decimal = parts.iter().map(|part| part.side.signed(part.amount)).sum();
        let rest = entry.change() - listed;
        let has_charges = within(node, "Chrgs").next().is_some();
        if rest.is_zero() || parts.is_empty() {
            return (parts.len() > 1).then_some(parts);
        }
        if Side::of(rest) != entry.side || (parts.len() == 1 && !has_charges) {
            return None;
        }
        let text = if has_charges { "charges within the entry" } else { "the rest of the batch" };
        parts.push(Transaction::new(entry.line, entry.side, rest.abs(), text.into()));
        Some(parts)
    }

    fn part(&mut self, node: Node<'_, '_>, entry: &Entry) -> Option<Transaction> {
        let line = self.line(node);
        let (amount, currency) = amounts(node).find(|&(_, currency)| currency == entry.currency)?;
        let amount = entry::in_minor_units(line, amount, currency).ok()?;
        let side = side(node).unwrap_or(entry.side);
        let (party, account) = other_party(node, side);
        let (instructed, text) = (instructed(node, currency), texts(node, &TEXTS));
        Some(Transaction { instructed, party, account, ..Transaction::new(line, side, amount, text) })
    }
}

/// The signed amount of an entry or a balance.
fn change(node: Node<'_, '_>, line: u32) -> Result<(Decimal, Currency), StatementError> {
    let text = text_at(node, "Amt").unwrap_or_default();
    let amount = entry::decimal(text).filter(|amount| *amount >= Decimal::ZERO);
    let amount = amount.ok_or_else(|| StatementError::unreadable(line, "an unsigned amount", text))?;
    let code = at(node, "Amt").and_then(|amount| amount.attribute("Ccy"));
    let currency = entry::currency(line, code.unwrap_or_default())?;
    let side = side(node).ok_or_else(|| StatementError::damaged(line, "CdtDbtInd is not DBIT or CRDT"))?;
    Ok((side.signed(entry::in_minor_units(line, amount, currency)?), currency))
}

fn side(node: Node<'_, '_>) -> Option<Side> {
    match text_at(node, "CdtDbtInd")? {
        "DBIT" => Some(Side::Debit),
        "CRDT" => Some(Side::Credit),
        _ => None,
    }
}

fn amounts(transaction: Node<'_, '_>) -> impl DoubleEndedIterator<Item = (Decimal, Currency)> {
    AMOUNTS.into_iter().filter_map(move |path| {
        let node = at(transaction, path)?;
        Some((entry::decimal(node.text()?)?.abs(), node.attribute("Ccy")?.parse().ok()?))
    })
}

fn instructed(transaction: Node<'_, '_>, booked_in: Currency) -> Option<Money> {
    let (amount, currency) = amounts(transaction).rfind(|&(_, currency)| currency != booked_in)?;
    Money::new(amount, currency).ok()
}

/// The name and the account. From version 7 on, a name is one level deeper.
fn other_party(transaction: Node<'_, '_>, side: Side) -> (Option<String>, Option<String>) {
    let role = if side == Side::Debit { "Cdtr" } else { "Dbtr" };
    let party = |element: String| at(transaction, &format!("RltdPties/{element}"));
    let names = [role.to_owned(), format!("Ultmt{role}")].into_iter().filter_map(party);
    let name = joined(names.filter_map(|node| text_at(node, "Nm").or_else(|| text_at(node, "Pty/Nm"))));
    let account =
        party(format!("{role}Acct/Id")).and_then(|id| text_at(id, "IBAN").or_else(|| text_at(id, "Othr/Id")));
    (Some(name).filter(|name| !name.is_empty()), account.map(str::to_owned))
}

fn date_at(node: Node<'_, '_>, path: &str) -> Option<NaiveDate> {
    day(&all_text(at(node, path)?))
}

/// The day as the bank wrote it, whatever time and zone follow.
fn day(text: &str) -> Option<NaiveDate> {
    text.get(..10)?.parse().ok()
}

fn is_true(node: Node<'_, '_>) -> bool {
    matches!(all_text(node).to_ascii_lowercase().as_str(), "true" | "1" | "yes")
}

fn children<'a, 'x>(node: Node<'a, 'x>, name: &str) -> impl Iterator<Item = Node<'a, 'x>> {
    node.children().filter(move |child| child.tag_name().name() == name)
}

fn within<'a, 'x>(node: Node<'a, 'x>, name: &str) -> impl Iterator<Item = Node<'a, 'x>> {
    node.descendants().filter(move |child| child.tag_name().name() == name)
}

fn at<'a, 'x>(node: Node<'a, 'x>, path: &str) -> Option<Node<'a, 'x>> {
    path.split('/').try_fold(node, |node, name| children(node, name).next())
}

fn text_at<'a>(node: Node<'a, '_>, path: &str) -> Option<&'a str> {
    at(node, path)?.text().map(str::trim)
}

fn all_text(node: Node<'_, '_>) -> String {
    joined(node.descendants().filter(Node::is_text).filter_map(|text| text.text()))
}

fn texts(node: Node<'_, '_>, names: &[&str]) -> String {
    let found = names.iter().flat_map(|name| within(node, name)).filter_map(|element| element.text());
    joined(found.filter(|&text| text != "NOTPROVIDED"))
}
