//! The frame around every page, the parts that pages are made of, and the files that they load.

use std::sync::LazyLock;

use axum::Router;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use maud::{DOCTYPE, Markup, Render, html};

pub use super::navigation::Section;
use super::{Visitor, navigation, text, zone};
use crate::audit::report::SUMMARY_STYLE;
use crate::server::summary::state_name;
use crate::{Digest, Refusal, State};

static STYLE: LazyLock<String> = LazyLock::new(|| {
    [
        include_str!("assets/style.css"),
        SUMMARY_STYLE,
        include_str!("oversight/style.css"),
        include_str!("pages/request/documents.css"),
        include_str!("assets/bank.css"),
        include_str!("pages/run/style.css"),
    ]
    .concat()
});
const PAGE: &str = include_str!("assets/page.js");
const LIVE: &str = include_str!("assets/live.js");
const TICKS: &str = include_str!("assets/ticks.js");
const PASSKEY: &str = include_str!("assets/passkey.js");
const ICON: &str = include_str!("assets/icon.svg");

/// A hash of the assets. It is in each one's address, so a browser may cache them for good.
static EDITION: LazyLock<String> = LazyLock::new(|| {
    Digest::of([STYLE.as_str(), PAGE, LIVE, TICKS, PASSKEY, ICON].concat().as_bytes()).to_string()[..12]
        .into()
});

/// The files that pages load. They need no sign-in.
pub fn assets<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let file = |kind: &'static str, text: &'static str| {
        let headers = [(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "max-age=31536000, immutable")];
        get(move || async move { (headers, text) })
    };
    Router::new()
        .route("/assets/style.css", file("text/css; charset=utf-8", &STYLE))
        .route("/assets/page.js", file("text/javascript; charset=utf-8", PAGE))
        .route("/assets/live.js", file("text/javascript; charset=utf-8", LIVE))
        .route("/assets/ticks.js", file("text/javascript; charset=utf-8", TICKS))
        .route("/assets/passkey.js", file("text/javascript; charset=utf-8", PASSKEY))
        .route("/assets/icon.svg", file("image/svg+xml", ICON))
}

/// The address of one of those files.
pub fn asset(name: &str) -> String {
    format!("/assets/{name}?{}", *EDITION)
}

/// A whole page. The parts of its body are set one below the other.
#[derive(Default)]
pub struct Page {
    title: String,
    body: Markup,
    status: StatusCode,
    section: Option<Section>,
    /// With one, the page has the navigation and the form for signing out.
    visitor: Option<Visitor>,
    live: Option<Live>,
    is_narrow: bool,
}

struct Live {
    source: String,
    stamp: String,
    link: String,
}

impl Visitor {
    pub fn page(&self, title: impl Into<String>, body: Markup) -> Page {
        Page { visitor: Some(self.clone()), ..Page::new(title, body) }
    }
}

impl Page {
    /// A page with no navigation, as someone who is not signed in sees it.
    pub fn new(title: impl Into<String>, body: Markup) -> Self {
        Self { title: title.into(), body, ..Self::default() }
    }

    pub fn section(self, section: Section) -> Self {
        Self { section: Some(section), ..self }
    }

    pub fn status(self, status: StatusCode) -> Self {
        Self { status, ..self }
    }

    /// For a form or a message.
    pub fn narrow(self) -> Self {
        Self { is_narrow: true, ..self }
    }

    /// Loads the script, which listens to `source`, fetches `link`, and offers it once it has another `stamp`.
    pub fn live(self, source: impl Into<String>, stamp: impl ToString, link: String) -> Self {
        Self { live: Some(Live { source: source.into(), stamp: stamp.to_string(), link }), ..self }
    }

    fn head(&self) -> Markup {
        html! {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (crate::audit::text::visible(&self.title)) " · Countersign" }
                link rel="stylesheet" href=(asset("style.css"));
                link rel="icon" href=(asset("icon.svg"));
                script type="module" src=(asset("page.js")) {}
                @if self.live.is_some() { script type="module" src=(asset("live.js")) {} }
            }
        }
    }

    fn top(&self) -> Markup {
        html! {
            header.top { div {
                a.skip href="#content" { "Skip to the content" }
                a.brand href="/" {
                    svg viewBox="0 0 24 24" aria-hidden="true" { path d="M2 13l5 5L17 6M12 17l1 1L23 6" {} }
                    "Countersign"
                }
                @if let Some(visitor) = &self.visitor {
                    (navigation::links(visitor, self.section))
                    form method="post" action="/sign-out" {
                        (visitor.csrf_field())
                        strong { (text::plain(visitor.session.name().as_str())) }
                        button.link { "Sign out" }
                    }
                }
                @if let Some(Live { source, link, .. }) = &self.live {
                    div.news role="status" data-source=(source) data-page=(link) {
                        a href=(link) hidden { "This page has changed. Show what is new" }
                        a data-trouble="stopped" href=(link) hidden { "Live updates have stopped. Trying again…" }
                        a data-trouble="signed-out" href=(link) hidden { "You are signed out. Sign in again" }
                    }
                }
            } }
        }
    }
}

/// What is everybody's, and seldom needed.
fn footer() -> Markup {
    html! {
        footer.bottom {
            a href=(zone::PATH) { "Time zone: " (zone::current().name()) }
            a href="/keys" { "Keys" }
            a href="/controls/tokens" { "Tokens" }
            a href="/audit/checkpoint" { "Checkpoint" }
        }
    }
}

impl IntoResponse for Page {
    fn into_response(self) -> Response {
        let stamp = self.live.as_ref().map(|live| &live.stamp);
        let document = html! {
            (DOCTYPE)
            html lang="en" {
                (self.head())
                body {
                    (self.top())
                    main #content .narrow[self.is_narrow] tabindex="-1" data-stamp=[stamp] { (self.body) }
                    @if self.visitor.is_some() { (footer()) }
                }
            }
        };
        (self.status, Html(document.into_string())).into_response()
    }
}

/// What a colour says. The words beside it always say the same.
#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    Info,
    Good,
    Warn,
    Bad,
}

impl Render for Tone {
    fn render_to(&self, class: &mut String) {
        class.push_str(match self {
            Self::Plain => "plain",
            Self::Info => "info",
            Self::Good => "good",
            Self::Warn => "warn",
            Self::Bad => "bad",
        });
    }
}

/// A page's title, and the line below it.
pub fn heading(title: impl Render, lead: impl Render) -> Markup {
    html! { div.heading { h1 { (title) } p { (lead) } } }
}

/// Links to the pages of one section. Each tab is a path and its label.
pub fn tabs(section: &str, tabs: &[(&str, &str)], here: &str) -> Markup {
    html! {
        nav.chips aria-label=(section) {
            @for (path, label) in tabs { a href=(path) aria-current=[(*path == here).then_some("page")] { (label) } }
        }
    }
}

pub fn badge(tone: Tone, label: impl Render) -> Markup {
    html! { span class={ "badge " (tone) } { (label) } }
}

pub fn state_badge(state: State) -> Markup {
    badge(state_tone(state), state_name(state))
}

/// The same, for payments.
pub fn payment_badge(state: State) -> Markup {
    badge(state_tone(state), text::payment_state(state))
}

pub fn state_tone(state: State) -> Tone {
    match state {
        State::Pending | State::Executing => Tone::Info,
        State::Approved | State::Done => Tone::Good,
        State::Retryable | State::ReconciliationRequired => Tone::Warn,
        State::Failed | State::Rejected => Tone::Bad,
        State::Expired | State::Withdrawn => Tone::Plain,
    }
}

/// A message that stands out. Its body is paragraphs or lists, or nothing.
pub fn notice(tone: Tone, title: impl Render, body: Markup) -> Markup {
    let role = if matches!(tone, Tone::Bad) { "alert" } else { "status" };
    html! { div class={ "notice " (tone) } role=(role) { strong { (title) } (body) } }
}

/// Says why a form came back.
pub fn refused(title: &str, refusal: &Refusal) -> Markup {
    notice(Tone::Bad, title, html! { p.sentence { (text::plain(&refusal.to_string())) } })
}

/// What stands in for a list with nothing in it. Its body says what would be there, or what to do.
pub fn empty(title: &str, body: Markup) -> Markup {
    html! { div.card.empty { h2 { (title) } (body) } }
}

/// A unified diff.
pub fn diff(unified: &str) -> Markup {
    html! {
        pre.diff {
            @for line in unified.lines().skip_while(|line| !line.starts_with("@@")) {
                @match line.bytes().next() {
                    Some(b'+') => ins { (text::plain(line)) },
                    Some(b'-') => del { (text::plain(line)) },
                    Some(b'@') => span.muted { (text::plain(line)) },
                    _ => span { (text::plain(line)) },
                }
            }
        }
    }
}
