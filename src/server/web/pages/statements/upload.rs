//! The upload of a statement: a comparison that writes nothing, and then the record of exactly that.

use std::collections::BTreeSet;

use axum::response::{IntoResponse, Response};
use maud::{Markup, html};

use super::{comparison, findings, options};
use crate::audit::text::{count, number};
use crate::client::ClientError;
use crate::domain::Transition;
use crate::files::list::Column;
use crate::files::statement::{self, Options};
use crate::payments::profiles;
use crate::payments::statement::{Reconciliation, Settlement, StatementOptions};
use crate::server::web::layout::{self, Page, Section, Tone};
use crate::server::web::pages::upload::file::{ChosenFile, LIMITS, digest_of, in_turn};
use crate::server::web::pages::upload::profiles::{Profiles, SAVE_AS, name_field};
use crate::server::web::pages::upload::question::{self, Control, Question};
use crate::server::web::pages::{listing, rows};
use crate::server::web::queue::until_sent;
use crate::server::web::{Access, Form, PageError, Posted, Visitor, text};
use crate::{Digest, RequestId, Session};

pub const PATH: &str = "/statements/upload";

/// What a form asks for.
struct Order {
    file: ChosenFile,
    reading: Options,
    comparing: StatementOptions,
    /// That of the preview, if it is to be recorded.
    seen: Option<Digest>,
    save_as: Option<String>,
}

enum Outcome {
    Compared(Preview),
    Recorded(Markup),
}

struct Preview {
    comparison: Markup,
    digest: Digest,
    /// What the button does, if there is anything that the visitor can do.
    action: Option<String>,
}

pub fn title(visitor: &Visitor) -> &'static str {
    if visitor.access == Access::Auditor { "Compare a statement" } else { "Load a statement" }
}

pub async fn show(visitor: Visitor) -> Result<Page, PageError> {
    visitor.session.oversight().await?;
    let (form, accounts) = (Form::default(), visitor.session.accounts().await?);
    let profiles = Profiles::<Options>::of(&visitor.session, &form).await?;
    let body = html! {
        (layout::heading(title(&visitor), "Take it as your bank gives it. You will see how it compares, and that writes nothing."))
        form.card method="post" action=(PATH) enctype="multipart/form-data" {
            (visitor.csrf_field())
            (ChosenFile::field("camt, MT940, BAI2, OFX, CSV, a workbook or a ZIP"))
            @if let Some(field) = options::account(&form, &accounts).filter(|_| accounts.len() > 1) { (field) }
            (profiles.choice(&form))
            div.actions { button.primary { "Compare" } }
        }
    };
    Ok(visitor.page(title(&visitor), body).section(Section::Statements).narrow())
}

pub async fn preview(posted: Posted) -> Result<Response, PageError> {
    answer(posted, None).await
}

pub async fn record(posted: Posted) -> Result<Response, PageError> {
    posted.visitor.ensure_changes_things()?;
    let seen = posted.form.value("previewed")?;
    answer(posted, Some(seen)).await
}

async fn answer(Posted { visitor, mut form }: Posted, seen: Option<Digest>) -> Result<Response, PageError> {
    visitor.session.oversight().await?;
    let (file, accounts) = (ChosenFile::of(&form)?, visitor.session.accounts().await?);
    let profiles = Profiles::<Options>::of(&visitor.session, &form).await?;
    let outcome = match options::parse(&form) {
        Ok((reading, comparing)) => {
            let reading = match profiles.chosen() {
                Some(profile) => reading.with_profile(profile),
                None => reading,
            };
            let order = Order {
                file: file.clone(),
                reading,
                comparing,
                seen,
                save_as: form.filled(SAVE_AS).map(String::from),
            };
            in_turn(&visitor, async move |session| load(&session, order).await).await
        }
        Err(refusal) => Err(ClientError::from(form.refusal.insert(refusal).clone()).into()),
    };
    let controls = |columns: &[Column]| {
        let profile: Control = ("profile".into(), profiles.choice(&form));
        Vec::from_iter(options::controls(&form, &accounts, columns).into_iter().chain([profile]))
    };
    let heading = layout::heading("Check the statement", text::plain(&file.name));
    let page = match &outcome {
        Ok(Outcome::Recorded(result)) => visitor.page("The statement is recorded", result.clone()).narrow(),
        Ok(Outcome::Compared(preview)) => {
            let inside = html! {
                (heading)
                @if seen.is_some() && preview.action.is_some() { (question::changed_since()) }
                (preview.comparison)
                (choices(&visitor, &form, controls(&[]), preview.action.as_deref()))
            };
            visitor.page("Check the statement", file.form(&visitor, PATH, Some(preview.digest), inside))
        }
        Err(asked) => {
            let mut controls = controls(&asked.columns);
            controls.extend([
                (options::EXCLUDE.into(), options::exclusions(&form)),
                (SAVE_AS.into(), name_field(&form)),
            ]);
            let inside = html! { (heading) (asked.ask(controls, PATH)) };
            visitor
                .page("Check the statement", file.form(&visitor, PATH, None, inside))
                .status(asked.status)
                .narrow()
        }
    };
    Ok(until_sent(page.section(Section::Statements).into_response(), form.turn.take()).await)
}

async fn load(
    session: &Session,
    Order { file, reading, comparing, seen, save_as }: Order,
) -> Result<Outcome, Question> {
    let statement = statement::parse(&file.bytes, &reading).map_err(|error| options::question(&error))?;
    if statement.entries.len() > LIMITS.rows {
        return Err(Question::new(
            &format!("a page takes {} entries; download a shorter period", number(LIMITS.rows)),
            None,
        ));
    }
    let mut plan =
        Reconciliation::plan(session, &statement, comparing).await.map_err(|error| match error.code() {
            "usage" => Question::new(&error, Some(options::ACCOUNT.into())),
            _ => error.into(),
        })?;
    let paid = plan.to_settle();
    let for_others = match plan.may_record() {
        true => session
            .closed_to(&Transition::Reconcile { delivered: true }, &paid)
            .await
            .map_err(ClientError::from)?,
        false => BTreeSet::new(),
    };
    let digest = digest_of(&(plan.comparison(), plan.coverages(), &paid, &for_others, plan.is_on_record()));
    if seen != Some(digest) {
        let accounts = session.accounts().await.map_err(ClientError::from)?;
        let to_settle = Vec::from_iter(paid.iter().copied().filter(|id| !for_others.contains(id)));
        let listed = session.several(&to_settle[..to_settle.len().min(listing::MAX_LISTED)]).await;
        let comparison = html! {
            (comparison::of(&statement, &plan, &accounts))
            (comparison::to_settle(&listed.map_err(ClientError::from)?, to_settle.len()))
            (left_for_others(&for_others))
        };
        return Ok(Outcome::Compared(Preview { comparison, digest, action: action(&plan, to_settle.len()) }));
    }
    if let Some(name) = save_as {
        profiles::save(session, &statement.profile(name)).await?;
    }
    plan.record(session, |_| {}).await?;
    plan.leave_open(for_others.iter().copied());
    let settlement = plan.settle(session, |_| {}).await.map_err(|stop| stop.error)?;
    Ok(Outcome::Recorded(result(&plan, &settlement, &for_others)))
}

fn action(plan: &Reconciliation<'_>, to_settle: usize) -> Option<String> {
    match (plan.is_on_record(), to_settle) {
        _ if !plan.may_record() => None,
        (true, 0) => None,
        (true, _) => Some(format!("Mark {} as paid", number(to_settle))),
        (false, 0) => Some("Record it".into()),
        (false, _) => Some(format!("Record, and mark {} as paid", number(to_settle))),
    }
}

fn left_for_others(payments: &BTreeSet<RequestId>) -> Markup {
    html! {
        @if !payments.is_empty() {
            (layout::notice(Tone::Info, format!("You cannot mark {} as paid", count(payments.len(), "payment")), html! {
                p { "Whoever released a payment may not settle it. Another admin does, by loading this file too." }
            }))
        }
    }
}

fn choices(visitor: &Visitor, form: &Form, controls: Vec<Control>, action: Option<&str>) -> Markup {
    let is_an_auditor = visitor.access == Access::Auditor;
    html! {
        section.card {
            h2 { "Exclusions" }
            (options::exclusions(form))
            p.small.muted { "Each debit that they cover goes on record with the admin's name. One that concerns a request is never covered." }
            div.actions { button { "Compare again" } }
        }
        details.card {
            summary { "Read it another way" }
            div.stack {
                (question::fields(controls))
                @if !is_an_auditor { (name_field(form)) }
                div.actions { button { "Compare again" } }
            }
        }
        div.bar {
            a href=(PATH) { "Another file" }
            @match action {
                Some(action) => button.primary formaction="/statements/upload/record" { (action) },
                None if is_an_auditor => strong { "Only an admin can record it." },
                None => strong { "It is on record already." },
            }
        }
    }
}

fn result(plan: &Reconciliation<'_>, settlement: &Settlement, for_others: &BTreeSet<RequestId>) -> Markup {
    let open = plan.findings() + plan.comparison().other_findings;
    let lead = format!(
        "Entries new to the books: {}. Payments marked as paid: {}.",
        number(plan.comparison().new_entries),
        number(settlement.settled.len())
    );
    html! {
        (layout::heading("The statement is recorded", lead))
        (left_for_others(for_others))
        @if !settlement.refused.is_empty() {
            (layout::notice(Tone::Bad, "These could not be marked as paid", html! {
                @for (id, why) in settlement.refused.iter().take(listing::MAX_LISTED) {
                    p { a href=(rows::request_path(*id)) { (id.bank_reference()) } ": " (text::plain(&why.to_string())) }
                }
                (listing::more(settlement.refused.len()))
            }))
        }
        div.actions {
            @if open > 0 { a.button.primary href=(findings::PATH) { "Work through the findings" } }
            a.button.primary[open == 0] href=(super::PATH) { "See whether it ties out" }
        }
    }
}
