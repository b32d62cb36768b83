//! The people of the story, their calls to its server, and the record of those calls.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    api::Api,
    office::{Office, until},
    program::{Served, Shell},
};

pub struct Story {
    pub office: Office,
    pub server: Served,
    /// The files that its commands read and wrote.
    pub files: TempDir,
    /// The token that each principal now has.
    pub tokens: BTreeMap<String, String>,
    pub ended_tokens: Vec<String>,
    /// Each call that was accepted under an idempotency key.
    pub calls: Vec<Value>,
    /// The paths of the requests that a later version goes on with, by their part in the story.
    pub cast: BTreeMap<&'static str, String>,
}

pub fn path(request: &Value) -> String {
    format!("/v1/requests/{}", request["id"].as_str().unwrap())
}

pub fn payment(amount: &str, payee: &str) -> Value {
    json!({ "action": "spend_money", "amount": amount, "currency": "GBP", "payee": payee })
}

impl Story {
    pub fn api(&self, who: &str) -> Api {
        Api::new(&self.server, &self.tokens[who])
    }

    pub fn shell(&self, who: &str) -> Shell {
        self.server.shell(&self.tokens[who])
    }

    pub fn file(&self, name: &str) -> String {
        self.files.path().join(name).to_str().unwrap().into()
    }

    pub fn replace_token(&mut self, who: &str, token: &str) {
        self.ended_tokens.extend(self.tokens.insert(who.into(), token.into()));
    }

    /// Every call has a key, so that the fingerprint of every kind of command is in the log.
    pub async fn post(&mut self, who: &str, path: &str, body: Value) -> Value {
        let key = format!("call-{}", self.calls.len());
        let answer = self.api(who).post_once(&key, path, &body).await.ok();
        self.calls.push(json!({ "by": who, "key": key, "path": path, "body": body.to_string() }));
        answer
    }

    pub async fn refuse(&self, who: &str, path: &str, body: Value) {
        let answer = self.api(who).post(path, body).await;
        assert!(matches!(answer.status, 403 | 409), "{answer:#?}");
    }

    pub async fn step(&mut self, who: &str, request: &Value, step: &str, body: Value) -> Value {
        self.post(who, &format!("{}/{step}", path(request)), body).await
    }

    pub async fn submit(&mut self, body: Value) -> Value {
        self.post("ana", "/v1/requests", body).await
    }

    pub async fn approved(&mut self, amount: &str) -> Value {
        let request = self.submit(payment(amount, "ACME Ltd")).await;
        self.step("ben", &request, "approve", json!({})).await
    }

    /// Ben proposes, and cho approves.
    pub async fn enact(&mut self, proposal: Value) -> Value {
        let request = self.post("ben", "/v1/proposals", proposal).await;
        self.step("cho", &request, "approve", json!({})).await
    }

    pub async fn until_it_is(&self, request: &Value, state: &str) {
        let (eva, path) = (self.api("eva"), path(request));
        until(&format!("it is {state}"), async || eva.get(&path).await.ok()["state"] == state).await;
    }
}
