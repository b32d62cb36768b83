//! Our own accounts, which pay.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Columns;
use crate::domain::{Currency, is_invisible, likeness};

/// The longest holder, account or town. No bank's file has room for more.
const MAX_TEXT_CHARS: usize = 140;

/// One of the ledger's own bank accounts, as the controls have it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct OwnAccount {
    /// It pays requests in this currency.
    #[cfg_attr(feature = "server", schema(value_type = String))]
    pub currency: Currency,
    /// Whose it is.
    pub holder: String,
    /// An IBAN; for NACHA, a routing number and an account number.
    pub account: String,
    /// Its bank's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bic: Option<String>,
    /// The kind of file that its bank takes.
    #[serde(default)]
    pub format: FileFormat,
    /// For CSV.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub columns: Option<Columns>,
    /// For NACHA: the id by which the bank knows the holder.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub company_id: Option<String>,
    /// For NACHA: the class of a payment that has no label `entry_class`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub entry_class: Option<EntryClass>,
    /// For pain.001: the holder's town, which goes with `country`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub town: Option<String>,
    /// For pain.001: the holder's country, as two capitals.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub country: Option<String>,
}

/// A kind of file that orders payments.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub enum FileFormat {
    /// ISO 20022, as SEPA now has it.
    #[serde(rename = "pain.001.001.09")]
    Pain09,
    /// Its earlier version.
    #[serde(rename = "pain.001.001.03")]
    Pain03,
    /// For ACH, in the United States.
    #[serde(rename = "nacha")]
    Nacha,
    /// With the columns that the bank asks for.
    #[default]
    #[serde(rename = "csv")]
    Csv,
}

/// NACHA's name for who is paid.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "UPPERCASE")]
#[non_exhaustive]
pub enum EntryClass {
    /// A business.
    #[default]
    Ccd,
    /// A person.
    Ppd,
}

impl fmt::Display for FileFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl OwnAccount {
    /// What releases and statements know it by. It stays when the controls give the account another name.
    pub(crate) fn number(&self) -> String {
        likeness::account(&self.account)
    }

    /// Finds what a bank would refuse in every file.
    pub(super) fn check(&self) -> Result<(), String> {
        let is_text = |text: &String| {
            !text.trim().is_empty() && text.chars().count() <= MAX_TEXT_CHARS && !text.contains(is_invisible)
        };
        let is_code = |text: &String, lengths: &[usize]| {
            lengths.contains(&text.len())
                && text.bytes().all(|it| it.is_ascii_uppercase() || it.is_ascii_digit())
        };
        let (is_nacha, is_csv) = (self.format == FileFormat::Nacha, self.format == FileFormat::Csv);
        let starts_with_letters =
            |text: &String, count| text.bytes().take(count).all(|it| it.is_ascii_uppercase());
        let is_bic = |bic: &String| is_code(bic, &[8, 11]) && starts_with_letters(bic, 6);
        let is_country = |code: &String| is_code(code, &[2]) && starts_with_letters(code, 2);
        let is_company_id =
            |id: &String| (1..=10).contains(&id.len()) && id.bytes().all(|it| it.is_ascii_alphanumeric());
        let rules = [
            (
                [&self.holder, &self.account].into_iter().chain(&self.town).all(is_text),
                "`holder`, `account` and `town` are each one short line of text",
            ),
            (
                !likeness::is_invalid_account(&self.account),
                "`account` fails its check; look for a mistyped digit",
            ),
            (
                is_nacha || is_csv || likeness::iban(&self.account).is_some(),
                "for pain.001, `account` is an IBAN",
            ),
            (
                !is_nacha || likeness::routing_and_number(&self.account).is_some(),
                "for NACHA, `account` is a routing number, a space and the account's number",
            ),
            (!is_nacha || self.currency.code() == "USD", "NACHA pays only USD"),
            (self.bic.iter().all(is_bic), "`bic` has 8 or 11 capitals and digits"),
            (self.country.iter().all(is_country), "`country` is two capitals, such as DE"),
            (self.town.is_some() == self.country.is_some(), "`town` and `country` go together"),
            (self.company_id.iter().all(is_company_id), "`company_id` has at most 10 letters and digits"),
            (is_csv || self.columns.is_none(), "`columns` is for the format csv"),
            (
                is_nacha || (self.company_id.is_none() && self.entry_class.is_none()),
                "`company_id` and `entry_class` are for the format nacha",
            ),
        ];
        rules.into_iter().find(|(holds, _)| !holds).map_or(Ok(()), |(_, rule)| Err(rule.into()))
    }
}
