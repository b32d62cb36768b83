//! The fields of a request, as a caller submits and amends them.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Deserializer, Serialize};

use crate::domain::{Money, Name, RequestId, Timestamp, Version};
use crate::evidence::{Attachment, Json};

/// Declares [`Submission`] and [`Amendment`] from one list, so that they cannot drift apart.
macro_rules! request_fields {
    ($($(#[$doc:meta])* $field:ident: $type:ty,)*) => {
        /// What is being asked for.
        #[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
        #[serde(deny_unknown_fields)]
        pub struct Submission {
            /// What is to be done, such as `spend_money`. The controls route by it.
            pub(crate) action: String,
            /// A decimal above zero, with no more decimals than its currency.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            pub(crate) amount: Option<String>,
            /// An ISO 4217 code.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            pub(crate) currency: Option<String>,
            /// The session of the agent that asks. A request in one cannot be amended.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            pub(crate) session: Option<String>,
            /// What kind of command it is. It passes by itself if its owner has granted every one.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            pub(crate) pattern_keys: Option<Vec<String>>,
            $(
                $(#[$doc])*
                #[serde(default, skip_serializing_if = "Option::is_none")]
                pub(crate) $field: Option<$type>,
            )*
        }

        /// The fields of a request that change. In JSON, `null` takes a field away.
        #[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
        #[serde(deny_unknown_fields)]
        pub struct Amendment {
            /// The version that the caller saw.
            #[serde(default, skip_serializing_if = "Option::is_none")]
            pub(crate) expected_version: Option<Version>,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            pub(crate) action: Option<String>,
            #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
            pub(crate) amount: Option<Option<String>>,
            #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
            pub(crate) currency: Option<Option<String>>,
            $(
                $(#[$doc])*
                #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
                pub(crate) $field: Option<Option<$type>>,
            )*
        }

        impl Submission {
            $(
                $(#[$doc])*
                #[must_use]
                pub fn $field(self, $field: impl Into<$type>) -> Self {
                    Self { $field: Some($field.into()), ..self }
                }
            )*

            pub(crate) fn amended(self, changes: Amendment) -> Self {
                Self {
                    action: changes.action.unwrap_or(self.action),
                    amount: changes.amount.unwrap_or(self.amount),
                    currency: changes.currency.unwrap_or(self.currency),
                    $($field: changes.$field.unwrap_or(self.$field),)*
                    ..self
                }
            }
        }

        impl Amendment {
            $(
                $(#[$doc])*
                #[must_use]
                pub fn $field(self, $field: impl Into<$type>) -> Self {
                    Self { $field: Some(Some($field.into())), ..self }
                }
            )*

            /// Changes every field to what it is in the submission, and takes away those that it lacks.
            pub fn to(submission: Submission) -> Self {
                Self {
                    expected_version: None,
                    action: Some(submission.action),
                    amount: Some(submission.amount),
                    currency: Some(submission.currency),
                    $($field: Some(submission.$field),)*
                }
            }
        }
    };
}

request_fields! {
    /// Who is paid.
    payee: String,
    /// Where the money goes.
    account: String,
    /// The payee's name for what is paid, such as an invoice number.
    reference: String,
    /// Strings by name, which rules can match. They stay in the log for good, so put no personal data here.
    labels: BTreeMap<String, String>,
    /// Whatever else the approver and the executor need to know.
    payload: Json,
    /// The person on whose behalf it is made, who then cannot approve it.
    subject: String,
    /// Where it came from, such as `web` or `import`.
    channel: String,
    /// Why it is asked for.
    reason: String,
    /// The deadline for the decision and for every claim.
    expires_at: Timestamp,
    /// The payment run that it belongs to.
    run: String,
    /// The request that it takes over from.
    follows: RequestId,
    /// What identifies its row in a payment list. A ledger takes each row once, whoever sends it.
    row: String,
    /// Which of our accounts pays it, by its name in the controls. With none, any of its currency may.
    pay_from: Name,
    /// The first day, in UTC, on which it can be claimed.
    pay_on: NaiveDate,
    /// All of its files, each as your upload of it gave it, or as the request already has it.
    attachments: Vec<Attachment>,
}

/// Tells a field that is `null` from one that is absent.
fn present<'de, T: Deserialize<'de>, D: Deserializer<'de>>(value: D) -> Result<Option<Option<T>>, D::Error> {
    Option::deserialize(value).map(Some)
}

impl Submission {
    /// A request for an action, such as `spend_money`.
    pub fn new(action: impl Into<String>) -> Self {
        Self { action: action.into(), ..Self::default() }
    }

    /// How much.
    #[must_use]
    pub fn amount(self, money: Money) -> Self {
        let (amount, currency) = (money.amount().to_string(), money.currency().to_string());
        Self { amount: Some(amount), currency: Some(currency), ..self }
    }

    /// The session of the agent that asks. A request in one cannot be amended.
    #[must_use]
    pub fn session(self, session: impl Into<String>) -> Self {
        Self { session: Some(session.into()), ..self }
    }

    /// What kind of command it is. It passes by itself if the agent's owner has granted every one.
    #[must_use]
    pub fn pattern_keys(self, keys: impl IntoIterator<Item: Into<String>>) -> Self {
        Self { pattern_keys: Some(keys.into_iter().map(Into::into).collect()), ..self }
    }

    /// Adds one label.
    #[must_use]
    pub fn label(mut self, name: impl Into<String>, value: impl Into<String>) -> Self {
        self.labels.get_or_insert_default().insert(name.into(), value.into());
        self
    }
}

impl Amendment {
    /// No change yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// What is to be done.
    #[must_use]
    pub fn action(self, action: impl Into<String>) -> Self {
        Self { action: Some(action.into()), ..self }
    }

    /// How much.
    #[must_use]
    pub fn amount(self, money: Money) -> Self {
        let (amount, currency) = (money.amount().to_string(), money.currency().to_string());
        Self { amount: Some(Some(amount)), currency: Some(Some(currency)), ..self }
    }
}
