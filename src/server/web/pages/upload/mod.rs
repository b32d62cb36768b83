//! The upload of a payment list: a preview that writes nothing, and then the import of exactly that.
//!
//! The server keeps nothing in between. The preview's form carries the file, so any server can take it.

mod options;
mod preview;
mod profiles;
mod result;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use maud::{Markup, html};

use self::profiles::Profiles;
use super::rows;
use crate::files::TableError;
use crate::files::list::ListError;
use crate::files::table::Limits;
use crate::payments::import::{Import, ImportOptions};
use crate::server::web::layout::{Page, Section, Tone};
use crate::server::web::queue::{Turn, until_sent};
use crate::server::web::{Form, PageError, Posted, Visitor, layout};
use crate::{Digest, Refusal};

/// In base64 it must still fit in a form.
const MAX_FILE_MIB: usize = 16;
/// Lower than the command line's, since the server's memory is shared.
const LIMITS: Limits = Limits { bytes: 64 << 20, rows: 250_000, row_bytes: 64 << 10 };

/// A list, with the form that says how to read it.
struct Reading {
    form: Form,
    profiles: Profiles,
    name: String,
    /// The file, in base64.
    content: String,
    run: Result<Import, ListError>,
    /// Last, so that the list is dropped before the next one is read.
    turn: Turn,
}

impl Reading {
    fn of(form: Form, profiles: Profiles, turn: Turn) -> Result<Self, Refusal> {
        let (name, bytes) = match (form.file("file"), BASE64_STANDARD.decode(form.text("content"))) {
            (Some(file), _) => (file.name.clone(), file.bytes.to_vec()),
            (None, Ok(bytes)) if !bytes.is_empty() => (form.text("name").into(), bytes),
            _ => return Err(Refusal::invalid("file", "choose a CSV file or a workbook")),
        };
        let too_large =
            |why: &str| Refusal::TooLarge(format!("{why}. `countersign import` takes larger lists"));
        if bytes.len() > MAX_FILE_MIB << 20 {
            return Err(too_large(&format!("a page takes {MAX_FILE_MIB} MiB")));
        }
        let (list, resubmit) = (profiles.apply(options::parse(&form)?), form.filled("resubmit").is_some());
        let run = Import::parse(&name, &bytes, ImportOptions { list, resubmit, ..ImportOptions::default() });
        if let Err(ListError::Table(error @ (TableError::TooLarge(_) | TableError::UnpacksTooLarge(_)))) =
            &run
        {
            return Err(too_large(&error.to_string()));
        }
        Ok(Self { content: BASE64_STANDARD.encode(bytes), form, profiles, name, run, turn })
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
        let body = html! {
            (notice)
            form.stack method="post" action="/upload" enctype="multipart/form-data" {
                (visitor.csrf_field())
                // A form's first button is what Enter presses, and Enter must not import.
                button hidden {}
                (preview::of(&self))
                input type="hidden" name="name" value=(self.name);
                input type="hidden" name="previewed" value=(self.digest());
                input type="hidden" name="content" value=(self.content);
            }
        };
        let page = visitor.page("Check the list", body).section(Section::Upload);
        let page = if self.run.is_ok() { page } else { page.narrow().status(StatusCode::BAD_REQUEST) };
        until_sent(page.into_response(), self.form.turn.take()).await
    }
}

pub async fn show(visitor: Visitor) -> Result<Page, PageError> {
    let form = Form::default();
    let profiles = Profiles::of(&visitor.session, &form).await?;
    let body = html! {
        (layout::heading("Upload a payment list", "Each row becomes a request, and together they are one payment run."))
        form.card method="post" action="/upload" enctype="multipart/form-data" {
            (visitor.csrf_field())
            label.field {
                span { "File " small { "CSV, TSV, XLSX, XLS or ODS, up to " (MAX_FILE_MIB) " MiB" } }
                input type="file" name="file" required;
            }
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
