//! Keeps the log's payments and approved bank details in a temporary file, ready to be compared with each other.
//!
//! Texts are compared by their [likeness](crate::domain::likeness). It is worked out from the text itself, since a
//! leaf of the first format has only exact pseudonyms. An erased text borrows it from one with the same pseudonym.

mod hindsight;
mod recorder;

use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek};

use serde::{Deserialize, Serialize};

pub use recorder::Recorder;

use self::hindsight::Hindsight;
use super::splits::Tier;
use crate::audit::report::context::{Context, Outcome};
use crate::domain::{Digest, Money, Name, Position, Pseudonym, ReleaseId, RequestId, Spelling, Timestamp};

#[derive(Serialize, Deserialize)]
pub enum Item {
    Payment(Payment),
    BankDetails(BankDetails),
}

/// The terms of a request with an amount.
#[derive(Serialize, Deserialize)]
pub struct Payment {
    pub request: RequestId,
    /// The event that gave it these terms, and its time.
    pub position: Position,
    pub at: Timestamp,
    pub action: String,
    pub amount: Money,
    pub requester: Name,
    pub authors: Vec<Name>,
    pub payee: Option<Text>,
    pub account: Option<Text>,
    pub reference: Option<Text>,
    /// Its run, and how many claims that run had had.
    pub run: Option<(String, usize)>,
    /// The release that took it from its run, which only hindsight knows.
    #[serde(skip)]
    pub release: Option<ReleaseId>,
    pub tiers: Vec<Tier>,
}

/// An account that a version of a payee brought into the register.
#[derive(Serialize, Deserialize)]
pub struct BankDetails {
    pub request: RequestId,
    pub proposed: Position,
    /// The event that put it in force, and its time.
    pub position: Position,
    pub at: Timestamp,
    pub maker: Name,
    pub approvers: Vec<Name>,
    pub payee: Text,
    pub account: Text,
}

/// A payee, an account or a reference.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Text {
    pub spelling: Spelling,
    /// A hash of its likeness, if that is known.
    likeness: Option<Pseudonym>,
}

impl Text {
    /// What texts that are alike have in common.
    pub fn key(self) -> Pseudonym {
        self.likeness.unwrap_or(self.spelling.key())
    }

    fn pseudonyms(self) -> [Pseudonym; 2] {
        [self.spelling.exact, self.spelling.key()]
    }
}

/// One key for several things together.
pub fn key_of(parts: &[&[u8]]) -> [u8; 16] {
    Digest::of_parts(parts).shorten().0
}

/// The finished file.
pub struct Payments {
    file: File,
    items: usize,
    hindsight: Hindsight,
}

impl Payments {
    /// Shows `visit` the bank details, and the payments that were made or still may be, in the order of the log.
    pub fn for_each(
        &self,
        activity: &'static str,
        context: &mut Context<'_>,
        mut visit: impl FnMut(Item, &mut Context<'_>) -> Outcome,
    ) -> Outcome {
        for item in read(&self.file)? {
            context.step_of(activity, self.items);
            if let Some(item) = self.hindsight.apply(item?) {
                visit(item, context)?;
            }
        }
        Ok(())
    }
}

impl Item {
    fn texts(&mut self) -> impl Iterator<Item = &mut Text> {
        let texts = match self {
            Self::Payment(it) => [it.payee.as_mut(), it.account.as_mut(), it.reference.as_mut()],
            Self::BankDetails(it) => [Some(&mut it.payee), Some(&mut it.account), None],
        };
        texts.into_iter().flatten()
    }
}

fn hash(likeness: &str) -> Pseudonym {
    Digest::of(likeness.as_bytes()).shorten()
}

fn read(mut file: &File) -> io::Result<impl Iterator<Item = io::Result<Item>>> {
    file.rewind()?;
    Ok(BufReader::new(file).lines().map(|line| Ok(serde_json::from_str(&line?)?)))
}
