//! The door for agents' sessions.

use crate::http::Api;

pub fn routes(api: Api) -> Api {
    api
}
