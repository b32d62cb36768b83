//! A ZIP of invoices for a payment run, and what became of each.

use std::collections::BTreeSet;

use axum::extract::Path;
use axum::http::StatusCode;
use maud::{Markup, html};

use super::rows;
use super::run::Clerks;
use crate::Refusal;
use crate::audit::text::count;
use crate::client::ClientError;
use crate::payments::Unfinished;
use crate::payments::invoices::{Invoices, Matched, Payment, Summary};
use crate::payments::runs::no_such_run;
use crate::server::web::layout::{self, Page, Section, Tone};
use crate::server::web::{Form, MAX_FILES_MIB, PageError, Posted, Visitor, text};

const VOID_VOTES: &str = "void_votes";

pub async fn show(visitor: Visitor, Path(run): Path<String>) -> Result<Page, PageError> {
    let clerks = Clerks::read(&visitor.session, &run).await?;
    if clerks.names().next().is_none() {
        return Err(no_such_run(&run).into());
    } else if !clerks.has(visitor.session.name()) {
        return Err(Refusal::forbidden("only the clerk of a run attaches its invoices").into());
    }
    page(&visitor, &run, &Form::default(), html! {}).await
}

/// A file that its payment has is passed over, so sending the form again does nothing twice.
pub async fn attach(Path(run): Path<String>, Posted { visitor, form }: Posted) -> Result<Page, PageError> {
    let turn = visitor.site.lists.turn().await?;
    let zip = form.file("zip").ok_or_else(|| Refusal::invalid("zip", "choose a ZIP"))?.bytes.clone();
    let (session, name, may_void_votes) =
        (visitor.session.clone(), run.clone(), form.filled(VOID_VOTES).is_some());
    let work = async move {
        let _turn = turn;
        let read = tokio::task::spawn_blocking(move || Invoices::read(&zip)).await;
        let invoices = read.map_err(|_| ClientError::invalid("the ZIP cannot be read"))??;
        let plan = invoices.plan(&session, &name, may_void_votes).await?;
        Ok::<_, ClientError>(plan.execute(&session, |_| {}).await)
    };
    let (outcome, status) = match super::to_the_end(work).await {
        Ok(Ok(summary)) => (outcome(&summary), StatusCode::OK),
        Ok(Err(Unfinished { done, error })) => {
            let why = error
                .refusal()
                .map_or("the ledger could not be reached".into(), |refusal| refusal.to_string());
            let stopped = problem("It stopped before the end. Send the ZIP again to do the rest", &why);
            (html! { (stopped) (outcome(&done)) }, StatusCode::CONFLICT)
        }
        Err(ClientError::Other { detail, .. }) => {
            (problem("Nothing was attached", &detail), StatusCode::BAD_REQUEST)
        }
        Err(error) => return Err(error.into()),
    };
    Ok(page(&visitor, &run, &form, outcome).await?.status(status))
}

fn problem(title: &str, detail: &str) -> Markup {
    layout::notice(Tone::Bad, title, html! { p.sentence { (text::plain(detail)) "." } })
}

async fn page(visitor: &Visitor, run: &str, form: &Form, outcome: Markup) -> Result<Page, PageError> {
    let (path, link) = (rows::run_path(run), super::run::link(&visitor.session, run).await?);
    let body = html! {
        (layout::heading("Attach invoices", html! { "To the payments of " (link) }))
        (outcome)
        form.card method="post" enctype="multipart/form-data" action={ (path) "/invoices" } {
            (visitor.csrf_field())
            label.field {
                span { "A ZIP of invoices " small { "up to " (MAX_FILES_MIB) " MiB" } }
                input type="file" name="zip" accept=".zip,application/zip" required;
            }
            p.small.muted {
                "Each file goes to the payment whose reference is in its name, such as " code { "ACME INV-1001.pdf" }
                ". If two payees use one reference, put the payee in the name too. A file that is in doubt is left out."
            }
            (form.field(VOID_VOTES, "Also attach to payments that have votes, which voids those").checkbox())
            div.actions { button.primary { "Attach" } }
        }
    };
    Ok(visitor.page("Attach invoices", body).section(Section::Runs).narrow())
}

fn outcome(Summary { matched, already_attached, ambiguous, left, payments_without }: &Summary) -> Markup {
    let link = |Payment { id, payee, reference }: &Payment| {
        html! { a href=(rows::request_path(*id)) { (text::plain(payee)) ", " (text::plain(reference)) } }
    };
    let attached = |Matched { file, payment, replaces, voids_votes, no_longer_passes }: &Matched| {
        row(
            file,
            html! {
                (link(payment))
                @if *replaces { " · in place of a file of that name" }
                @if *voids_votes > 0 { " · " (count(*voids_votes, "vote")) " voided" }
                @if *no_longer_passes { " · " (layout::badge(Tone::Warn, "No longer passes without a vote")) }
            },
        )
    };
    let in_doubt = ambiguous.iter().map(|it| {
        row(&it.file, html! { @for (nth, payment) in it.payments.iter().enumerate() { @if nth > 0 { " or " } (link(payment)) } })
    });
    let set_back =
        BTreeSet::from_iter(matched.iter().filter(|it| it.no_longer_passes).map(|it| it.payment.id));
    let tone =
        if ambiguous.is_empty() && left.is_empty() && set_back.is_empty() { Tone::Good } else { Tone::Warn };
    html! {
        (layout::notice(tone, format!("{} attached", count(matched.len(), "file")), html! {
            @if !set_back.is_empty() {
                p { (count(set_back.len(), "payment")) " had passed with no vote, and no longer can: the controls looked again." }
            }
            @match payments_without {
                0 => p { "Every payment of the run has an attachment." },
                1 => p { "1 payment of the run has no attachment." },
                many => p { (count(*many, "payment")) " of the run have no attachment." },
            }
        }))
        (list("Could be for more than one payment", in_doubt))
        (list("Left out", left.iter().map(|it| row(&it.file, html! { div.sentence { (text::plain(&it.why)) } }))))
        (list("Attached", matched.iter().map(attached)))
        (list("Already attached", already_attached.iter().map(attached)))
    }
}

fn row(file: &str, about: Markup) -> Markup {
    html! { li { div.what { span { (text::plain(file)) } div.small.muted { (about) } } } }
}

fn list(title: &str, rows: impl ExactSizeIterator<Item = Markup>) -> Markup {
    html! { @if rows.len() > 0 { h2 { (title) } ul.rows { @for row in rows { (row) } } } }
}
