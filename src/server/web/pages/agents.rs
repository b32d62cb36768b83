//! The calls that agents wait to make, each as a card, and the grants that the visitor has given.

use axum::extract::Query;
use axum::response::Redirect;
use maud::{Markup, html};
use serde::Deserialize;

use super::request::terms::{self, fact};
use super::votes::Seen;
use super::{rows, votes};
use crate::audit::text::{count, list, number};
use crate::client::Client;
use crate::domain::Intent;
use crate::ledger::agents::answers::Key;
use crate::ledger::agents::card::{Card, Shown};
use crate::server::web::layout::{Page, Section, Tone};
use crate::server::web::{PageError, Posted, Visitor, layout, text};
use crate::{Choice, Cover, Error, Filter, Grant, Position, Refusal, Request};

const MAX_CARDS: usize = 100;
const MAX_CARDS_BYTES: usize = 16 << 20;

fn page(visitor: &Visitor, path: &str, inside: Markup) -> Page {
    let body = html! {
        (layout::heading("Agents", "An agent asks here before it runs a command, edits a file or uses a tool."))
        (layout::tabs("Agents", &[("/agents", "Waiting for you"), ("/agents/grants", "Grants you have given")], path))
        (inside)
    };
    visitor.page("Agents", body).section(Section::Agents).narrow()
}

#[derive(Deserialize, Default)]
#[serde(default)]
pub struct View {
    /// How many of the newest calls to pass over.
    skip: usize,
    /// The visitor has just revoked a grant that was revoked already.
    ended: bool,
}

pub async fn show(visitor: Visitor, Query(View { skip, .. }): Query<View>) -> Result<Page, PageError> {
    let (mut cards, mut bytes, mut waiting) = (Vec::new(), 0, 0);
    let take = |entry: Request| {
        let Some(call) = entry.card() else { return };
        waiting += 1;
        if waiting > skip && cards.len() < MAX_CARDS && bytes < MAX_CARDS_BYTES {
            let card = card(&visitor, &entry, &call);
            bytes += card.0.len();
            cards.push(card);
        }
    };
    visitor.session.inbox_pages(&Filter { newest_first: true, ..Filter::default() }).for_each(take).await?;
    let mut skipping = visitor.session.grants().await?;
    skipping.retain(|grant| matches!(grant.cover, Cover::SkipAll { .. }));
    let (is_whole, shown_to) = (cards.len() == waiting, skip.saturating_add(cards.len()));
    let inside = html! {
        @for grant in &skipping { (skip_all_notice(&visitor, grant)) }
        @if !is_whole {
            p.muted {
                (count(waiting, "call")) " waiting, the newest first. This page has " (number(cards.len())) ". "
                @if skip > 0 { a href="/agents" { "Show the newest" } }
            }
        }
        // In a part of the list, a card that newer ones push out would seem to have been answered.
        div id=[is_whole.then_some("entries")] .stack data-live=[is_whole.then_some("list")] { @for card in &cards { (card) } }
        @if shown_to < waiting { div.actions { a.button href={ "/agents?skip=" (shown_to) } { "Older calls" } } }
        @if waiting == 0 {
            div data-until-arrival {
                (layout::empty("No agent is waiting", html! { p { "When one of yours asks, its call appears here." } }))
            }
        }
    };
    let stamp = format!(
        "{} {}",
        list(skipping.iter().map(|grant| grant.position)),
        if is_whole { 0 } else { waiting }
    );
    Ok(page(&visitor, "/agents", inside).live("/live", stamp, "/agents".into()))
}

fn skip_all_notice(visitor: &Visitor, grant: &Grant) -> Markup {
    let body = html! {
        p {
            "Every command of the session " (text::plain(grant.session.as_deref().unwrap_or_default())) " runs unseen"
            @if let Some(end) = grant.lapses_at { ", until " (text::time(end)) } "."
        }
        (revocation(visitor, grant, "Ask me again"))
    };
    layout::notice(Tone::Warn, "Skip all is on", body)
}

fn card(visitor: &Visitor, entry: &Request, call: &Card) -> Markup {
    let is_owner = entry.waiting_for.iter().any(|seat| seat == "owner");
    let can_skip = is_owner && matches!(call.shown, Shown::Command(_));
    let has_similar = is_owner && !entry.similar.is_empty();
    let can_grant = can_skip && !entry.pattern_keys.is_empty();
    html! {
        form.card id={ "entry-" (entry.id) } method="post" action="/agents/answer" data-stamp=(entry.version) {
            (visitor.csrf_field())
            input type="hidden" name="entry" value=(Seen::from(entry));
            div.spread {
                h2 { a href=(rows::request_path(entry.id)) { (entry.requested_by) " wants to " (text::plain(&call.wish(&entry.action))) } }
                (rows::age(entry))
            }
            @match &call.shown {
                Shown::Command(code) | Shown::Address(code) => (text::code(code)),
                Shown::Diff(diff) => (layout::diff(&format!("@@ {}\n{diff}", entry.action))),
                Shown::Tool => {},
            }
            dl.facts {
                (terms::particulars(entry))
                (terms::members_but(&call.rest, &["pattern_key"]))
                (fact("Session", entry.session.as_deref().map(text::plain)))
                (fact("Grants", patterns(&entry.pattern_keys).filter(|_| can_grant)))
                (fact("Similar, until you revoke it", patterns(&entry.similar).filter(|_| has_similar)))
            }
            div.answers {
                button.primary name="choice" value="once" { "Allow once" }
                button.danger name="choice" value="deny" { "Deny" }
                @if has_similar { button name="choice" value="similar" { "Allow similar" } }
                @if can_grant {
                    button name="choice" value="session" { "Allow this session" }
                    button name="choice" value="always" { "Always allow" }
                }
            }
            @if can_skip {
                details {
                    summary { "Stop asking in this session" }
                    div.stack.close {
                        p.small {
                            "Every command of this session is then allowed unseen: those that wait now, and all that "
                            "come for a day. The controls can still deny one."
                        }
                        div.actions { button.danger name="choice" value="skip_all" { "Skip all" } }
                    }
                }
            }
        }
    }
}

fn patterns(keys: &[String]) -> impl Iterator<Item = Markup> {
    keys.iter().map(|key| html! { code dir="ltr" { (text::plain(key)) } })
}

pub async fn answer(Posted { visitor, form }: Posted) -> Result<Redirect, PageError> {
    let seen: Seen = form.value("entry")?;
    let choice: Choice = serde_json::from_value(form.text("choice").into())
        .map_err(|error| Refusal::invalid("choice", error))?;
    let key = Key::covering(&format!("web:{seen}"), &choice);
    let answering =
        async move { visitor.session.answer_under(Some(&key), (seen.id, seen.version), choice).await };
    match super::to_the_end(answering).await {
        Ok(_) => Ok(Redirect::to("/agents")),
        Err(Error::Refused(refusal)) if votes::is_stale(&refusal) => Ok(Redirect::to(&seen.stale_path())),
        Err(error) => Err(error.into()),
    }
}

pub async fn grants(visitor: Visitor, Query(view): Query<View>) -> Result<Page, PageError> {
    let grants = visitor.session.grants().await?;
    let inside = html! {
        @if view.ended {
            (layout::notice(Tone::Info, "That grant had already ended", html! { p { "Any that are listed here are still in force." } }))
        }
        ul.rows { @for grant in &grants { (grant_row(&visitor, grant)) } }
        @if grants.is_empty() {
            (layout::empty("You have given no grants", html! {
                p { "Allow what is similar, or a command for a session or always, and it is listed here until it lapses or you revoke it." }
            }))
        }
    };
    Ok(page(&visitor, "/agents/grants", inside))
}

fn grant_row(visitor: &Visitor, grant: &Grant) -> Markup {
    let (tone, scope) = match grant.cover {
        Cover::Session { .. } => (Tone::Info, "This session"),
        Cover::Always { .. } => (Tone::Warn, "Always"),
        Cover::Similar { .. } => (Tone::Warn, "Similar"),
        Cover::SkipAll { .. } => (Tone::Bad, "Skip all"),
    };
    html! {
        li {
            div.what {
                div {
                    @for pattern in patterns(&grant.pattern_keys).chain(patterns(&grant.similar)) { div { (pattern) } }
                    @if matches!(grant.cover, Cover::SkipAll { .. }) { "Every command" }
                }
                small {
                    @if let Some(agent) = &grant.agent { "For " (agent) " · " }
                    @if let Some(session) = &grant.session { "Session " (text::plain(session)) " · " }
                    "given " (text::time(grant.given_at))
                    @if let Some(end) = grant.lapses_at { " · lapses " (text::time(end)) }
                }
                div.badges { (layout::badge(tone, scope)) }
            }
            (revocation(visitor, grant, "Revoke"))
        }
    }
}

fn revocation(visitor: &Visitor, grant: &Grant, label: &str) -> Markup {
    html! {
        form method="post" action="/agents/revoke" {
            (visitor.csrf_field())
            button.small name="position" value=(grant.position) { (label) }
        }
    }
}

pub async fn revoke(Posted { visitor, form }: Posted) -> Result<Redirect, PageError> {
    let (session, shown) = (&visitor.session, Position(form.value("position")?));
    let revocation = session.revocation(shown).await?;
    // The same may have been granted again since the page was written. The key of the earlier grant would only replay.
    let is_the_same = |grant: &&Grant| matches!(&revocation.body.intent, Intent::RevokeGrant(cover) if *cover == grant.cover);
    let position = session.grants().await?.iter().find(is_the_same).map_or(shown, |grant| grant.position);
    let recorded = session.act(revocation.idempotency_key(format!("web:revoke:{position}"))).await?;
    Ok(Redirect::to(if recorded.replayed { "/agents/grants?ended=true" } else { "/agents/grants" }))
}
