//! Reads the TOML form of the controls, and points at the line of whatever is wrong.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt;
use std::ops::Range;

use rust_decimal::Decimal;
use serde::{Deserialize, Deserializer, de};
use toml::Spanned;

use super::{
    Aspect, Binding, Contact, Controls, EXECUTOR, Fallback, Kind, OwnAccount, Patterns, Per, Principal, Rule,
    Seat, Verdict, Window, check,
};
use crate::domain::{Currency, Flag, Money, Name, PublicKey, SignIn, Span, parse_amount};

/// Far above any real quorum, and small enough that seating votes stays cheap.
const MAX_SEATS: usize = 64;

/// Why a controls document was refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct ControlsError {
    pub line: usize,
    pub problem: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Document {
    #[serde(default)]
    solo: bool,
    sign_in: Option<NeededSignIn>,
    #[serde(default)]
    signed: bool,
    #[serde(default)]
    proposer_signs: bool,
    principals: BTreeMap<Spanned<Name>, WrittenPrincipal>,
    #[serde(default)]
    rules: Vec<Spanned<WrittenRule>>,
    #[serde(default)]
    rates: BTreeMap<Spanned<String>, BTreeMap<Spanned<String>, Spanned<String>>>,
    #[serde(default)]
    accounts: BTreeMap<Spanned<Name>, OwnAccount>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenPrincipal {
    kind: Kind,
    #[serde(default)]
    roles: BTreeSet<Name>,
    owner: Option<Name>,
    deputy: Option<Name>,
    #[serde(default)]
    keys: BTreeSet<PublicKey>,
    email: Option<String>,
    oidc: Option<Binding>,
}

impl WrittenPrincipal {
    fn contact(&self) -> Contact {
        Contact { email: self.email.clone(), oidc: self.oidc.clone() }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenRule {
    name: String,
    action: OneOrMany,
    #[serde(default)]
    when: BTreeMap<String, OneOrMany>,
    requester: Option<Name>,
    currency: Option<Spanned<String>>,
    below: Option<Spanned<String>>,
    window: Option<Spanned<Span>>,
    per: Option<Spanned<Per>>,
    decision: Option<WrittenDecision>,
    approvals: Option<Spanned<Vec<Stage>>>,
    ordered: Option<Spanned<bool>>,
    use_within: Option<Span>,
    sign_in: Option<Spanned<NeededSignIn>>,
    signed: Option<Spanned<bool>>,
    claimed_by: Option<Spanned<Name>>,
    flagged: Option<Spanned<OneOrMany>>,
    fallback: Option<Spanned<Fallback>>,
    release_again: Option<ReleaseAgain>,
    commands: Option<Spanned<OneOrMany>>,
    paths: Option<Spanned<OneOrMany>>,
    hosts: Option<Spanned<OneOrMany>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum ReleaseAgain {
    Approve,
}

/// The sign-ins that controls can require. Not a link: anyone with a token can get one, so it proves no more.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum NeededSignIn {
    Oidc,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum WrittenDecision {
    Allow,
    Deny,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stage {
    role: Seat,
    count: Option<usize>,
}

/// A string, or a list of strings.
pub(super) struct OneOrMany(pub BTreeSet<String>);

impl<'de> Deserialize<'de> for OneOrMany {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor;

        impl<'de> de::Visitor<'de> for Visitor {
            type Value = BTreeSet<String>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a string or a list of strings")
            }

            fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
                Ok([text.to_owned()].into())
            }

            fn visit_seq<A: de::SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
                BTreeSet::deserialize(de::value::SeqAccessDeserializer::new(list))
            }
        }

        deserializer.deserialize_any(Visitor).map(Self)
    }
}

/// A problem, and the bytes of the document that have it.
type Fault = (Range<usize>, String);

impl Controls {
    pub fn parse(source: &str) -> Result<Self, ControlsError> {
        read(source).map_err(|(span, problem)| ControlsError {
            line: 1 + source.bytes().take(span.start).filter(|byte| *byte == b'\n').count(),
            problem,
        })
    }
}

impl Contact {
    /// Of each principal, in a document that was accepted as controls.
    pub fn all_in(source: &str) -> Option<BTreeMap<Name, Self>> {
        let principals = toml::from_str::<Document>(source).ok()?.principals.into_iter();
        Some(principals.map(|(name, written)| (name.into_inner(), written.contact())).collect())
    }
}

fn read(source: &str) -> Result<Controls, Fault> {
    let document: Document =
        toml::from_str(source).map_err(|error| (error.span().unwrap_or(0..0), error.message().to_owned()))?;
    let sign_in = document.sign_in.map(|NeededSignIn::Oidc| SignIn::Oidc);
    let Document { solo, signed, proposer_signs, .. } = document;
    let mut controls = Controls { solo, sign_in, signed, proposer_signs, ..Controls::default() };
    for (name, written) in &document.principals {
        let (roles, owner, deputy) = (written.roles.clone(), written.owner.clone(), written.deputy.clone());
        let principal = Principal { kind: written.kind, roles, owner, deputy, keys: written.keys.clone() };
        controls.principals.insert(name.get_ref().clone(), principal);
    }
    for (base, rates) in &document.rates {
        let base = parse_at(base, str::parse::<Currency>)?;
        for (currency, rate) in rates {
            let (currency, rate) = read_rate(base, currency, rate)?;
            controls.rates.entry(base).or_default().insert(currency, rate);
        }
    }
    for (name, account) in &document.accounts {
        check::account(&controls, account)
            .map_err(|problem| (name.span(), format!("account {name}: {problem}")))?;
        controls.accounts.insert(name.get_ref().clone(), account.clone());
    }
    let (mut names, mut seen) = (Vec::from_iter(document.principals.keys()), HashMap::new());
    names.sort_by_key(|name| name.span().start);
    let (mut taken, mut holders) = (HashMap::new(), HashMap::new());
    for name in &names {
        let written = &document.principals[*name];
        check::principal(&controls, name.get_ref(), &mut seen)
            .and_then(|()| check::keys(&controls, name.get_ref(), &mut holders))
            .and_then(|()| written.contact().check(name.get_ref(), written.kind, &mut taken))
            .map_err(|problem| (name.span(), format!("{name}: {problem}")))?;
    }
    for written in &document.rules {
        let rule = read_rule(written, &controls)
            .map_err(|(span, problem)| (span, format!("rule {:?}: {problem}", written.get_ref().name)))?;
        controls.rules.push(rule);
    }
    let first_principal = names.first().map_or(0, |name| name.span().start);
    check::admins(&controls).map_err(|problem| (first_principal..first_principal, problem))?;
    Ok(controls)
}

fn read_rule(spanned: &Spanned<WrittenRule>, controls: &Controls) -> Result<Rule, Fault> {
    let written = spanned.get_ref();
    let currency =
        written.currency.as_ref().map(|code| parse_at(code, str::parse::<Currency>)).transpose()?;
    let below = match (&written.below, currency) {
        (Some(below), Some(currency)) => {
            Some(parse_at(below, |text| Money::new(parse_amount(text)?, currency))?)
        }
        (Some(below), None) => return Err((below.span(), "`below` needs a `currency`".into())),
        (None, _) => None,
    };
    if let Some(role) = &written.claimed_by {
        check::claimant(controls, role.get_ref()).map_err(|problem| (role.span(), problem))?;
    }
    if let (Some(sign_in), None) = (&written.sign_in, &written.approvals) {
        return Err((sign_in.span(), "`sign_in` needs `approvals`".into()));
    }
    let signed = written.signed.as_ref().filter(|signed| *signed.get_ref());
    if let (Some(signed), None) = (signed, &written.approvals) {
        return Err((signed.span(), "`signed` needs `approvals`".into()));
    }
    let rule = Rule {
        name: written.name.clone(),
        actions: written.action.0.clone(),
        when: written.when.iter().map(|(name, values)| (name.clone(), values.0.clone())).collect(),
        requester: written.requester.clone(),
        currency,
        below,
        window: read_window(written)?,
        verdict: read_verdict(spanned, controls)?,
        use_within: written.use_within,
        sign_in: written.sign_in.clone().map(Spanned::into_inner).map(|NeededSignIn::Oidc| SignIn::Oidc),
        claimed_by: written.claimed_by.clone().map_or(Name::built_in(EXECUTOR), Spanned::into_inner),
        flagged: written.flagged.as_ref().map(read_flags).transpose()?.unwrap_or_default(),
        fallback: read_fallback(written, controls)?,
        approves_again: written.release_again.is_some(),
        patterns: read_patterns(written)?,
        signed: signed.is_some(),
    };
    check::rule(controls, &rule).map_err(|problem| (spanned.span(), problem))?;
    Ok(rule)
}

fn parse_at<T, E: fmt::Display>(
    text: &Spanned<String>,
    parse: impl Fn(&str) -> Result<T, E>,
) -> Result<T, Fault> {
    parse(text.get_ref()).map_err(|error| (text.span(), error.to_string()))
}

fn read_rate(
    base: Currency,
    code: &Spanned<String>,
    text: &Spanned<String>,
) -> Result<(Currency, Decimal), Fault> {
    match (parse_at(code, str::parse::<Currency>)?, parse_at(text, parse_amount)?) {
        (currency, _) if currency == base => Err((code.span(), format!("{base} needs no rate in itself"))),
        (currency, rate) if rate.is_zero() => {
            Err((text.span(), format!("the rate of {currency} is not above zero")))
        }
        rate => Ok(rate),
    }
}

fn read_flags(names: &Spanned<OneOrMany>) -> Result<BTreeSet<Flag>, Fault> {
    if names.get_ref().0.is_empty() {
        return Err((names.span(), "`flagged` lists no flag".into()));
    }
    let flag = |name: &String| Flag::deserialize(de::value::StrDeserializer::<de::value::Error>::new(name));
    let flags = names.get_ref().0.iter().map(flag).collect::<Result<_, _>>();
    flags.map_err(|error| {
        (names.span(), format!("`flagged`: {}", error.to_string().replace("variant", "flag")))
    })
}

fn read_patterns(written: &WrittenRule) -> Result<Patterns, Fault> {
    let keys = [
        (Aspect::Commands, &written.commands),
        (Aspect::Paths, &written.paths),
        (Aspect::Hosts, &written.hosts),
    ];
    let mut patterns = Patterns::new();
    for (aspect, list) in keys {
        let Some(list) = list else { continue };
        let texts = &list.get_ref().0;
        if texts.is_empty() {
            return Err((list.span(), format!("`{aspect}` lists nothing")));
        }
        texts.iter().try_for_each(|text| aspect.check(text)).map_err(|problem| (list.span(), problem))?;
        patterns.insert(aspect, texts.clone());
    }
    Ok(patterns)
}

fn read_fallback(written: &WrittenRule, controls: &Controls) -> Result<Option<Fallback>, Fault> {
    let Some(fallback) = &written.fallback else { return Ok(None) };
    if written.approvals.is_none() {
        return Err((fallback.span(), "`fallback` needs `approvals`".into()));
    }
    let role = std::slice::from_ref(&fallback.get_ref().role);
    check::seats(controls, role).map_err(|problem| (fallback.span(), format!("`fallback`: {problem}")))?;
    Ok(Some(fallback.get_ref().clone()))
}

fn read_window(written: &WrittenRule) -> Result<Option<Window>, Fault> {
    match (&written.window, &written.per) {
        (Some(span), _) if written.below.is_none() => Err((span.span(), "`window` needs `below`".into())),
        (None, Some(per)) => Err((per.span(), "`per` needs a `window`".into())),
        (None, None) => Ok(None),
        (Some(span), per) => {
            let per = per.clone().map_or(Per::Payee, Spanned::into_inner);
            Ok(Some(Window { span: *span.get_ref(), per }))
        }
    }
}

fn read_verdict(spanned: &Spanned<WrittenRule>, controls: &Controls) -> Result<Verdict, Fault> {
    let written = spanned.get_ref();
    match (&written.decision, &written.approvals, &written.ordered) {
        (Some(WrittenDecision::Allow), None, None) => Ok(Verdict::Allow),
        (Some(WrittenDecision::Deny), None, None) => Ok(Verdict::Deny),
        (Some(_), None, Some(ordered)) => Err((ordered.span(), "`ordered` needs `approvals`".into())),
        (None, Some(stages), ordered) => {
            let seats = read_seats(stages.get_ref(), controls).map_err(|problem| (stages.span(), problem))?;
            Ok(Verdict::Vote { seats, ordered: ordered.as_ref().is_some_and(|flag| *flag.get_ref()) })
        }
        _ => Err((spanned.span(), "give either `decision` or `approvals`".into())),
    }
}

fn read_seats(stages: &[Stage], controls: &Controls) -> Result<Vec<Seat>, String> {
    let count = |stage: &Stage| stage.count.unwrap_or(1);
    let seats: Vec<Seat> = stages
        .iter()
        .flat_map(|stage| std::iter::repeat_n(stage.role.clone(), count(stage)))
        .take(MAX_SEATS + 1)
        .collect();
    if seats.is_empty() || seats.len() > MAX_SEATS || stages.iter().any(|stage| count(stage) == 0) {
        return Err(format!("`approvals` needs 1 to {MAX_SEATS} seats, and each `count` is at least 1"));
    }
    check::seats(controls, &seats)?;
    Ok(seats)
}
