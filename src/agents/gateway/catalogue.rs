//! What the server says of itself: its name and its tools.
//!
//! Only a tool that it lists can be called. A server might take `Pay` or `pay ` for `pay`, which no rule would.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;

use super::message::{INTERNAL_ERROR, Object, error};
use super::protocol::{self, DISCOVER, LIST_TOOLS};
use super::upstream::{Connection, Outgoing};

const MAX_PAGES: usize = 100;
const MAX_BYTES: usize = 64 << 20;

/// The schema of each tool's arguments, by the tool's name.
pub type Tools = BTreeMap<String, Object>;

/// `meta` is always the parameters of a request with nothing but its `_meta`, which the gateway's own requests repeat.
#[derive(Default)]
pub struct Catalogue {
    name: OnceLock<String>,
    tools: Mutex<Arc<Tools>>,
}

impl Catalogue {
    pub fn learn_name(&self, result: &Object) {
        if let Some(name) = protocol::server_name(result) {
            self.name.get_or_init(|| name);
        }
    }

    pub async fn name(&self, server: &Connection, meta: &Object) -> Result<&str, Object> {
        if self.name.get().is_none() && protocol::revision(meta).is_some() {
            self.learn_name(&server.ask(Outgoing::new(DISCOVER, meta.clone()), None).await?);
        }
        let nameless =
            || error(INTERNAL_ERROR, "the server has given no name; start the gateway with --name");
        self.name.get().map(String::as_str).ok_or_else(nameless)
    }

    /// The tools as they were last listed, if that list `is_enough`, and else as they are now.
    pub async fn tools(
        &self,
        server: &Connection,
        meta: &Object,
        is_enough: impl Fn(&Tools) -> bool,
    ) -> Result<Arc<Tools>, Object> {
        let known = self.tools.lock().clone();
        if is_enough(&known) {
            return Ok(known);
        }
        let listed = Arc::new(list(server, meta).await?);
        *self.tools.lock() = listed.clone();
        Ok(listed)
    }

    pub fn forget_tools(&self) {
        *self.tools.lock() = Arc::default();
    }
}

async fn list(server: &Connection, meta: &Object) -> Result<Tools, Object> {
    let (mut tools, mut params, mut bytes) = (Tools::new(), meta.clone(), 0);
    for _ in 0..MAX_PAGES {
        let page = server.ask(Outgoing::new(LIST_TOOLS, params), None).await?;
        bytes += page.raw("tools").map_or(0, str::len);
        if bytes > MAX_BYTES {
            break;
        }
        let listed: Vec<Object> = page.get("tools").unwrap_or_default();
        tools.extend(listed.iter().filter_map(|tool| Some((tool.get("name")?, tool.object("inputSchema")))));
        let Some(cursor) = page.get::<String>("nextCursor") else { return Ok(tools) };
        params = meta.clone().with("cursor", cursor);
    }
    Err(error(INTERNAL_ERROR, "the server's list of tools is too long"))
}
