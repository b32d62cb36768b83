//! The options for reading a list, as fields of a form, and which of them an error asks for.

use std::str::FromStr;

use maud::{Markup, html};

use crate::{
    Digest, Refusal,
    audit::text::visible,
    files::{
        TableError,
        list::{Column, Field, ListError, Options},
    },
    server::web::{
        Form,
        pages::{field, field::Fields},
    },
};

const UNSET: &str = "As the file says";

#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Column(Field),
    Currency,
    Credits,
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
        let others = [Currency, Credits, Decimal, Dates, Sheet, Encoding, Labels, SkipInvalid, Resubmit];
        Field::ALL.into_iter().map(Column).chain(others)
    }

    fn name(self) -> String {
        let name = match self {
            Self::Column(field) => return format!("{field}_column"),
            Self::Currency => "currency",
            Self::Credits => "credits",
            Self::Decimal => "decimal",
            Self::Dates => "dates",
            Self::Sheet => "sheet",
            Self::Encoding => "encoding",
            Self::Labels => "labels",
            Self::SkipInvalid => "skip_invalid",
            Self::Resubmit => "resubmit",
        };
        name.into()
    }

    /// The option that settles an error, if one does.
    pub fn asked_by(error: &ListError) -> Option<Self> {
        use ListError::*;
        Some(match error {
            MissingColumn { field, .. } | SeveralColumns { field, .. } | EmptyColumn { field, .. } => {
                Self::Column(*field)
            }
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
        let (name, fields) = (self.name(), Fields { form, refusal: None });
        let field = |label| fields.field(&name, label);
        match self {
            Self::Column(of) => {
                let label = format!("Column of the {of}");
                column(fields.field(&name, &label), columns)
            }
            Self::Currency => field("Currency").hint("like GBP").line(),
            Self::Credits => field("Negative amounts").select(&[
                ("", "Stop and ask"),
                ("net", "Set them against their invoices"),
                ("skip", "Leave them out, and pay invoices in full"),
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

fn column(field: field::FormField<'_>, columns: &[Column]) -> Markup {
    if columns.is_empty() {
        return field.hint("header or number").line();
    }
    let choice =
        |Column { number, header }: &Column| (number.to_string(), format!("{number}: {}", visible(header)));
    field.select(&Vec::from_iter(
        [(String::new(), UNSET.into())].into_iter().chain(columns.iter().map(choice)),
    ))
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
    fn chosen<T: FromStr<Err: ToString>>(form: &Form, setting: Setting) -> Result<Option<T>, Refusal> {
        form.filled(&setting.name()).map(|_| form.value(&setting.name())).transpose()
    }

    let column = |field| Some((field, form.filled(&Setting::Column(field).name())?.to_owned()));
    let currency = chosen::<String>(form, Setting::Currency)?.map(|code| code.to_ascii_uppercase().parse());
    Ok(Options {
        currency: currency.transpose().map_err(|error| Refusal::invalid("currency", error))?,
        map: Field::ALL.into_iter().filter_map(column).collect(),
        labels: field::pairs(form, &Setting::Labels.name())?,
        credits: chosen(form, Setting::Credits)?,
        skip_invalid: form.filled(&Setting::SkipInvalid.name()).is_some(),
        decimal: chosen(form, Setting::Decimal)?,
        dates: chosen(form, Setting::Dates)?,
        sheet: chosen(form, Setting::Sheet)?,
        encoding: chosen(form, Setting::Encoding)?,
        limits: super::LIMITS,
    })
}

/// Tells whether the options are still those of a preview.
pub fn digest(form: &Form) -> Digest {
    let reading = Setting::all().filter(|setting| *setting != Setting::Resubmit);
    Digest::of(
        format!("{:?}", Vec::from_iter(reading.map(|setting| form.filled(&setting.name())))).as_bytes(),
    )
}
