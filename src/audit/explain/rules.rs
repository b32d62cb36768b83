//! Rules in plain words: what one says, and what it asks of a request.

use std::collections::BTreeSet;

use super::listed;
use crate::audit::roles::is_claimed;
use crate::audit::text::{money_of, word};
use crate::domain::{
    Aspect, Authority, Denial, Fallback, Request, Routing, Rule, Seat, SignIn, State, Verdict, Window,
};

/// What a rule says, in a sentence or two, without its name.
pub fn rule_in_words(rule: &Rule) -> String {
    let outcome = match &rule.verdict {
        Verdict::Allow => "passes with no approval".into(),
        Verdict::Deny => return format!("{} is denied.", scope(rule)),
        verdict => format!("needs {}", approvals_in_words(verdict, rule.sign_in, rule.signed)),
    };
    let claimant = match rule.claimed_by.as_str() {
        "requester" => "its requester".into(),
        role => format!("a holder of the role {role}"),
    };
    let within = rule.use_within.map(|span| format!(", within {span} of its approval")).unwrap_or_default();
    let fallback = rule.fallback.as_ref().map(|it| format!(" {}", fallback_in_words(it))).unwrap_or_default();
    let labels = match BTreeSet::from_iter(rule.labels_needed()) {
        labels if labels.is_empty() => String::new(),
        labels => format!(" The request's label {} completes the role.", listed(labels, "or")),
    };
    let claim = is_claimed(rule).then(|| format!(" It can be claimed by {claimant}{within}."));
    let again = match rule.approves_again {
        true => " If it comes back from a file or an unknown outcome, it must be approved again.",
        false => "",
    };
    format!("{} {outcome}.{labels}{fallback}{}{again}", scope(rule), claim.unwrap_or_default())
}

pub(super) fn fallback_in_words(Fallback { role, after }: &Fallback) -> String {
    let late = after.map(|span| format!("is still open after {span}, or that ")).unwrap_or_default();
    format!("A holder of the role {role} may fill one seat that {late}nobody else can fill.")
}

/// Why the controls rejected a request.
pub fn why_denied(request: &Request) -> String {
    match (&request.routing.denial, &request.routing.rule, &request.terms.proposal) {
        (Some(Denial::Blocked(block)), ..) => {
            format!("its payee or its account is blocked, by request {block}")
        }
        (Some(Denial::NoHolder(seat)), ..) => format!("nobody holds the role {seat}, which must approve it"),
        (Some(Denial::NoAccount(name)), ..) => {
            format!("the controls no longer have the account {name}, which was to pay it")
        }
        (None, Some(rule), _) => format!("the rule {rule:?} denies it"),
        (None, None, Some(_)) => "what it would have changed has changed since".into(),
        (None, None, None) => "no rule matches it".into(),
    }
}

/// Says so, if a pending request has a seat that nobody can fill, or none left to fill.
pub fn why_stuck(request: &Request, authority: &Authority) -> Option<String> {
    // A change of the controls approves nothing by itself, even if it lets the votes so far fill every seat.
    if request.state == State::Pending
        && !request.votes.is_empty()
        && request.open_seats(authority).is_empty()
    {
        return Some("a change of roles has left no seat to vote in: it must be asked for again".into());
    }
    let seats = Vec::from_iter(request.vacant_seats(authority).into_iter().cloned());
    let advice = "someone else must ask for it, or an admin must change who holds that role";
    (!seats.is_empty())
        .then(|| format!("nobody can approve it as {}: {advice}", seats_in_words(&seats, false)))
}

/// The requests that a rule is about.
pub fn scope(rule: &Rule) -> String {
    format!("A request {}", requests_in_words(rule))
}

/// The same, as it follows "a request".
pub fn requests_in_words(rule: &Rule) -> String {
    let actions = if rule.actions.contains("*") { "any action".into() } else { listed(&rule.actions, "or") };
    let mut words = vec![format!("for {actions}")];
    words.extend(rule.requester.iter().map(|role| format!("by a holder of the role {role}")));
    let labels = rule.when.iter().map(|(name, values)| format!("{name} {}", listed(values, "or")));
    words.extend((!rule.when.is_empty()).then(|| format!("with {}", listed(labels, "and"))));
    words.extend((!rule.flagged.is_empty()).then(|| format!("flagged {}", listed(&rule.flagged, "or"))));
    let keys = rule.patterns.keys().map(|aspect| patterns_in_words(rule, *aspect));
    words.extend((!rule.patterns.is_empty()).then(|| format!("in which {}", listed(keys, "and"))));
    words.extend(match (rule.below.map(money_of), rule.window) {
        (Some(limit), Some(window)) => Some(format!("that keeps {} below {limit}", total(window))),
        (Some(limit), None) => Some(format!("below {limit}")),
        (None, _) => rule.currency.map(|currency| format!("in {currency}")),
    });
    words.join(" ")
}

/// Such as `every command starts with "ls" or "pwd"`.
pub(super) fn patterns_in_words(rule: &Rule, aspect: Aspect) -> String {
    let subject = match aspect {
        Aspect::Commands => "command starts with",
        Aspect::Paths => "path matches",
        Aspect::Hosts => "host is",
    };
    let patterns = rule.patterns.get(&aspect).into_iter().flatten().map(|pattern| format!("{pattern:?}"));
    format!("{} {subject} {}", if rule.allows() { "every" } else { "some" }, listed(patterns, "or"))
}

pub(super) fn total(Window { span, per }: Window) -> String {
    format!("its {}'s total over {span}", word(&per))
}

/// Such as `approval by manager (2), then cfo`.
pub fn approvals_in_words(verdict: &Verdict, sign_in: Option<SignIn>, is_signed: bool) -> String {
    let signed = if is_signed { "signed " } else { "" };
    let how = if sign_in.is_some() { ", after single sign-on" } else { "" };
    match verdict {
        Verdict::Allow => "no approval".into(),
        Verdict::Deny => "denied".into(),
        Verdict::Vote { seats, ordered } => {
            format!("{signed}approval by {}{how}", seats_in_words(seats, *ordered))
        }
    }
}

/// What a routed request needs, with its fallback.
pub fn demand_in_words(routing: &Routing) -> String {
    let approvals = approvals_in_words(&routing.verdict, routing.sign_in, routing.signed);
    match (&routing.denial, &routing.fallback) {
        (Some(Denial::NoHolder(seat)), _) => format!("{approvals}, since nobody holds {seat}"),
        (Some(Denial::NoAccount(name)), _) => {
            format!("{approvals}, since there is no account {name} to pay it")
        }
        (_, Some(Fallback { role, after: Some(span) })) => {
            format!("{approvals}, with {role} as the fallback after {span}")
        }
        (_, Some(Fallback { role, after: None })) => format!("{approvals}, with {role} as the fallback"),
        (_, None) => approvals,
    }
}

pub(super) fn seats_in_words(seats: &[Seat], ordered: bool) -> String {
    let stages = seats.chunk_by(PartialEq::eq).map(|stage| match stage.len() {
        // Otherwise "a and b or c" could be read in two ways.
        1 if seats.len() > 1 && stage[0].roles().count() > 1 => format!("either {}", stage[0]),
        1 => stage[0].to_string(),
        count => format!("{} ({count})", stage[0]),
    });
    if ordered { Vec::from_iter(stages).join(", then ") } else { listed(stages, "and") }
}
