//! The versions of the rules. `verify` decides each command again under those of its day.
//!
//! Most new behaviour follows from new fields, which an old log does not have. This is the one place that says
//! where a verdict differs for the same command.

use super::{
    AdminCommand, Change, Controls, Cover, Event, Intent, Per, Proposal, Record, Terms, Transition,
    own_action,
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rules {
    /// Each event has it as its `rules`, and as the `format` of its leaf.
    pub version: u32,
    /// There are flags. Warnings and windows go by the account too, and a run waives fewer warnings.
    pub(super) screens_payees: bool,
    /// `expires_at` still holds once `use_within` has begun to run.
    pub(super) keeps_both_deadlines: bool,
    /// A vote is refused if it would leave a seat that nobody can fill.
    pub(super) guards_seats: bool,
    /// A request that comes back from an attempt is looked at under the controls of that moment.
    pub(super) reviews_retries: bool,
    /// A late report of an unknown outcome stops the next claim, as one of success does.
    pub(super) heeds_late_doubts: bool,
}

impl Rules {
    pub const FIRST: Self = Self::since(1);
    pub const CURRENT: Self = Self::since(2);

    const fn since(version: u32) -> Self {
        Self {
            version,
            screens_payees: version >= 2,
            keeps_both_deadlines: version >= 2,
            guards_seats: version >= 2,
            reviews_retries: version >= 2,
            heeds_late_doubts: version >= 2,
        }
    }

    /// `None` for rules that a later program has.
    pub fn numbered(version: u32) -> Option<Self> {
        (Self::FIRST.version..=Self::CURRENT.version).contains(&version).then(|| Self::since(version))
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::CURRENT
    }
}

impl Event {
    /// Whether it claims the first rules, and has something that they lack. Otherwise a forger could write controls
    /// that ask for flags, and be judged by rules that find none.
    pub fn is_ahead_of_its_rules(&self) -> bool {
        self.rules == Rules::FIRST.version
            && match &self.change {
                Change::LedgerCreated(genesis) => genesis.enrols || genesis.controls.have_later_keys(),
                _ => self.command().is_some_and(|command| command.intent.is_later()),
            }
    }
}

impl Intent {
    fn is_later(&self) -> bool {
        match self {
            Self::HandOver { .. }
            | Self::Release(_)
            | Self::Download { .. }
            | Self::Post(_)
            | Self::Grant(Cover::Similar { .. })
            | Self::RevokeGrant(Cover::Similar { .. })
            | Self::Comment { .. }
            | Self::Transition {
                transition: Transition::Return { .. } | Transition::Hold | Transition::Unhold,
                ..
            }
            | Self::Transition { transition: Transition::Approve { signature: Some(_), .. }, .. }
            | Self::Record(Record::Profile { .. } | Record::Key { .. })
            | Self::Admin(AdminCommand::Invite { .. } | AdminCommand::Join { .. })
            | Self::Admin(AdminCommand::Delegate { .. } | AdminCommand::EndDelegation { .. }) => true,
            Self::Admin(AdminCommand::Recover { keys, .. }) => !keys.is_empty(),
            _ => self.terms().is_some_and(Terms::have_later_fields),
        }
    }
}

impl Terms {
    fn have_later_fields(&self) -> bool {
        match &self.proposal {
            Some(
                Proposal::Payee(_) | Proposal::Match(_) | Proposal::Clear(_) | Proposal::EraseEntry { .. },
            ) => true,
            Some(Proposal::Controls { controls, .. }) => controls.have_later_keys(),
            _ => {
                !self.alike.is_empty()
                    || self.invalid_account
                    || self.account_from_register
                    || self.pay_from.is_some()
                    || self.pay_on.is_some()
                    || self.call.is_some()
            }
        }
    }
}

impl Controls {
    fn have_later_keys(&self) -> bool {
        !self.rates.is_empty()
            || self.ask_for_signatures()
            || !self.accounts.is_empty()
            || self
                .principals
                .values()
                .any(|principal| principal.deputy.is_some() || !principal.keys.is_empty())
            || self.rules.iter().any(|rule| {
                !rule.flagged.is_empty()
                    || rule.fallback.is_some()
                    || rule.approves_again
                    || !rule.patterns.is_empty()
                    || rule.actions.iter().any(|action| action.len() > 1 && action.ends_with('*'))
                    || rule.actions.contains(own_action::PAYEE)
                    || rule.window.is_some_and(|window| window.per == Per::Account)
                    || rule.verdict.seats().iter().any(|seat| seat.roles().count() > 1 || seat.has_a_label())
            })
    }
}
