//! The pages.

mod layout;
mod pages;
mod text;

use std::sync::Arc;

use axum::Router;

use crate::http::App;

pub fn router(_app: &Arc<App>) -> Router<Arc<App>> {
    pages::router()
}
