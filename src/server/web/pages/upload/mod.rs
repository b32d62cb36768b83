//! The upload of a payment list: a preview that writes nothing, and then the import of exactly that.

pub mod file;
pub mod options;
mod preview;
pub mod profiles;
pub mod question;
mod result;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};

use self::file::ChosenFile;
use self::profiles::Profiles;
use super::rows;
use crate::files::TableError;
use crate::files::list::{ListError, Options};
use crate::payments::import::{Import, ImportOptions};
use crate::server::web::layout::{Page, Section, Tone};
use crate::server::web::queue::{Turn, until_sent};
use crate::server::web::{Form, PageError, Posted, Visitor, layout};
use crate::{Digest, Refusal};

/// A list, with the form that says how to read it.
struct Reading {
    form: Form,
    profiles: Profiles,
    file: ChosenFile,
    run: Result<Import, ListError>,
    /// Last, so that the list is dropped before the next one is read.
    turn: Turn,
}

impl Reading {
    fn of(form: Form, profiles: Profiles, turn: Turn) -> Result<Self, Refusal> {
        let file = ChosenFile::of(&form)?;
        let too_large =
            |why: &str| Refusal::TooLarge(format!("{why}. `countersign import` takes larger lists"));
        let list = profiles.chosen().into_iter().fold(options::parse(&form)?, Options::with_profile);
        let resubmit = form.filled("resubmit").is_some();
        let run = Import::parse(
            &file.name,
            &file.bytes,
            ImportOptions { list, resubmit, ..ImportOptions::default() },
        );
        if let Err(ListError::Table(error @ (TableError::TooLarge(_) | TableError::UnpacksTooLarge(_)))) =
            &run
        {
            return Err(too_large(&error.to_string()));
        }
        Ok(Self { form, profiles, file, run, turn })
    }

    /// A long list takes seconds to read, so it waits for its turn and is read on a thread of its own.
    async fn in_turn(visitor: &Visitor, form: Form) -> Result<Self, PageError> {
        let profiles = Profiles::of(&visitor.session, &form).await?;
        let turn = visitor.site.lists.turn().await?;
        let read = tokio::task::spawn_blocking(|| Self::of(form, profiles, turn)).await;
        Ok(read.map_err(|_| Refusal::invalid("file", "it could not be read; save it again as CSV"))??)
    }

    fn digest(&self) -> Digest {
        options::digest(&self.form, self.profiles.position())
    }

    /// `notice` goes above the preview.
    async fn page(mut self, visitor: &Visitor, notice: Markup) -> Response {
        let body =
            html! { (notice) (self.file.form(visitor, "/upload", Some(self.digest()), preview::of(&self))) };
        let page = visitor.page("Check the list", body).section(Section::Upload);
        let page = if self.run.is_ok() { page } else { page.narrow().status(StatusCode::BAD_REQUEST) };
        until_sent(page.into_response(), self.form.turn.take()).await
    }
}

pub async fn show(visitor: Visitor) -> Result<Page, PageError> {
    let form = Form::default();
    let profiles = Profiles::<Options>::of(&visitor.session, &form).await?;
    let body = html! {
        (layout::heading("Upload a payment list", "Each row becomes a request, and together they are one payment run."))
        form.card method="post" action="/upload" enctype="multipart/form-data" {
            (visitor.csrf_field())
            (ChosenFile::field("CSV, TSV, XLSX, XLS or ODS"))
            (profiles.choice(&form))
            p.muted {
                "Take it as your accounts system exports it. It needs a column for the payee and one for the amount. "
                "You will see how it was read before anything is asked for."
            }
            div.actions { button.primary { "Preview" } }
        }
    };
    Ok(visitor.page("Upload a payment list", body).section(Section::Upload).narrow())
}

pub async fn preview(Posted { visitor, form }: Posted) -> Result<Response, PageError> {
    Ok(Reading::in_turn(&visitor, form).await?.page(&visitor, html! {}).await)
}

/// The ledger takes each row once, so a second click, or a reload, makes nothing twice.
pub async fn import(Posted { visitor, form }: Posted) -> Result<Response, PageError> {
    let reading = Reading::in_turn(&visitor, form).await?;
    let is_as_previewed = reading.form.text("previewed") == reading.digest().to_string();
    let (run, turn) = match reading {
        Reading { run: Ok(run), form, turn, .. } if is_as_previewed => {
            profiles::save(&visitor.session, &form, &run.list).await?;
            (run, turn)
        }
        reading => {
            let notice = html! { p { "Nothing was imported. This is how the list reads with them." } };
            let notice = layout::notice(
                Tone::Warn,
                "You changed the options after the preview, or their profile has changed",
                notice,
            );
            return Ok(reading.page(&visitor, notice).await);
        }
    };
    let session = visitor.session.clone();
    let importing = async move {
        let _turn = turn;
        run.execute(&session, |_| {}).await
    };
    let summary = super::to_the_end(importing).await.map_err(|stop| stop.error)?;
    Ok(match result::needing_a_word(&summary) {
        Some(body) => visitor.page("The list is in", body).section(Section::Upload).narrow().into_response(),
        None => Redirect::to(&rows::run_path(&summary.run)).into_response(),
    })
}
