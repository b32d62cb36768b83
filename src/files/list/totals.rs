//! Tells a total row from a payment, and checks what it states against the rows.
//!
//! Words alone cannot do it: Total Produce Plc is a supplier, and so is TOTAL. What else the row holds, and
//! whether it adds up, decides.

use rust_decimal::Decimal;

use super::{Field, Remarks};
use crate::files::columns::Columns;
use crate::files::date::Date;
use crate::files::header::{is_in, words};
use crate::files::table::Row;

const TOTAL: &str = "total totals subtotal subtotals sum totaux *summe gesamt gesamtbetrag insgesamt ubertrag \
    totaal subtotaal eindtotaal totale totales suma subtotale";

/// Words that go with those, and name nobody.
const QUALIFIERS: &str = "grand sub sous general generale overall running page report batch run net gross of for \
    all the to pay be paid due payable payment payments amount amounts value spend expenditure invoices \
    suppliers month week period over k ht ttc a payer generaal complessivo gbp eur usd £ € $ january february \
    march april may june july august september october november december";

const LEGAL_FORMS: &str = "ltd limited plc llp llc inc corp co gmbh ag sa sas sarl bv nv spa srl sl pty";

/// What a row with an amount is.
#[derive(PartialEq, Eq)]
pub(super) enum Verdict {
    Payment,
    /// A payment, but one that a person might take for a total.
    LikeATotal,
    Total,
    /// A total, but one that a person might take for a payment.
    LikeAPayee,
    /// Its words, its other cells and its sum disagree.
    Undecidable,
}

#[derive(PartialEq, Eq)]
enum Label {
    /// `Grand total:`
    Plain,
    /// `Acme Ltd Total`, `Total for Acme`
    OfName,
    /// `Total Produce`
    StartsName,
}

#[derive(Clone, Copy, Default)]
struct Sum {
    net: Decimal,
    positive: Decimal,
    /// Without the rows that their status leaves out.
    payable: Decimal,
    rows: usize,
    /// How many of the list's rows had been added when it ended.
    end: usize,
}

impl Sum {
    fn is(self, stated: Decimal) -> bool {
        // A formula's result carries the noise of every float that went into it.
        self.rows > 0 && [self.net, self.positive, self.payable].contains(&stated.round_dp(4))
    }
}

/// The running sums of a list's rows.
#[derive(Default)]
pub(super) struct Totals {
    all: Sum,
    since_last_total: Sum,
    /// Of the rows that were added.
    lines: Vec<u32>,
    /// Totals that the rows above them do not give: the line, what it states, and the sum of those rows.
    unexplained: Vec<(u32, Decimal, Sum)>,
}

impl Totals {
    pub fn add(&mut self, line: u32, amount: Decimal, is_payable: bool) {
        self.lines.push(line);
        for sum in [&mut self.all, &mut self.since_last_total] {
            sum.net += amount;
            sum.positive += amount.max(Decimal::ZERO);
            sum.payable += if is_payable { amount } else { Decimal::ZERO };
            (sum.rows, sum.end) = (sum.rows + 1, self.lines.len());
        }
    }

    pub fn judge(&self, row: Row<'_>, columns: &Columns<Field>, amount: Option<Decimal>) -> Verdict {
        let adds_up = |rows| {
            let sums = [self.all, self.since_last_total];
            amount.is_some_and(|amount| sums.iter().any(|sum| sum.rows >= rows && sum.is(amount)))
        };
        let Some(payee) = columns.text(row, Field::Payee) else {
            let is_labelled = row.cells().any(|cell| label(cell.text).is_some());
            return if is_labelled || adds_up(1) { Verdict::Total } else { Verdict::Payment };
        };
        let starts_plainly = row.cells().next().and_then(|cell| label(cell.text)) == Some(Label::Plain);
        let payee = label(payee);
        if payee.is_none() && !starts_plainly {
            return Verdict::Payment;
        }
        let has = |field| columns.text(row, field).is_some_and(|text| label(text).is_none());
        let is_dated = columns.text(row, Field::Date).and_then(Date::parse).is_some();
        let is_addressed = is_dated || has(Field::Account);
        match payee {
            Some(Label::Plain) if is_addressed && !adds_up(1) => Verdict::LikeATotal,
            // That it equals a single row proves little.
            Some(Label::Plain) if is_addressed && !adds_up(2) => Verdict::Undecidable,
            Some(Label::Plain) if has(Field::Reference) && !adds_up(1) => Verdict::Undecidable,
            Some(Label::Plain) => Verdict::Total,
            // A subtotal may repeat the date or the account of its rows.
            Some(Label::OfName) if is_addressed => Verdict::LikeATotal,
            _ if is_addressed => Verdict::Payment,
            _ if starts_plainly && (adds_up(1) || !has(Field::Reference)) => Verdict::Total,
            _ if has(Field::Reference) => Verdict::Payment,
            Some(Label::OfName) if adds_up(1) => Verdict::Total,
            Some(Label::OfName) => Verdict::Undecidable,
            Some(Label::StartsName) if adds_up(1) => Verdict::LikeAPayee,
            Some(Label::StartsName) => Verdict::LikeATotal,
            None => Verdict::Payment,
        }
    }

    /// Notes a total row, which ends a section.
    pub fn state(&mut self, line: u32, stated: Option<Decimal>) {
        let section = std::mem::take(&mut self.since_last_total);
        if let Some(stated) = stated.filter(|&stated| !self.all.is(stated) && !section.is(stated)) {
            self.unexplained.push((line, stated, if section.rows > 0 { section } else { self.all }));
        }
    }

    /// Gives notice of each total that neither the rows above it nor the whole list add up to. Those rows carry it.
    pub fn check(self, remarks: &mut Remarks) {
        let mut told = 0;
        for &(line, stated, above) in self.unexplained.iter().filter(|total| !self.all.is(total.1)) {
            let Sum { net, rows, end, .. } = if above.rows > 0 { above } else { self.all };
            let what = format!("the stated total is {stated}, but the rows add up to {}", net.normalize());
            remarks.notice(&[line], &what);
            remarks.carry(&self.lines[(end - rows).max(told).min(end)..end], &what);
            told = told.max(end);
        }
    }
}

/// Whether a payee's name could be a total's.
pub(super) fn is_a_label(text: &str) -> bool {
    label(text).is_some()
}

fn label(text: &str) -> Option<Label> {
    // Nearly every text fails this, which is far cheaper than splitting it into words.
    let lower = text.to_ascii_lowercase();
    if !["tota", "sum", "gesamt", "bertrag"].iter().any(|stem| lower.contains(stem)) {
        return None;
    }
    let words = words(text);
    let is_total = |word: &String| is_in(TOTAL, word);
    let is_plain =
        |word: &String| is_total(word) || is_in(QUALIFIERS, word) || word.starts_with(char::is_numeric);
    let (first, last) = (words.first()?, words.last()?);
    if words.iter().any(is_total) && words.iter().all(is_plain) {
        Some(Label::Plain)
    } else if is_total(last)
        || first == "subtotal"
        || (is_total(first) && words.iter().any(|word| word == "for"))
    {
        Some(Label::OfName)
    } else {
        (is_total(first) && !is_in(LEGAL_FORMS, last)).then_some(Label::StartsName)
    }
}
