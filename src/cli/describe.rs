//! Requests, written out for the people who decide on them.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::findings::shortened;
use super::table::Table;
use super::{Console, text};
use crate::audit::explain::{
    PayeeField, SENT_BEFORE, attempt_at_the_bank, flag_in_words, rejection_in_words, warning_in_words,
};
use crate::domain::own_action;
use crate::evidence::call::Members;
use crate::{
    Accepted, Approval, Attempt, Backtest, DryRun, Fallback, Flag, Hold, Json, Powers, Rejection, Request,
    RequestId, Shift, ShiftCount, ShiftedRequest, Voided, VoidedRequest, Warning,
};

const SHORT_ID_DIGITS: usize = 8;

/// Prints the request that a command made or changed.
pub fn show_in_full(accepted: &Accepted, console: &Console) {
    show(accepted, in_full, console);
}

/// Prints where a command left its request.
pub fn show_outcome(accepted: &Accepted, console: &Console) {
    show(accepted, |request| vec![status(request)], console);
}

fn show(Accepted { request, replayed }: &Accepted, lines: fn(&Request) -> Vec<String>, console: &Console) {
    if *replayed {
        console.hint("Nothing new: this was done before, under the same idempotency key.");
    }
    console.result(request, || lines(request));
}

/// Everything about a request. Nothing is cut short, since the harm may be at the very end.
pub fn in_full(request: &Request) -> Vec<String> {
    let mut sheet = Sheet::default();
    sheet.add("request", [request.id]);
    sheet.add("state", [format!("{}, at version {}", request.state, request.version)]);
    sheet.add_terms(request);
    let diff = proposed::<String>(request, own_action::CONTROLS, "diff");
    if let Some(payee) = request.proposed_payee() {
        for PayeeField { name, value, was } in payee.fields() {
            sheet.add(name, [value].into_iter().chain(was.map(|was| format!("CHANGED from {was}"))));
        }
    } else if let Some(proposal) = request.proposed_for_the_books() {
        sheet.add("effect", proposal.effects().into_iter().map(|effect| effect.words));
    } else if diff.is_none() {
        sheet.add("payload", request.payload.iter().flat_map(members));
    }
    sheet.add_decision(request);
    sheet.add_execution(request);
    sheet.add("digest", [request.digest]);
    let Some(diff) = diff else { return sheet.lines() };
    let changes = match diff.as_str() {
        "" => vec!["The proposed controls are the same as those in force.".into()],
        diff => diff.lines().map(|line| line.replace('\t', "    ")).collect(),
    };
    let missing = || vec!["It has no back-test, because the log could not be replayed.".into()];
    [sheet.lines(), changes, request.backtest().as_ref().map_or_else(missing, backtest)].join(&String::new())
}

/// Names, each with its values one below the other. A name with no value is left out.
#[derive(Default)]
pub struct Sheet(Table);

impl Sheet {
    pub fn lines(&self) -> Vec<String> {
        self.0.lines()
    }

    pub fn add(&mut self, name: &str, values: impl IntoIterator<Item: ToString>) {
        for (index, value) in values.into_iter().enumerate() {
            self.0.row([if index == 0 { name } else { "" }, &value.to_string()]);
        }
    }

    fn add_terms(&mut self, request: &Request) {
        self.add("action", [&request.action]);
        self.add("amount", request.amount.map(|_| text::amount(request)));
        self.add("text", request.erased.then_some("erased"));
        self.add("payee", request.payee.iter().filter(|_| request.action != own_action::PAYEE));
        let source = if request.account_from_register { " (from the register)" } else { "" };
        self.add("account", request.account.iter().map(|account| format!("{account}{source}")));
        self.add("reference", &request.reference);
        self.add("bank reference", request.amount.map(|_| &request.bank_reference));
        self.add("reason", &request.reason);
        self.add("labels", request.labels.iter().map(|(name, value)| format!("{name}={value}")));
        self.add("attachments", &request.attachments);
        self.add("subject", &request.subject);
        self.add("channel", &request.channel);
        self.add("run", &request.run);
        self.add("session", &request.session);
        self.add("pattern keys", &request.pattern_keys);
        self.add("follows", request.follows);
        self.add("pay from", &request.pay_from);
        self.add("pay on", request.pay_on);
        self.add("expires at", request.expires_at.map(text::time));
    }

    fn add_decision(&mut self, request: &Request) {
        self.add("requested", [format!("by {} at {}", request.requested_by, text::time(request.created_at))]);
        self.add("handed to", &request.handed_to);
        let controls = request.controls_version;
        self.add("rule", request.rule.iter().map(|rule| format!("{rule}, of controls version {controls}")));
        self.add_flags(request.id, &request.flags, &request.warnings, request.earlier_rejection.as_ref());
        self.add("votes", request.signed.then_some("must be signed"));
        self.add("approvals", request.approvals.iter().map(approval));
        self.add("under grants", (!request.grants.is_empty()).then(|| text::list(&request.grants)));
        self.add("waiting for", (!request.waiting_for.is_empty()).then(|| text::list(&request.waiting_for)));
        self.add(
            "fallback",
            request.fallback.iter().filter(|_| !request.waiting_for.is_empty()).map(fallback),
        );
        let reason = |hold: &Hold| hold.reason.clone().unwrap_or_default();
        self.add(
            "ON HOLD",
            request.holds().map(|it| format!("by {} since {}: {}", it.by, text::time(it.at), reason(it))),
        );
        self.add("STUCK", &request.stuck);
        self.add("resolved by", &request.resolved_by);
        self.add("because", &request.resolution_reason);
        self.add("due at", request.due_at.filter(|due| Some(*due) != request.expires_at).map(text::time));
    }

    fn add_flags(
        &mut self,
        id: RequestId,
        flags: &[Flag],
        warnings: &[Warning],
        rejection: Option<&Rejection>,
    ) {
        self.add("WARNING", warnings.iter().map(|found| warning(found, id)));
        self.add("flags", other_flags(flags, warnings).map(|found| flag(found, rejection)));
    }

    fn add_execution(&mut self, request: &Request) {
        if let Some(Attempt { id, number, by, claimed_at, receipt, .. }) = &request.attempt {
            let claim = format!("number {number}, claimed by {by} at {}", text::time(*claimed_at));
            self.add("attempt", [id.to_string(), claim]);
            self.add("receipt", receipt.iter().flat_map(members));
        }
        for (name, words) in request.attempts().into_iter().flat_map(attempt_at_the_bank) {
            self.add(&name.to_lowercase(), [words]);
        }
        self.add("RELEASED BEFORE", request.is_up_again().then_some(SENT_BEFORE));
        self.add("error", request.error.iter().map(|error| format!("{}: {}", error.code, error.message)));
    }
}

fn approval(vote: &Approval) -> String {
    let Approval { by, at, reason, .. } = vote;
    let reason = reason.as_ref().map(|reason| format!(": {reason}")).unwrap_or_default();
    let signed = if vote.signed { ", signed" } else { "" };
    format!("{by} {} at {}{signed}{reason}", text::capacity(vote), text::time(*at))
}

fn fallback(Fallback { role, from }: &Fallback) -> String {
    let late = from.map(|time| format!(", or for any one from {}", text::time(time))).unwrap_or_default();
    format!("{role}, for a seat that nobody else can fill{late}")
}

fn warning(warning: &Warning, own: RequestId) -> String {
    format!("{}: {}", warning.kind, warning_in_words(warning, own))
}

fn flag(flag: Flag, rejection: Option<&Rejection>) -> String {
    let rejection =
        rejection.filter(|_| flag == Flag::RejectedBefore).map(|it| format!(", {}", rejection_in_words(it)));
    format!("{flag}: {}{}", flag_in_words(flag), rejection.unwrap_or_default())
}

/// The flags that are no warnings.
fn other_flags(flags: &[Flag], warnings: &[Warning]) -> impl Iterator<Item = Flag> {
    flags.iter().copied().filter(|flag| warnings.iter().all(|warning| *flag != warning.kind.into()))
}

/// The flags that make a request stand out, in words.
pub fn standing_out(request: &Request) -> impl Iterator<Item = String> {
    let others = other_flags(&request.flags, &request.warnings).filter(|found| found.stands_out());
    let warnings = request.warnings.iter().map(|found| warning(found, request.id));
    warnings.chain(others.map(|found| flag(found, request.earlier_rejection.as_ref())))
}

/// Who would have to approve a request.
pub fn dry_run(found: &DryRun) -> Vec<String> {
    let mut sheet = Sheet::default();
    sheet.add("would be", [found.state]);
    sheet.add("because", &found.resolution_reason);
    sheet.add("rule", &found.rule);
    sheet.add("account", &found.account);
    sheet.add_flags(RequestId::NONE, &found.flags, &found.warnings, found.earlier_rejection.as_ref());
    sheet.add(
        "seats",
        (!found.seats.is_empty()).then(|| found.seats.join(if found.ordered { ", then " } else { ", " })),
    );
    sheet.add("fallback", found.fallback.iter().map(fallback));
    sheet.add("could approve", (!found.could_approve.is_empty()).then(|| text::list(&found.could_approve)));
    sheet.add("STUCK", &found.stuck);
    sheet.lines()
}

/// The counts and the warnings; who gains and loses; what is set back; and how history would have differed.
pub fn backtest(backtest: &Backtest) -> Vec<String> {
    let mut lead = vec![backtest.to_string()];
    lead.extend(
        backtest
            .compared_with
            .map(|version| format!("It is compared with version {version} of the controls.")),
    );
    lead.extend(backtest.caveats());
    let parts = [
        lead,
        controls_warnings(&backtest.warnings),
        powers("Gains of power:", &backtest.gains),
        powers("Losses of power:", &backtest.losses),
        voided(&backtest.voided),
        shifts(&backtest.shifts),
        shifted_requests(backtest),
    ];
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(&String::new())
}

pub fn controls_warnings(warnings: &[String]) -> Vec<String> {
    warnings.iter().map(|warning| format!("WARNING: {warning}")).collect()
}

fn powers(heading: &str, powers: &Powers) -> Vec<String> {
    let lines =
        powers.items.iter().map(|power| format!("{}: {}", power.who(), power.what)).chain(powers.rest());
    let heading = (powers.count > 0).then(|| heading.into());
    heading.into_iter().chain(lines.map(|line| format!("  {line}"))).collect()
}

fn voided(voided: &Voided) -> Vec<String> {
    let mut table = Table::new(&["SET BACK", "BY", "ACTION", "AMOUNT", "HOW"]).right(3);
    for request in &voided.requests {
        let VoidedRequest { id, requested_by, action, amount, .. } = request;
        let amount = amount.map(text::money_of).unwrap_or_default();
        table.row([&id.to_string(), &requested_by.to_string(), action, &amount, &request.fate()]);
    }
    table.lines().into_iter().chain(part_of("oldest", voided.requests.len(), voided.count)).collect()
}

fn shifts(shifts: &[ShiftCount]) -> Vec<String> {
    let mut table = Table::new(&["REQUESTS", "APPROVALS", "IN FORCE", "WOULD BE"]).right(0);
    for ShiftCount { shift: Shift { effect, was, would_be }, count } in shifts {
        table.row([text::number(*count), effect.to_string(), was.to_string(), would_be.to_string()]);
    }
    table.lines()
}

fn shifted_requests(backtest: &Backtest) -> Vec<String> {
    let mut table = Table::new(&["ID", "TIME", "BY", "ACTION", "AMOUNT", "APPROVALS", "WOULD BE"]).right(4);
    for ShiftedRequest { id, at, requested_by, action, amount, shift } in &backtest.requests {
        let (effect, would_be) = (shift.effect.to_string(), shift.would_be.to_string());
        let (by, amount) = (requested_by.to_string(), amount.map(text::money_of).unwrap_or_default());
        table.row([&id.to_string(), &text::time(*at), &by, action, &amount, &effect, &would_be]);
    }
    table
        .lines()
        .into_iter()
        .chain(part_of("latest", backtest.requests.len(), backtest.differing()))
        .collect()
}

/// Says so, if a list is cut short.
fn part_of(end: &str, listed: usize, all: u64) -> Option<String> {
    ((listed as u64) < all)
        .then(|| format!("These are the {end} {} of {}.", text::number(listed), text::number(all)))
}

/// An object's members, one a line, each value as the JSON that was sent.
pub fn members(object: &Json) -> Vec<String> {
    let line = |(name, value): (String, &RawValue)| {
        let is_plain = !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "_-.".contains(c));
        if is_plain { format!("{name}: {value}") } else { format!("{name:?}: {value}") }
    };
    let members = object.decode::<BTreeMap<String, &RawValue>>();
    members.map_or_else(|_| vec![object.to_string()], |members| members.into_iter().map(line).collect())
}

/// A member of a proposal's payload. The ledger writes the payloads of its own actions, so this is not the
/// requester's word.
pub fn proposed<T: DeserializeOwned>(request: &Request, action: &str, member: &str) -> Option<T> {
    let payload = request.payload.as_ref().filter(|_| request.action == action)?;
    Members::of(Some(payload.as_str())).get(member)
}

/// Where a request stands, in one line.
pub fn status(request: &Request) -> String {
    let Request { id, state, version, waiting_for, .. } = request;
    let held = request.hold.as_ref().map(|hold| format!(", held by {}", hold.by)).unwrap_or_default();
    let line = format!("{id} is {state} at version {version}{held}");
    let stuck = request.stuck.as_ref().map(|why| format!("; {why}")).unwrap_or_default();
    if waiting_for.is_empty() {
        line
    } else {
        format!("{line}, waiting for {}{stuck}", text::list(waiting_for))
    }
}

/// One row for each request.
pub fn table(requests: &[Request]) -> Vec<String> {
    tabulate(requests, false)
}

/// For whoever is about to vote: with each account, and with flags such as `new_payee`.
pub fn table_to_decide_on(requests: &[Request]) -> Vec<String> {
    tabulate(requests, true)
}

fn tabulate(requests: &[Request], is_in_full: bool) -> Vec<String> {
    let headings = [
        "ID",
        "STATE",
        "ACTION",
        "AMOUNT",
        "PAYEE",
        "ACCOUNT",
        "REFERENCE",
        "PAY FROM",
        "PAY ON",
        "BY",
        "WAITING FOR",
        "FLAGS",
        "CALL",
    ];
    let mut table = Table::new(&headings).right(3);
    let length = short_id_length(requests.iter().map(|request| request.id));
    for request in requests {
        table.row([
            request.id.to_string().chars().take(length).collect(),
            if request.is_returned() { "returned".into() } else { request.state.to_string() },
            request.action.clone(),
            text::amount(request),
            request.payee.clone().unwrap_or_default(),
            request.account.clone().filter(|_| is_in_full).unwrap_or_default(),
            request.reference.clone().unwrap_or_default(),
            text::list(&request.pay_from),
            text::list(request.pay_on),
            request.requested_by.to_string(),
            text::list(&request.waiting_for),
            text::list(request.flags.iter().filter(|flag| is_in_full || flag.stands_out())),
            shortened(&call_of(request).unwrap_or_default()),
        ]);
    }
    table.lines()
}

fn call_of(request: &Request) -> Option<String> {
    Members::of(request.payload.as_ref().filter(|_| request.session.is_some()).map(Json::as_str)).gist()
}

/// How many characters tell these ids apart.
fn short_id_length(ids: impl Iterator<Item = RequestId>) -> usize {
    let mut ids: Vec<String> = ids.map(|id| id.to_string()).collect();
    ids.sort_unstable();
    let shared = |pair: &[String]| pair[0].bytes().zip(pair[1].bytes()).take_while(|(a, b)| a == b).count();
    ids.windows(2).map(|pair| shared(pair) + 1).fold(SHORT_ID_DIGITS, usize::max)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_ids_grow_until_they_differ() {
        let length = |starts: [&str; 2]| {
            short_id_length(
                starts.map(|start| format!("{start}-4000-8000-000000000000").parse().unwrap()).into_iter(),
            )
        };
        assert_eq!(length(["aaaaaaaa-0000", "aaaaaaab-0000"]), 8);
        assert_eq!(length(["aaaaaaaa-0000", "aaaaaaaa-0100"]), 11);
    }
}
