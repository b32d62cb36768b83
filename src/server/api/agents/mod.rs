//! The door for agents and their owners: the approval routes of the Hermes WebUI, grants, and the inbox.

mod approvals;
mod grants;
mod inbox;

use super::Api;

pub fn routes(api: Api) -> Api {
    inbox::routes(grants::routes(approvals::routes(api)))
}
