//! Stories of statements and a ledger, with no database.

mod books;
mod matching;
mod returns;

use std::collections::BTreeMap;
use std::fmt::Write;

use chrono::NaiveDate;
use serde_json::json;

use super::*;
use crate::audit::books::Books;
use crate::domain::{Money, OwnAccount, State, Timestamp, Version};
use crate::files::statement::{self, Options};

const APPROVED: &str = "DE89370400440532013000";
const OTHER: &str = "DE02500105170137075030";

fn january(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2027, 1, day).unwrap()
}

/// Released and done on the 10th.
fn done(payee: &str, amount: &str) -> Payment {
    Payment {
        id: uuid::Uuid::new_v4().into(),
        attempt: Some(uuid::Uuid::new_v4().into()),
        claimed_by: None,
        number: 1,
        is_current: true,
        state: State::Done,
        version: Version(4),
        awaits_the_bank: false,
        money: Money::parse(amount, "GBP").unwrap(),
        payee: Some(payee.into()),
        account: None,
        reference: None,
        run: None,
        release: None,
        entry_class: None,
        from: None,
        released_at: Timestamp::start_of(january(10)),
        updated_on: january(10),
        debit: None,
        returned: None,
    }
}

fn in_flight(payee: &str, amount: &str) -> Payment {
    Payment { state: State::Executing, awaits_the_bank: true, ..done(payee, amount) }
}

fn invoice(payee: &str, reference: &str, amount: &str) -> Payment {
    Payment { reference: Some(reference.into()), ..done(payee, amount) }
}

fn in_run(run: &str, payee: &str, amount: &str) -> Payment {
    Payment { run: Some(run.into()), ..done(payee, amount) }
}

fn ours(payment: &Payment) -> String {
    payment.id.bank_reference()
}

/// An entry's day, its side and amount as MT940 has them, and its text.
type Row<'a> = (u32, &'a str, &'a str);

/// All of January.
fn mt940(entries: &[Row<'_>]) -> String {
    days((1, 31), 100_000_000, entries)
}

/// An MT940 of some days of January, whose balances add up.
fn days((first, last): (u32, u32), opening: u32, entries: &[Row<'_>]) -> String {
    let eve = january(first).pred_opt().unwrap().format("%y%m%d");
    let (mut file, mut balance) =
        (format!(":20:1\n:25:1\n:60F:C{eve}GBP{opening},\n"), Decimal::from(opening));
    for (day, amount, text) in entries {
        writeln!(file, ":61:2701{day:02}{amount}NTRFNONREF\n:86:{text}").unwrap();
        let digits = amount.trim_start_matches(['R', 'C', 'D']).trim_end_matches(',').replace(',', ".");
        let sign = if amount.starts_with('D') { -1 } else { 1 };
        balance += digits.parse::<Decimal>().unwrap() * Decimal::from(sign);
    }
    format!("{file}:62F:C2701{last:02}GBP{}\n", format!("{balance:.2}").replace('.', ","))
}

/// Of the same account as the MT940 files.
fn camt(entries: &[String]) -> String {
    format!("<Stmt><Acct><Id><Othr><Id>1</Id></Othr></Id></Acct>{}</Stmt>", entries.concat())
}

fn ntry(day: u32, amount: &str, side: &str, details: &str) -> String {
    format!(
        "<Ntry><Amt Ccy='GBP'>{amount}</Amt><CdtDbtInd>{side}</CdtDbtInd><BookgDt><Dt>2027-01-{day:02}</Dt></BookgDt>\
         {details}</Ntry>\n"
    )
}

/// `first` is any more of its elements.
fn transaction(first: &str, reference: &str, name: &str, iban: &str) -> String {
    format!(
        "<TxDtls>{first}<Refs><EndToEndId>{reference}</EndToEndId></Refs><RltdPties><Cdtr><Nm>{name}</Nm></Cdtr>\
         <CdtrAcct><Id><IBAN>{iban}</IBAN></Id></CdtrAcct></RltdPties></TxDtls>"
    )
}

/// A ledger's books and payments, as one statement after another leaves them.
#[derive(Default)]
struct Desk {
    accounts: BTreeMap<Name, OwnAccount>,
    books: Books,
    payments: Vec<Payment>,
    register: Vec<Vec<String>>,
    options: StatementOptions,
    proven: Vec<RequestId>,
}

impl Desk {
    fn with(payments: &[Payment]) -> Self {
        Self { payments: payments.to_vec(), ..Self::default() }
    }

    fn add_account(&mut self, name: &str, number: &str) {
        let account = json!({ "currency": "GBP", "holder": "Example Ltd", "account": number });
        self.accounts.insert(name.parse().unwrap(), serde_json::from_value(account).unwrap());
    }

    /// Also checks that loading it again would add nothing, and would say the same.
    #[track_caller]
    fn load(&mut self, file: &str) -> Comparison {
        let (first, _) = self.try_load(file).unwrap();
        let (again, posts) = self.try_load(file).unwrap();
        let of_first = counts(&first);
        let of_this_file = Vec::from_iter(of_first.split(", ").filter(|list| !list.contains("_earlier")));
        assert_eq!((posts, counts(&again)), (0, of_this_file.join(", ")), "{file}");
        first
    }

    /// With the number of posts.
    fn try_load(&mut self, file: &str) -> Result<(Comparison, usize), ClientError> {
        let statement = statement::read(file.as_bytes(), &Options::default()).unwrap();
        let books = std::mem::take(&mut self.books);
        let snapshot = Snapshot { accounts: self.accounts.clone(), books, payments: self.payments.clone() };
        let plan = Plan::new(&statement, snapshot, &self.register, &self.options, "cho".parse().unwrap())?;
        self.proven = plan.proven().map(|(payment, _)| payment.id).collect();
        (self.payments, self.books) = (plan.requests.all().to_vec(), plan.draft.books);
        Ok((plan.comparison, plan.draft.stages.iter().map(Vec::len).sum()))
    }

    /// The kinds of the open findings.
    fn open(&self) -> String {
        let accounts = Vec::from_iter(self.accounts.values().map(snapshot::book_of));
        let findings = self.books.findings(&accounts, &Payment::outlays(&self.payments), CLEARING_DAYS);
        let mut kinds = Vec::from_iter(findings.iter().map(|finding| finding.kind.to_string()));
        kinds.sort();
        kinds.join(", ")
    }
}

#[track_caller]
fn compare_excluding(exclusions: &[&str], entries: &[Row<'_>], payments: &[Payment]) -> Comparison {
    let mut desk = Desk::with(payments);
    desk.options.exclusions = exclusions.iter().map(|text| text.parse().unwrap()).collect();
    desk.load(&mt940(entries))
}

#[track_caller]
fn compared(entries: &[Row<'_>], payments: &[Payment]) -> Comparison {
    compare_excluding(&[], entries, payments)
}

/// The lists that are not empty, with their lengths.
fn counts(comparison: &Comparison) -> String {
    let fields = json!(comparison);
    let lists =
        fields.as_object().unwrap().iter().filter_map(|(name, it)| Some((name, it.as_array()?.len())));
    let mut counts: Vec<_> = lists.filter(|&(_, n)| n > 0).map(|(name, n)| format!("{name} {n}")).collect();
    counts.sort();
    counts.join(", ")
}
