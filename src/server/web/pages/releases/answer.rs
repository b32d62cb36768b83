//! The upload of a bank's status report or returns: what it would change, and then exactly that.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use axum::response::{IntoResponse, Response};
use maud::{Markup, html};

use crate::audit::text::{count, number};
use crate::payments::releases::{ReportedPayment, StatusEffect, StatusReport, StatusSummary};
use crate::server::web::layout::{self, Page, Section, Tone};
use crate::server::web::pages::listing::{self, MAX_LISTED};
use crate::server::web::pages::rows;
use crate::server::web::pages::upload::file::{ChosenFile, digest_of, in_turn};
use crate::server::web::pages::upload::question::{self, Question};
use crate::server::web::queue::until_sent;
use crate::server::web::{PageError, Posted, Visitor, text};
use crate::{Digest, Error, Request};

pub const PATH: &str = "/releases/answer";
const TITLE: &str = "Load the bank's answer";
/// The commonest codes for why a payment did not arrive, in ISO 20022 and in NACHA.
const REASONS: [(&str, &str); 12] = [
    ("AC01", "The account number is wrong"),
    ("AC03", "The payee's account number is wrong"),
    ("AC04", "The account is closed"),
    ("AC06", "The account is blocked"),
    ("AG01", "The account does not allow such a payment"),
    ("AM04", "There is not enough money in the account"),
    ("RC01", "The bank's code is wrong"),
    ("R02", "The account is closed"),
    ("R03", "There is no such account"),
    ("R04", "The account number is wrong"),
    ("R16", "The account is frozen"),
    ("R23", "The payee refused it"),
];

pub async fn show(visitor: Visitor) -> Result<Page, PageError> {
    visitor.ensure_changes_things()?;
    let body = html! {
        (layout::heading(TITLE, "It says which payments of a release the bank has paid, rejected or returned."))
        form.card method="post" action=(PATH) enctype="multipart/form-data" {
            (visitor.csrf_field())
            (ChosenFile::field("a pain.002 status report or NACHA returns"))
            p.muted { "You will see what it says before anything is recorded." }
            div.actions { button.primary { "Preview" } }
        }
    };
    Ok(visitor.page(TITLE, body).section(Section::Releases).narrow())
}

pub async fn preview(posted: Posted) -> Result<Response, PageError> {
    answer(posted, None).await
}

pub async fn record(posted: Posted) -> Result<Response, PageError> {
    let seen = posted.form.value("previewed")?;
    answer(posted, Some(seen)).await
}

/// With `seen`, it records the report if its effects are still those.
async fn answer(Posted { visitor, mut form }: Posted, seen: Option<Digest>) -> Result<Response, PageError> {
    let file = ChosenFile::of(&form)?;
    let bytes = file.bytes.clone();
    let loaded = in_turn::<_, Question>(&visitor, async move |session| {
        let report = StatusReport::plan(&session, &bytes).await?;
        let is_as_seen = seen == Some(digest_of(report.summary()));
        Ok(if is_as_seen { report.execute(&session).await? } else { report.summary().clone() })
    });
    let page = match loaded.await {
        Err(asked) => {
            let inside =
                html! { (layout::heading(TITLE, text::plain(&file.name))) (asked.ask(Vec::new(), PATH)) };
            visitor.page(TITLE, file.form(&visitor, PATH, None, inside)).status(asked.status).narrow()
        }
        Ok(summary) if summary.dry_run => {
            let changes = changes(&summary).count();
            let (said, may_record) = (said(&visitor, &summary).await?, may_record(&visitor, &summary).await?);
            let inside = html! {
                (layout::heading("Check the bank's answer", text::plain(&file.name)))
                @if seen.is_some() && changes > 0 { (question::changed_since()) }
                (said)
                div.bar {
                    a href=(PATH) { "Choose another file" }
                    @if changes == 0 { strong { "There is nothing new to record." } }
                    @else if may_record { button.primary formaction="/releases/answer/record" { "Record " (count(changes, "outcome")) } }
                    @else { strong { "Only whoever made the release, or an admin, can record it." } }
                }
            };
            visitor.page(TITLE, file.form(&visitor, PATH, Some(digest_of(&summary)), inside))
        }
        Ok(summary) => {
            let (said, recorded) =
                (said(&visitor, &summary).await?, count(changes(&summary).count(), "outcome"));
            visitor.page(
                TITLE,
                html! { (layout::heading(format!("{recorded} recorded"), text::plain(&file.name))) (said) },
            )
        }
    };
    Ok(until_sent(page.section(Section::Releases).into_response(), form.turn.take()).await)
}

fn changes(summary: &StatusSummary) -> impl Iterator<Item = &ReportedPayment> {
    summary.payments.iter().filter(|payment| payment.effect != StatusEffect::Unchanged)
}

/// The right is the same for all the payments of one release.
async fn may_record(visitor: &Visitor, summary: &StatusSummary) -> Result<bool, Error> {
    let one_of_each = BTreeMap::from_iter(changes(summary).map(|payment| (payment.release, payment.id)));
    for (release, id) in one_of_each {
        if !visitor.session.may_report(release, id).await? {
            return Ok(false);
        }
    }
    Ok(true)
}

async fn said(visitor: &Visitor, summary: &StatusSummary) -> Result<Markup, Error> {
    let mut counts = BTreeMap::<_, usize>::new();
    summary.payments.iter().for_each(|payment| *counts.entry(payment.effect).or_default() += 1);
    let releases = BTreeSet::from_iter(summary.payments.iter().map(|payment| payment.release));
    let problems = summary.payments.iter().filter(|payment| payment.problem.is_some()).count();
    let unknown = Vec::from_iter(
        summary.unknown.iter().map(|it| format!("{} ({}): {}", it.name, it.answer, it.problem)),
    );

    // What did not simply go through comes first.
    let mut listed = Vec::from_iter(&summary.payments);
    listed.sort_by_key(|it| {
        (
            it.problem.is_none(),
            it.warning.is_none(),
            matches!(it.effect, StatusEffect::Paid | StatusEffect::Unchanged),
        )
    });
    listed.truncate(MAX_LISTED);
    let requests = visitor.session.several(&Vec::from_iter(listed.iter().map(|payment| payment.id))).await?;
    let requests = HashMap::<_, _>::from_iter(requests.iter().map(|request| (request.id, request)));
    Ok(html! {
        @if !unknown.is_empty() { (layout::notice(Tone::Bad, "It speaks of what is not among your releases", listing::sentences(&unknown))) }
        @if problems > 0 {
            (layout::notice(Tone::Bad, format!("Ask the bank about {}", count(problems, "payment")), html! { p { "They come first below, each with the reason." } }))
        }
        @if !counts.is_empty() {
            section.card {
                h2 { "About " @for (index, id) in releases.iter().take(MAX_LISTED).enumerate() { @if index > 0 { ", " } a href=(super::path(*id)) { (id) } } }
                ul.seats {
                    @for (effect, total) in counts {
                        @let (_, name, meaning) = in_words(effect);
                        li { span { (name) " " small { (meaning) } } strong { (number(total)) } }
                    }
                }
            }
        }
        ul.rows { @for payment in listed { @if let Some(request) = requests.get(&payment.id) { li { (row(payment, request)) } } } }
        (listing::more(summary.payments.len()))
    })
}

fn row(payment: &ReportedPayment, request: &Request) -> Markup {
    let (tone, name, _) = in_words(payment.effect);
    let codes = || payment.answer.split(|c: char| !c.is_ascii_alphanumeric());
    let details = html! {
        (listing::particulars(request.reference.iter().chain([&payment.answer])))
        @for (_, meaning) in REASONS.iter().filter(|(code, _)| codes().any(|given| given == *code)) { p { (meaning) } }
        @for remark in payment.problem.iter().chain(&payment.warning) { p.sentence.why { (text::plain(remark)) } }
    };
    let much =
        html! { @if let Some(amount) = rows::amount(request) { (amount) } (layout::badge(tone, name)) };
    listing::payment(payment.id, request.payee.as_deref(), details, much)
}

fn in_words(effect: StatusEffect) -> (Tone, &'static str, &'static str) {
    match effect {
        StatusEffect::Paid => (Tone::Good, "Paid", ""),
        StatusEffect::Rejected => {
            (Tone::Bad, "Rejected", "can go into another file, after new approvals if the controls say so")
        }
        StatusEffect::Duplicate => {
            (Tone::Warn, "Sent twice", "the first copy may have been paid, so somebody must find out")
        }
        StatusEffect::Doubted => (
            Tone::Warn,
            "Perhaps paid",
            "it had been given up, and is not released again until somebody finds out",
        ),
        StatusEffect::Returned => (Tone::Bad, "Returned", "the money comes back"),
        StatusEffect::Unchanged => {
            (Tone::Plain, "No change", "still under way, in question, or on record already")
        }
    }
}
