//! A data folder that is copied, moved, or renamed while a server uses it.

use std::{fs, process::Command};

use serde_json::Value;

use crate::{
    api::Api,
    office::{Office, controls},
    program::{Served, Shell},
};

/// A ledger in the embedded database of the folder `data`, with one approved payment.
struct Installation {
    operator: Shell,
    tokens: Value,
    request: String,
}

impl Installation {
    fn new() -> Self {
        let operator = Shell::new().with("COUNTERSIGN_DATA", "data");
        operator.write("controls.toml", controls());
        let tokens = operator.json(&["init", "--controls", "controls.toml"])["tokens"].take();
        let mut made = Self { operator, tokens, request: String::new() };
        let served = made.serve("data");
        let payment = ["submit", "--amount", "250", "--currency", "GBP", "--payee", "ACME"];
        made.request = made.person(&served, "ana").json(&payment)["id"].as_str().unwrap().into();
        made.person(&served, "ben").json(&["approve", &made.request, "--yes"]);
        assert!(served.stop(nix::sys::signal::Signal::SIGTERM).success());
        made
    }

    fn serve(&self, folder: &str) -> Served {
        self.operator.serve(&["--data", folder])
    }

    fn person(&self, served: &Served, name: &str) -> Shell {
        served.shell(self.tokens[name].as_str().unwrap())
    }

    /// The state that a claim leaves the payment in, or the code of its refusal.
    async fn claim(&self, served: &Served) -> String {
        let payer = Api::new(served, self.tokens["payer"].as_str().unwrap());
        let answer = payer.post(&format!("/v1/requests/{}/claim", self.request), "").await;
        if answer.status == 200 {
            answer.ok()["state"].as_str().unwrap().into()
        } else {
            answer.problem().1.into()
        }
    }

    fn copy(&self, from: &str, to: &str) {
        let copied =
            Command::new("cp").arg("-a").args([from, to].map(|name| self.operator.path(name))).status();
        assert!(copied.unwrap().success());
    }

    fn rename(&self, from: &str, to: &str) {
        fs::rename(self.operator.path(from), self.operator.path(to)).unwrap();
    }
}

#[tokio::test]
async fn of_two_copies_that_are_served_only_the_original_releases() {
    let made = Installation::new();
    made.copy("data", "copy");
    let (original, copy) = (made.serve("data"), made.serve("copy"));

    let refusal = made.person(&copy, "payer").refused(&["claim", &made.request]);

    assert_eq!(refusal["code"], "frozen");
    assert!(refusal["detail"].as_str().unwrap().contains("countersign recover --moved"));
    let insisted = made.operator.run(&["recover", "--moved", "--data", "copy"]).exits(1);
    assert!(insisted.stderr.contains("which is still there"), "{insisted:?}");
    assert_eq!([made.claim(&copy).await, made.claim(&original).await], ["frozen", "executing"]);
}

#[tokio::test]
async fn a_moved_folder_releases_once_its_operator_says_that_it_was_moved() {
    let made = Installation::new();
    made.rename("data", "moved");
    let served = made.serve("moved");
    assert_eq!(made.claim(&served).await, "frozen");

    made.operator.json(&["recover", "--moved", "--data", "moved"]);

    assert_eq!(made.claim(&served).await, "executing");
}

#[tokio::test]
async fn a_copy_that_is_put_under_the_original_path_is_still_a_copy() {
    let made = Installation::new();
    made.rename("data", "original");
    made.copy("original", "data");

    assert_eq!(made.claim(&made.serve("data")).await, "frozen");
}

#[tokio::test]
async fn a_folder_of_the_first_release_belongs_where_it_is_first_opened() {
    let made = Installation::new();
    fs::remove_file(made.operator.path("data/postgres/countersign.place")).unwrap();
    made.rename("data", "first");
    made.operator.json(&["rebuild", "--check", "--data", "first"]);
    made.copy("first", "second");

    assert_eq!(made.claim(&made.serve("second")).await, "frozen");
    assert_eq!(made.claim(&made.serve("first")).await, "executing");
}

#[tokio::test]
async fn a_restored_folder_is_at_home() {
    let made = Installation::new();
    made.operator.json(&["backup", "monday"]);
    made.operator.json(&["restore", "monday", "--data", "restored"]);

    assert_eq!(made.claim(&made.serve("restored")).await, "invalid_transition");
}

#[tokio::test]
async fn while_an_embedded_database_is_renamed_its_server_answers_no_claim() {
    let made = Installation::new();
    let served = made.serve("data");
    let health = async || Api::new(&served, "").get("/healthz").await;
    health().await.ok();

    made.rename("data", "renamed");

    assert_eq!(made.claim(&served).await, "unavailable");
    assert_eq!(health().await.problem(), (503, "unavailable"));
    assert!(health().await.text.contains("the data folder was renamed"));
    assert!(!made.operator.path("data").exists());
    made.rename("renamed", "data");
    health().await.ok();
    assert_eq!(made.claim(&served).await, "executing");
}

#[tokio::test]
async fn a_renamed_folder_of_keys_is_not_made_again() {
    let office = Office::open().await;
    let (claim, served) =
        (format!("/v1/requests/{}/claim", office.approved("250").await.id), Served::office(&office));
    let [payer, eva] = ["payer", "eva"].map(|name| Api::new(&served, office.token(name)));
    payer.get("/healthz").await.ok();
    let (data, elsewhere) = (office.folder.path(), Shell::new());

    fs::rename(data, elsewhere.path("renamed")).unwrap();

    assert_eq!(payer.post(&claim, "").await.problem(), (503, "unavailable"));
    assert_eq!(eva.get("/v1/checkpoint").await.problem(), (503, "unavailable"));
    assert!(payer.get("/healthz").await.text.contains("the data folder was renamed"));
    assert!(!data.exists());
    fs::rename(elsewhere.path("renamed"), data).unwrap();
    assert_eq!(payer.post(&claim, "").await.ok()["state"], "executing");
}
