//! The routes for our accounts, their releases and their books.

use std::collections::BTreeMap;

use axum::Json;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::call::Call;
use super::reads::{RequestPage, listed};
use super::router::Api;
use super::typed::{NoBody, Path, Query, Replayable};
use crate::api::{
    BookRecord, Page, Post, Problem, Release, ReleaseContents, ReleaseFile, ReleaseOrder, Released,
};
use crate::domain::{EntryId, Name, OwnAccount, Position, ReleaseId};

pub fn routes(api: &mut Api) {
    api.get("/v1/accounts", accounts).named("accounts", "List our own accounts");
    api.post("/v1/releases", release).named("release", "Claim what is due, and get its file for the bank");
    api.get("/v1/releases", releases).named("releases", "List the releases, the latest first");
    api.get("/v1/releases/{release}", contents)
        .named("release_contents", "Read where a release's payments stand");
    api.post("/v1/releases/{release}/download", download)
        .named("download", "Have a release's file again, on record");
    api.get("/v1/books", books).named("books", "List the bank's entries and statements");
    api.get("/v1/books/{entry}", record).named("book_record", "Read one entry or statement");
    api.get("/v1/open_books", open_books)
        .named("open_books", "List the part of the books that findings come from");
    api.get("/v1/unbooked", unbooked).named("unbooked", "List the payments that the bank may yet book");
    api.get("/v1/payee_names", payee_names).named("payee_names", "List the payees that requests name");
    api.post("/v1/books", post).named("post", "Add a statement's entries and matches to the books");
}

#[derive(Serialize, ToSchema)]
struct Accounts {
    #[schema(value_type = BTreeMap<String, OwnAccount>)]
    accounts: BTreeMap<Name, OwnAccount>,
}

#[derive(Deserialize, ToSchema)]
struct ReleaseQuery {
    /// The `next` of the page before.
    cursor: Option<String>,
    /// From 1 to 1,000.
    limit: Option<u64>,
}

#[derive(Serialize, ToSchema)]
struct ReleasePage {
    items: Vec<Release>,
    next: Option<String>,
}

#[derive(Deserialize, ToSchema)]
struct BooksQuery {
    /// The `next` of the page before; or a date such as `20270131`, to start after that day.
    cursor: Option<String>,
    /// Only these, of which there may be 100, with commas between them. A `next` is then the last that was read.
    ids: Option<String>,
}

#[derive(Deserialize, ToSchema)]
struct CursorQuery {
    /// The `next` of the page before.
    cursor: Option<String>,
}

#[derive(Deserialize, ToSchema)]
struct UnbookedQuery {
    /// A missing debit is left out if its request last moved before this day.
    since: NaiveDate,
    /// The `next` of the page before.
    cursor: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct NamePage {
    items: Vec<String>,
    next: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct BooksPage {
    items: Vec<BookRecord>,
    next: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Posts {
    /// At most 1,000, which are taken in order and in one commit.
    posts: Vec<Post>,
}

#[derive(Serialize, ToSchema)]
struct PostResults {
    results: Vec<PostResult>,
}

/// The position of a post's event, or why it was refused.
#[derive(Serialize, ToSchema)]
struct PostResult {
    position: Option<Position>,
    problem: Option<Problem>,
}

async fn accounts(call: Call, (): ()) -> Result<Json<Accounts>, Problem> {
    Ok(Json(Accounts { accounts: call.session.accounts().await? }))
}

async fn release(call: Call, Json(order): Json<ReleaseOrder>) -> Result<Replayable<Released>, Problem> {
    let released =
        call.session.release(ReleaseOrder { idempotency_key: call.idempotency_key, ..order }).await?;
    Ok(Replayable { replayed: released.replayed, body: released })
}

async fn releases(call: Call, Query(query): Query<ReleaseQuery>) -> Result<Json<ReleasePage>, Problem> {
    let Page { items, next } = call.session.releases(query.cursor.as_deref(), query.limit).await?;
    Ok(Json(ReleasePage { items, next }))
}

async fn contents(call: Call, Path(id): Path<ReleaseId>) -> Result<Json<ReleaseContents>, Problem> {
    Ok(Json(call.session.release_contents(id).await?))
}

async fn download(
    call: Call,
    (_, Path(id)): (NoBody, Path<ReleaseId>),
) -> Result<Json<ReleaseFile>, Problem> {
    Ok(Json(call.session.download(id).await?))
}

async fn books(call: Call, Query(query): Query<BooksQuery>) -> Result<Json<BooksPage>, Problem> {
    let Page { items, next } = match &query.ids {
        Some(ids) => call.session.book_records(&listed("ids", Some(ids))?).await?,
        None => call.session.books(query.cursor.as_deref()).await?,
    };
    Ok(Json(BooksPage { items, next }))
}

async fn open_books(call: Call, Query(query): Query<CursorQuery>) -> Result<Json<BooksPage>, Problem> {
    let Page { items, next } = call.session.open_books(query.cursor.as_deref()).await?;
    Ok(Json(BooksPage { items, next }))
}

async fn unbooked(call: Call, Query(query): Query<UnbookedQuery>) -> Result<Json<RequestPage>, Problem> {
    Ok(Json(call.session.unbooked(query.since, query.cursor.as_deref()).await?.into()))
}

async fn payee_names(call: Call, Query(query): Query<CursorQuery>) -> Result<Json<NamePage>, Problem> {
    let Page { items, next } = call.session.payee_names(query.cursor.as_deref()).await?;
    Ok(Json(NamePage { items, next }))
}

async fn record(call: Call, Path(id): Path<EntryId>) -> Result<Json<BookRecord>, Problem> {
    Ok(Json(call.session.book_record(id).await?))
}

async fn post(call: Call, Json(Posts { posts }): Json<Posts>) -> Result<Json<PostResults>, Problem> {
    let results = call.session.post(posts).await?.into_iter().map(|result| match result {
        Ok(position) => PostResult { position: Some(position), problem: None },
        Err(refusal) => PostResult { position: None, problem: Some(refusal.into()) },
    });
    Ok(Json(PostResults { results: results.collect() }))
}
