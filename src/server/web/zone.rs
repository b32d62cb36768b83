//! The reader's time zone. A script keeps the browser's own in a cookie, and without scripts the reader chooses one.
//!
//! Every time on a page names its zone, so one that is written before the zone is known is still right.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use chrono::{DateTime, Utc};
use chrono_tz::{TZ_VARIANTS, Tz};
use maud::html;

use super::cookies::Cookie;
use super::layout::{self, Page};
use super::{Form, PageError, Posted, Site, Visitor};
use crate::Timestamp;

pub const PATH: &str = "/time-zone";
const CHOICE_LIFETIME: Duration = Duration::from_secs(365 * 24 * 3600);

tokio::task_local! {
    static ZONE: Tz;
}

/// Makes the zone in the cookie the [`current`] one while a page is written.
pub async fn adopt(State(site): State<Arc<Site>>, request: Request, next: Next) -> Response {
    let zone = Cookie::Zone.read(&site, request.headers()).and_then(|name| name.parse().ok());
    ZONE.scope(zone.unwrap_or(Tz::UTC), next.run(request)).await
}

pub fn current() -> Tz {
    ZONE.try_with(|zone| *zone).unwrap_or(Tz::UTC)
}

/// An instant as the reader's clock shows it.
pub fn local(at: Timestamp) -> DateTime<Tz> {
    DateTime::<Utc>::from(at).with_timezone(&current())
}

pub async fn show(visitor: Visitor) -> Page {
    let zones = TZ_VARIANTS.iter().map(|zone| (zone.name(), zone.name()));
    let choices = Vec::from_iter([("", "Whatever this browser says")].into_iter().chain(zones));
    let body = html! {
        (layout::heading("Time zone", "The pages show times in it, in this browser."))
        form.card method="post" action=(PATH) {
            (visitor.csrf_field())
            (Form::default().field("zone", "Time zone").or(current().name()).select(&choices))
            div.actions { button.primary { "Use it" } }
        }
    };
    visitor.page("Time zone", body).narrow()
}

/// No script can overwrite the cookie that this sets, so a choice stands until it is taken back.
pub async fn choose(Posted { visitor, form }: Posted) -> Result<Response, PageError> {
    let cookie = match form.optional::<Tz>("zone")? {
        Some(zone) => Cookie::Zone.set(&visitor.site, zone.name(), CHOICE_LIFETIME),
        None => Cookie::Zone.clear(&visitor.site),
    };
    Ok((cookie, Redirect::to("/")).into_response())
}
