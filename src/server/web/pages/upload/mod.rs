//! The upload of a payment list: a preview that writes nothing, and then exactly what was previewed. The list
//! becomes a run, or corrects one.

mod correction;
pub mod file;
pub mod options;
mod preview;
pub mod profiles;
pub mod question;
mod result;

use axum::extract::RawQuery;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};

use self::file::ChosenFile;
use self::profiles::Profiles;
use super::rows;
use super::run::{self, Outcome};
use crate::client::ClientError;
use crate::files::TableError;
use crate::files::list::{ListError, Options};
use crate::payments::import::{Import, ImportOptions, Replacement, Summary};
use crate::server::web::layout::{Page, Section, Tone};
use crate::server::web::queue::{Turn, until_sent};
use crate::server::web::{Form, PageError, Posted, Visitor, layout, text};
use crate::{Digest, Refusal, Session};

/// The field that names the run which the list corrects.
const CORRECTS: &str = "corrects";

/// A list, with the form that says how to read it.
struct Reading {
    form: Form,
    profiles: Profiles,
    file: ChosenFile,
    run: Result<Import, Unread>,
    /// Last, so that the list is dropped before the next one is read.
    _turn: Turn,
}

enum Unread {
    List(ListError),
    /// An option makes no sense. The form's refusal says which.
    Options,
}

impl Reading {
    fn of(mut form: Form, profiles: Profiles, turn: Turn) -> Result<Self, Refusal> {
        let file = ChosenFile::of(&form)?;
        let too_large =
            |why: &str| Refusal::TooLarge(format!("{why}. `countersign import` takes larger lists"));
        let run = match options::parse(&form) {
            Ok(list) => {
                let (run, resubmit) = (corrected(&form).map(String::from), form.filled("resubmit").is_some());
                let list = match profiles.chosen() {
                    Some(profile) => list.with_profile(profile),
                    None => list,
                };
                let options = ImportOptions { list, run, resubmit, ..ImportOptions::default() };
                Import::parse(&file.name, &file.bytes, options).map_err(Unread::List)
            }
            Err(refusal) => {
                form.refusal = Some(refusal);
                Err(Unread::Options)
            }
        };
        if let Err(Unread::List(ListError::Table(
            error @ (TableError::TooLarge(_) | TableError::UnpacksTooLarge(_)),
        ))) = &run
        {
            return Err(too_large(&error.to_string()));
        }
        Ok(Self { form, profiles, file, run, _turn: turn })
    }

    /// A long list takes seconds to read, so it waits for its turn and is read on a thread of its own.
    async fn in_turn(visitor: &Visitor, form: Form) -> Result<Self, PageError> {
        let profiles = Profiles::of(&visitor.session, &form).await?;
        let turn = visitor.site.lists.turn().await?;
        let read = tokio::task::spawn_blocking(|| Self::of(form, profiles, turn)).await;
        Ok(read.map_err(|_| Refusal::invalid("file", "it could not be read; save it again as CSV"))??)
    }

    /// Covers the file, how it is read and, for a correction, what that would do.
    fn digest(&self, import: &Import, plan: Option<&Replacement<'_>>) -> Digest {
        let options = options::digest(&self.form, self.profiles.position());
        let whole = format!("{} {options} {:?}", import.list.sha256, plan.map(Replacement::digest));
        Digest::of(whole.as_bytes())
    }

    async fn plan<'a>(
        &self,
        session: &Session,
        import: &'a Import,
    ) -> Result<Option<Replacement<'a>>, ClientError> {
        match corrected(&self.form) {
            Some(_) => Replacement::plan(session, import).await.map(Some),
            None => Ok(None),
        }
    }

    /// The preview, and its digest.
    async fn preview(&self, session: &Session) -> Result<(Markup, Option<Digest>), ClientError> {
        let import = match &self.run {
            Ok(import) => import,
            Err(unread) => return Ok((preview::unread(self, unread), None)),
        };
        let plan = self.plan(session, import).await?;
        let shown = match &plan {
            Some(plan) => preview::of_a_correction(self, import, correction::plan(session, plan).await?),
            None => {
                let outlook = import.outlook(session).await?;
                let already_in = result::already_in(session, &outlook.summary).await?;
                preview::of_an_import(self, import, &outlook, already_in)
            }
        };
        Ok((shown, Some(self.digest(import, plan.as_ref()))))
    }

    /// `None` if that would not be what was previewed.
    async fn carry_out(&self, session: &Session) -> Result<Option<Summary>, ClientError> {
        let Ok(import) = &self.run else { return Ok(None) };
        let plan = self.plan(session, import).await?;
        // A second click finds nothing left to correct.
        let is_done = plan.as_ref().is_some_and(|plan| !plan.has_work());
        if !is_done {
            if self.form.text("previewed") != self.digest(import, plan.as_ref()).to_string() {
                return Ok(None);
            }
            profiles::save(session, &self.form, &import.list).await?;
        }
        let summary = match &plan {
            Some(plan) => plan.execute(session, |_| {}).await,
            None => import.execute(session, |_| {}).await,
        };
        summary.map(Some).map_err(|stop| stop.error)
    }

    /// `notice` goes above the preview.
    async fn page(mut self, visitor: &Visitor, notice: Markup) -> Result<Response, PageError> {
        let (title, lead) = match corrected(&self.form) {
            Some(name) => {
                let link = run::link(&visitor.session, name).await?;
                ("Check the correction", html! { " corrects " (link) " · nothing has changed yet" })
            }
            None => ("Check the list", html! { " · nothing has been asked for yet" }),
        };
        let (shown, digest) = self.preview(&visitor.session).await?;
        let inside = html! {
            (layout::heading(title, html! { (text::plain(&self.file.name)) (lead) }))
            (shown)
            @if let Some(run) = corrected(&self.form) { input type="hidden" name=(CORRECTS) value=(run); }
        };
        let body = html! { (notice) (self.file.form(visitor, "/upload", digest, inside)) };
        let page = visitor.page(title, body).section(Section::Upload);
        let page = if self.run.is_ok() { page } else { page.narrow().status(StatusCode::BAD_REQUEST) };
        Ok(until_sent(page.into_response(), self.form.turn.take()).await)
    }
}

fn corrected(form: &Form) -> Option<&str> {
    Some(form.text(CORRECTS)).filter(|run| !run.is_empty())
}

pub async fn show(visitor: Visitor, RawQuery(query): RawQuery) -> Result<Page, PageError> {
    let form = Form::of_query(&query.unwrap_or_default());
    let profiles = Profiles::<Options>::of(&visitor.session, &form).await?;
    let (title, lead) = match corrected(&form) {
        Some(name) => {
            let link = run::link(&visitor.session, name).await?;
            (
                "Correct a run",
                html! { "Upload the whole list as it should be. Payments of " (link) " that it lacks are withdrawn." },
            )
        }
        None => (
            "Upload a payment list",
            html! { "Each row becomes a request, and together they are one payment run." },
        ),
    };
    let body = html! {
        (layout::heading(title, lead))
        form.card method="post" action="/upload" enctype="multipart/form-data" {
            (visitor.csrf_field())
            @if let Some(run) = corrected(&form) { input type="hidden" name=(CORRECTS) value=(run); }
            (ChosenFile::field("CSV, TSV, XLSX, XLS or ODS"))
            (profiles.choice(&form))
            p.muted {
                "Take it as your accounts system exports it. It needs a column for the payee and one for the amount. "
                "You will see how it was read, and what it would do, before anything is done."
            }
            div.actions { button.primary { "Preview" } }
        }
    };
    Ok(visitor.page(title, body).section(Section::Upload).narrow())
}

pub async fn preview(Posted { visitor, form }: Posted) -> Result<Response, PageError> {
    Reading::in_turn(&visitor, form).await?.page(&visitor, html! {}).await
}

/// The ledger takes each row once, so a second click, or a reload, makes nothing twice.
pub async fn import(Posted { visitor, form }: Posted) -> Result<Response, PageError> {
    let (reading, session) = (Reading::in_turn(&visitor, form).await?, visitor.session.clone());
    let (reading, outcome) = super::to_the_end(async move {
        let outcome = reading.carry_out(&session).await;
        (reading, outcome)
    })
    .await;
    let summary = match outcome {
        Ok(Some(summary)) => summary,
        Ok(None) => {
            let (title, body) = match corrected(&reading.form) {
                Some(_) => {
                    ("The run, the file or its options changed after the preview", "Nothing was corrected.")
                }
                None => (
                    "You changed the options after the preview, or the file, or their profile has changed",
                    "Nothing was imported.",
                ),
            };
            let notice =
                layout::notice(Tone::Warn, title, html! { p { (body) " This is how it stands now." } });
            return reading.page(&visitor, notice).await;
        }
        Err(error) => {
            let why = html! { p.sentence { (text::plain(&error.to_string())) "." } p { "Below is what is left to do." } };
            let mut page =
                reading.page(&visitor, layout::notice(Tone::Bad, "That did not go through", why)).await?;
            *page.status_mut() = PageError::from(error).status();
            return Ok(page);
        }
    };
    drop(reading);
    let path = rows::run_path(&summary.run);
    Ok(match result::needing_a_word(&visitor.session, &summary).await? {
        Some(body) => visitor.page("The list is in", body).section(Section::Upload).narrow().into_response(),
        None if summary.is_correction => {
            Redirect::to(&Outcome::done(result::in_words(&summary)).address(&visitor, &path)).into_response()
        }
        None => Redirect::to(&path).into_response(),
    })
}
