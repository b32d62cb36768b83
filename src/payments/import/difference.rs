//! How a row of a list differs from the request that stands for it.

use std::fmt;

use serde::Serialize;

use super::{ImportOptions, Origin};
use crate::api::Request;
use crate::audit::text;
use crate::domain::{likeness, normalise};
use crate::files::list::{Invoice, Payment};

/// A field in which a row differs from its request.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Difference {
    /// Its name.
    pub field: &'static str,
    /// In the request.
    pub from: Option<String>,
    /// In the file.
    pub to: Option<String>,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [from, to] = [&self.from, &self.to].map(|value| value.as_deref().unwrap_or("(none)"));
        write!(f, "{} {from} -> {to}", self.field)
    }
}

/// What decides how much is paid, to whom and where.
pub fn in_the_money(request: &Request, payment: &Payment) -> Vec<Difference> {
    let amount = text::money_of(payment.amount);
    // A row with no account has the register's, whichever that is.
    let account =
        request.account.as_deref().filter(|_| payment.account.is_some() || !request.account_from_register);
    let differences = [
        compare("amount", Some(&text::amount(request)), Some(&amount), str::to_owned),
        compare("payee", request.payee.as_deref(), Some(&payment.payee), normalise),
        compare("account", account, payment.account.as_deref(), likeness::account),
    ];
    differences.into_iter().flatten().collect()
}

/// All that the file and the options say. Another spelling, or another place in the file, is no difference.
pub fn in_anything(request: &Request, payment: &Payment, options: &ImportOptions) -> Vec<Difference> {
    let origin = Origin::of(request);
    let [date, due] = [payment.date, payment.due].map(|day| day.map(|day| day.to_string()));
    // A new notice is a difference, since the voters have not seen it. One that differs only in its numbers is not new.
    let wording = |notice: &str| notice.replace(char::is_numeric, "");
    let is_new = |notice: &&str| {
        request.state.is_unclaimed() && !origin.notices.iter().any(|told| wording(told) == wording(notice))
    };
    let subject = payment.subject.as_deref().or(request.subject.as_deref());
    let [old_labels, new_labels] = [&request.labels, &payment.labels()].map(|labels| {
        (!labels.is_empty())
            .then(|| text::list(labels.iter().map(|(name, value)| format!("{name}={value:?}"))))
    });
    // These mean nothing to a request that has been claimed, and stay unless another is given.
    let unless_claimed = |field, old: Option<String>, new: Option<String>| {
        let new = new.filter(|_| request.state.is_unclaimed()).or(old.clone());
        compare(field, old.as_deref(), new.as_deref(), str::to_owned)
    };
    let as_invoice = |reference: &str| Invoice::new("", reference);
    let others = [
        compare("reference", request.reference.as_deref(), payment.reference.as_deref(), as_invoice),
        compare("date", origin.date.as_deref(), date.as_deref(), str::to_owned),
        compare("due", origin.due.as_deref(), due.as_deref(), str::to_owned),
        compare("subject", request.subject.as_deref(), subject, str::to_owned),
        compare("notice", None, payment.notices().find(is_new), str::to_owned),
        compare("reason", request.reason.as_deref(), payment.reason.as_deref(), normalise),
        compare("labels", old_labels.as_deref(), new_labels.as_deref(), str::to_owned),
        compare("action", Some(&request.action), Some(&options.action), str::to_owned),
        unless_claimed("expires_at", spelt(&request.expires_at), spelt(&options.expires_at)),
        unless_claimed("pay_from", spelt(&request.pay_from), spelt(&options.pay_from)),
        unless_claimed("pay_on", spelt(&request.pay_on), spelt(&options.pay_on)),
    ];
    in_the_money(request, payment).into_iter().chain(others.into_iter().flatten()).collect()
}

fn spelt(value: &Option<impl ToString>) -> Option<String> {
    value.as_ref().map(ToString::to_string)
}

fn compare<T: PartialEq>(
    field: &'static str,
    from: Option<&str>,
    to: Option<&str>,
    meaning: impl Fn(&str) -> T,
) -> Option<Difference> {
    let differs = from.map(&meaning) != to.map(&meaning);
    differs.then(|| Difference { field, from: from.map(Into::into), to: to.map(Into::into) })
}
