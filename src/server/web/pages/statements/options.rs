//! The options for reading and comparing a statement, as fields of a form, and which of them an error asks for.

use std::collections::BTreeMap;

use maud::Markup;

use crate::files::list::Column;
use crate::files::statement::{Field, Options, StatementError};
use crate::payments::statement::StatementOptions;
use crate::server::web::Form;
use crate::server::web::pages::upload::file::LIMITS;
use crate::server::web::pages::upload::options::{self, Setting};
use crate::server::web::pages::upload::question::{Control, Question};
use crate::{Name, OwnAccount, Refusal};

pub const ACCOUNT: &str = "account";
pub const EXCLUDE: &str = "exclude";
const BOOKED: &str = "booked";
const SHARED: [Setting; 6] =
    [Setting::Currency, Setting::Debits, Setting::Decimal, Setting::Dates, Setting::Sheet, Setting::Encoding];
/// Each is tried on every open debit.
const MAX_EXCLUSIONS: usize = 100;

pub fn parse(form: &Form) -> Result<(Options, StatementOptions), Refusal> {
    let reading = Options {
        currency: options::currency(form)?,
        from: form.optional("from")?,
        to: form.optional("to")?,
        encoding: form.optional(&Setting::Encoding.name())?,
        map: options::map(form, Field::ALL),
        debits: form.optional(&Setting::Debits.name())?,
        decimal: form.optional(&Setting::Decimal.name())?,
        dates: form.optional(&Setting::Dates.name())?,
        sheet: form.optional(&Setting::Sheet.name())?,
        booked: form.lines(BOOKED).map(String::from).collect(),
        expected: None,
        limits: LIMITS,
    };
    if reading.from.zip(reading.to).is_some_and(|(from, to)| to < from) {
        return Err(Refusal::invalid("to", "the last day is before the first"));
    }
    if form.lines(EXCLUDE).count() > MAX_EXCLUSIONS {
        return Err(Refusal::invalid(EXCLUDE, format!("give at most {MAX_EXCLUSIONS} lines")));
    }
    let exclusions =
        form.lines(EXCLUDE).map(|line| line.parse().map_err(|why| Refusal::invalid(EXCLUDE, why)));
    let (account, exclusions) = (form.optional(ACCOUNT)?, exclusions.collect::<Result<_, _>>()?);
    Ok((reading, StatementOptions { account, exclusions, ..StatementOptions::default() }))
}

/// All but the exclusions. `columns` are those to choose from.
pub fn controls(form: &Form, accounts: &BTreeMap<Name, OwnAccount>, columns: &[Column]) -> Vec<Control> {
    let own = [
        ("from", form.field("from", "First day").hint("if the file does not say").input("date", None)),
        ("to", form.field("to", "Last day").hint("likewise").input("date", None)),
        (BOOKED, form.field(BOOKED, "Statuses that mean booked").hint("one a line").area()),
    ];
    (account(form, accounts).map(|field| (ACCOUNT.to_owned(), field)).into_iter())
        .chain(own.map(|(name, field)| (name.to_owned(), field)))
        .chain(SHARED.map(|setting| (setting.name(), setting.control(form, &[]))))
        .chain(options::columns(form, Field::ALL, columns))
        .collect()
}

pub fn account(form: &Form, accounts: &BTreeMap<Name, OwnAccount>) -> Option<Markup> {
    let ours =
        accounts.iter().map(|(name, it)| (name.as_str(), format!("{name}: {}, {}", it.account, it.currency)));
    let choices = Vec::from_iter([("", "As the file says".to_owned())].into_iter().chain(ours));
    (!accounts.is_empty()).then(|| form.field(ACCOUNT, "Account").select(&choices))
}

pub fn exclusions(form: &Form) -> Markup {
    form.field(EXCLUDE, "Debits that need no request")
        .hint("words of the bank's text, one a line, such as payroll")
        .area()
}

pub fn question(error: &StatementError) -> Question {
    use StatementError::*;
    let mut cause = error;
    while let InMember { error, .. } = cause {
        cause = error;
    }
    match cause {
        Table(table) => Question::of_table(error, table),
        Columns(columns) => Question::of_columns(error, columns),
        Spelling(spelling) => Question::new(error, Setting::asked_by(spelling).map(Setting::name)),
        DoubtfulSigns { .. } | DoubtfulSign { .. } | Unsigned => {
            Question::new(error, Some(Setting::Debits.name()))
        }
        NegativeCredit { .. } => Question::new(error, Some(options::column_name(&Field::Side))),
        UnknownStatus { .. } => Question::new(error, Some(BOOKED.into())),
        Profile(_) => Question::new(error, Some("profile".into())),
        _ => Question::new(error, None),
    }
}
