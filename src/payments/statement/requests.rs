//! The ledger's side of a comparison: its payments, indexed by what a bank's text may say of them.

use std::collections::{BTreeSet, HashMap};
use std::ops::{Index, Range};

use chrono::NaiveDate;
use rust_decimal::Decimal;

use super::names::{Name, spellings};
use super::payment::Payment;
use super::vocabulary::{is_commonplace, starts_a_legal_form};
use super::words::{Words, fold};
use crate::api::BookedEntry;
use crate::domain::{Debit, EntryId, Money, ReleaseId, RequestId, Return, Version, likeness};

/// MT940 has room for this much of the ledger's reference. A release's name is as long.
const SHORT_REFERENCE: usize = 16;

/// A payee's reference that is shorter than this would turn up in any text.
const MIN_REFERENCE: usize = 3;

/// One number for all requests that spell their payee alike, or by names that the register has as one payee's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Payee(usize);

/// One number for all requests that share a payee and a reference.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Invoice(usize);

/// Requests, by the start of their reference in the ledger.
#[derive(Debug, Default)]
pub struct References(HashMap<String, BTreeSet<RequestId>>);

impl References {
    pub fn of<'a>(payments: impl IntoIterator<Item = &'a Payment>) -> Self {
        let mut this = Self::default();
        for Payment { id, .. } in payments {
            this.0.entry(short_reference(*id)).or_default().insert(*id);
        }
        this
    }

    pub fn has(&self, short: &str) -> bool {
        self.0.contains_key(short)
    }

    /// Those whose reference the text carries, whole or as MT940 cuts it.
    pub fn found_in(&self, words: &Words) -> Vec<RequestId> {
        let mut found = BTreeSet::<RequestId>::new();
        for (start, short) in short_references(words) {
            let rest = &words.letters()[start..];
            let Some(alike) = self.0.get(short) else { continue };
            let whole = alike.iter().find(|id| rest.starts_with(&id.bank_reference().to_ascii_lowercase()));
            let cut = alike.first().filter(|_| alike.len() == 1 && words.breaks_at(start + SHORT_REFERENCE));
            found.extend(whole.or(cut));
        }
        found.into_iter().collect()
    }
}

/// A payment is known by its place here.
#[derive(Debug, Default)]
pub struct Requests {
    payments: Vec<Payment>,
    by_id: HashMap<RequestId, Range<usize>>,
    references: References,
    by_release: HashMap<String, Vec<usize>>,
    payee_of: Vec<Option<Payee>>,
    names: Vec<Vec<Name>>,
    /// With whether the spelling has lost its legal form.
    by_spelling: HashMap<String, Vec<(Payee, bool)>>,
    invoice_of: Vec<Option<Invoice>>,
    by_invoice: HashMap<Payee, HashMap<String, Invoice>>,
    invoices: Vec<Vec<usize>>,
}

impl Requests {
    /// `register` has the names of each registered payee.
    pub fn new(payments: Vec<Payment>, register: &[Vec<String>]) -> Self {
        let places = register.iter().enumerate();
        let registered: HashMap<_, _> = places
            .flat_map(|(at, names)| names.iter().map(move |name| (likeness::payee(name), at)))
            .collect();
        let (mut this, mut by_name, mut by_entry) = (Self::default(), HashMap::new(), HashMap::new());
        for (at, payment) in payments.iter().enumerate() {
            let payee = payment.payee.as_deref().map(|name| {
                *by_name.entry(fold(name)).or_insert_with(|| {
                    let payee = match registered.get(&likeness::payee(name)) {
                        Some(&at) => *by_entry.entry(at).or_insert_with(|| this.add_payee(&register[at])),
                        None => this.add_payee(&[]),
                    };
                    this.add_name(payee, name);
                    payee
                })
            });
            this.add_payment(at, payment, payee);
        }
        Self { references: References::of(&payments), payments, ..this }
    }

    fn add_payee(&mut self, names: &[String]) -> Payee {
        let payee = Payee(self.names.len());
        self.names.push(Vec::new());
        names.iter().for_each(|name| self.add_name(payee, name));
        payee
    }

    fn add_name(&mut self, payee: Payee, name: &str) {
        self.names[payee.0].extend(Name::forms(name));
        for (spelling, is_bare) in spellings(name) {
            self.by_spelling.entry(spelling).or_default().push((payee, is_bare));
        }
    }

    fn add_payment(&mut self, at: usize, payment: &Payment, payee: Option<Payee>) {
        self.by_id.entry(payment.id).or_insert(at..at).end = at + 1;
        if let Some(release) = payment.release {
            self.by_release.entry(release.to_string().to_ascii_lowercase()).or_default().push(at);
        }
        let reference = payment.reference.as_deref().map(fold).filter(|text| text.len() >= MIN_REFERENCE);
        let invoice = payee.zip(reference).map(|(payee, reference)| {
            let next = Invoice(self.invoices.len());
            let invoice = *self.by_invoice.entry(payee).or_default().entry(reference).or_insert(next);
            if invoice == next {
                self.invoices.push(Vec::new());
            }
            self.invoices[invoice.0].push(at);
            invoice
        });
        self.payee_of.push(payee);
        self.invoice_of.push(invoice);
    }

    pub fn all(&self) -> &[Payment] {
        &self.payments
    }

    /// The payments of one request.
    pub fn attempts(&self, id: RequestId) -> Range<usize> {
        self.by_id.get(&id).cloned().unwrap_or_default()
    }

    pub fn payee(&self, payment: usize) -> Option<Payee> {
        self.payee_of[payment]
    }

    pub fn invoice(&self, payment: usize) -> Option<Invoice> {
        self.invoice_of[payment]
    }

    /// The oldest first.
    pub fn of_invoice(&self, invoice: Invoice) -> &[usize] {
        &self.invoices[invoice.0]
    }

    /// The payments that an entry pays, or brings back.
    pub fn matched_to(&self, entry: &BookedEntry) -> Vec<usize> {
        let is_its = |&at: &usize| {
            self[at].debit.is_some_and(|debit| debit.entry == entry.id) || self[at].credit() == Some(entry.id)
        };
        entry.requests().iter().flat_map(|id| self.attempts(*id)).filter(is_its).collect()
    }

    pub fn accounts_paid_by(&self, entry: &BookedEntry) -> Vec<Option<&str>> {
        self.accounts(&self.matched_to(entry))
    }

    pub fn accounts(&self, payments: &[usize]) -> Vec<Option<&str>> {
        payments.iter().map(|&at| self[at].account.as_deref()).collect()
    }

    pub fn referenced(&self, words: &Words) -> Vec<RequestId> {
        self.references.found_in(words)
    }

    /// The payments of the first release that the text names.
    pub fn released_in(&self, words: &Words) -> Option<&[usize]> {
        release_names(words).find_map(|name| self.by_release.get(name)).map(Vec::as_slice)
    }

    pub fn of_release(&self, release: ReleaseId) -> &[usize] {
        self.by_release.get(&release.to_string().to_ascii_lowercase()).map_or(&[], Vec::as_slice)
    }

    /// The payees that the text may name, and those of them whose name does not run on into another.
    pub fn named(&self, words: &Words) -> (Vec<Payee>, Vec<Payee>) {
        let (mut possible, mut plain) = (BTreeSet::new(), BTreeSet::new());
        for (phrase, next) in words.phrases_and_next_words() {
            for &(payee, is_bare) in self.by_spelling.get(phrase).into_iter().flatten() {
                possible.insert(payee);
                if !(is_bare && runs_on(next)) {
                    plain.insert(payee);
                }
            }
        }
        (possible.into_iter().collect(), plain.into_iter().collect())
    }

    /// Whether the bank's name for a party is one of this payee's. `beside` is other text that may stand with it.
    pub fn is_called(&self, payee: Payee, party: &Name, beside: &str) -> bool {
        self.names[payee.0].iter().any(|name| name.is_meant_by(party, beside))
    }

    /// Whether a text has no word of the payee's names, though it could.
    pub fn is_absent_from(&self, payment: usize, words: &Words) -> bool {
        self.payee(payment).is_some_and(|payee| {
            let names = &self.names[payee.0];
            names.iter().all(|name| name.is_latin() && !name.shows_in(words))
        })
    }

    /// Whether the payee's name, without its legal form, runs on in a text into a word that is not of the reference.
    pub fn starts_another_name_in(&self, payment: usize, words: &Words) -> bool {
        let (payee, reference) = (self.payee(payment), self[payment].reference.as_deref().map(fold));
        let is_bare = |phrase| {
            self.by_spelling
                .get(phrase)
                .into_iter()
                .flatten()
                .any(|&(it, is_bare)| is_bare && Some(it) == payee)
        };
        let mut next_words =
            words.phrases_and_next_words().filter(|&(it, _)| is_bare(it)).map(|(_, next)| next);
        let is_a_name = |next: &str| runs_on(next) && reference.as_ref().is_none_or(|it| !it.contains(next));
        next_words.next().is_some_and(is_a_name) && next_words.all(is_a_name)
    }

    /// Whether a text has the start of one of the payee's names.
    pub fn is_present_in(&self, payment: usize, words: &Words) -> bool {
        self.payee(payment).is_some_and(|payee| self.names[payee.0].iter().any(|name| name.shows_in(words)))
    }

    /// A name in another script cannot be held against the bank's Latin one.
    pub fn is_a_stranger_to(&self, payment: usize, party: &Name) -> bool {
        let reference = self[payment].reference.as_deref().map(fold).unwrap_or_default();
        self.payee(payment).is_some_and(|payee| {
            let can_be_compared = !party.is_latin() || self.names[payee.0].iter().any(Name::is_latin);
            can_be_compared && !self.is_called(payee, party, &reference)
        })
    }

    /// These payees' references that the text carries.
    pub fn cited(&self, payees: &[Payee], words: &Words) -> Vec<Invoice> {
        let invoices = payees.iter().filter_map(|payee| self.by_invoice.get(payee));
        let cited = invoices.flat_map(|known| words.phrases().filter_map(|phrase| known.get(phrase)));
        cited.copied().collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// `None` for no payments, or for several currencies.
    pub fn total(&self, payments: &[usize]) -> Option<Money> {
        if let [only] = payments {
            return Some(self[*only].money);
        }
        let currency = self[*payments.first()?].money.currency();
        let add = |sum: Decimal, &at: &usize| {
            sum.checked_add(self[at].money.amount()).filter(|_| self[at].money.currency() == currency)
        };
        Money::new(payments.iter().try_fold(Decimal::ZERO, add)?, currency).ok()
    }

    pub fn is_paid(&self, id: RequestId) -> bool {
        self.attempts(id).any(|at| self[at].is_paid())
    }

    /// Whether the ledger would take a debit for it.
    pub fn can_take_a_debit(&self, payment: usize) -> bool {
        let Payment { id, attempt, state, debit, returned, .. } = &self[payment];
        attempt.is_some()
            && debit.is_none()
            && (returned.is_some() || !(state.is_void() || self.is_paid(*id)))
    }

    pub fn set_debit(&mut self, payment: usize, debit: Debit) {
        self.payments[payment].debit = Some(debit);
        self.count_an_event(payment);
    }

    pub fn set_credit(&mut self, payment: usize, entry: EntryId, date: NaiveDate) {
        self.payments[payment].returned = Some(Return { date, code: None, entry: Some(entry) });
        self.count_an_event(payment);
    }

    fn count_an_event(&mut self, payment: usize) {
        for at in self.attempts(self[payment].id) {
            self.payments[at].version = Version(self[at].version.0 + 1);
        }
    }
}

pub fn short_reference(id: RequestId) -> String {
    id.bank_reference()[..SHORT_REFERENCE].to_ascii_lowercase()
}

/// Whatever in a text could be the start of the ledger's reference, and where it is among the letters.
pub fn short_references(words: &Words) -> impl Iterator<Item = (usize, &str)> {
    let letters = words.letters();
    letters.match_indices("cs").filter_map(|(at, _)| Some((at, letters.get(at..at + SHORT_REFERENCE)?)))
}

/// Whatever in a text could be the name of a release.
pub fn release_names(words: &Words) -> impl Iterator<Item = &str> {
    words.letters().match_indices('r').filter_map(|(at, _)| words.letters().get(at..at + SHORT_REFERENCE))
}

/// Whether a word after a name could be more of another name.
fn runs_on(next: &str) -> bool {
    // A word ends at its first digit, so that of our own reference `CSAB12…` is `csab`.
    let is_ours = next.strip_prefix("cs").is_some_and(|rest| rest.chars().all(|c| c.is_ascii_hexdigit()));
    next.len() > 2 && !is_ours && !is_commonplace(next) && !starts_a_legal_form(next)
}

impl Index<usize> for Requests {
    type Output = Payment;

    fn index(&self, payment: usize) -> &Payment {
        &self.payments[payment]
    }
}
