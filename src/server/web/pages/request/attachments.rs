//! A request's files: shown beside its terms, served, and changed by its clerk.

use std::collections::BTreeSet;

use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};

use super::View;
use crate::audit::text::count;
use crate::server::api::attachments::serve;
use crate::server::web::layout::{Tone, badge};
use crate::server::web::pages::rows;
use crate::server::web::pages::votes::{self, Seen};
use crate::server::web::{Form, MAX_FILES_MIB, PageError, Posted, Visitor, text};
use crate::{
    Amendment, Attachment, Command, Error, MAX_ATTACHMENT_BYTES, MediaType, Past, Refusal, Request, Session,
    Version,
};

/// The field for new files, and the ticks of those that are already uploaded.
const FILES: &str = "attachments";
const KEPT: &str = "kept";

fn address(request: &Request, file: &Attachment) -> String {
    format!("{}/attachments/{}", rows::request_path(request.id), file.sha256)
}

pub async fn download(
    visitor: Visitor,
    Path((id, sha256)): Path<(String, String)>,
) -> Result<Response, PageError> {
    let (id, sha256) =
        (visitor.session.request_named(&id).await?, sha256.parse().map_err(|_| Refusal::NotFound)?);
    Ok(serve(visitor.session.attachment(id, sha256).await?))
}

pub fn has_one_to_show(request: &Request) -> bool {
    request.attachments.iter().any(|file| file.media_type != MediaType::Other)
}

/// The files, and the form for whoever may change them. `typed` is `None` for a past version.
pub async fn section(visitor: &Visitor, request: &Request, typed: Option<&Form>) -> Result<Markup, Error> {
    let typed = match typed {
        Some(typed) if visitor.session.bar_to_amending(request.id).await?.is_none() => Some(typed),
        _ => None,
    };
    let files = &request.attachments;
    Ok(html! {
        @if !files.is_empty() || typed.is_some() {
            section.card.shown[has_one_to_show(request)] {
                h2 { "Attachments" }
                @for file in files { (figure(request, file)) }
                @if let Some(typed) = typed { (form(visitor, request, typed)) }
            }
        }
    })
}

/// A file's name, and the file itself if a browser can show it safely.
pub fn figure(request: &Request, file: &Attachment) -> Markup {
    let (address, name) = (address(request, file), crate::audit::text::visible(&file.name));
    let is_a_download = file.media_type == MediaType::Other;
    html! {
        figure.document {
            figcaption.spread {
                a href=(address) target=[(!is_a_download).then_some("_blank")] { (text::plain(&file.name)) }
                small.sentence { (file.kind_and_size()) }
            }
            @match file.media_type {
                MediaType::Pdf => iframe src={ (address) "#navpanes=0&view=FitH" } title=(name) loading="lazy" {},
                MediaType::Other => p.small.muted {
                    @if file.mislabelling().is_some() { (badge(Tone::Warn, "Mislabelled")) " " }
                    "Only a PDF or a picture is shown here. Open this one only if you trust where it came from."
                },
                _ => { img src=(address) alt={ "The attachment " (name) } loading="lazy"; }
            }
        }
    }
}

fn form(visitor: &Visitor, request: &Request, typed: &Form) -> Markup {
    let (votes, has_none) = (request.approvals.len(), request.attachments.is_empty());
    html! {
        details open[typed.problem(FILES).is_some()] {
            summary { @if has_none { "Attach the invoice" } @else { "Add, replace or remove a file" } }
            form.stack.close method="post" enctype="multipart/form-data"
                action={ (rows::request_path(request.id)) "/attachments" } {
                (visitor.csrf_field())
                input type="hidden" name="version" value=(request.version);
                (fields(typed, &request.attachments))
                @if votes > 0 {
                    p.small { (badge(Tone::Warn, format!("Voids {}", count(votes, "vote")))) " The files are part of what was approved." }
                }
                div.actions { button.primary { "Save" } }
            }
        }
    }
}

/// For a multipart form. A browser does not choose a file again when a form comes back, so those that were uploaded
/// come back as ticks.
pub fn fields(form: &Form, held: &[Attachment]) -> Markup {
    let (kept, problem) = (kept(form), form.problem(FILES));
    let listed = Vec::from_iter(held.iter().chain(kept.iter().filter(|file| !held.contains(file))));
    html! {
        @if !listed.is_empty() {
            fieldset.kept {
                legend { "Keep " small { "untick a file to remove it" } }
                @for file in listed {
                    label.choice {
                        input type="checkbox" name=(KEPT) value=(as_value(file)) checked[problem.is_none() || kept.contains(file)];
                        (text::plain(&file.name))
                    }
                }
            }
        }
        label.field {
            span { "Invoice or other files " small { "up to " (MAX_ATTACHMENT_BYTES >> 20) " MiB each, and " (MAX_FILES_MIB) " MiB at a time" } }
            input type="file" name=(FILES) multiple aria-invalid=[problem.map(|_| "true")] autofocus[problem.is_some()];
            @if let Some(problem) = problem { span.error { (text::plain(problem)) } }
        }
    }
}

fn as_value(file: &Attachment) -> String {
    serde_json::json!(file).to_string()
}

/// The ledger checks these like any others, so a tick that was edited attaches nothing.
fn kept(form: &Form) -> Vec<Attachment> {
    let ticks = form.all(KEPT).take(2 * crate::MAX_ATTACHMENTS);
    ticks.filter_map(|value| serde_json::from_str(value).ok()).collect()
}

/// Uploads the files of [`fields`], and returns all that the request is to have. A new file replaces one of its name.
/// The good files are kept in the form even if others are refused.
pub async fn gather(session: &Session, form: &mut Form) -> Result<Vec<Attachment>, Error> {
    let mut attachments = Vec::new();
    kept(form).into_iter().for_each(|file| file.put_among(&mut attachments));
    // Some browsers send the folder too.
    let bare = |name: &str| name.rsplit(['/', '\\']).next().unwrap_or_default().to_owned();
    let chosen = Vec::from_iter(
        form.files(FILES).take(2 * crate::MAX_ATTACHMENTS).map(|file| (bare(&file.name), file.bytes.clone())),
    );
    let mut problems = BTreeSet::new();
    for (name, bytes) in &chosen {
        if chosen.iter().filter(|(other, _)| other == name).count() > 1 {
            problems.insert(format!("two files are named {name:?}; rename one"));
            continue;
        }
        match session.upload(name, bytes).await {
            Ok(file) => {
                form.keep(KEPT, as_value(&file));
                file.put_among(&mut attachments);
                Attachment::check_all(&attachments)?;
            }
            Err(Error::Refused(Refusal::TooLarge(problem) | Refusal::InvalidInput { problem, .. })) => {
                problems.insert(problem);
            }
            Err(error) => return Err(error),
        }
    }
    if !problems.is_empty() {
        return Err(Refusal::invalid(FILES, Vec::from_iter(problems).join("; and ")).into());
    }
    Ok(attachments)
}

pub async fn change(
    Path(id): Path<String>,
    Posted { visitor, mut form }: Posted,
) -> Result<Response, PageError> {
    let session = &visitor.session;
    let request = session.request(session.request_named(&id).await?).await?;
    let seen = Seen { id: request.id, version: Version(form.value("version")?) };
    let amend = async {
        let attachments = gather(session, &mut form).await?;
        // An amendment that changes nothing would void the votes all the same.
        if request.version == seen.version && attachments == request.attachments {
            return Err(
                Refusal::invalid(FILES, "nothing has changed; choose a new file, or untick one").into()
            );
        }
        let command = Command::amend((seen.id, seen.version), Amendment::new().attachments(attachments));
        session.run(command.idempotency_key(format!("web:attachments:{seen}"))).await
    };
    let (problem, status) = match amend.await {
        Ok(_) => return Ok(Redirect::to(&seen.done_path()).into_response()),
        Err(Error::Refused(refusal)) if votes::is_stale(&refusal) => (
            "the request has changed; your files are kept, so look and save again".into(),
            StatusCode::CONFLICT,
        ),
        Err(Error::Refused(Refusal::InvalidInput { problem, .. })) => (problem, StatusCode::BAD_REQUEST),
        Err(error) => return Err(error.into()),
    };
    // A file that has come meanwhile was not there to be unticked.
    let shown = session.request_at(seen.id, Past::Version(seen.version)).await?.attachments;
    for file in request.attachments.iter().filter(|file| !shown.contains(file)) {
        form.keep(KEPT, as_value(file));
    }
    form.refusal = Some(Refusal::invalid(FILES, problem));
    let view = View { stale: Some(seen.version), ..View::default() };
    Ok(super::page(&visitor, seen.id, &view, &form).await?.status(status).into_response())
}
