//! What a request asks for, as the log holds it: with pseudonyms in place of free text.

use std::collections::BTreeMap;
use std::sync::Arc;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::{
    Call, Clearance, Controls, Digest, EntryId, Matching, Money, Name, Position, Pseudonym, Registration,
    RequestId, Timestamp, Version,
};

/// The action of a payment.
pub const PAYMENT: &str = "spend_money";
/// The most that a payee, an account, a reference or an address may hold.
pub const MAX_LINE_BYTES: usize = 4096;
/// Actions that start like this change the ledger itself.
pub const OWN_ACTIONS: &str = "countersign.";

pub mod own_action {
    pub const CONTROLS: &str = "countersign.controls";
    pub const UNFREEZE: &str = "countersign.unfreeze";
    pub const REINSTATE: &str = "countersign.reinstate";
    pub const TOKEN: &str = "countersign.token";
    pub const ERASE: &str = "countersign.erase";
    pub const PAYEE: &str = "countersign.payee";
    pub const MATCH: &str = "countersign.match";
    pub const CLEAR: &str = "countersign.clear";
    /// No request has this action. It is what an attempt of unknown outcome waits for.
    pub const RECONCILE: &str = "countersign.reconcile";
}

/// Everything about a request that the rules may read.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    pub action: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub amount: Option<Money>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub payee: Option<Pseudonym>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub account: Option<Pseudonym>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reference: Option<Pseudonym>,
    /// The identity of the row of a payment list that this request was made from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub row: Option<Pseudonym>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub labels: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub subject: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub channel: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expires_at: Option<Timestamp>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub follows: Option<RequestId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub proposal: Option<Proposal>,
    /// The session of the agent that asks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub session: Option<String>,
    /// Its pattern keys, each exactly as it was sent.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub patterns: Vec<Pseudonym>,
    #[serde(default, skip_serializing_if = "Alike::is_empty")]
    pub alike: Alike,
    /// Its account, or one of those of the payee that it proposes, fails its check.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub invalid_account: bool,
    /// It came with no account, and got its payee's.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub account_from_register: bool,
    /// Which of our accounts pays it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pay_from: Option<Name>,
    /// The first day, in UTC, on which it can be claimed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pay_on: Option<NaiveDate>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub call: Option<Call>,
}

/// The pseudonyms of the texts' [likenesses](super::likeness), where those differ from the normalised texts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Alike {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub payee: Option<Pseudonym>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub account: Option<Pseudonym>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reference: Option<Pseudonym>,
    /// The reference's second likeness, where that differs from its first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unpadded: Option<Pseudonym>,
}

impl Alike {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// The two pseudonyms of one text. A leaf of the first format has only the exact one.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spelling {
    pub exact: Pseudonym,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub alike: Option<Pseudonym>,
}

impl Spelling {
    fn of(exact: Option<Pseudonym>, alike: Option<Pseudonym>) -> Option<Self> {
        Some(Self { exact: exact?, alike })
    }

    /// What the index files the text under.
    pub fn key(self) -> Pseudonym {
        self.alike.unwrap_or(self.exact)
    }

    /// Its key, and then the exact pseudonym if that is another.
    pub(super) fn both(self) -> impl Iterator<Item = Pseudonym> {
        self.alike.into_iter().chain([self.exact])
    }
}

impl Terms {
    pub fn payee_spelling(&self) -> Option<Spelling> {
        Spelling::of(self.payee, self.alike.payee)
    }

    pub fn account_spelling(&self) -> Option<Spelling> {
        Spelling::of(self.account, self.alike.account)
    }

    pub fn reference_spelling(&self) -> Option<Spelling> {
        Spelling::of(self.reference, self.alike.reference)
    }

    pub fn payee_key(&self) -> Option<Pseudonym> {
        self.payee_spelling().map(Spelling::key)
    }

    pub fn account_key(&self) -> Option<Pseudonym> {
        self.account_spelling().map(Spelling::key)
    }

    pub fn reference_key(&self) -> Option<Pseudonym> {
        self.reference_spelling().map(Spelling::key)
    }

    /// The other requests that approving it changes, such as one that it erases.
    pub fn affects(&self) -> Vec<RequestId> {
        match &self.proposal {
            Some(Proposal::Erase { request }) => vec![*request],
            Some(Proposal::Payee(registration)) => Vec::from_iter(registration.replaces),
            Some(Proposal::Match(matching)) => matching.requests().collect(),
            Some(Proposal::Clear(clearance)) => clearance.unmatched.clone(),
            _ => Vec::new(),
        }
    }

    /// Covers the ledger, the id, the terms and, through its commitment, all of the free text. `position` is that of
    /// the event that gives the request these terms.
    pub fn digest(&self, origin: &str, id: RequestId, position: Position, content: Option<Digest>) -> Digest {
        let terms = serde_json::to_vec(self).expect("terms have only string keys");
        let content = content.map(|commitment| commitment.0).unwrap_or_default();
        Digest::of_parts(&[origin.as_bytes(), id.0.as_bytes(), &position.0.to_be_bytes(), &terms, &content])
    }

    pub fn is_due(&self, now: Timestamp) -> bool {
        self.pay_on.is_none_or(|day| day <= now.date())
    }
}

/// A change to the ledger itself. It names the version that it replaces or undoes, so that, for example, an
/// old proposal to unfreeze cannot end a later freeze.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Proposal {
    Controls { replaces: Version, controls: Arc<Controls> },
    Unfreeze { freeze: Version },
    Reinstate { principal: Name, suspension: Version },
    Token { principal: Name },
    Erase { request: RequestId },
    Payee(Registration),
    EraseEntry { entry: EntryId },
    Match(Box<Matching>),
    Clear(Clearance),
}

impl Proposal {
    pub fn action(&self) -> &'static str {
        match self {
            Self::Controls { .. } => own_action::CONTROLS,
            Self::Unfreeze { .. } => own_action::UNFREEZE,
            Self::Reinstate { .. } => own_action::REINSTATE,
            Self::Token { .. } => own_action::TOKEN,
            Self::Erase { .. } | Self::EraseEntry { .. } => own_action::ERASE,
            Self::Payee(_) => own_action::PAYEE,
            Self::Match(_) => own_action::MATCH,
            Self::Clear(_) => own_action::CLEAR,
        }
    }
}

/// A text's exact form: NFKC, in lower case, without spaces or invisible characters.
pub fn normalise(text: &str) -> String {
    if text.is_ascii() {
        return text.chars().filter(char::is_ascii_graphic).map(|c| c.to_ascii_lowercase()).collect();
    }
    let counts = |c: &char| !c.is_whitespace() && !is_invisible(*c);
    // Upper case first, so that "ß" meets "SS", and the two Greek sigmas meet each other.
    text.nfkc().filter(counts).flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect()
}

/// As [`normalise`], and without the hyphens that people write into sort codes and IBANs.
pub fn normalise_account(text: &str) -> String {
    normalise(text).replace('-', "")
}

/// Control characters, and Unicode's default-ignorable code points.
pub fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(u32::from(c),
            0xAD | 0x34F | 0x61C | 0x115F..=0x1160 | 0x17B4..=0x17B5 | 0x180B..=0x180F | 0x200B..=0x200F
            | 0x202A..=0x202E | 0x2060..=0x206F | 0x3164 | 0xFE00..=0xFE0F | 0xFEFF | 0xFFA0
            | 0xFFF0..=0xFFF8 | 0x1BCA0..=0x1BCA3 | 0x1D173..=0x1D17A | 0xE0000..=0xE0FFF)
}

/// Whether a vote with this text says why.
pub fn is_a_reason(text: Option<&str>) -> bool {
    text.is_some_and(|text| !normalise(text).is_empty())
}
