//! Reports, as downloads. Each is whole before its first byte is sent, so a failure is a status, and a
//! download that was cut is shorter than its `Content-Length`.

use std::fs::File;
use std::io::{self, Read, Seek};

use axum::Json;
use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use chrono::NaiveDate;
use futures_util::stream;
use serde::{Deserialize, Serialize};
use tokio::sync::Semaphore;
use utoipa::ToSchema;

use super::call::Call;
use super::reads;
use super::router::Api;
use super::typed::{Path, Query};
use crate::api::Problem;
use crate::audit::replay::extract::ExtractPage;
use crate::{
    DatedBy, Keys, Position, Refusal, Report, ReportError, ReportFormat, ReportKind, ReportQuery, Session,
    Timestamp,
};

const CHUNK_BYTES: u64 = 256 << 10;

/// The ledger makes two reports at a time. This bounds those and the ones that wait their turn.
static PERMITS: Semaphore = Semaphore::const_new(8);
const BUSY: &str = "the server is busy with other reports; try again, or make this one from an export";

#[derive(Deserialize, ToSchema)]
struct Parameters {
    /// The first day.
    from: Option<NaiveDate>,
    /// The last day, which is included.
    to: Option<NaiveDate>,
    /// The IANA zone in which days are cut and times are written. Without it, UTC.
    tz: Option<String>,
    by: Option<DatedBy>,
    action: Option<String>,
    /// One state, or several with commas between them.
    state: Option<String>,
    run: Option<String>,
    position: Option<Position>,
    at: Option<Timestamp>,
    /// For `sample`.
    #[schema(minimum = 1, maximum = 10000)]
    size: Option<usize>,
    /// For `sample`.
    seed: Option<String>,
    /// For `sample`: give each request a chance in proportion to its amount.
    by_value: Option<bool>,
    /// For a sample by value: the currency to measure in, if there are several.
    currency: Option<String>,
    /// For `tie-out`: only this account of ours, by its name in the controls or its number.
    account: Option<String>,
    format: Option<ReportFormat>,
}

pub fn routes(api: &mut Api) {
    let summary = "Download a report: population, decisions, access, changes, exceptions, reconciliation, aging, \
                   sample or tie-out";
    let download = api.get("/v1/reports/{kind}", report).named("report", summary);
    for format in ReportFormat::ALL {
        download.file(format.media_type());
    }
    let summary = "Read a report's statement, to keep beside its CSV";
    api.get("/v1/reports/{kind}/statement", statement)
        .named("report_statement", summary)
        .file("application/json");
    api.get("/v1/reports/{kind}/extract", extract)
        .named("report_extract", "Find which events a report is made from");
    api.get("/v1/extract", extract_page)
        .named("extract", "Read some events, with the hashes of those between them");
}

/// A signed checkpoint, and events before it.
#[derive(Serialize, ToSchema)]
struct ReportExtract {
    checkpoint: String,
    /// Each is a first position and the one after the last.
    #[schema(value_type = Vec<Vec<u64>>)]
    ranges: Vec<(u64, u64)>,
}

async fn extract(call: Call, asked: Asked) -> Result<Json<ReportExtract>, Problem> {
    let _permit = PERMITS.try_acquire().map_err(|_| Problem::rate_limited(BUSY))?;
    let (checkpoint, _, extract) = call.session.extract_for(&call.app.keys, &query_of(asked)?.0).await?;
    Ok(Json(ReportExtract {
        checkpoint,
        ranges: extract.0.iter().map(|range| (range.start, range.end)).collect(),
    }))
}

#[derive(Deserialize, ToSchema)]
struct ExtractQuery {
    /// The first position that the answer covers, by an event or by a hash.
    from: u64,
    /// Ranges such as `10-20`, which leaves out 20, with commas between them.
    ranges: String,
}

async fn extract_page(call: Call, Query(query): Query<ExtractQuery>) -> Result<Json<ExtractPage>, Problem> {
    let read = |text: &str| {
        text.split_once('-').and_then(|(start, end)| Some(start.parse().ok()?..end.parse().ok()?))
    };
    let ranges = query.ranges.split(',').map(read).collect::<Option<Vec<_>>>();
    let ranges = ranges.ok_or_else(|| Refusal::invalid("ranges", "write each as START-END"))?;
    Ok(Json(call.session.extract_page(query.from, &ranges).await?))
}

type Asked = (Path<ReportKind>, Query<Parameters>);

fn query_of((Path(kind), Query(given)): Asked) -> Result<(ReportQuery, ReportFormat), Refusal> {
    let currency = given.currency.map(|code| code.parse()).transpose();
    let query = ReportQuery {
        kind,
        from: given.from,
        to: given.to,
        tz: given.tz,
        by: given.by.unwrap_or(DatedBy::Submitted),
        action: given.action,
        states: reads::listed("state", given.state.as_deref())?,
        run: given.run,
        position: given.position,
        at: given.at,
        size: given.size,
        seed: given.seed,
        account: given.account,
        by_value: given.by_value.unwrap_or(false),
        currency: currency.map_err(|error| Refusal::invalid("currency", error))?,
    };
    query.check().map(|()| (query, given.format.unwrap_or(ReportFormat::Json)))
}

async fn report(call: Call, asked: Asked) -> Result<Response, Problem> {
    let (query, format) = query_of(asked)?;
    download(&call.session, &call.app.keys, &query, format).await
}

async fn statement(call: Call, asked: Asked) -> Result<Response, Problem> {
    let render = |report: Report| Ok(Json(report.statement()).into_response());
    make(&call.session, &call.app.keys, &query_of(asked)?.0, render).await
}

/// Makes a report if the server has room for one more, and hands it to `then`, which may block.
pub async fn make<T: Send + 'static>(
    session: &Session,
    keys: &Keys,
    query: &ReportQuery,
    then: impl FnOnce(Report) -> Result<T, ReportError> + Send + 'static,
) -> Result<T, Problem> {
    let permit = PERMITS.try_acquire().map_err(|_| Problem::rate_limited(BUSY))?;
    // The work holds the permit, since it may outlive a caller who hangs up.
    let then = move |report| {
        let _permit = permit;
        then(report)
    };
    Ok(session.report_then(keys, query, then).await?)
}

pub async fn download(
    session: &Session,
    keys: &Keys,
    query: &ReportQuery,
    format: ReportFormat,
) -> Result<Response, Problem> {
    let write = move |report: Report| {
        let mut file = tempfile::tempfile()?;
        report.write(format, &file)?;
        let length = file.stream_position()?;
        file.rewind()?;
        Ok((file, length, report.statement().position))
    };
    let (file, length, position) = make(session, keys, query, write).await?;
    let bound =
        |word: &str, day: Option<NaiveDate>| day.map(|day| format!("-{word}-{day}")).unwrap_or_default();
    let name = format!(
        "{}{}{}-at-{position}.{format}",
        query.kind,
        bound("from", query.from),
        bound("to", query.to)
    );
    let position = [("countersign-position", position.to_string())];
    Ok((position, send_file(file, length, format.media_type(), &name)).into_response())
}

/// Streams a file, from where it stands, as a download.
pub fn send_file(file: File, length: u64, media_type: &str, name: &str) -> Response {
    let headers = [
        (header::CONTENT_TYPE, media_type.to_owned()),
        (header::CONTENT_LENGTH, length.to_string()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")),
    ];
    (headers, Body::from_stream(stream::try_unfold(file, next_chunk))).into_response()
}

async fn next_chunk(file: File) -> io::Result<Option<(Vec<u8>, File)>> {
    let read = move || {
        let mut chunk = Vec::new();
        let length = (&file).take(CHUNK_BYTES).read_to_end(&mut chunk)?;
        Ok((length > 0).then_some((chunk, file)))
    };
    tokio::task::spawn_blocking(read).await?
}
