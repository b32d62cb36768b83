//! How the controls routed one request: the rules that it met, and what the last of them asked.

use std::collections::BTreeSet;

use rust_decimal::Decimal;

use super::rules::{fallback_in_words, patterns_in_words, total};
use super::{Audience, RuleTried, approvals_in_words, listed, rule_in_words, why_denied};
use crate::audit::text::{in_units, money, money_of, word};
use crate::domain::{Authority, Currency, Denial, Misfit, Name, Per, REACHES, Request, Rule, Verdict};

/// The rules that a request met, up to its own, each with what did not fit.
fn tried<'a>(authority: &'a Authority, request: &Request) -> Vec<(&'a Rule, Option<Misfit<'a>>)> {
    let (controls, terms, routing) = (&authority.controls, &request.terms, &request.routing);
    let meets_rules = match (&terms.proposal, terms.registration()) {
        (None, _) => !matches!(routing.denial, Some(Denial::Blocked(_) | Denial::NoAccount(_))),
        // An admin's block passes before any rule, and an outdated change fails before any.
        (_, Some(_)) => routing.rule.is_some() || !routing.verdict.seats().is_empty(),
        (Some(_), None) => false,
    };
    let own = controls.rules.iter().position(|rule| routing.rule.as_ref() == Some(&rule.name));
    let met = if meets_rules { own.map_or(controls.rules.len(), |own| own + 1) } else { 0 };
    let flags = routing.all_flags();
    let misfit = |rule: &'a Rule| (rule, rule.misfit(authority, terms, &request.requested_by, &flags));
    controls.rules[..met].iter().map(misfit).collect()
}

/// The rules that a request met on the way to its own. A party hears only of those about its action.
pub(super) fn trail(authority: &Authority, request: &Request, audience: Audience) -> Vec<RuleTried> {
    let mut trail = Vec::new();
    for (rule, misfit) in tried(authority, request) {
        if audience == Audience::Party && matches!(misfit, Some(Misfit::Action)) {
            continue;
        }
        let matched = request.routing.rule.as_ref() == Some(&rule.name);
        let why = match misfit {
            Some(misfit) => misfit_in_words(misfit, rule, request, audience),
            None => fit_in_words(rule, authority, request, matched, audience),
        };
        let says = (audience == Audience::Overseer).then(|| rule_in_words(rule));
        trail.push(RuleTried { name: rule.name.clone(), matched, why, says });
    }
    trail
}

fn misfit_in_words(misfit: Misfit<'_>, rule: &Rule, request: &Request, audience: Audience) -> String {
    let requester = &request.requested_by;
    match misfit {
        Misfit::Action if rule.actions.contains("*") => "`*` leaves out the ledger's own actions".into(),
        Misfit::Action => format!("it is about {}", listed(&rule.actions, "or")),
        Misfit::Label(name, values) => {
            let found = request.terms.labels.get(name).map_or("none".into(), |value| format!("{value:?}"));
            let wanted = format!("the label {name} must be {}", listed(values, "or"));
            audience.choose(format!("{wanted}, and the request has {found}"), "it is for other labels")
        }
        Misfit::SeatLabel(name) => format!("its seat needs the label {name}, and the request has none"),
        Misfit::Flags(flags) => format!("it is for requests flagged {}", listed(flags, "or")),
        Misfit::Patterns(aspect) => {
            let wanted = format!("it is for calls in which {}", patterns_in_words(rule, aspect));
            let is_opaque = rule.allows() && request.terms.call.as_ref().is_some_and(|call| call.opaque);
            let why =
                if is_opaque { ", and this one could run something that its words do not say" } else { "" };
            audience.choose(wanted, format!("it is for other {aspect}")) + why
        }
        Misfit::Requester(role) => audience
            .choose(format!("{requester} does not hold the role {role}"), "it is for other requesters"),
        Misfit::Currency(currency) => audience
            .choose(format!("it is for amounts in {currency}"), "it is for amounts in another currency"),
    }
}

/// For a rule that fits in all but, perhaps, the amount.
fn fit_in_words(
    rule: &Rule,
    authority: &Authority,
    request: &Request,
    matched: bool,
    audience: Audience,
) -> String {
    let passed_over = match request.terms.registration() {
        Some(_) => "it fits, but asks nobody, and a change to a blocked payee needs a person",
        None if request.was_sent_back => {
            "it fits, but asks nobody, and a payment that was sent back needs a person"
        }
        None if request.terms.call.is_some() && request.terms.labels.contains_key(REACHES) => {
            "it fits, but asks nobody, and a call that reaches beyond the project's own files needs a person"
        }
        None if request.terms.call.as_ref().is_some_and(|call| call.opaque) => {
            "it fits, but asks nobody, and a command that could hide what an earlier rule stops needs a person"
        }
        None => "it fits, but asks nobody, and a request with a warning or past its deadline needs a person",
    };
    let flags = request.routing.all_flags();
    let flagged = Some(listed(rule.flagged.intersection(&flags), "and")).filter(|flags| !flags.is_empty());
    let cause = flagged.map(|flags| format!("the request is flagged {flags}"));
    let cause = cause.or_else(|| match_in_words(rule, authority, request, audience));
    let Some(limit) = rule.below else {
        return if matched {
            cause.unwrap_or("it fits, and sets no limit".into())
        } else {
            passed_over.into()
        };
    };
    let what = rule.window.map_or("the amount".into(), total);
    let Some(compared) = rule.compares(&request.terms, &request.routing.totals, &authority.controls) else {
        let per = rule.window.map_or(Per::Payee, |window| window.per);
        return format!("it adds up by {}, and the request names none", word(&per));
    };
    let side = match compared < limit.amount() {
        true if !matched => return passed_over.into(),
        true => "below",
        false => "not below",
    };
    let vaguely = if rule.window.is_some() { "a running total" } else { "the amount" };
    let comparison = audience.choose(
        format!("{what}, {}, is {side} {}", unrounded(compared, limit.currency()), money_of(limit)),
        format!("{vaguely} is {side} its limit"),
    );
    match cause.filter(|_| matched) {
        Some(cause) => format!("{cause}, and {comparison}"),
        None => comparison,
    }
}

/// Which of a rule's patterns a call matched.
fn match_in_words(
    rule: &Rule,
    authority: &Authority,
    request: &Request,
    audience: Audience,
) -> Option<String> {
    let call = request.terms.call.as_ref();
    let reasons = rule.patterns.iter().map(|(aspect, patterns)| {
        let parts = call.iter().flat_map(|call| &call.parts).filter(|part| part.of == Some(*aspect));
        let found = parts.flat_map(|part| if rule.allows() { &part.covered_by } else { &part.touched_by });
        let found =
            BTreeSet::from_iter(found.filter(|it| patterns.contains(*it)).map(|it| format!("{it:?}")));
        if found.is_empty() && call.is_none_or(|call| rule.has_untried_patterns(*aspect, authority, call)) {
            format!("the rule has `{aspect}` that are newer than the request, and so count as matched")
        } else {
            audience
                .choose(format!("its {aspect} match {}", listed(found, "and")), format!("its {aspect} match"))
        }
    });
    (!rule.patterns.is_empty()).then(|| listed(reasons, "and"))
}

/// With its currency's decimals, and any more that a rate gave it.
fn unrounded(amount: Decimal, currency: Currency) -> String {
    money(in_units(amount, currency), currency)
}

/// What the amount counted as, for each limit in another currency that it was compared with.
pub(super) fn conversions(authority: &Authority, request: &Request, audience: Audience) -> BTreeSet<String> {
    let controls = &authority.controls;
    let sentence = |(rule, misfit): (&Rule, Option<Misfit<'_>>)| {
        let (amount, base) = (request.terms.amount?, rule.below?.currency());
        if misfit.is_some() || amount.currency() == base {
            return None;
        }
        let (_, rate) = controls.rates_into(base).find(|(currency, _)| *currency == amount.currency())?;
        let converted = unrounded(controls.convert(amount, base)?, base);
        Some(audience.choose(
            format!("For the limits, {} counts as {converted}, at the rate of {rate}.", money_of(amount)),
            "For the limits, its amount is converted at a rate in the controls.",
        ))
    };
    tried(authority, request).into_iter().filter_map(sentence).collect()
}

/// What the controls asked of the request, and who could not give it.
pub(super) fn outcome(request: &Request, authority: &Authority, audience: Audience) -> Vec<String> {
    let routing = &request.routing;
    let outcome = match &routing.verdict {
        Verdict::Deny if routing.denial.is_none() && routing.rule.is_some() => "it is denied".into(),
        Verdict::Deny => format!("{}, so it is denied", why_denied(request)),
        verdict => format!("it needs {}", approvals_in_words(verdict, routing.sign_in, routing.signed)),
    };
    let mut lines = vec![format!("Under version {} of the controls, {outcome}.", routing.controls)];
    lines.extend(routing.fallback.iter().map(fallback_in_words));
    if !routing.grants.is_empty() {
        let grants = listed(&routing.grants, "and");
        lines.push(format!("What its owner granted at position {grants} stands in for their vote."));
    }
    lines.extend(barred(request, authority, audience));
    lines
}

/// Who holds the role of a seat, and cannot sit in it.
fn barred(request: &Request, authority: &Authority, audience: Audience) -> Vec<String> {
    let seats = request.routing.verdict.seats();
    let holders = authority.controls.principals.iter().filter(|(name, person)| {
        seats.iter().any(|seat| person.can_take(seat))
            && !request.has_a_seat_for(name, authority, request.updated_at)
    });
    let why = |name: &Name| match authority.suspended.contains_key(name) {
        _ if request.authors.contains(name) => Some("they made or amended it"),
        false => Some("it was made for them"),
        true => (audience == Audience::Overseer).then_some("they were suspended"),
    };
    let line = |name| Some(format!("{name} could not approve it: {}.", why(name)?));
    holders.filter_map(|(name, _)| line(name)).collect()
}
