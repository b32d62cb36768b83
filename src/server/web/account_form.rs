//! The fields for one of our own bank accounts, which set-up and Controls both ask for.

use maud::{Markup, html};

use super::Form;
use crate::{Currency, FileFormat, OwnAccount, Refusal};

pub const FIELDS: [&str; 5] = ["holder", "account", "bic", "format", "company_id"];

const FORMATS: [(FileFormat, &str); 4] = [
    (FileFormat::Csv, "A CSV file"),
    (FileFormat::Pain09, "ISO 20022 or SEPA (pain.001.001.09)"),
    (FileFormat::Pain03, "Its older version (pain.001.001.03)"),
    (FileFormat::Nacha, "NACHA, for ACH in the United States"),
];

pub fn fields(form: &Form) -> Markup {
    let formats = FORMATS.map(|(format, label)| (format.to_string(), label));
    html! {
        (form.field("holder", "Account holder").hint("as the bank has it").required().line())
        (form.field("account", "Account").hint("an IBAN, or the bank's code and the number").required().line())
        (form.field("format", "Payment files that the bank takes").select(&formats))
        div.fields {
            (form.field("bic", "BIC").hint("optional").line())
            (form.field("company_id", "Company id").hint("only for NACHA").line())
        }
    }
}

pub fn read(form: &Form, currency: Currency) -> Result<OwnAccount, Refusal> {
    let format = FORMATS.iter().map(|(format, _)| *format).find(|it| it.to_string() == form.text("format"));
    Ok(OwnAccount {
        currency,
        holder: form.value("holder")?,
        account: form.value("account")?,
        bic: form.filled("bic").map(|bic| bic.replace(' ', "").to_ascii_uppercase()),
        format: format.ok_or_else(|| Refusal::invalid("format", "choose one"))?,
        company_id: form.optional("company_id")?,
        columns: None,
        entry_class: None,
        town: None,
        country: None,
    })
}

/// In any case of letters.
pub fn currency(form: &Form) -> Result<Currency, Refusal> {
    let code = form.value::<String>("currency")?.to_ascii_uppercase();
    code.parse().map_err(|error| Refusal::invalid("currency", error))
}
