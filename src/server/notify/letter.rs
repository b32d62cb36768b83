//! The words of a message about one request, or about many.

use std::collections::{BTreeMap, HashMap};

use chrono::{DateTime, Utc};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::quoting::{inert, quoted};
use crate::audit::explain::{SENT_BEFORE, flag_in_words, return_in_words};
use crate::audit::text::{count, list, money, number};
use crate::domain::{OWN_ACTIONS, own_action};
use crate::ledger::feed::outbox::{News, PendingMail, Settlement};
use crate::payments::import::Origin;
use crate::server::summary::{Tally, state_name};
use crate::{Event, Name, Request, RequestId, State, Timestamp};

/// A message about many requests lists this many of them.
const NAMED: usize = 10;
/// A longer text is left out whole: its start alone could mislead.
const MAX_TEXT_BYTES: usize = 16 << 10;
const MAX_SUBJECT_TEXT_BYTES: usize = 60;
const IN_A_PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');
const FOOTER: &str = "Lines that start with \">\" hold what users wrote, with brackets put into\n\
                      anything like a link. Opening a link of ours changes nothing.";

/// What a message says of its requests. It takes the same memory however many there are.
#[derive(Default)]
pub struct Letter {
    named: Vec<Request>,
    /// Only for the requests in `named`.
    settlements: HashMap<RequestId, Settlement>,
    all: Tally,
    /// The key is a state, and whether the payment was returned after it was done.
    by_state: BTreeMap<(State, bool), Tally>,
    /// The lines of the comments that it tells of.
    comments: Vec<String>,
}

/// `3 requests, 1,250.00 GBP, 80.00 USD`.
fn in_words(tally: &Tally) -> String {
    let totals = tally.totals.iter().map(|(currency, total)| money(*total, *currency));
    list([count(tally.count, "request")].into_iter().chain(totals))
}

impl Letter {
    pub fn quoting(comments: &[Event]) -> Self {
        let lines = |it: &Event| {
            Some([vec![fact("From", it.actor.as_ref()?.as_str())], quoted("Comment", &it.reason()?)])
        };
        Self { comments: comments.iter().filter_map(lines).flatten().flatten().collect(), ..Self::default() }
    }

    pub fn add(&mut self, request: Request, settlement: Option<Settlement>) {
        self.all.add(&request);
        self.by_state.entry((request.state, request.is_returned())).or_default().add(&request);
        if self.named.len() < NAMED {
            self.settlements.extend(settlement.map(|settlement| (request.id, settlement)));
            self.named.push(request);
        }
    }

    /// The subject and the body, unless there is nothing to say.
    pub fn words(
        &self,
        pending: &PendingMail<'_>,
        public_url: &str,
        ledger: &str,
    ) -> Option<(String, String)> {
        let query = match ledger {
            "main" => String::new(),
            other => format!("?ledger={}", utf8_percent_encode(other, IN_A_PATH)),
        };
        let link = |request: &Request| format!("{public_url}/requests/{}{query}", request.id);
        let headline = match (pending.news, Vec::from_iter(self.by_state.keys()).as_slice()) {
            (News::Welcome, _) => {
                return Some(welcome(&pending.recipient, &format!("{public_url}/sign-in{query}")));
            }
            (News::Turn, _) => "Waiting for your approval",
            (News::Reminder(_), _) => "Expires soon without your approval",
            (News::Unknown, _) => "Outcome unknown, please reconcile",
            (News::Comment, _) => "New comment",
            (News::Held, _) => "On hold",
            (News::Lifted, _) => "An admin lifted your hold",
            (News::Outcome, [state]) => outcome(**state),
            (News::Outcome, _) => "Outcomes",
        };
        let (matter, paragraphs) = match (self.named.as_slice(), pending.run) {
            ([], _) => return None,
            ([only], _) => (
                title(only),
                vec![
                    self.comments.clone(),
                    facts(only, pending.news),
                    texts(only),
                    self.settlement(only),
                    vec![link(only)],
                ],
            ),
            (_, Some(run)) => {
                let link = format!("{public_url}/runs/{}{query}", utf8_percent_encode(run, IN_A_PATH));
                let name = self.named.first().and_then(file_of).unwrap_or_else(|| run.into());
                (
                    in_words(&self.all),
                    vec![self.summary(pending.news), text_lines(("Run", Some(&name))), vec![link]],
                )
            }
            (named, None) => {
                let each = named.iter().map(|request| {
                    [
                        facts(request, pending.news),
                        texts(request),
                        self.settlement(request),
                        vec![link(request)],
                    ]
                    .concat()
                });
                let others = self.all.count - named.len();
                let others = (others > 0).then(|| vec![format!("And {} more.", number(others))]);
                let paragraphs = [self.summary(pending.news)].into_iter().chain(each).chain(others);
                (in_words(&self.all), paragraphs.collect())
            }
        };
        let paragraphs = paragraphs.iter().filter(|lines| !lines.is_empty()).map(|lines| lines.join("\n"));
        let body = Vec::from_iter(paragraphs).join("\n\n");
        Some((format!("{headline}: {matter}"), format!("{headline}.\n\n{body}\n\n-- \n{FOOTER}\n")))
    }

    fn settlement(&self, request: &Request) -> Vec<String> {
        let Some(Settlement { by, delivered, reason }) = self.settlements.get(&request.id) else {
            return Vec::new();
        };
        let not = if *delivered { "" } else { "not " };
        let what = if request.amount.is_some() { "paid" } else { "carried out" };
        let finding = fact("Settled by", format!("{by}, who found that it was {not}{what}"));
        [vec![finding], text_lines(("Evidence", reason.as_ref()))].concat()
    }

    fn summary(&self, news: News) -> Vec<String> {
        if news == News::Outcome {
            let line = |(state, tally): (&(State, bool), &Tally)| fact(outcome(*state), in_words(tally));
            return self.by_state.iter().map(line).collect();
        }
        let Tally { warned, due_at, .. } = self.all;
        let warned = (warned > 0).then(|| fact("Warnings", format!("on {}", count(warned, "request"))));
        let deadline = due_at.map(|deadline| fact("Deadline", time(deadline)));
        [fact("In all", in_words(&self.all))].into_iter().chain(warned).chain(deadline).collect()
    }
}

/// It holds no secret, so it does no harm in the wrong mailbox, or weeks later.
fn welcome(name: &Name, sign_in: &str) -> (String, String) {
    let body = format!(
        "You have been added to Countersign, where your team approves its payments, as {}.\n\n\
         Sign in here, with the address that this message came to:\n\n{sign_in}\n\n\
         If that page asks only for a token, ask two admins to invite you.\n",
        inert(name.as_str())
    );
    ("You are invited to Countersign".into(), body)
}

fn outcome((state, is_returned): (State, bool)) -> &'static str {
    if is_returned { "Returned" } else { state_name(if state.has_ended() { state } else { State::Approved }) }
}

/// A line of our own. It lines up with the quoted ones.
fn fact(label: &str, value: impl AsRef<str>) -> String {
    format!("{:13}{}", format!("{label}:"), value.as_ref())
}

fn time(time: Timestamp) -> String {
    DateTime::<Utc>::from(time).format("%-d %B %Y, %H:%M UTC").to_string()
}

fn amount(request: &Request) -> Option<String> {
    Some(money(request.amount?, request.currency?))
}

/// No user can choose such an action, so it needs no quoting.
fn own_action(request: &Request) -> Option<String> {
    let change = request.action.strip_prefix(OWN_ACTIONS)?;
    Some(match request.action.as_str() {
        own_action::MATCH => "a match by hand of a bank's entry".into(),
        own_action::CLEAR => "a clearance of findings".into(),
        _ => format!("a change to the ledger ({})", inert(change)),
    })
}

/// For the subject: `250.00 GBP to "ACME Ltd", asked by ana`.
fn title(request: &Request) -> String {
    let short = |text: &String| {
        let text = inert(text).replace('"', "\\\"");
        (text.len() <= MAX_SUBJECT_TEXT_BYTES).then(|| format!("\"{text}\""))
    };
    let what = match (amount(request), request.payee.as_ref().and_then(short)) {
        (Some(amount), Some(payee)) => Some(format!("{amount} to {payee}")),
        (amount, _) => amount.or_else(|| own_action(request)).or_else(|| short(&request.action)),
    };
    format!("{}, asked by {}", what.as_deref().unwrap_or("a request"), request.requested_by)
}

fn facts(request: &Request, news: News) -> Vec<String> {
    let mut lines = vec![fact("Asked by", request.requested_by.as_str())];
    lines.extend(own_action(request).map(|action| fact("Action", action)));
    lines.extend(amount(request).map(|amount| fact("Amount", amount)));
    lines.extend(request.pay_from.iter().map(|account| fact("Pay from", inert(account.as_str()))));
    lines.extend(request.pay_on.map(|day| fact("Pay on", day.format("%-d %B %Y").to_string())));
    if let Some(attempt) = request.attempt.as_ref().filter(|_| request.amount.is_some()) {
        lines.push(fact("Bank ref", &request.bank_reference));
        lines.extend(attempt.release.map(|release| fact("Release", release.to_string())));
        lines.extend(attempt.debit.map(|debit| fact("Booked", debit.date.format("%-d %B %Y").to_string())));
        lines.extend(attempt.returned.iter().map(|back| fact("Returned", inert(&return_in_words(back)))));
    }
    lines.extend(request.is_up_again().then(|| fact("Sent back", SENT_BEFORE)));
    if !request.approvals.is_empty() {
        lines.push(fact("Approved by", list(request.approvals.iter().map(|approval| &approval.by))));
    }
    lines.extend(request.holds().map(|hold| fact("Held by", hold.by.as_str())));
    if request.state == State::Rejected {
        let by = request.resolved_by.as_ref().map_or("the controls", |name| name.as_str());
        lines.push(fact("Rejected by", by));
    }
    if news != News::Outcome {
        lines.extend(request.due_at.map(|deadline| fact("Deadline", time(deadline))));
        let flags = request.flags.iter().filter(|flag| flag.stands_out());
        lines.extend(flags.map(|flag| fact("Warning", flag_in_words(*flag))));
    }
    lines
}

/// What users wrote. A proposal's payload is a whole document, which its page shows as a difference.
fn texts(request: &Request) -> Vec<String> {
    let is_users = own_action(request).is_none();
    let payload = request.payload.as_ref().filter(|_| is_users).map(ToString::to_string);
    let run = request.run.as_ref().map(|run| file_of(request).unwrap_or_else(|| run.clone()));
    // An attempt's error says nothing of a request that was carried out after all, or is approved anew.
    let error = request.error.as_ref().filter(|_| !matches!(request.state, State::Done | State::Approved));
    let fields = [
        ("Action", Some(&request.action).filter(|_| is_users)),
        ("Payee", request.payee.as_ref()),
        ("Account", request.account.as_ref()),
        ("Reference", request.reference.as_ref()),
        ("Run", run.as_ref()),
        ("Reason", request.reason.as_ref()),
        ("Payload", payload.as_ref()),
        ("Hold", request.hold.as_ref().and_then(|hold| hold.reason.as_ref())),
        ("Decision", request.resolution_reason.as_ref()),
        ("Error", error.map(|error| &error.message)),
    ];
    fields.into_iter().flat_map(text_lines).collect()
}

/// The list that it was imported from.
fn file_of(request: &Request) -> Option<String> {
    Some(Origin::of(request).source.file).filter(|file| !file.trim().is_empty())
}

fn text_lines((label, text): (&str, Option<&String>)) -> Vec<String> {
    match text {
        Some(text) if text.len() > MAX_TEXT_BYTES => {
            vec![fact(label, "too long for mail; read it on the page")]
        }
        text => text.map(|text| quoted(label, text)).unwrap_or_default(),
    }
}
