//! A request's events and refusals in order, with each amendment as what it changed.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use maud::{Markup, html};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::terms;
use crate::audit::text::money_of;
use crate::domain::{Span, Terms};
use crate::evidence::Content;
use crate::server::summary::state_name;
use crate::server::web::layout::Tone;
use crate::server::web::pages::rows;
use crate::server::web::{text, zone};
use crate::{Episode, Error, Event, Explanation, Name, Position, RequestId, Session, State, Version};

/// A request's terms as text, by the name of each.
type Sheet = BTreeMap<String, String>;

/// How a payment's story is told: in the sentence for a kind of event, these words take the place of those.
const PAYMENT_WORDS: [(&str, &str, &str); 10] = [
    ("submitted", "asked for spend_money:", "asked to pay"),
    ("claimed", "claimed it,", "began to pay it,"),
    ("completed", "it was carried out", "it was paid"),
    ("failed", "the attempt failed for good", "it could not be paid"),
    ("failed", "the attempt may or may not have had its effect", "it may or may not have been paid"),
    ("failed", "the attempt failed,", "it was not paid,"),
    (
        "lease_lapsed",
        "The attempt's lease ran out with no report",
        "Nobody reported in time whether it was paid",
    ),
    ("reconciled", "the attempt had its effect", "it was paid"),
    ("reconciled", "the attempt had no effect", "it was not paid"),
    ("unsettled", "forgotten a claim", "forgotten that it was paid"),
];

pub struct Timeline {
    pub explanation: Explanation,
    pub comments: Vec<Event>,
    /// The events of the request's own stream.
    steps: HashMap<Position, Step>,
}

struct Step {
    event: Event,
    /// What it changed, if it is an amendment.
    changes: Option<Markup>,
    /// Whether the request had an amount after it.
    is_payment: bool,
}

impl Step {
    fn state_name(&self, state: State) -> &'static str {
        #[derive(Deserialize)]
        struct Claimed {
            lease: Option<Span>,
        }

        let has_lease = || self.event.data.decode::<Claimed>().is_ok_and(|claimed| claimed.lease.is_some());
        match state {
            _ if !self.is_payment => state_name(state),
            State::Executing if has_lease() => text::BEING_PAID,
            _ => text::payment_state(state),
        }
    }
}

impl Timeline {
    pub async fn read(session: &Session, id: RequestId) -> Result<Self, Error> {
        let explanation = session.explain(id, None).await?;
        let mut before: Option<Sheet> = None;
        let step = |event: Event| {
            let changes =
                sheet(&event).and_then(|after| Some(changes(&before.replace(after.clone())?, &after)));
            let is_payment = before.as_ref().is_some_and(|terms| terms.contains_key("Amount"));
            (event.position, Step { event, changes, is_payment })
        };
        let history = session.history(id).await?;
        Ok(Self {
            explanation,
            comments: history.comments,
            steps: history.events.into_iter().map(step).collect(),
        })
    }

    /// The episodes that made the request's versions, each with its version.
    pub fn versions(&self) -> impl DoubleEndedIterator<Item = (Version, &Episode)> {
        let episodes = self.explanation.episodes.iter();
        episodes.filter_map(|episode| Some((self.steps.get(&episode.position)?.event.version, episode)))
    }

    /// Each version links to the request as it then stood. `shown` is the one on the page.
    pub fn whole(&self, shown: Version) -> Markup {
        let path = rows::request_path(self.explanation.request_id);
        html! {
            ol.timeline {
                @for episode in &self.explanation.episodes {
                    @let step = self.steps.get(&episode.position);
                    li class=(tone(episode, step.map(|step| &step.event))) {
                        (self.told(episode))
                        small {
                            (text::time(episode.at))
                            @if let Some(step @ Step { event: Event { version, state: Some(state), .. }, .. }) = step {
                                " · " (step.state_name(*state)) " · "
                                @if *version == shown { "version " (version) ", shown here" }
                                @else { a href={ (path) "?version=" (version) } { "version " (version) } }
                            }
                        }
                    }
                }
            }
        }
    }

    /// Who did what after a version, if anything was done.
    pub fn since(&self, seen: Version) -> Option<Markup> {
        let later = Vec::from_iter(self.versions().filter(|(version, _)| *version > seen));
        (!later.is_empty()).then(|| html! { @for (_, episode) in later { (self.told(episode)) } })
    }

    /// Such as `You rejected it.`, if that version is this person's doing.
    pub fn deed_of(&self, name: &Name, made: Version) -> Option<(Tone, String)> {
        let (_, episode) = self.versions().find(|(version, _)| *version == made)?;
        let sentence = self.sentence(episode);
        let deed = sentence.strip_prefix(name.as_str()).filter(|_| episode.actor.as_ref() == Some(name))?;
        Some(match (made, episode.state) {
            (Version(1), Some(State::Rejected)) => (Tone::Bad, "The controls rejected your request.".into()),
            (Version(1), Some(State::Approved)) => {
                (Tone::Good, "Your request is in. It needs no vote.".into())
            }
            (Version(1), _) => (Tone::Good, "Your request is in.".into()),
            _ => (Tone::Good, format!("You{deed}")),
        })
    }

    fn sentence(&self, episode: &Episode) -> String {
        let kind = self
            .steps
            .get(&episode.position)
            .filter(|step| step.is_payment)
            .map(|step| step.event.kind.as_str());
        let mut words = PAYMENT_WORDS.into_iter().filter(|(of, ..)| Some(*of) == kind);
        let found = words.find(|(_, general, _)| episode.text.contains(general));
        found.map_or_else(
            || episode.text.clone(),
            |(_, general, ours)| episode.text.replacen(general, ours, 1),
        )
    }

    fn told(&self, episode: &Episode) -> Markup {
        html! {
            p { (with_local_times(&self.sentence(episode))) }
            @if let Some(Step { event, changes, .. }) = self.steps.get(&episode.position) {
                @let Content { reason, message, receipt, .. } = content(event);
                // The reason of a request is one of its terms, and no remark on the event.
                @let remark = reason.filter(|_| event.version > Version(1) && changes.is_none());
                @for said in remark.iter().chain(&message) { blockquote { (text::plain(said)) } }
                @if let Some(receipt) = &receipt { (terms::object(receipt)) }
                @if let Some(changes) = changes { (changes) }
            }
            @for line in &episode.notable { (note(line)) }
        }
    }
}

/// A flag is told without its code.
fn note(line: &str) -> Markup {
    let flag = line.strip_prefix("Flag ").and_then(|rest| Some(rest.split_once(": ")?.1));
    html! { p.small.muted.sentence[flag.is_some()] { (with_local_times(flag.unwrap_or(line))) } }
}

/// A line about a deputy's cover ends `from TIME until TIME.`, in UTC. This shows both in the reader's zone.
fn with_local_times(line: &str) -> Markup {
    let cover = || {
        let (rest, until) = line.strip_suffix('.')?.rsplit_once(" until ")?;
        let (who, from) = rest.rsplit_once(" from ")?;
        let (from, until) = (text::time(from.parse().ok()?), text::time(until.parse().ok()?));
        Some(html! { (text::plain(who)) " from " (from) " until " (until) "." })
    };
    cover().unwrap_or_else(|| text::plain(line))
}

fn tone(episode: &Episode, event: Option<&Event>) -> Tone {
    match event.map_or("", |event| &event.kind) {
        _ if episode.refusal.is_some() => Tone::Bad,
        "rerouted" if episode.state == Some(State::Rejected) => Tone::Bad,
        "voted" | "completed" | "booked" => Tone::Good,
        "rejected" | "failed" | "returned" | "return_booked" => Tone::Bad,
        "amended" | "held" | "rerouted" | "contested" | "sent_back" | "unmatched" => Tone::Warn,
        _ => Tone::Plain,
    }
}

fn content(event: &Event) -> Content {
    event.content.as_ref().and_then(|content| content.decode().ok()).unwrap_or_default()
}

/// The terms that an event gave its request, if it gave any.
fn sheet(event: &Event) -> Option<Sheet> {
    #[derive(Deserialize)]
    struct Data {
        terms: Terms,
    }

    let (terms, content) = (event.data.decode::<Data>().ok()?.terms, content(event));
    let named = [
        ("Action", Some(terms.action)),
        ("Amount", terms.amount.map(money_of)),
        ("Payee", content.payee),
        ("Account", content.account),
        ("Reference", content.reference),
        ("Reason", content.reason),
        ("On behalf of", terms.subject),
        (
            "Deadline",
            terms
                .expires_at
                .map(|deadline| zone::local(deadline).format("%-d %b %Y, %H:%M:%S %Z").to_string()),
        ),
        ("Pay from", terms.pay_from.map(|account| account.to_string())),
        ("Pay on", terms.pay_on.map(|day| day.to_string())),
        ("Payment run", terms.run),
        ("Follows", terms.follows.map(|id| id.to_string())),
        ("Channel", terms.channel),
        ("Session", terms.session),
    ];
    let mut sheet: Sheet = named.into_iter().filter_map(|(name, text)| Some((name.into(), text?))).collect();
    sheet.extend(terms.labels.into_iter().map(|(name, value)| (format!("Label {name}"), value)));
    let file = |file: &crate::Attachment| format!("{}, SHA-256 {}", file.kind_and_size(), file.sha256);
    sheet.extend(content.attachments.iter().map(|it| (format!("Attachment {}", it.name), file(it))));
    if let Some(payload) = &content.payload {
        let entry = |(name, json): (String, &RawValue)| (format!("Payload {name}"), json.to_string());
        match payload.decode::<BTreeMap<String, &RawValue>>() {
            Ok(members) => sheet.extend(members.into_iter().map(entry)),
            Err(_) => sheet.extend([("Payload".into(), payload.to_string())]),
        }
    }
    Some(sheet)
}

fn changes(before: &Sheet, after: &Sheet) -> Markup {
    let names = BTreeSet::from_iter(before.keys().chain(after.keys()));
    let changed = Vec::from_iter(names.into_iter().filter(|name| before.get(*name) != after.get(*name)));
    html! {
        @if !changed.is_empty() {
            dl.facts {
                @for name in changed {
                    dt { (text::plain(name)) }
                    dd {
                        @if let Some(old) = before.get(name) { span.unseen { "was " } del { (text::plain(old)) } " " }
                        @if let Some(new) = after.get(name) { span.unseen { "now " } ins { (text::plain(new)) } }
                    }
                }
            }
        }
    }
}
