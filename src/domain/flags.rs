//! Screens new terms against earlier requests and the register. What it finds stays with the request.
//!
//! Every look-up is made whatever the others answer, so that the writer can fetch a batch's answers at once.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::index::{Ask, has_any, latest};
use super::routing::Case;
use super::{IndexQuery, Match, PAYMENT, Pseudonym, Registration, Request, RequestId, Spelling, keys};

/// A fact about a request, found when it got its terms. A rule can ask for one with `flagged`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Flag {
    /// An earlier request has its reference and amount, and its payee or account.
    Duplicate,
    /// The same, with another amount.
    AmountChanged,
    /// The payee is known, and this account is new to it.
    AccountChanged,
    /// No approved request for its action, and no entry in the register, has this payee.
    NewPayee,
    /// Another payee has this account.
    SharedAccount,
    /// The account has the form of an IBAN or a routing number, and fails its check.
    InvalidAccount,
    /// The same payment was rejected, or ended on hold.
    RejectedBefore,
    /// The register does not have this payee with this account.
    Unregistered,
}

/// A likeness to an earlier request, which a person must look at.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Warning {
    /// What is alike.
    pub kind: WarningKind,
    /// The earlier request. It is this one, if this one has come with another account.
    pub request_id: RequestId,
}

/// The flags that need a reason.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum WarningKind {
    /// The same payee or account, reference and amount.
    Duplicate,
    /// The same payee or account and reference, with another amount.
    AmountChanged,
    /// A known payee, with a new account.
    AccountChanged,
}

impl Flag {
    /// Whether it sets a row apart from the rest of its run. Most runs have a new payee, and many ledgers no register.
    pub(crate) fn stands_out(self) -> bool {
        !matches!(self, Self::NewPayee | Self::Unregistered)
    }
}

impl From<WarningKind> for Flag {
    fn from(kind: WarningKind) -> Self {
        match kind {
            WarningKind::Duplicate => Self::Duplicate,
            WarningKind::AmountChanged => Self::AmountChanged,
            WarningKind::AccountChanged => Self::AccountChanged,
        }
    }
}

impl fmt::Display for Flag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl fmt::Display for WarningKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

/// What screening found. [`Routing`](super::Routing) has the same fields.
#[derive(Default)]
pub(super) struct Screening {
    pub warnings: Vec<Warning>,
    pub flags: BTreeSet<Flag>,
    pub rejected_before: Option<RequestId>,
    pub aliases: Vec<Pseudonym>,
}

impl Screening {
    fn flag_if(&mut self, flag: Flag, holds: bool) {
        self.flags.extend(holds.then_some(flag));
    }

    fn warn_of(&mut self, kind: WarningKind, earlier: Option<RequestId>) {
        self.warnings.extend(earlier.map(|request_id| Warning { kind, request_id }));
    }
}

impl Case<'_> {
    /// `registered` is the version of the register that the terms pay, or would replace.
    pub(super) fn screen(&self, registered: Option<&Request>, ask: Ask<'_>) -> Screening {
        let registered = registered.and_then(|request| Some((request.id, request.in_the_register()?)));
        match self.terms.registration() {
            Some(proposed) => self.screen_payee(proposed, registered, ask),
            None if self.terms.payee.or(self.terms.account).is_none() => Screening::default(),
            None if self.rules.screens_payees => self.screen_payment(registered, ask),
            None => self.screen_by_the_first_rules(ask),
        }
    }

    fn screen_payment(&self, registered: Option<(RequestId, &Registration)>, ask: Ask<'_>) -> Screening {
        let mut names = self.keys_of(self.terms.payee_spelling());
        let mut aliases = self.keys_of(registered.iter().flat_map(|(_, payee)| payee.names.iter().copied()));
        aliases.retain(|alias| !names.contains(alias));
        names.extend(&aliases);
        let accounts = self.keys_of(self.terms.account_spelling());
        let recipients = [names.as_slice(), &accounts].concat();

        let mut found = Screening { aliases, ..Screening::default() };
        self.warn_of_the_invoice(&mut found, &recipients, ask);
        // A clerk does not amend a contest away.
        let contested = self.current.filter(|request| request.is_contested).map(|request| request.id);
        found.warn_of(
            WarningKind::AccountChanged,
            self.other_account(&names, &accounts, registered, ask).or(contested),
        );
        found.rejected_before = self.rejection(&recipients, ask);
        found.flag_if(Flag::RejectedBefore, found.rejected_before.is_some());
        found.flag_if(Flag::NewPayee, !self.was_approved(&names, ask) && registered.is_none());
        found.flag_if(Flag::SharedAccount, has_other_holders(&accounts, &names, ask));
        found.flag_if(Flag::InvalidAccount, self.terms.invalid_account);
        let is_registered = registered.is_some_and(|(_, payee)| match self.terms.account_key() {
            Some(account) => payee.has_account(account),
            None => payee.accounts.is_empty(),
        });
        found.flag_if(Flag::Unregistered, !is_registered);
        found
    }

    /// A change to the register has no warnings: its approver is asked about the bank details and nothing else.
    fn screen_payee(
        &self,
        proposed: &Registration,
        replaced: Option<(RequestId, &Registration)>,
        ask: Ask<'_>,
    ) -> Screening {
        let earlier_names = replaced.iter().flat_map(|(_, payee)| &payee.names);
        let names = self.keys_of(proposed.names.iter().chain(earlier_names).copied());
        let mut found = Screening::default();
        found.flag_if(Flag::NewPayee, !self.was_approved(&names, ask) && replaced.is_none());
        found.flag_if(Flag::InvalidAccount, self.terms.invalid_account);
        // A name that joins the entry brings a history of its own, for which the entry's accounts do not vouch.
        let is_joining = |name: &Spelling| {
            replaced.is_some_and(|(_, old)| old.names.iter().all(|it| it.key() != name.key()))
        };
        let joining = self.keys_of(proposed.names.iter().copied().filter(is_joining));
        for account in &proposed.accounts {
            let account = self.keys_of([*account]);
            found.flag_if(Flag::AccountChanged, self.other_account(&joining, &account, None, ask).is_some());
            found
                .flag_if(Flag::AccountChanged, self.other_account(&names, &account, replaced, ask).is_some());
            found.flag_if(Flag::SharedAccount, has_other_holders(&account, &names, ask));
        }
        found
    }

    /// The first rules went by the payee alone, and the requester's own rows of a run excused a new account.
    fn screen_by_the_first_rules(&self, ask: Ask<'_>) -> Screening {
        let mut found = Screening::default();
        let Some(payee) = self.terms.payee else { return found };
        self.warn_of_the_invoice(&mut found, &[payee], ask);
        if let Some(account) = self.terms.account {
            let is_vouched_for = latest(keys::holder(account, payee, true), ask).is_some();
            let outside = self.terms.own_run(self.requester);
            let known = ask(IndexQuery::Latest { key: keys::known(payee), outside }).latest;
            found.warn_of(WarningKind::AccountChanged, id(known.filter(|_| !is_vouched_for)));
        }
        found
    }

    /// The keys under which earlier requests may have these texts. The first format has only exact ones.
    pub(super) fn keys_of(&self, spellings: impl IntoIterator<Item = Spelling>) -> Vec<Pseudonym> {
        let wanted = if self.authority.began_in_the_first_format { 2 } else { 1 };
        let mut keys = Vec::new();
        for key in spellings.into_iter().flat_map(|spelling| spelling.both().take(wanted)) {
            if !keys.contains(&key) {
                keys.push(key);
            }
        }
        keys
    }

    fn invoices(&self, recipients: &[Pseudonym]) -> Vec<Pseudonym> {
        let mut references = self.keys_of(self.terms.reference_spelling());
        references.extend(self.terms.alike.unpadded);
        let of = |recipient: Pseudonym| references.iter().map(move |it| keys::invoice(recipient, *it));
        recipients.iter().copied().flat_map(of).collect()
    }

    /// An invoice can have many lines, so a run's rows do not warn of each other until they are released.
    fn warn_of_the_invoice(&self, found: &mut Screening, recipients: &[Pseudonym], ask: Ask<'_>) {
        let run = &self.terms.run;
        let mut earlier = |key| {
            let released = run.as_ref().filter(|_| self.rules.screens_payees);
            let released = released.and_then(|run| latest(keys::released(key, run), ask));
            ask(IndexQuery::Latest { key, outside: run.clone() }).latest.max(released)
        };
        let invoices = self.invoices(recipients);
        let payments = invoices.iter().copied().map(keys::payment(self.terms.amount));
        match (payments.filter_map(&mut earlier).max(), invoices.iter().copied().filter_map(earlier).max()) {
            (None, invoice) => found.warn_of(WarningKind::AmountChanged, id(invoice)),
            (payment, _) => found.warn_of(WarningKind::Duplicate, id(payment)),
        }
    }

    /// The action whose approvals make a payee and its account known. The register is for payments.
    fn action(&self) -> &str {
        if self.terms.proposal.is_some() { PAYMENT } else { &self.terms.action }
    }

    fn was_approved(&self, names: &[Pseudonym], ask: Ask<'_>) -> bool {
        has_any(names.iter().map(|name| keys::siblings(keys::approved(*name, self.action(), None))), ask)
    }

    /// The request that shows the payee with another account, if nothing vouches for this one.
    fn other_account(
        &self,
        names: &[Pseudonym],
        account: &[Pseudonym],
        registered: Option<(RequestId, &Registration)>,
        ask: Ask<'_>,
    ) -> Option<RequestId> {
        let key = *account.first()?;
        // Once a request to the payee is approved, only an approved one vouches for an account.
        let is_established = self.was_approved(names, ask);
        let (mut approving, mut vouching, mut known, mut unpaid) = (None, None, None, None);
        for name in names {
            let approved = account.iter().map(|it| keys::approved(*name, self.action(), Some(*it)));
            approving = approving.max(latest_of(approved, ask));
            vouching = vouching.max(latest_of(account.iter().map(|it| keys::holder(*it, *name, true)), ask));
            known = known.max(latest(keys::known(*name), ask));
            let elsewhere = |account: &Pseudonym| {
                ask(IndexQuery::Latest { key: keys::unpaid(*name), outside: Some(account.to_string()) })
                    .latest
            };
            unpaid = unpaid.max(account.iter().map(elsewhere).min().flatten());
        }
        let itself = self.current.filter(|request| request.accounts.iter().any(|it| !account.contains(it)));
        match registered {
            // The register outranks history: an account that it has dropped may be in other hands by now.
            Some((id, payee)) if !payee.accounts.is_empty() => (!payee.has_account(key)).then_some(id),
            _ if approving.is_some() || (vouching.is_some() && !is_established) => None,
            // An entry with no accounts makes the payee known, and vouches for no bank details.
            _ => id(known.or(unpaid)).or(itself.map(|request| request.id)).or(registered.map(|(id, _)| id)),
        }
    }

    /// The same payment has the same reference or, if this one has none, the same amount.
    fn rejection(&self, recipients: &[Pseudonym], ask: Ask<'_>) -> Option<RequestId> {
        let payments = match self.terms.reference {
            Some(_) => self.invoices(recipients),
            None => recipients.iter().copied().map(keys::payment(self.terms.amount)).collect(),
        };
        id(latest_of(payments.into_iter().map(keys::rejected), ask))
    }
}

fn has_other_holders(account: &[Pseudonym], names: &[Pseudonym], ask: Ask<'_>) -> bool {
    has_any(account.iter().flat_map(|account| keys::other_holders(*account, names)), ask)
}

fn latest_of(keys: impl Iterator<Item = Pseudonym>, ask: Ask<'_>) -> Option<Match> {
    keys.filter_map(|key| latest(key, ask)).max()
}

fn id(found: Option<Match>) -> Option<RequestId> {
    found.map(|found| found.request)
}
