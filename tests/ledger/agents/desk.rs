//! What the tests of agents stand on: a served office with two agents, and short words for the `/api` routes.

use countersign::{Request, Submission};
use serde_json::{Value, json};

use crate::{
    api::{Answer, Api},
    office::{self, Office},
    program::Served,
    story::edited,
};

pub const SESSION: &str = "s1";
const OWNER_ALONE: &str = r#"approvals  = [{ role = "owner" }]"#;

/// The usual controls, in which `bot` is ana's, with `twin`, which is hers too, and `rival`, which is dev's.
pub fn controls() -> String {
    let agents =
        "[principals]\ntwin = { kind = 'agent', owner = 'ana' }\nrival = { kind = 'agent', owner = 'dev' }";
    edited(&office::controls(), "[principals]", agents)
}

/// The same, with other terms for commands.
pub fn commands_need(terms: &str) -> String {
    edited(&controls(), OWNER_ALONE, terms)
}

/// An entry, as a library user submits it.
pub fn entry(session: &str, keys: &[&str]) -> Submission {
    let keys = Vec::from_iter(keys.iter().map(ToString::to_string));
    Submission::new("run_command")
        .payload(office::json(r#"{"command":"ls"}"#))
        .session(session)
        .pattern_keys(keys)
}

pub struct Desk {
    pub office: Office,
    pub server: Served,
    pub ana: Api,
    pub bot: Api,
}

impl Desk {
    pub async fn open() -> Self {
        Self::under(&controls()).await
    }

    pub async fn under(controls: &str) -> Self {
        Self::of(Office::under(controls).await)
    }

    pub fn of(office: Office) -> Self {
        let server = Served::office(&office);
        let [ana, bot] = ["ana", "bot"].map(|name| Api::new(&server, office.token(name)));
        Self { office, server, ana, bot }
    }

    /// Kills the server, and starts another.
    pub fn restarted(self) -> Self {
        drop(self.server);
        Self::of(self.office)
    }

    pub fn api(&self, name: &str) -> Api {
        Api::new(&self.server, self.office.token(name))
    }

    /// The bot asks to run a command that is its own pattern key.
    pub async fn ask(&self, command: &str) -> Value {
        self.bot.submit(json!({ "command": command, "pattern_key": command })).await.ok()
    }

    /// The request behind what `submit` answered.
    pub async fn request(&self, asked: &Value) -> Request {
        self.office.request(asked["request_id"].as_str().unwrap().parse().unwrap()).await
    }

    pub async fn state(&self, asked: &Value) -> &'static str {
        self.request(asked).await.state.as_str()
    }

    /// Who was refused what in the whole log, such as "bot: forbidden".
    pub async fn refusals(&self) -> Vec<String> {
        let events = self.office.eva.events(None, Some(1000)).await.unwrap().items.into_iter();
        events.filter_map(|event| Some(format!("{}: {}", event.actor?, event.code?))).collect()
    }
}

/// Each is about [`SESSION`], unless its body names another.
impl Api {
    async fn post_in_session(&self, path: &str, mut body: Value) -> Answer {
        body.as_object_mut().unwrap().entry("session_id").or_insert(SESSION.into());
        self.post(path, body).await
    }

    pub async fn submit(&self, body: Value) -> Answer {
        self.post_in_session("/api/approval/submit", body).await
    }

    pub async fn respond(&self, body: Value) -> Answer {
        self.post_in_session("/api/approval/respond", body).await
    }

    pub async fn choose(&self, choice: &str, asked: &Value) -> Answer {
        self.respond(json!({ "choice": choice, "approval_id": asked["approval_id"] })).await
    }

    pub async fn pending(&self) -> Answer {
        self.get(&format!("/api/approval/pending?session_id={SESSION}")).await
    }

    pub async fn yolo(&self) -> Answer {
        self.get(&format!("/api/session/yolo?session_id={SESSION}")).await
    }

    pub async fn set_yolo(&self, enabled: bool) -> Answer {
        self.post_in_session("/api/session/yolo", json!({ "enabled": enabled })).await
    }
}
