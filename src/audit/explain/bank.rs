//! Releases, the bank's entries and the proposals about them, in a controller's words.

use rust_decimal::Decimal;
use serde::Deserialize;

use crate::api::{Attempt, EntryText, Request};
use crate::audit::text::{list, money, money_of, word};
use crate::domain::{
    Basis, Book, Booking, Debit, EntryId, Money, OwnAccount, RequestId, Return, Side, State, own_action,
};

/// For whoever is asked to approve a payment that has had an attempt.
pub const SENT_BEFORE: &str =
    "make sure that the earlier attempt was not paid, since approving releases it again";

/// One of our accounts, as the controls have it.
pub fn account_in_words(account: &OwnAccount) -> String {
    let OwnAccount {
        currency,
        holder,
        account,
        bic,
        format,
        columns,
        company_id,
        entry_class,
        town,
        country,
    } = account;
    let details = [
        ("BIC", bic.clone()),
        ("columns", columns.as_ref().and_then(|columns| serde_json::to_string(columns).ok())),
        ("company id", company_id.clone()),
        ("class", entry_class.as_ref().map(word)),
        ("town", town.clone()),
        ("country", country.clone()),
    ];
    let details = details.into_iter().filter_map(|(name, value)| Some(format!(", {name} {}", value?)));
    format!("{account} of {holder}, in {currency}, by {format} files{}", String::from_iter(details))
}

fn book_in_words(Book { account, currency }: &Book) -> String {
    match account {
        Some(number) => format!("the account {}", number.to_uppercase()),
        None => format!("the {currency} account"),
    }
}

/// `debit of 250.00 GBP on 2027-01-05, in the GBP account`.
pub fn booking_in_words(Booking { book, date, side, amount, ordered, .. }: &Booking) -> String {
    let side = if *side == Side::Debit { "debit" } else { "credit" };
    let ordered = ordered.map(|money| format!(" (ordered as {})", money_of(money))).unwrap_or_default();
    format!("{side} of {}{ordered} on {date}, in {}", money(*amount, book.currency), book_in_words(book))
}

/// All that the bank says of an entry, each part in quotation marks.
pub(super) fn banks_words(text: &EntryText) -> String {
    let parts = [
        ("name ", text.party.as_ref()),
        ("account ", text.account.as_ref()),
        ("text ", Some(&text.text).filter(|text| !text.is_empty())),
        ("end-to-end id ", text.end_to_end_id.as_ref()),
        ("batch ", text.batch.as_ref()),
        ("reason ", text.return_reason.as_ref()),
    ];
    list(parts.into_iter().filter_map(|(name, words)| Some(format!("{name}{:?}", words?))))
}

/// As it follows "matched".
pub fn basis_in_words(basis: Basis) -> &'static str {
    match basis {
        Basis::Reference => "by its bank reference",
        Basis::PayeeAndReference => "by its payee and reference",
        Basis::PayeeTotal => "by its payee's total",
        Basis::ReleaseTotal => "by its release's total",
        Basis::RunTotal => "by its run's total",
        Basis::Hand => "by hand",
    }
}

/// As it follows "booked".
pub(super) fn debit_in_words(Debit { entry, date, by }: Debit) -> String {
    format!("on {date}, as entry {entry}, matched {}", basis_in_words(by))
}

/// As it follows "came back".
pub fn return_in_words(Return { date, code, entry }: &Return) -> String {
    let code = code.as_ref().map(|code| format!(" ({code})")).unwrap_or_default();
    match entry {
        Some(entry) => format!("on {date}{code}, as entry {entry}"),
        None => format!("by the bank's report of {date}{code}, which no statement shows yet"),
    }
}

/// What is known of an attempt's way through the bank, each fact under its name.
pub fn attempt_at_the_bank(attempt: &Attempt) -> Vec<(&'static str, String)> {
    let Attempt { number, by, release, from, debit, returned, .. } = attempt;
    let from =
        from.as_ref().map(|it| format!(", from the account {}", it.to_uppercase())).unwrap_or_default();
    let facts = [
        ("Sent to the bank", release.map(|id| format!("by {by}, in release {id}{from} (attempt {number})"))),
        ("Booked", debit.map(debit_in_words)),
        ("Returned", returned.as_ref().map(return_in_words)),
    ];
    facts.into_iter().filter_map(|(name, words)| Some((name, words?))).collect()
}

/// The payload of a proposal to match an entry, to clear findings or to erase an entry. Only the ledger writes it.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct BooksProposal {
    entry: Option<EntryId>,
    booking: Option<Booking>,
    requests: Vec<NamedRequest>,
    findings: Vec<NamedFinding>,
    strike: Vec<NamedFinding>,
}

#[derive(Deserialize)]
struct NamedRequest {
    id: RequestId,
    amount: Option<Money>,
}

#[derive(Deserialize)]
struct NamedFinding {
    id: EntryId,
    booking: Option<Booking>,
}

/// One thing that approving a proposal does.
pub struct Consequence {
    pub words: String,
    pub request: Option<RequestId>,
}

impl BooksProposal {
    /// The findings that it matches or clears. An unexplained entry's finding has the entry's id.
    pub fn findings(&self) -> impl Iterator<Item = EntryId> {
        self.findings.iter().map(|it| it.id).chain(self.entry)
    }

    /// The entries that it strikes, which ends every finding about them.
    pub fn struck(&self) -> impl Iterator<Item = EntryId> {
        self.strike.iter().map(|it| it.id)
    }

    /// The requests that it matches.
    pub fn requests(&self) -> impl Iterator<Item = RequestId> {
        self.requests.iter().map(|it| it.id)
    }

    /// How a match's entry differs from its payments, if it does.
    fn difference(&self) -> Option<String> {
        let booking = self.booking.as_ref()?;
        let (currency, amounts) = (booking.book.currency, self.requests.iter().filter_map(|it| it.amount));
        if amounts.clone().any(|amount| amount.currency() != currency) {
            return Some(format!("They are not all in the entry's currency, {currency}."));
        }
        let more = booking.amount - amounts.map(|it| it.amount()).sum::<Decimal>();
        let side = if more.is_sign_positive() { "more" } else { "less" };
        (!more.is_zero())
            .then(|| format!("The bank booked {} {side} than they come to.", money(more.abs(), currency)))
    }

    pub fn effects(&self) -> Vec<Consequence> {
        let plain = |words| Consequence { words, request: None };
        let named = |NamedFinding { id, booking }: &NamedFinding| match booking {
            Some(booking) => format!("the {} (entry {id})", booking_in_words(booking)),
            None => format!("the finding {id}"),
        };
        let mut effects = match (self.entry, &self.booking) {
            (Some(id), Some(booking)) => {
                let verb = if booking.side == Side::Debit { "the payment" } else { "the return" };
                let entry = named(&NamedFinding { id, booking: Some(booking.clone()) });
                vec![plain(format!("It takes {entry} for {verb} of these, whatever their amounts:"))]
            }
            (Some(id), None) => vec![plain(format!("It removes the bank's words for entry {id} for good."))],
            (None, _) => Vec::new(),
        };
        effects.extend(self.requests.iter().map(|NamedRequest { id, amount }| Consequence {
            words: format!("{}, request {id}.", amount.map_or("No amount".into(), money_of)),
            request: Some(*id),
        }));
        effects.extend(self.difference().map(plain));
        let cleared =
            self.findings.iter().map(|it| format!("It clears {}, which stays in the reports.", named(it)));
        let struck = self
            .strike
            .iter()
            .map(|it| format!("It strikes {} as never booked, and undoes any match of it.", named(it)));
        effects.extend(cleared.chain(struck).map(plain));
        effects
    }
}

impl Request {
    pub(crate) fn proposed_for_the_books(&self) -> Option<BooksProposal> {
        let actions = [own_action::MATCH, own_action::CLEAR, own_action::ERASE];
        let payload = self.payload.as_ref().filter(|_| actions.contains(&self.action.as_str()))?;
        let proposal: BooksProposal = payload.decode().ok()?;
        (self.action != own_action::ERASE || proposal.entry.is_some()).then_some(proposal)
    }

    /// Those that it shows, in order.
    pub(crate) fn attempts(&self) -> Vec<&Attempt> {
        let mut attempts = Vec::from_iter(self.other_attempts.iter().chain(&self.attempt));
        attempts.sort_by_key(|attempt| attempt.number);
        attempts
    }

    /// Whether it is a payment that has had an attempt, and waits for votes again.
    pub(crate) fn is_up_again(&self) -> bool {
        self.state == State::Pending && self.amount.is_some() && self.attempt.is_some()
    }

    /// Whether it was done, and then its money came back.
    pub(crate) fn is_returned(&self) -> bool {
        self.state == State::Done && self.returned.is_some()
    }
}
