//! The pages about requests.

use std::sync::Arc;

use axum::Router;

use crate::http::App;

pub fn router() -> Router<Arc<App>> {
    crate::web::layout::assets()
}
