//! The door for agents and their owners: the approval routes of the Hermes WebUI, grants, and the inbox.

mod approvals;
mod grants;
mod inbox;

pub fn routes(api: &mut super::router::Api) {
    approvals::routes(api);
    grants::routes(api);
    inbox::routes(api);
}
