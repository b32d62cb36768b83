//! Explanations and back-tests.

use super::Api;

pub fn routes(api: Api) -> Api {
    api
}
