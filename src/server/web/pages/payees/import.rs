//! The upload of a supplier list: a preview that writes nothing, and then the requests that it showed.

use axum::response::{IntoResponse, Response};
use maud::{Markup, html};

use crate::audit::text::{count, number};
use crate::client::ClientError;
use crate::files::list::Column;
use crate::files::suppliers::{self, Field, Options, SupplierError, SupplierList};
use crate::payments::payees::{PayeeImport, ProposedPayee, Summary};
use crate::server::web::layout::{self, Page, Section, Tone};
use crate::server::web::pages::upload::file::{ChosenFile, LIMITS, digest_of, in_turn};
use crate::server::web::pages::upload::options::{self, Setting};
use crate::server::web::pages::upload::question::{self, Control, Question};
use crate::server::web::pages::{listing, rows};
use crate::server::web::queue::until_sent;
use crate::server::web::{Access, Form, PageError, Posted, Visitor, text};
use crate::{Digest, Session, State};

const PATH: &str = "/payees/import";
const TITLE: &str = "Load a supplier list";

enum Outcome {
    /// With the columns that were read.
    Planned(Summary, Markup),
    Proposed(Summary),
}

pub async fn show(visitor: Visitor) -> Result<Page, PageError> {
    visitor.ensure_changes_things()?;
    let body = html! {
        (layout::heading(TITLE, "Each payee that is new or has changed becomes a request, for somebody else to approve."))
        form.card method="post" action=(PATH) enctype="multipart/form-data" {
            (visitor.csrf_field())
            (ChosenFile::field("CSV, TSV, XLSX, XLS or ODS"))
            p.muted { "It needs a column of names. You will see how it compares with the register before anything is asked for." }
            div.actions { button.primary { "Preview" } }
        }
    };
    Ok(visitor.page(TITLE, body).section(Section::Payees).narrow())
}

pub async fn preview(posted: Posted) -> Result<Response, PageError> {
    answer(posted, None).await
}

pub async fn propose(posted: Posted) -> Result<Response, PageError> {
    let seen = posted.form.value("previewed")?;
    answer(posted, Some(seen)).await
}

/// With `seen`, it makes the requests if the plan is still that one.
async fn answer(Posted { visitor, mut form }: Posted, seen: Option<Digest>) -> Result<Response, PageError> {
    visitor.ensure_changes_things()?;
    let file = ChosenFile::of(&form)?;
    let options = Options {
        map: options::map(&form, Field::ALL),
        skip_invalid: form.filled(&Setting::SkipInvalid.name()).is_some(),
        sheet: form.optional(&Setting::Sheet.name())?,
        encoding: form.optional(&Setting::Encoding.name())?,
        limits: LIMITS,
    };
    let (copy, resubmit) = (file.clone(), form.filled("resubmit").is_some());
    let outcome =
        in_turn(&visitor, async move |session| load(&session, &copy, &options, resubmit, seen).await).await;
    let heading = layout::heading("Check the supplier list", text::plain(&file.name));
    let page = match outcome {
        Ok(Outcome::Proposed(summary)) => visitor.page("The list is in", result(&summary)).narrow(),
        Ok(Outcome::Planned(summary, columns)) => {
            let inside = html! {
                (heading)
                @if seen.is_some() && !summary.proposals.is_empty() { (question::changed_since()) }
                (plan(&visitor, &summary, columns, controls(&form, &[])))
            };
            visitor.page(TITLE, file.form(&visitor, PATH, Some(digest_of(&summary)), inside))
        }
        Err(asked) => {
            let inside = html! { (heading) (asked.ask(controls(&form, &asked.columns), PATH)) };
            visitor.page(TITLE, file.form(&visitor, PATH, None, inside)).status(asked.status).narrow()
        }
    };
    Ok(until_sent(page.section(Section::Payees).into_response(), form.turn.take()).await)
}

async fn load(
    session: &Session,
    file: &ChosenFile,
    options: &Options,
    resubmit: bool,
    seen: Option<Digest>,
) -> Result<Outcome, Question> {
    let list = suppliers::parse(&file.bytes, options).map_err(|error| match &error {
        SupplierError::Table(cause) => Question::of_table(&error, cause),
        SupplierError::Columns(cause) => Question::of_columns(&error, cause),
        SupplierError::Unreadable { .. } => Question::new(&error, Some(Setting::SkipInvalid.name())),
        SupplierError::NoSupplier { .. } => Question::new(&error, Some(options::column_name(&Field::Name))),
    })?;
    let import = PayeeImport::of_list(session, &file.name, &list, resubmit).await?;
    if seen != Some(digest_of(import.summary())) {
        return Ok(Outcome::Planned(import.summary().clone(), columns(&list)));
    }
    let made = import.execute(session, |_| {}).await.map_err(|stop| {
        let so_far = count(stop.done.created, "request");
        ClientError::unavailable(format!(
            "{}. It stopped after {so_far}, and trying again makes only those that are missing",
            stop.error
        ))
    });
    Ok(Outcome::Proposed(made?))
}

fn controls(form: &Form, columns: &[Column]) -> Vec<Control> {
    let others = [Setting::Sheet, Setting::Encoding, Setting::SkipInvalid]
        .map(|it| (it.name(), it.control(form, &[])));
    let again = form.field("resubmit", "Ask again for what was rejected or withdrawn").checkbox();
    options::columns(form, Field::ALL, columns).chain(others).chain([("resubmit".into(), again)]).collect()
}

fn columns(list: &SupplierList) -> Markup {
    html! {
        dl.facts {
            @for (field, column) in &list.columns {
                dt.sentence { (field.to_string().replace('_', " ")) }
                dd { (text::plain(&column.header)) " " small { "column " (column.number) } }
            }
            @if !list.columns.iter().any(|(field, _)| matches!(field, Field::Account | Field::Iban)) {
                dt { "Account" } dd { "No column was found" }
            }
        }
    }
}

fn plan(visitor: &Visitor, summary: &Summary, columns: Markup, controls: Vec<Control>) -> Markup {
    let Summary { proposals, unchanged, reused, ended, notices, skipped, .. } = summary;
    let is_a_block = |payee: &ProposedPayee| payee.blocked && !payee.was_blocked;
    // Blocks and changes come first, since they are what stops money or moves it elsewhere.
    let mut sorted = Vec::from_iter(proposals);
    sorted.sort_by_key(|payee| (!is_a_block(payee), payee.replaces.is_none()));
    let (changed, blocks) = (
        sorted.iter().filter(|it| it.replaces.is_some()).count(),
        sorted.iter().filter(|it| is_a_block(it)).count(),
    );
    let counts = [
        ("New", proposals.len() - changed),
        ("Changed", changed),
        ("Unchanged", *unchanged),
        ("Asked for already", *reused),
        ("Rejected or withdrawn before", ended.len()),
    ];
    let notices = Vec::from_iter(notices.iter().map(|notice| question::without_options(notice)));
    let skipped = Vec::from_iter(skipped.iter().map(|row| format!("line {}: {}", row.line, row.reason)));
    html! {
        div.halves {
            section.card {
                h2 { (count(summary.payees, "payee")) " in the list" }
                ul.seats { @for (label, total) in counts { @if total > 0 { li { span { (label) } strong { (number(total)) } } } } }
            }
            section.card { h2 { "Columns" } (columns) }
        }
        @if blocks > 0 && visitor.access == Access::Admin {
            (layout::notice(Tone::Warn, format!("The list blocks {}", count(blocks, "payee")), html! {
                p { "You are an admin, so a block takes effect at once where nothing else changes." }
            }))
        }
        @if !notices.is_empty() { (layout::notice(Tone::Warn, "Worth a look", listing::sentences(&notices))) }
        @if !skipped.is_empty() { details.card { summary { (count(skipped.len(), "row")) " skipped" } (listing::sentences(&skipped)) } }
        details.card {
            summary { "Read it another way" }
            div.stack { (question::fields(controls)) div.actions { button { "Preview again" } } }
        }
        (listing::some(&sorted, |payee| row(payee)))
        div.bar {
            a href=(PATH) { "Choose another file" }
            @if proposals.is_empty() {
                strong { "There is nothing new to ask for." }
            } @else {
                button.primary formaction="/payees/import/propose" { "Ask for " (count(proposals.len(), "change")) }
            }
        }
    }
}

fn row(payee: &ProposedPayee) -> Markup {
    html! {
        div.what {
            span { (text::plain(&payee.name)) }
            (listing::particulars(payee.accounts.iter().chain(&payee.aliases).chain(&payee.address)))
        }
        div.much {
            @if payee.blocked { (layout::badge(Tone::Bad, "Blocked")) }
            @else if payee.replaces.is_some() { (layout::badge(Tone::Warn, "Changed")) }
            @else { (layout::badge(Tone::Plain, "New")) }
        }
    }
}

fn result(summary: &Summary) -> Markup {
    let in_state = |state| summary.states.get(&state).copied().unwrap_or_default();
    let stopped = summary
        .proposals
        .iter()
        .filter_map(|payee| Some(format!("{}: {}", payee.name, payee.stopped.as_ref()?)));
    let stopped = Vec::from_iter(stopped);
    let lead = format!(
        "{} made: {} waiting for approval, and {} in force already.",
        count(summary.created, "request"),
        number(in_state(State::Pending)),
        number(in_state(State::Done))
    );
    html! {
        (layout::heading("The list is in", lead))
        @if !stopped.is_empty() { (layout::notice(Tone::Bad, "These will not take effect", listing::sentences(&stopped))) }
        div.actions {
            @if summary.created > 0 { a.button.primary href=(rows::run_path(&summary.run)) { "Open the requests" } }
            a.button href=(super::PATH) { "All payees" }
        }
    }
}
