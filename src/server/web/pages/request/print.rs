//! One payment on paper, for an auditor's file: its terms, its votes, the bank's entry and its invoice.

use axum::extract::Path;
use maud::{Markup, html};

use super::attachments;
use super::terms::{self, fact};
use crate::audit::explain::attempt_at_the_bank;
use crate::audit::text::capacity;
use crate::server::web::layout::{Page, Section};
use crate::server::web::pages::{rows, run};
use crate::server::web::{PageError, Visitor, text};
use crate::{Episode, MediaType, Request};

pub async fn show(visitor: Visitor, Path(id): Path<String>) -> Result<Page, PageError> {
    let session = &visitor.session;
    let request = session.request(session.request_named(&id).await?).await?;
    let episodes = session.explain(request.id, None).await?.episodes;
    let title = rows::title(&request);
    let run = match &request.run {
        Some(name) => Some(run::title(session, name).await?),
        None => None,
    };
    let body = html! {
        p.small.muted.on-screen {
            "Print this with your browser. " a href=(rows::request_path(request.id)) { "Back to the request" }
        }
        div.spread {
            div.heading { h1 { (text::plain(&title)) } p { "Payment record " (rows::state_badge(&request)) } }
            @if let Some(amount) = rows::amount(&request) { p.figure { (amount) } }
        }
        div.voucher {
            (particulars(&request, run))
            (votes(&request))
            (bank(&request, &episodes))
            (files(&request))
        }
        p.small.muted {
            "From the ledger " (session.ledger().name()) " for " (session.name()) ", " (text::time(session.ledger().now()))
            ". Request " code { (request.id) } ", version " (request.version) ", digest " code { (request.digest) } "."
        }
    };
    Ok(visitor.page(format!("Payment record: {title}"), body).section(Section::Requests))
}

fn particulars(request: &Request, run: Option<Markup>) -> Markup {
    html! {
        section.card {
            h2 { "Payment" }
            @if request.erased { p.small { "Its text and its attachments have been erased." } }
            dl.facts {
                (terms::particulars(request))
                (fact("Bank reference", [html! { code { (request.bank_reference) } }]))
                (fact("Payment run", run))
                (fact("Asked by", [html! { (request.requested_by) ", " (text::time(request.created_at)) }]))
                (fact("Flags", request.flags.iter().map(|flag| html! { (rows::flag_name(*flag)) })))
            }
        }
    }
}

fn votes(request: &Request) -> Markup {
    let ending = request
        .resolved_by
        .as_ref()
        .filter(|name| request.approvals.iter().all(|vote| vote.by != **name) || request.state.is_void());
    html! {
        section.card {
            h2 { "Approval" }
            dl.facts {
                (fact("Rule", request.rule.as_deref().map(text::plain)))
                @for vote in &request.approvals {
                    dt { "Approved by" }
                    dd {
                        strong { (vote.by) } " " (capacity(vote)) ", " (text::time(vote.at))
                        @if vote.signed { ", signed with their key" } @else { ", on the server's word" }
                        @if let Some(reason) = &vote.reason { blockquote { (text::plain(reason)) } }
                    }
                }
                (fact("Votes", request.approvals.is_empty().then(|| html! { "None on these terms" })))
                (fact("Still to sign", request.waiting_for.iter().filter(|_| request.state == crate::State::Pending).map(|seat| text::plain(seat))))
                (fact("Ended by", ending.map(|name| html! { (name) })))
                (fact("Because", request.resolution_reason.as_deref().filter(|_| request.state.is_void()).map(text::plain)))
            }
        }
    }
}

/// Only admins and auditors are told what the bank says of an entry, so only their episodes have it.
fn bank(request: &Request, episodes: &[Episode]) -> Markup {
    let attempts = request.attempts();
    let facts = Vec::from_iter(attempts.iter().copied().flat_map(attempt_at_the_bank));
    let debits = attempts.iter().filter_map(|attempt| Some(attempt.debit?.entry));
    let returns = attempts.iter().filter_map(|attempt| attempt.returned.as_ref()?.entry);
    let entries = Vec::from_iter(debits.chain(returns).map(|entry| entry.to_string()));
    let is_an_entry = |episode: &&Episode| {
        episode.state.is_none()
            && episode.refusal.is_none()
            && entries.iter().any(|entry| episode.text.contains(entry))
    };
    html! {
        section.card {
            h2 { "At the bank" }
            dl.facts {
                @for (name, words) in &facts { (fact(name, [text::plain(words)])) }
                (fact("Statement", entries.is_empty().then(|| html! { "No entry is matched to it" })))
                (fact("Statement", episodes.iter().filter(is_an_entry).map(|episode| text::plain(&episode.text))))
            }
        }
    }
}

fn files(request: &Request) -> Markup {
    html! {
        section.card {
            h2 { "Attachments" }
            @if request.attachments.is_empty() { p.small { "It has none." } }
            @for file in &request.attachments {
                (attachments::figure(request, file))
                p.small.muted {
                    @if file.media_type == MediaType::Pdf { "A browser prints a PDF only by itself, so open it and print it too. " }
                    "SHA-256 " code { (file.sha256) }
                }
            }
        }
    }
}
