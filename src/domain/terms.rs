//! What a request asks for, as the log holds it: with pseudonyms in place of free text.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::{Controls, Money, Name, Pseudonym, RequestId, Timestamp, Version};

/// Actions that start like this change the ledger itself.
pub const OWN_ACTIONS: &str = "countersign.";

pub mod own_action {
    pub const CONTROLS: &str = "countersign.controls";
    pub const UNFREEZE: &str = "countersign.unfreeze";
    pub const REINSTATE: &str = "countersign.reinstate";
    pub const TOKEN: &str = "countersign.token";
    pub const ERASE: &str = "countersign.erase";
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
}

impl Terms {
    /// The request that it proposes to erase.
    pub fn erases(&self) -> Option<RequestId> {
        match self.proposal {
            Some(Proposal::Erase { request }) => Some(request),
            _ => None,
        }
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
}

impl Proposal {
    pub fn action(&self) -> &'static str {
        match self {
            Self::Controls { .. } => own_action::CONTROLS,
            Self::Unfreeze { .. } => own_action::UNFREEZE,
            Self::Reinstate { .. } => own_action::REINSTATE,
            Self::Token { .. } => own_action::TOKEN,
            Self::Erase { .. } => own_action::ERASE,
        }
    }
}

/// The form in which two spellings of one payee or reference are equal: NFKC, in lower case, without
/// spaces or invisible characters.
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
