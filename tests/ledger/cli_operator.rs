//! The commands that reach the database: `init`, `serve`, `rebuild` and `recover`.

use std::fs;

use nix::sys::signal::Signal;

use crate::{
    office::{Office, controls, new_database, payment},
    program::{Served, Shell},
};

const ONE_ADMIN: &str = "[principals]\nana = { kind = \"person\", roles = [\"admin\"] }\n";

#[test]
fn a_newcomer_gets_from_an_empty_folder_to_a_server_that_stops_cleanly() {
    let shell = Shell::new();
    let data = shell.path(".local/share/countersign");
    assert_eq!(
        shell.refused(&["serve", "--listen", "127.0.0.1:0", "--data", "mistyped"])["code"],
        "not_found"
    );
    assert!(shell.run(&["init"]).exits(0).stderr.contains("init --controls controls.toml"));
    assert!(!data.exists());

    let created = shell.json(&["init", "--controls", "controls.toml"]);
    assert_eq!(created["ledger"], "main");
    assert!(shell.run(&["init", "--controls", "controls.toml"]).exits(1).stderr.contains("already exists"));

    for signal in [Signal::SIGINT, Signal::SIGTERM] {
        let served = shell.serve(&[]);
        let me = served.shell(created["tokens"]["ana"].as_str().unwrap()).json(&["whoami"]);
        assert_eq!(me["verifier_key"], created["verifier_key"]);
        assert!(data.join("postgres/postmaster.pid").exists());
        assert_eq!(served.stop(signal).code(), Some(0));
        assert!(!data.join("postgres/postmaster.pid").exists());
    }
}

#[test]
fn the_starter_file_never_replaces_ones_own() {
    let shell = Shell::new();
    shell.write("controls.toml", ONE_ADMIN);

    shell.run(&["init"]).exits(1);

    assert_eq!(fs::read_to_string(shell.path("controls.toml")).unwrap(), ONE_ADMIN);
}

#[test]
fn faulty_controls_are_refused_by_their_line_before_any_database_is_made() {
    let shell = Shell::new();
    for (written, cause) in [
        (
            controls().replace("below     = \"200\"", "belwo = \"200\""),
            "c.toml: line 17: unknown field `belwo`",
        ),
        (controls().replace("below     = \"200\"", "below =\u{a0}\"200\""), "U+00A0"),
        (format!("solo = false\n{ONE_ADMIN}"), "against --solo"),
        ("#".repeat(2 << 20), "larger than 1 MiB"),
    ] {
        shell.write("c.toml", written);
        let ran = shell.run(&["init", "--controls", "c.toml", "--solo", "--data", "data"]).exits(1);
        assert!(ran.stderr.contains(cause), "{}", ran.stderr);
    }
    assert!(!shell.path("data").exists());
}

#[tokio::test]
async fn one_admin_is_an_explicit_choice_that_stays_on_record() {
    let shell = Shell::new().with("COUNTERSIGN_DATABASE_URL", &new_database().await);
    shell.write("c.toml", ONE_ADMIN);
    assert!(shell.run(&["init", "--controls", "c.toml"]).exits(1).stderr.contains("solo = true"));

    let created = shell.json(&["init", "--controls", "c.toml", "--solo"]);

    let served = shell.serve(&[]);
    let in_force =
        served.shell(created["tokens"]["ana"].as_str().unwrap()).run(&["controls", "show"]).exits(0).stdout;
    assert!(in_force.starts_with("solo = true") && in_force.ends_with(ONE_ADMIN));
    shell.write("again.toml", in_force);
    shell.run(&["init", "--controls", "again.toml", "--solo", "--ledger", "second"]).exits(0);
}

#[tokio::test]
async fn controls_are_read_however_an_editor_saved_them() {
    let shell = Shell::new().with("COUNTERSIGN_DATABASE_URL", &new_database().await);
    let text = format!("# Limits in £\n{ONE_ADMIN}\"zoë\" = {{ kind = \"person\" }}\n").replace('\n', "\r\n");
    let marked = format!("\u{feff}{text}");
    let variants: [(&str, Vec<u8>); 5] = [
        ("utf8-bom", marked.clone().into()),
        ("utf16-le", marked.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("utf16-be", marked.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("windows-1252", text.chars().map(|c| u8::try_from(c).unwrap()).collect()),
        ("returns", text.replace('\n', "").into()),
    ];

    for (name, bytes) in variants {
        shell.write(name, bytes);
        let created = shell.json(&["init", "--controls", name, "--solo", "--ledger", name]);
        assert!(created["tokens"]["zoë"].is_string(), "{name}");
    }
}

#[tokio::test]
async fn a_check_names_the_request_whose_row_was_edited_and_a_rebuild_mends_it() {
    let office = Office::open().await;
    let operator = Shell::operator(&office);
    office.approved("300.00").await;
    let edited = office.ana.submit(payment("250.00")).await.unwrap().id.to_string();
    assert_eq!(operator.json(&["rebuild", "--check"])["requests"], 2);
    office
        .sql()
        .await
        .batch_execute("UPDATE countersign.request_states SET state = 'approved'")
        .await
        .unwrap();

    assert!(operator.run(&["rebuild", "--check"]).exits(1).stdout.contains(&edited));
    assert_eq!(
        operator.run(&["rebuild", "--check", "--json"]).exits(1).json()["differences"][0]["request_id"],
        edited
    );

    operator.run(&["rebuild"]).exits(0);
    office.assert_sound().await;
    assert_eq!(operator.refused(&["rebuild", "--ledger", "other"])["code"], "not_found");
}

#[tokio::test]
async fn recovery_needs_the_signing_key_and_ends_a_lock_out() {
    let office = Office::open().await;
    let (served, operator) = (Served::office(&office), Shell::operator(&office));
    let ben = served.shell(office.token("ben"));
    ben.run(&["suspend", "cho"]).exits(0);
    ben.run(&["suspend", "ben"]).exits(0);

    assert!(
        operator
            .run(&["recover", "--reason", "locked out", "--data", "elsewhere"])
            .exits(1)
            .stderr
            .contains("main.key")
    );
    let recovered = operator.json(&["recover", "--reason", "locked out"]);

    for name in ["ben", "cho"] {
        assert_eq!(served.shell(recovered["tokens"][name].as_str().unwrap()).json(&["whoami"])["name"], name);
    }
    assert_eq!(ben.refused(&["whoami"])["code"], "unauthenticated");
    office.assert_sound().await;
}
