//! One report: the question, its first rows, its totals and charts, and the whole as downloads.

use axum::extract::{Path, RawQuery};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use maud::{Markup, html};

use super::rows;
use crate::server::api::reports;
use crate::server::summary::state_name;
use crate::server::web::layout::Section;
use crate::server::web::{Form, PageError, Visitor, layout, zone};
use crate::{DatedBy, Position, Refusal, Report, ReportFormat, ReportKind, ReportQuery, State};

const USUAL_SAMPLE: &str = "25";

pub fn describe(kind: ReportKind) -> (&'static str, &'static str) {
    match kind {
        ReportKind::Population => ("Population", "Every request, in any state."),
        ReportKind::Decisions => ("Decisions", "Every vote and rejection, and whether it counted."),
        ReportKind::Access => ("Access", "Who could approve what, and when."),
        ReportKind::Changes => ("Changes", "Changes to the controls, to who may act, and to payees."),
        ReportKind::Exceptions => {
            ("Exceptions", "What the controls prevented, and what deserves a second look.")
        }
        ReportKind::Reconciliation => {
            ("Reconciliation", "What was released, beside what its executor and the bank say.")
        }
        ReportKind::TieOut => ("Tie-out", "Whether each account ties out to the bank's balances."),
        ReportKind::Aging => ("Aging", "What waits, on whom, and how long approvals take."),
        ReportKind::Sample => ("Sample", "Requests drawn in a way that anyone can repeat."),
    }
}

/// With `format` in the address, the answer is the file.
pub async fn show(
    visitor: Visitor,
    Path(kind): Path<String>,
    RawQuery(asked): RawQuery,
) -> Result<Response, PageError> {
    let kind = kind.parse().map_err(|_| Refusal::NotFound)?;
    visitor.session.oversight().await?;
    let by_default = format!("tz={}", zone::current().name().replace('+', "%2B"));
    let (form, keys) = (Form::of_query(asked.as_deref().unwrap_or(&by_default)), &visitor.site.app.keys);
    let (title, about) = describe(kind);
    let page = |form: &Form, position: Option<Position>, findings: Markup| {
        let body = html! { (layout::heading(title, about)) (question_form(kind, form, position)) (findings) };
        visitor.page(title, body).section(Section::Audit)
    };
    let refused = |mut form: Form, refusal: Refusal| {
        let why = layout::refused("No report was made", &refusal);
        form.refusal = Some(refusal);
        page(&form, None, why).status(StatusCode::BAD_REQUEST).into_response()
    };
    let query = match question(kind, &form) {
        Ok(query) => query,
        // A sample has no default, since its seed is the auditor's to choose.
        Err(_) if asked.is_none() => return Ok(page(&form, None, html! {}).into_response()),
        Err(refusal) => return Ok(refused(form, refusal)),
    };
    if let Some(format) = form.optional("format")? {
        return Ok(reports::download(&visitor.session, keys, &query, format).await?);
    }
    let digest = |mut report: Report| {
        let table = rows::table(&report.excerpt(rows::in_words)?, report.statement().rows);
        Ok((report.statement().position, html! { (table) section.card { (report.summary()) } }))
    };
    let (position, findings) = match reports::make(&visitor.session, keys, &query, digest).await {
        Ok(made) => made,
        // Only the log shows some faults of a question, such as a sample by value that needs a currency.
        Err(problem) => match problem.refusal() {
            Some(refusal @ Refusal::InvalidInput { .. }) => return Ok(refused(form, refusal)),
            _ => return Err(problem.into()),
        },
    };
    Ok(page(&form, Some(position), findings).into_response())
}

fn question(kind: ReportKind, form: &Form) -> Result<ReportQuery, Refusal> {
    let query = ReportQuery {
        from: form.optional("from")?,
        to: form.optional("to")?,
        tz: form.optional("tz")?,
        by: form.optional("by")?.unwrap_or(DatedBy::Submitted),
        states: Vec::from_iter(form.optional("state")?),
        position: form.optional("position")?.filter(|_| form.filled("show").is_none()).map(Position),
        size: form.optional("size")?,
        seed: form.optional("seed")?,
        by_value: form.optional("by_value")?.unwrap_or(false),
        currency: form.optional("currency")?,
        account: form.optional("account")?,
        ..ReportQuery::new(kind)
    };
    query.check().map(|()| query)
}

/// The downloads are buttons of the same form, so they answer the question as it is typed. They keep the page's
/// position, so the files hold the very rows that the page adds up. Only Show moves on to the latest event.
fn question_form(kind: ReportKind, form: &Form, position: Option<Position>) -> Markup {
    let zones = Vec::from_iter(chrono_tz::TZ_VARIANTS.iter().map(|zone| (zone.name(), zone.name())));
    let states = State::ALL.iter().map(|state| (state.as_str(), state_name(*state)));
    let states = Vec::from_iter([("", "Any")].into_iter().chain(states));
    html! {
        form.card method="get" {
            div.fields.question {
                (form.field("from", "From").input("date", None))
                (form.field("to", "To").hint("included").input("date", None))
                (form.field("tz", "Time zone").or("UTC").select(&zones))
                @if matches!(kind, ReportKind::Population | ReportKind::Sample) {
                    (form.field("by", "Dated by").select(&[("submitted", "Submission"), ("executed", "Execution"), ("booked", "Booking date")]))
                    (form.field("state", "State").select(&states))
                }
                @if kind == ReportKind::Sample {
                    (form.field("size", "How many").or(USUAL_SAMPLE).required().input("text", Some("numeric")))
                    (form.field("seed", "Seed").hint("any word").required().line())
                    (form.field("by_value", "Chance").select(&[("false", "Equal"), ("true", "By value")]))
                    (form.field("currency", "Currency").hint("by value").line())
                }
                @if kind == ReportKind::TieOut { (form.field("account", "Account").hint("all, if empty").line()) }
                button.primary name="show" value="yes" { "Show" }
            }
            @if let Some(position) = position { input type="hidden" name="position" value=(position); }
            div.actions role="group" aria-label="Download the rows" {
                span.small.muted { "Download" }
                @for format in ReportFormat::ALL {
                    button.small name="format" value=(format) { (format.as_str().to_uppercase()) }
                }
            }
        }
    }
}
