//! The options for reading a list, as fields of a form, and which of them an error asks for.

use std::collections::BTreeMap;
use std::fmt::Display;

use maud::{Markup, html};
use serde::Serialize;

use super::file::LIMITS;
use super::question::Control;
use crate::audit::text::{visible, word};
use crate::files::TableError;
use crate::files::columns::ColumnError;
use crate::files::list::{Column, Field, ListError, Options};
use crate::server::web::Form;
use crate::server::web::field::FormField;
use crate::{Currency, Digest, Position, Refusal};

const UNSET: &str = "As the file says";
/// Stands for no column, since an empty field leaves the choice to the reader.
const NO_COLUMN: &str = "-";

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    #[serde(skip)]
    Column(Field),
    Currency,
    Credits,
    Debits,
    Decimal,
    Dates,
    Sheet,
    Encoding,
    Labels,
    SkipInvalid,
    Resubmit,
}

impl Setting {
    fn all() -> impl Iterator<Item = Self> {
        use Setting::*;
        let others =
            [Currency, Credits, Debits, Decimal, Dates, Sheet, Encoding, Labels, SkipInvalid, Resubmit];
        Field::ALL.into_iter().map(Column).chain(others)
    }

    pub fn name(self) -> String {
        match self {
            Self::Column(field) => column_name(&field),
            other => word(&other),
        }
    }

    /// The option that settles an error, if one does.
    pub fn asked_by(error: &ListError) -> Option<Self> {
        use ListError::*;
        Some(match error {
            Columns(ColumnError::Missing { field, .. } | ColumnError::Several { field, .. })
            | EmptyColumn { field, .. } => Self::Column(*field),
            LocalAmounts { .. } => Self::Column(Field::Amount),
            MostlyNegative { .. } => Self::Debits,
            NoCurrency { .. } | WrongCurrency { .. } => Self::Currency,
            Credit { .. } | ConflictingAccounts { .. } => Self::Credits,
            Decimal(_) => Self::Decimal,
            Dates(_) => Self::Dates,
            Unreadable { .. } => Self::SkipInvalid,
            Table(TableError::NoSuchSheet { .. } | TableError::SeveralSheets(_)) => Self::Sheet,
            Table(TableError::UnknownEncoding(_) | TableError::WrongEncoding(_)) => Self::Encoding,
            _ => return None,
        })
    }

    /// `columns` are those to choose from. With none, a column is typed in.
    pub fn control(self, form: &Form, columns: &[Column]) -> Markup {
        let name = self.name();
        let field = |text| form.field(&name, text);
        match self {
            Self::Column(of) => column(form.field(&name, &format!("Column of the {}", label(of))), columns),
            Self::Currency => field("Currency").hint("like GBP").line(),
            Self::Credits => field("Negative amounts").select(&[
                ("", "Stop and ask"),
                ("net", "Set them against their invoices"),
                ("payee", "Set them against their invoices, then their payees"),
                ("skip", "Leave them out, and pay invoices in full"),
            ]),
            Self::Debits => field("Sign of payments").select(&[
                ("", UNSET),
                ("positive", "Positive"),
                ("negative", "Negative"),
            ]),
            Self::Decimal => field("Decimal mark").select(&[
                ("", UNSET),
                ("point", "Point, as in 1,234.50"),
                ("comma", "Comma, as in 1.234,50"),
            ]),
            Self::Dates => field("Order of dates").select(&[
                ("", UNSET),
                ("dmy", "Day first, as in 31/01/2027"),
                ("mdy", "Month first, as in 01/31/2027"),
            ]),
            Self::Sheet => field("Sheet").hint("its name or number").line(),
            Self::Encoding => field("Encoding").hint("like windows-1252").line(),
            Self::Labels => field("Labels").hint("like team=COLUMN, one a line").area(),
            Self::SkipInvalid => field("Leave out rows that cannot be read").checkbox(),
            Self::Resubmit => field("Ask again for rows that ended unpaid").checkbox(),
        }
    }
}

pub fn label(field: Field) -> String {
    if field == Field::Due { "due date".into() } else { field.to_string().replace('_', " ") }
}

pub fn column_name(field: &impl Display) -> String {
    format!("{field}_column")
}

/// A choice of column for each field of another kind of file.
pub fn columns<F: Display>(
    form: &Form,
    fields: impl IntoIterator<Item = F>,
    choices: &[Column],
) -> impl Iterator<Item = Control> {
    fields.into_iter().map(move |field| {
        let (name, label) = (column_name(&field), format!("Column of the {field}").replace('_', " "));
        let control = column(form.field(&name, &label), choices);
        (name, control)
    })
}

/// The columns that were chosen.
pub fn map<F: Display + Ord>(form: &Form, fields: impl IntoIterator<Item = F>) -> BTreeMap<F, String> {
    let column = |field| {
        let name = form.filled(&column_name(&field))?;
        Some((field, if name == NO_COLUMN { String::new() } else { name.to_owned() }))
    };
    fields.into_iter().filter_map(column).collect()
}

pub fn currency(form: &Form) -> Result<Option<Currency>, Refusal> {
    let currency = form.filled(&Setting::Currency.name()).map(|code| code.to_ascii_uppercase().parse());
    currency.transpose().map_err(|error| Refusal::invalid("currency", error))
}

fn column(field: FormField<'_>, columns: &[Column]) -> Markup {
    if columns.is_empty() {
        return field.hint("header, number, or - for none").line();
    }
    let choice =
        |Column { number, header }: &Column| (number.to_string(), format!("{number}: {}", visible(header)));
    let choices = [(String::new(), UNSET.into())].into_iter().chain(columns.iter().map(choice));
    let choices = choices.chain([(NO_COLUMN.into(), "None".into())]);
    field.select(&Vec::from_iter(choices))
}

/// Every option but the one that is asked for elsewhere on the page.
pub fn others(form: &Form, columns: &[Column], asked: Option<Setting>) -> Markup {
    html! {
        div.fields {
            @for setting in Setting::all().filter(|setting| Some(*setting) != asked) { (setting.control(form, columns)) }
        }
    }
}

pub fn parse(form: &Form) -> Result<Options, Refusal> {
    Ok(Options {
        currency: currency(form)?,
        map: map(form, Field::ALL),
        labels: form.pairs(&Setting::Labels.name())?,
        credits: form.optional(&Setting::Credits.name())?,
        skip_invalid: form.filled(&Setting::SkipInvalid.name()).is_some(),
        decimal: form.optional(&Setting::Decimal.name())?,
        dates: form.optional(&Setting::Dates.name())?,
        sheet: form.optional(&Setting::Sheet.name())?,
        encoding: form.optional(&Setting::Encoding.name())?,
        debits: form.optional(&Setting::Debits.name())?,
        limits: LIMITS,
        expected: None,
    })
}

/// Tells whether the options are still those of a preview. `profile` is where the one in use was saved.
pub fn digest(form: &Form, profile: Option<Position>) -> Digest {
    let values = Vec::from_iter(Setting::all().map(|setting| form.filled(&setting.name())));
    Digest::of(format!("{values:?} {profile:?}").as_bytes())
}
