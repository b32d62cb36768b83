//! Uploads and downloads of attachments, both as streams.

use std::io;

use axum::Json;
use axum::body::Body;
use axum::http::{HeaderName, header};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Deserialize;
use tokio::time::{Instant, timeout_at};
use utoipa::ToSchema;

use super::call::{Call, discard};
use super::router::Api;
use super::typed::Query;
use crate::api::Problem;
use crate::audit::text::deceives;
use crate::{Attachment, Digest, Download, Error, MediaType, RequestId};

/// A browser's PDF viewer does not start in a sandbox. It runs nothing as the file's origin.
const PDF_POLICY: &str = "default-src 'none'; object-src 'self'; form-action 'none'; frame-ancestors 'self'";
const POLICY: &str = "default-src 'none'; sandbox; frame-ancestors 'none'";
const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

pub fn routes(api: &mut Api) {
    api.post_file("/v1/uploads", upload)
        .named("upload", "Upload a file, to name in a request's `attachments`");
    api.get("/v1/requests/{id}/attachment", download)
        .named("attachment", "Download a file that a request has or had")
        .file("*/*");
}

#[derive(Deserialize, ToSchema)]
struct Named {
    /// The file's name, with no folder.
    name: String,
}

#[derive(Deserialize, ToSchema)]
struct Hashed {
    sha256: Digest,
}

async fn upload(call: Call, (Query(file), body): (Query<Named>, Body)) -> Result<Json<Attachment>, Problem> {
    let (deadline, mut body) =
        (Instant::now() + call.app.limits.timeout_for_a_file(), body.into_data_stream());
    let parts = stream::try_unfold(&mut body, move |body| async move {
        let late = |_| io::Error::other("it took too long");
        let part = timeout_at(deadline, body.next()).await.map_err(late)?.transpose();
        Ok::<_, io::Error>(part.map_err(|_| io::Error::other("it was cut short"))?.map(|part| (part, body)))
    });
    let uploaded = call.session.upload_stream(&file.name, parts.boxed()).await;
    if uploaded.is_err() {
        let _ = timeout_at(deadline, discard(Body::from_stream(body))).await;
    }
    Ok(Json(uploaded?))
}

async fn download(call: Call, (id, Query(file)): (RequestId, Query<Hashed>)) -> Result<Response, Problem> {
    Ok(serve(call.session.attachment(id, file.sha256).await?))
}

/// A PDF or a picture is shown, as what we found it to be. Anything else is saved. Every answer has `nosniff`.
pub fn serve(download: Download) -> Response {
    let file = download.attachment();
    let (disposition, policy) = match file.media_type {
        MediaType::Pdf => ("inline", PDF_POLICY),
        MediaType::Other => ("attachment", POLICY),
        _ => ("inline", POLICY),
    };
    let name = file.name_to_save_as().replace(deceives, "_");
    let headers = [
        (header::CONTENT_TYPE, file.media_type.as_str().to_owned()),
        (header::CONTENT_LENGTH, file.size.to_string()),
        (
            header::CONTENT_DISPOSITION,
            format!("{disposition}; filename*=UTF-8''{}", utf8_percent_encode(&name, RESERVED)),
        ),
        (header::CONTENT_SECURITY_POLICY, policy.into()),
        (header::REFERRER_POLICY, "no-referrer".into()),
        (HeaderName::from_static("cross-origin-resource-policy"), "same-origin".into()),
    ];
    let parts = stream::try_unfold(download, |mut download| async move {
        Ok::<_, Error>(download.next().await?.map(|part| (part, download)))
    });
    (headers, Body::from_stream(parts)).into_response()
}
