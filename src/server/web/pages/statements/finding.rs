//! One finding: what the bank says, the payments that it may be for, and the proposal that would end it.

use std::slice;

use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};

use super::account_name;
use super::findings::{self, kind_name, path};
use crate::client::{Client, ClientError};
use crate::payments::findings::{Disputed, Findings};
use crate::payments::statement::{LikelyMatch, Sign};
use crate::server::web::layout::{self, Page, Section, Tone};
use crate::server::web::pages::request::terms::fact;
use crate::server::web::pages::{listing, rows};
use crate::server::web::{Access, Form, PageError, Posted, Visitor, text};
use crate::{Command, FindingKind, OpenFinding, Refusal, Request, Side};

/// Of the requests that it concerns, and of those that are typed in.
const MAX_REQUESTS: usize = 100;

#[derive(Clone, Copy)]
enum Ending {
    Match,
    Clear,
}

pub async fn show(visitor: Visitor, Path(id): Path<String>) -> Result<Page, PageError> {
    page(&visitor, &Findings::read(&visitor.session).await?, &id, &Form::default()).await
}

pub async fn match_it(Path(id): Path<String>, posted: Posted) -> Result<Response, PageError> {
    end(&id, Ending::Match, posted).await
}

pub async fn clear(Path(id): Path<String>, posted: Posted) -> Result<Response, PageError> {
    end(&id, Ending::Clear, posted).await
}

/// A finding that has a proposal gets no second one: its page shows the first, and what was typed for the second.
async fn end(id: &str, ending: Ending, Posted { visitor, mut form }: Posted) -> Result<Response, PageError> {
    visitor.ensure_changes_things()?;
    let findings = Findings::read(&visitor.session).await?;
    let Ok(finding) = findings.find(id) else { return Ok(gone(&visitor).into_response()) };
    if let Some(first) = findings.proposal_for(finding) {
        let first = visitor.session.request(first).await?;
        let is_a_second_click =
            first.requested_by == *visitor.session.name() && first.reason.as_deref() == grounds(&form);
        if !is_a_second_click {
            form.refusal =
                Some(Refusal::forbidden(format!("{} has already asked to end it", first.requested_by)));
            return Ok(page(&visitor, &findings, id, &form)
                .await?
                .status(StatusCode::CONFLICT)
                .into_response());
        }
    } else if let Err(error) = propose(&visitor, &findings, finding, ending, &form).await {
        form.refusal = Some(match error.refusal() {
            Some(refusal) => refusal,
            None if matches!(error, ClientError::Other { .. }) => Refusal::invalid("others", error),
            None => return Err(error.into()),
        });
        return Ok(page(&visitor, &findings, id, &form)
            .await?
            .status(StatusCode::BAD_REQUEST)
            .into_response());
    }
    Ok(Redirect::to(&path(finding.id)).into_response())
}

fn grounds(form: &Form) -> Option<&str> {
    form.filled("note").or(form.filled("reason"))
}

async fn propose(
    visitor: &Visitor,
    findings: &Findings,
    finding: &OpenFinding,
    ending: Ending,
    form: &Form,
) -> Result<(), ClientError> {
    let id = finding.id.to_string();
    let (proposal, reason) = match ending {
        Ending::Match => {
            let (named, mut requests) =
                (Vec::from_iter(form.all("request").chain(form.lines("others"))), Vec::new());
            if !(1..=MAX_REQUESTS).contains(&named.len()) {
                return Err(Refusal::invalid(
                    "others",
                    format!("tick or name from 1 to {MAX_REQUESTS} payments"),
                )
                .into());
            }
            for name in named {
                requests.push(visitor.session.resolve(name).await?);
            }
            requests.sort();
            requests.dedup();
            (findings.matching(&id, requests)?, form.value::<String>("note")?)
        }
        Ending::Clear => {
            let is_struck = finding.kind == FindingKind::Disputed && !form.value::<bool>("booked")?;
            let disputed = if is_struck { Disputed::Strike } else { Disputed::Keep };
            (findings.clearing(&[id], disputed)?, form.value::<String>("reason")?)
        }
    };
    visitor
        .session
        .run(Command::propose(proposal).reason(reason).idempotency_key(form.idempotency_key()?))
        .await?;
    Ok(())
}

fn gone(visitor: &Visitor) -> Page {
    let body = layout::empty(
        "This finding is not open",
        html! {
            p { "A later statement, or two admins, may have ended it." }
            div.actions { a.button href=(findings::PATH) { "Open findings" } }
        },
    );
    visitor
        .page("Finding", html! { h1.unseen { "Finding" } (body) })
        .section(Section::Statements)
        .status(StatusCode::NOT_FOUND)
}

async fn page(visitor: &Visitor, findings: &Findings, id: &str, form: &Form) -> Result<Page, PageError> {
    let Ok(finding) = findings.find(id) else { return Ok(gone(visitor)) };
    let likely =
        findings.listed(slice::from_ref(finding)).pop().map(|it| it.likely_matches).unwrap_or_default();
    let proposal = match findings.proposal_for(finding) {
        Some(id) => Some(visitor.session.request(id).await?),
        None => None,
    };
    let may_propose = proposal.is_none() && visitor.access == Access::Admin;
    let (title, mut ids) = match proposal.as_ref().and_then(Request::proposed_for_the_books) {
        Some(proposed) if proposed.requests().next().is_some() => {
            ("It would be matched with", Vec::from_iter(proposed.requests()))
        }
        _ => ("It concerns", finding.requests.clone()),
    };
    ids.retain(|id| proposal.is_some() || likely.iter().all(|offered| offered.id != *id));
    let concerned = visitor.session.several(&ids[..ids.len().min(MAX_REQUESTS)]).await?;
    let mut untouched =
        findings.all().iter().filter(|it| it.id != finding.id && findings.proposal_for(it).is_none());
    let next = untouched.clone().find(|it| it.id > finding.id).or(untouched.next());
    let body = html! {
        @if let Some(refusal) = &form.refusal { (layout::refused("Nothing was proposed", refusal)) }
        div.spread {
            (layout::heading(kind_name(finding.kind), html! { span.sentence.block { (text::plain(&finding.reason)) "." } }))
            @if let Some(amount) = finding.amount { p.figure { (listing::balance(amount, finding.book.currency)) } }
        }
        @if let Some(proposal) = &proposal {
            (proposed(proposal))
            @if let Some(words) = grounds(form) { section.card { h2 { "What you typed, which was not sent" } p { (text::plain(words)) } } }
        }
        section.card { h2 { "Details" } (details(findings, finding)) }
        @if !concerned.is_empty() {
            h2 { (title) @if ids.len() > MAX_REQUESTS { ", among others" } }
            ul.rows.links { @for request in &concerned { li { (rows::row(request, rows::state_badge(request))) } } }
        }
        @if may_propose {
            @if finding.can_be_matched() { (match_form(visitor, finding, &likely, form)) }
            (clear_form(visitor, finding, form, likely.is_empty()))
        } @else if proposal.is_none() && !likely.is_empty() {
            h2 { "It may be for" }
            ul.rows { @for payment in &likely { li { (likely_row(payment)) } } }
        }
        div.actions {
            @if let Some(next) = next { a.button.primary[proposal.is_some()] href=(path(next.id)) { "Next finding" } }
            a.small href=(findings::PATH) { "All findings" }
        }
    };
    Ok(visitor.page(kind_name(finding.kind), body).section(Section::Statements).narrow())
}

fn proposed(proposal: &Request) -> Markup {
    layout::notice(
        Tone::Info,
        "A proposal to end it waits for a second admin",
        html! {
            p {
                a href=(rows::request_path(proposal.id)) { (rows::title(proposal)) } ", by " (proposal.requested_by) " "
                (text::relative(proposal.created_at)) @if let Some(reason) = &proposal.reason { ": " (text::plain(reason)) }
            }
        },
    )
}

fn details(findings: &Findings, finding: &OpenFinding) -> Markup {
    let entry = finding.entry.and_then(|id| findings.books().entry(id));
    let words = entry.and_then(|entry| entry.text.as_ref());
    let name = account_name(&finding.book, findings.accounts().get(&finding.book).copied().flatten());
    let when = match entry.map(|entry| entry.booking.side) {
        Some(Side::Debit) => "Money out",
        Some(Side::Credit) => "Money in",
        None => "Day",
    };
    let statement = finding.statement.and_then(|id| findings.books().statement(id));
    html! {
        dl.facts {
            (fact(when, [listing::day(finding.date)]))
            (fact("Our account", [text::plain(&name)]))
            (fact("Other party", words.and_then(|it| it.party.as_deref()).map(text::plain)))
            (fact("Their account", words.and_then(|it| it.account.as_deref()).map(text::plain)))
            (fact("Bank's text", words.filter(|it| !it.text.is_empty()).map(|it| text::plain(&it.text))))
            (fact("Ordered as", entry.and_then(|it| it.booking.ordered).map(|it| text::money(it.amount(), it.currency()))))
            (fact("Statement", statement.map(|it| listing::days(it.coverage.from, it.coverage.to))))
            (fact("Loaded by", statement.map(|it| html! { (it.by) })))
        }
    }
}

/// Nothing starts ticked: a guess must not be taken by accident.
fn match_form(visitor: &Visitor, finding: &OpenFinding, likely: &[LikelyMatch], form: &Form) -> Markup {
    let inside = html! {
        form.stack.close method="post" action={ (path(finding.id)) "/match" } {
            (visitor.csrf_field())
            (Form::key_field())
            ul.rows {
                @for payment in likely {
                    @let id = payment.id.to_string();
                    li {
                        label.tick {
                            input type="checkbox" name="request" value=(id) checked[form.all("request").any(|it| it == id)];
                            span.unseen { "Match " (payment.id.bank_reference()) }
                        }
                        (likely_row(payment))
                    }
                }
            }
            (form.field("others", if likely.is_empty() { "Payments" } else { "Other payments" }).hint("their bank references, one a line").area())
            (form.field("note", "Why they belong together").required().area())
            div.actions { button.primary { "Ask to match" } }
        }
    };
    html! {
        @if likely.is_empty() {
            details.card open[form.filled("note").is_some()] { summary { "Match it with payments" } (inside) }
        } @else {
            section.card { h2 { "Match it with payments" } p.small.muted { "These are guesses. A second admin approves the match." } (inside) }
        }
    }
}

fn likely_row(payment: &LikelyMatch) -> Markup {
    let sign = |sign: &Sign| match sign {
        Sign::Named => "Named in the finding",
        Sign::Reference => "Same reference",
        Sign::Payee => "Similar name",
        Sign::SameAmount => "Same amount",
        Sign::NearAmount => "Nearly the amount",
    };
    let details = html! {
        (listing::particulars(payment.reference.iter().chain(&payment.account)))
        div.badges {
            @if payment.went_elsewhere { (layout::badge(Tone::Bad, "The bank names another account")) }
            @for words in payment.signs.iter().map(sign) { (layout::badge(Tone::Plain, words)) }
        }
    };
    let much = html! { (text::money(payment.amount, payment.currency)) small { "released " (listing::day(payment.released)) } };
    listing::payment(payment.id, payment.payee.as_deref(), details, much)
}

fn clear_form(visitor: &Visitor, finding: &OpenFinding, form: &Form, is_open: bool) -> Markup {
    let choices = [
        ("", "Choose"),
        ("true", "Yes: keep it in the books"),
        ("false", "No: strike it, and undo any match"),
    ];
    html! {
        details.card open[is_open || form.filled("reason").is_some()] {
            summary { "Clear it with a reason" }
            form.stack.close method="post" action={ (path(finding.id)) "/clear" } {
                (visitor.csrf_field())
                (Form::key_field())
                p.small.muted { "A second admin approves that, and it stays in the reports with your reason." }
                @if finding.kind == FindingKind::Disputed { (form.field("booked", "Did the bank book it?").required().select(&choices)) }
                (form.field("reason", "Why it is in order").required().area())
                div.actions { button { "Ask to clear" } }
            }
        }
    }
}
