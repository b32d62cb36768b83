//! Rules in plain words: what one says, and why it did or did not match a request.

use super::{Audience, RuleTried, listed};
use crate::audit::text::{money, money_of, word};
use crate::domain::{
    Authority, Controls, Denial, Fallback, Misfit, Per, Request, Rule, Seat, SignIn, Verdict, Window,
};

/// What a rule says, in a sentence or two, without its name.
pub fn rule_in_words(rule: &Rule) -> String {
    let outcome = match &rule.verdict {
        Verdict::Allow => "passes with no approval".into(),
        Verdict::Deny => return format!("{} is denied.", scope(rule)),
        verdict => format!("needs {}", approvals_in_words(verdict, rule.sign_in)),
    };
    let claimant = match rule.claimed_by.as_str() {
        "requester" => "its requester".into(),
        role => format!("a holder of the role {role}"),
    };
    let within = rule.use_within.map(|span| format!(", within {span} of its approval")).unwrap_or_default();
    let fallback = rule.fallback.as_ref().map(fallback_in_words).unwrap_or_default();
    format!("{} {outcome}.{fallback} It can be claimed by {claimant}{within}.", scope(rule))
}

fn fallback_in_words(Fallback { role, after }: &Fallback) -> String {
    let late = after.map(|span| format!("is still open after {span}, or that ")).unwrap_or_default();
    format!(" A holder of the role {role} may fill one seat that {late}nobody else can fill.")
}

/// Why the controls rejected a request.
pub fn why_denied(request: &Request) -> String {
    match (&request.routing.denial, &request.routing.rule, &request.terms.proposal) {
        (Some(Denial::Blocked(block)), ..) => {
            format!("its payee or its account is blocked, by request {block}")
        }
        (Some(Denial::NoHolder(seat)), ..) => format!("nobody holds the role {seat}, which must approve it"),
        (None, Some(rule), _) => format!("the rule {rule:?} denies it"),
        (None, None, Some(_)) => "what it would have changed has changed since".into(),
        (None, None, None) => "no rule matches it".into(),
    }
}

/// Says so, if a pending request has a seat that nobody can fill.
pub fn why_stuck(request: &Request, authority: &Authority) -> Option<String> {
    let seats = Vec::from_iter(request.vacant_seats(authority).into_iter().cloned());
    let advice = "someone else must ask for it, or an admin must change who holds that role";
    (!seats.is_empty())
        .then(|| format!("nobody can approve it as {}: {advice}", seats_in_words(&seats, false)))
}

/// The requests that a rule is about.
pub fn scope(rule: &Rule) -> String {
    let actions = if rule.actions.contains("*") { "any action".into() } else { listed(&rule.actions, "or") };
    let mut words = vec![format!("A request for {actions}")];
    words.extend(rule.requester.iter().map(|role| format!("by a holder of the role {role}")));
    let labels = rule.when.iter().map(|(name, values)| format!("{name} {}", listed(values, "or")));
    words.extend((!rule.when.is_empty()).then(|| format!("with {}", listed(labels, "and"))));
    words.extend((!rule.flagged.is_empty()).then(|| format!("flagged {}", listed(&rule.flagged, "or"))));
    words.extend(match (rule.below.map(money_of), rule.window) {
        (Some(limit), Some(window)) => Some(format!("that keeps {} below {limit}", total(window))),
        (Some(limit), None) => Some(format!("below {limit}")),
        (None, _) => rule.currency.map(|currency| format!("in {currency}")),
    });
    words.join(" ")
}

fn total(Window { span, per }: Window) -> String {
    format!("its {}'s total over {span}", word(&per))
}

/// Such as `approval by manager (2), then cfo`.
pub fn approvals_in_words(verdict: &Verdict, sign_in: Option<SignIn>) -> String {
    let how = if sign_in.is_some() { ", after single sign-on" } else { "" };
    match verdict {
        Verdict::Allow => "no approval".into(),
        Verdict::Deny => "denied".into(),
        Verdict::Vote { seats, ordered } => format!("approval by {}{how}", seats_in_words(seats, *ordered)),
    }
}

pub(super) fn seats_in_words(seats: &[Seat], ordered: bool) -> String {
    let stages = seats.chunk_by(PartialEq::eq).map(|stage| match stage.len() {
        1 => stage[0].to_string(),
        count => format!("{} ({count})", stage[0]),
    });
    if ordered { Vec::from_iter(stages).join(", then ") } else { listed(stages, "and") }
}

/// The rules that a request met on the way to its own. A party hears only of those about its action.
pub(super) fn trail(controls: &Controls, request: &Request, audience: Audience) -> Vec<RuleTried> {
    let mut trail = Vec::new();
    for rule in controls.rules.iter().filter(|_| request.terms.proposal.is_none()) {
        let misfit =
            rule.misfit(controls, &request.terms, &request.requested_by, &request.routing.all_flags());
        if audience == Audience::Party && matches!(misfit, Some(Misfit::Action)) {
            continue;
        }
        let matched = request.routing.rule.as_ref() == Some(&rule.name);
        let why = match misfit {
            Some(misfit) => misfit_in_words(misfit, rule, request, audience),
            None => fit_in_words(rule, controls, request, matched, audience),
        };
        let says = (audience == Audience::Overseer).then(|| rule_in_words(rule));
        trail.push(RuleTried { name: rule.name.clone(), matched, why, says });
        if matched {
            break;
        }
    }
    trail
}

fn misfit_in_words(misfit: Misfit<'_>, rule: &Rule, request: &Request, audience: Audience) -> String {
    let requester = &request.requested_by;
    match misfit {
        Misfit::Action => format!("it is about {}", listed(&rule.actions, "or")),
        Misfit::Label(name, values) => {
            let found = request.terms.labels.get(name).map_or("none".into(), |value| format!("{value:?}"));
            let wanted = format!("the label {name} must be {}", listed(values, "or"));
            audience.choose(format!("{wanted}, and the request has {found}"), "it is for other labels")
        }
        Misfit::SeatLabel(name) => format!("its seat needs the label {name}, and the request has none"),
        Misfit::Flags(flags) => format!("it is for requests flagged {}", listed(flags, "or")),
        Misfit::Requester(role) => audience
            .choose(format!("{requester} does not hold the role {role}"), "it is for other requesters"),
        Misfit::Currency(currency) => audience
            .choose(format!("it is for amounts in {currency}"), "it is for amounts in another currency"),
    }
}

/// For a rule that fits in all but, perhaps, the amount.
fn fit_in_words(
    rule: &Rule,
    controls: &Controls,
    request: &Request,
    matched: bool,
    audience: Audience,
) -> String {
    let passed_over =
        "it fits, but asks nobody, and a request with a warning or past its deadline needs a person";
    let Some(limit) = rule.below else {
        return if matched { "it fits, and sets no limit" } else { passed_over }.into();
    };
    let what = rule.window.map_or("the amount".into(), total);
    let Some(mut compared) = rule.compares(&request.terms, &request.routing.totals, controls) else {
        let per = rule.window.map_or(Per::Payee, |window| window.per);
        return format!("it adds up by {}, and the request names none", word(&per));
    };
    let side = match compared < limit.amount() {
        true if !matched => return passed_over.into(),
        true => "below",
        false => "not below",
    };
    compared.rescale(compared.scale().max(limit.amount().scale()));
    let vaguely = if rule.window.is_some() { "a running total" } else { "the amount" };
    audience.choose(
        format!("{what}, {}, is {side} {}", money(compared, limit.currency()), money_of(limit)),
        format!("{vaguely} is {side} its limit"),
    )
}
