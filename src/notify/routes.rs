//! What could not be delivered.

use crate::http::Api;

pub fn routes(api: Api) -> Api {
    api
}
