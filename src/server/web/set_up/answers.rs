//! Reads the answers of set-up, and has the library make controls of them.

use super::steps::Step;
use crate::files::amount::{Amount, DecimalMark, Sign};
use crate::ledger::admin::first_controls::{self, Limits};
use crate::server::web::{Form, account_form};
use crate::{Colleague, Currency, Money, Refusal};

/// More are added afterwards, one at a time.
pub const MAX_PEOPLE: usize = 24;
const OUR_ACCOUNT: &str = "main";

/// The names of one person's fields: their name, address and roles.
pub fn person_fields(row: usize) -> [String; 3] {
    ["name", "email", "roles"].map(|field| format!("{field}-{row}"))
}

/// The controls that the steps before this one give, or the first of those steps that is wrong.
pub fn controls_before(wanted: Step, form: &Form) -> Result<String, (Step, Refusal)> {
    let mut controls = String::new();
    for step in Step::ALL.into_iter().take_while(|step| *step != wanted) {
        controls = after(step, controls, form).map_err(|refusal| (step, refusal))?;
    }
    Ok(controls)
}

fn after(step: Step, controls: String, form: &Form) -> Result<String, Refusal> {
    match step {
        Step::People => first_controls::with_people(&people(form)?),
        Step::Limits => first_controls::with_limits(&controls, &people(form)?, &limits(form)?),
        Step::Account => {
            let name = OUR_ACCOUNT.parse().map_err(|error| Refusal::invalid("account", error))?;
            let account = account_form::read(form, account_form::currency(form)?)?;
            first_controls::with_account(&controls, &name, &account)
        }
        Step::Review | Step::Done => Ok(controls),
    }
}

/// A row with nothing in it is nobody. One with a role and no name is a mistake.
fn people(form: &Form) -> Result<Vec<Colleague>, Refusal> {
    let mut people = Vec::new();
    for fields in (0..MAX_PEOPLE).map(person_fields) {
        if fields.iter().any(|field| form.filled(field).is_some()) {
            let [name, email, roles] = &fields;
            let held: Result<Vec<_>, _> = form.all(roles).map(str::parse).collect();
            let held = held.map_err(|error| Refusal::invalid(roles, error))?;
            people
                .push(Colleague { email: form.optional(email)?, ..Colleague::new(form.value(name)?, held) });
        }
    }
    Ok(people)
}

fn limits(form: &Form) -> Result<Limits, Refusal> {
    let currency = account_form::currency(form)?;
    let one_manager_below =
        money(form, "limit", currency)?.ok_or_else(|| Refusal::invalid("limit", "it is missing"))?;
    Ok(Limits { one_manager_below, unattended_below: money(form, "unattended", currency)? })
}

/// `£12,500` and `12500.00` are the same. `12.500` could mean that too, or a thousandth of it, and is refused.
fn money(form: &Form, field: &str, currency: Currency) -> Result<Option<Money>, Refusal> {
    let Some(typed) = form.filled(field) else { return Ok(None) };
    let typed = match typed.find(|c: char| c.is_ascii_digit()).map(|start| typed.split_at(start)) {
        Some((sign, figures)) if Sign::parse(sign).is_some_and(|sign| sign.allows(currency)) => figures,
        _ => typed,
    };
    let is_bare = typed.chars().all(|c| c.is_ascii_digit() || ",. ".contains(c));
    let is_clear = |amount: &Amount| is_bare && !(amount.is_ambiguous() && typed.contains('.'));
    let amount = Amount::parse(typed).filter(is_clear).and_then(|amount| amount.value(DecimalMark::Point));
    let amount =
        amount.ok_or_else(|| Refusal::invalid(field, "write it in figures, as 10,000 or 10000.00"))?;
    Money::new(amount, currency).map(Some).map_err(|error| Refusal::invalid(field, error))
}
