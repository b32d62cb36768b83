//! What a request asks for, and how a caller who does not trust the server works its digest out.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use super::Request;
use crate::domain::{Currency, Digest, Name, Position, RequestId, Terms, Timestamp};
use crate::evidence::{Attachment, Content, Json};

/// The fields of a [`Request`] that its digest covers.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Particulars {
    pub id: RequestId,
    pub bank_reference: String,
    pub action: String,
    pub amount: Option<Decimal>,
    pub currency: Option<Currency>,
    pub payee: Option<String>,
    pub account: Option<String>,
    pub account_from_register: bool,
    pub reference: Option<String>,
    pub labels: BTreeMap<String, String>,
    pub payload: Option<Json>,
    pub attachments: Vec<Attachment>,
    pub subject: Option<String>,
    pub channel: Option<String>,
    pub reason: Option<String>,
    pub expires_at: Option<Timestamp>,
    pub pay_from: Option<Name>,
    pub pay_on: Option<NaiveDate>,
    pub run: Option<String>,
    pub follows: Option<RequestId>,
    pub session: Option<String>,
    pub pattern_keys: Vec<String>,
}

impl Particulars {
    pub fn new(id: RequestId, terms: Terms, text: Content) -> Self {
        Self {
            id,
            bank_reference: id.bank_reference(),
            action: terms.action,
            amount: terms.amount.map(|money| money.amount()),
            currency: terms.amount.map(|money| money.currency()),
            payee: text.payee,
            account: text.account,
            account_from_register: terms.account_from_register,
            reference: text.reference,
            labels: terms.labels,
            payload: text.payload,
            attachments: text.attachments,
            subject: terms.subject,
            channel: terms.channel,
            reason: text.reason,
            expires_at: terms.expires_at,
            pay_from: terms.pay_from,
            pay_on: terms.pay_on,
            run: terms.run,
            follows: terms.follows,
            session: terms.session,
            pattern_keys: text.pattern_keys,
        }
    }

    pub fn of(request: Request) -> Self {
        Self {
            id: request.id,
            bank_reference: request.bank_reference,
            action: request.action,
            amount: request.amount,
            currency: request.currency,
            payee: request.payee,
            account: request.account,
            account_from_register: request.account_from_register,
            reference: request.reference,
            labels: request.labels,
            payload: request.payload,
            attachments: request.attachments,
            subject: request.subject,
            channel: request.channel,
            reason: request.reason,
            expires_at: request.expires_at,
            pay_from: request.pay_from,
            pay_on: request.pay_on,
            run: request.run,
            follows: request.follows,
            session: request.session,
            pattern_keys: request.pattern_keys,
        }
    }

    /// No bank file has the payload, which is most of a request's size.
    pub fn for_a_file(self) -> Self {
        Self { payload: None, ..self }
    }

    /// Stands for them all, where many must be remembered.
    pub fn hash(&self) -> Digest {
        Digest::of(Json::holding(self).as_str().as_bytes())
    }
}

/// All that a request's digest is made from, at one of its versions.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct RecordedTerms {
    pub(crate) id: RequestId,
    /// Of the event that gave it these terms.
    pub(crate) position: Position,
    /// As that event has them.
    #[cfg_attr(feature = "server", schema(value_type = Object))]
    pub(crate) terms: Terms,
    /// Its free text, as the exact text that was hashed.
    pub(crate) content: Option<String>,
}

impl RecordedTerms {
    /// The digest, and what it covers. Text that was erased or changed gives a digest that no request has.
    pub(crate) fn open(self, origin: &str) -> (Digest, Particulars) {
        let commitment = self.content.as_ref().map(|text| Digest::of(text.as_bytes()));
        let (commitment, text) = match Content::open(commitment, self.content.as_deref()) {
            Ok(text) => (commitment, text.unwrap_or_default()),
            Err(_) => (Some(Digest::of(b"")), Content::default()),
        };
        (
            self.terms.digest(origin, self.id, self.position, commitment),
            Particulars::new(self.id, self.terms, text),
        )
    }
}
