//! Reads a posted form, within bounds, and only if it came from one of our own pages.

use std::collections::BTreeMap;
use std::str::FromStr;

use axum::body::{Bytes, HttpBody};
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Request};
use axum::http::{HeaderMap, StatusCode, header};
use maud::{Markup, html};
use openidconnect::url::form_urlencoded;
use tokio::time::timeout;
use uuid::Uuid;

use super::Site;
use super::queue::{Queue, Turn};
use crate::api::Problem;
use crate::server::api::discard;
use crate::{Digest, Refusal, Session};

/// A few for each row of a very large run.
const MAX_FIELDS: usize = 500_000;
/// A larger form waits for its turn before it is read. A vote never waits behind uploads.
const SMALL_FORM_BYTES: u64 = 128 << 10;
/// Files that are too large are read on and dropped, up to this many times a form's limit, to keep its later fields.
const MAX_EXCESS: usize = 8;
pub const CSRF_FIELD: &str = "csrf";

/// Shows that a form was served to the browser that holds a cookie, and gives nothing of the cookie away.
#[derive(Clone)]
pub struct Csrf(String);

impl Csrf {
    pub fn of(cookie: &str) -> Self {
        Self(Digest::of_parts(&[b"csrf", cookie.as_bytes()]).to_string())
    }

    /// Also names whose it is, so that their forms can be told from another's once this session is over.
    pub fn of_session(cookie: &str, session: &Session) -> Self {
        let holder =
            Digest::of_parts(&[session.ledger().name().as_bytes(), session.name().as_str().as_bytes()]);
        Self(format!("{}.{}", Self::of(cookie).0, &holder.to_string()[..16]))
    }

    pub fn token(&self) -> &str {
        &self.0
    }

    pub fn ensure_is_in(&self, form: &Form) -> Result<(), Refusal> {
        let problem = "this form is out of date, or cookies are off; load the page again and repeat it";
        is_same_secret(form.text(CSRF_FIELD), &self.0)
            .then_some(())
            .ok_or_else(|| Refusal::forbidden(problem))
    }

    /// Whether a form names the same holder. Anybody can forge that, so it never lets a form take effect.
    pub fn shares_its_holder_with(&self, form: &Form) -> bool {
        let holders = self.0.split_once('.').zip(form.text(CSRF_FIELD).split_once('.'));
        holders.is_some_and(|((_, ours), (_, theirs))| ours == theirs)
    }

    pub fn field(&self) -> Markup {
        html! { input type="hidden" name=(CSRF_FIELD) value=(self.0); }
    }
}

/// Compares hashes, so that the time taken says nothing about the secret.
pub fn is_same_secret(one: &str, other: &str) -> bool {
    Digest::of(one.as_bytes()) == Digest::of(other.as_bytes())
}

/// The fields of a form, URL-encoded or multipart.
#[derive(Default)]
pub struct Form {
    fields: Vec<(String, String)>,
    files: Vec<(String, Upload)>,
    /// Why the form is sent back to be filled in again, if it is.
    pub refusal: Option<Refusal>,
    /// Held by a large form.
    pub(super) turn: Option<Turn>,
}

pub struct Upload {
    /// The file's name, as the browser gave it.
    pub name: String,
    pub bytes: Bytes,
}

impl Form {
    pub(super) async fn read(
        request: Request,
        site: &Site,
        csrf: &Csrf,
        max_bytes: usize,
    ) -> Result<Self, Problem> {
        let mut form = Self::receive(request, site, &site.large_forms, max_bytes).await?;
        form.ensure_is_whole()?;
        csrf.ensure_is_in(&form)?;
        Ok(form)
    }

    /// Refuses a form whose files were too large, and so were dropped.
    pub(super) fn ensure_is_whole(&mut self) -> Result<(), Refusal> {
        self.refusal.take().map_or(Ok(()), Err)
    }

    /// Checks only where the form came from. The caller checks its CSRF token, and calls [`Self::ensure_is_whole`].
    pub(super) async fn receive(
        request: Request,
        site: &Site,
        large_forms: &Queue,
        max_bytes: usize,
    ) -> Result<Self, Problem> {
        if !is_same_origin(request.headers(), site) {
            return Err(Refusal::forbidden(format!("this form did not come from {}", site.public_url)).into());
        }
        let time_limit = site.app.limits.timeout_for_a_file();
        let size = request.body().size_hint().upper().unwrap_or(u64::MAX).min(max_bytes as u64);
        let turn = if size > SMALL_FORM_BYTES { large_forms.turn().await.map(Some) } else { Ok(None) };
        let turn = match turn {
            Ok(turn) => turn,
            Err(busy) => {
                let _ = timeout(time_limit, discard(request.into_body())).await;
                return Err(busy);
            }
        };
        let read = timeout(time_limit, Self::parse(request, max_bytes)).await;
        let form = read.unwrap_or(Err(StatusCode::REQUEST_TIMEOUT)).map_err(|status| match status {
            StatusCode::PAYLOAD_TOO_LARGE => too_large(max_bytes),
            _ => Refusal::invalid("form", "it did not arrive whole; send it again"),
        })?;
        Ok(Self { turn, ..form })
    }

    /// A form that was sent with GET.
    pub fn of_query(query: &str) -> Self {
        Self { fields: form_urlencoded::parse(query.as_bytes()).into_owned().collect(), ..Self::default() }
    }

    /// A form as it is first shown.
    pub fn of_fields(fields: impl IntoIterator<Item = (&'static str, String)>) -> Self {
        Self {
            fields: fields.into_iter().map(|(name, value)| (name.into(), value)).collect(),
            ..Self::default()
        }
    }

    /// An empty form, that says why the one before it was refused.
    pub fn turned_back(refusal: Refusal) -> Self {
        Self { refusal: Some(refusal), ..Self::default() }
    }

    async fn parse(mut request: Request, max_bytes: usize) -> Result<Self, StatusCode> {
        let (mut form, kind) = (Self::default(), request.headers().get(header::CONTENT_TYPE));
        if !kind.is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/")) {
            DefaultBodyLimit::max(max_bytes).apply(&mut request);
            let body = Bytes::from_request(request, &()).await.map_err(|error| error.status())?;
            form_urlencoded::parse(&body).try_for_each(|(name, value)| form.add(&name, &value))?;
            return Ok(form);
        }
        DefaultBodyLimit::max(MAX_EXCESS * max_bytes).apply(&mut request);
        let mut parts = Multipart::from_request(request, &()).await.map_err(|error| error.status())?;
        let mut room = max_bytes;
        while let Some(mut part) = parts.next_field().await.map_err(|error| error.status())? {
            let field = part.name().unwrap_or_default().to_owned();
            let file_name = part.file_name().map(str::to_owned);
            let names =
                field.len() + file_name.as_ref().map_or(0, String::len) + size_of::<(String, Upload)>();
            room = room.checked_sub(names).ok_or(StatusCode::PAYLOAD_TOO_LARGE)?;
            let mut kept = Some(Vec::new());
            while let Some(chunk) = part.chunk().await.map_err(|error| error.status())? {
                kept.take_if(|bytes| bytes.len() + chunk.len() > room);
                if let Some(bytes) = &mut kept {
                    bytes.extend_from_slice(&chunk);
                }
            }
            room -= kept.as_ref().map_or(0, Vec::len);
            match (file_name, kept) {
                // What a browser sends when no file was chosen.
                (Some(name), Some(bytes)) if name.is_empty() && bytes.is_empty() => {}
                (Some(name), kept) => {
                    form.refusal = form.refusal.or(kept.is_none().then(|| too_large(max_bytes)));
                    form.files.push((field, Upload { name, bytes: kept.unwrap_or_default().into() }));
                }
                (None, Some(bytes)) => form.add(&field, &String::from_utf8_lossy(&bytes))?,
                (None, None) => return Err(StatusCode::PAYLOAD_TOO_LARGE),
            }
        }
        Ok(form)
    }

    /// Browsers send every line break as CRLF, whatever was typed.
    fn add(&mut self, name: &str, value: &str) -> Result<(), StatusCode> {
        self.fields.push((name.into(), value.replace("\r\n", "\n")));
        if self.fields.len() > MAX_FIELDS { Err(StatusCode::PAYLOAD_TOO_LARGE) } else { Ok(()) }
    }

    pub(super) fn fields(&self) -> impl Iterator<Item = (&str, &str)> {
        self.fields.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Each file's field, and its name.
    pub(super) fn file_names(&self) -> impl Iterator<Item = (&str, &str)> {
        self.files.iter().map(|(field, upload)| (field.as_str(), upload.name.as_str()))
    }

    /// Every value of a repeated field, in order.
    pub fn all<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a str> {
        self.fields.iter().filter(move |(field, _)| field == name).map(|(_, value)| value.as_str())
    }

    /// A field as it was typed. One that is missing is empty.
    pub fn text(&self, name: &str) -> &str {
        self.all(name).next().unwrap_or_default()
    }

    /// A field less the spaces around it, unless it was left blank.
    pub fn filled(&self, name: &str) -> Option<&str> {
        Some(self.text(name).trim()).filter(|text| !text.is_empty())
    }

    /// The lines of a field that are not blank, less the spaces around them.
    pub fn lines<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        self.text(name).lines().map(str::trim).filter(|line| !line.is_empty())
    }

    /// A field that may be left blank, and must otherwise parse.
    pub fn optional<T: FromStr<Err: ToString>>(&self, name: &str) -> Result<Option<T>, Refusal> {
        self.filled(name).map(str::parse).transpose().map_err(|error| Refusal::invalid(name, error))
    }

    /// A field that must be there and parse.
    pub fn value<T: FromStr<Err: ToString>>(&self, name: &str) -> Result<T, Refusal> {
        self.optional(name)?.ok_or_else(|| Refusal::invalid(name, "it is missing"))
    }

    /// The pairs in a field that has one `NAME=VALUE` a line.
    pub fn pairs(&self, field: &str) -> Result<BTreeMap<String, String>, Refusal> {
        let malformed =
            || Refusal::invalid(field, "write a name, = and its value on each line, and each name once");
        let mut pairs = BTreeMap::new();
        for line in self.lines(field) {
            let (name, value) = line.split_once('=').ok_or_else(malformed)?;
            if pairs.insert(name.trim().into(), value.trim().into()).is_some() {
                return Err(malformed());
            }
        }
        Ok(pairs)
    }

    /// Gives each copy of a form an idempotency key of its own, so that sending it twice has one effect.
    pub fn key_field() -> Markup {
        html! { input type="hidden" name="key" value=(Uuid::new_v4()); }
    }

    pub fn idempotency_key(&self) -> Result<String, Refusal> {
        Ok(format!("web:{}", self.value::<Uuid>("key")?))
    }

    pub fn file(&self, name: &str) -> Option<&Upload> {
        self.files(name).next()
    }

    pub fn files<'a>(&'a self, name: &str) -> impl Iterator<Item = &'a Upload> {
        self.files.iter().filter(move |(field, _)| field == name).map(|(_, upload)| upload)
    }

    /// Adds a value for the form to have if it is sent back.
    pub fn keep(&mut self, name: &str, value: String) {
        self.fields.push((name.into(), value));
    }
}

fn too_large(max_bytes: usize) -> Refusal {
    Refusal::TooLarge(format!("this form can take {} KiB, and more was sent", max_bytes >> 10))
}

/// Whether the browser says where a form came from. [`Form::receive`] refuses it if that is elsewhere.
pub fn states_its_origin(headers: &HeaderMap) -> bool {
    headers.contains_key("sec-fetch-site") || headers.contains_key(header::ORIGIN)
}

/// Browsers say where a form came from in one of two headers. A client that sends neither is no browser, so it
/// cannot be tricked into sending somebody's cookies.
fn is_same_origin(headers: &HeaderMap, site: &Site) -> bool {
    match (headers.get("sec-fetch-site"), headers.get(header::ORIGIN)) {
        (Some(relation), _) => relation == "same-origin",
        (None, origin) => origin.is_none_or(|origin| *origin == site.public_url),
    }
}
