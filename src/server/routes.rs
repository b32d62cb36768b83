//! What surrounds the routes: the answers for calls that match none, and the one middleware.

use std::sync::Arc;

use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Router, middleware};

use super::app::App;
use super::observe::{self, Matched};
use crate::api::Problem;

pub fn complete(routes: Router, app: &Arc<App>) -> Router {
    let observer = |matched| middleware::from_fn_with_state((app.clone(), matched), observe::call);
    let routes = routes.method_not_allowed_fallback(async |headers: HeaderMap| {
        let detail = "this route does not take that method";
        unserved(&headers, StatusCode::METHOD_NOT_ALLOWED, "invalid_input", detail)
    });
    let rest = Router::new().fallback(async |headers: HeaderMap| {
        unserved(&headers, StatusCode::NOT_FOUND, "not_found", "there is no such route; see /openapi.json")
    });
    // Without `with_state`, axum would build each handler's service again for every call.
    rest.layer(observer(Matched::No)).merge(routes.route_layer(observer(Matched::Yes))).with_state(())
}

fn unserved(headers: &HeaderMap, status: StatusCode, code: &str, detail: &str) -> Response {
    match headers.get(header::ACCEPT) {
        #[cfg(feature = "web")]
        Some(kinds) if kinds.as_bytes().starts_with(b"text/html") => super::web::no_such_page(status),
        _ => Problem::new(status, code, detail).into_response(),
    }
}
