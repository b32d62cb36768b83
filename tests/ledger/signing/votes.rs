//! Signing at the command line, and what an auditor is then told.

use std::process;

use countersign::{Command, Proposal, State};
use serde_json::{Value, json};

use super::{Firm, Keyring};
use crate::{
    evidence::export::{Export, assert_finds},
    execute::stage::{Running, Stage, answer},
    office::{Office, payment, until},
    program::{Served, Shell},
    story::{edited, name},
};

#[tokio::test]
async fn a_vote_is_refused_unsigned_or_by_another_key_and_proved_once_it_is_signed() {
    let Firm { office, keys } = &Firm::open().await;
    let (server, id) =
        (Served::office(office), office.ana.submit(payment("900")).await.unwrap().id.to_string());
    let (ben, eva) = (server.shell(office.token("ben")), server.shell(office.token("eva")));
    let approve = ["approve", &id, "--idempotency-key", "k", "--sign"];

    for (options, code) in [
        (&approve[..4], "signature_required"),
        (&[&approve[..], &[&keys.file("cho")]].concat(), "bad_signature"),
    ] {
        let problem = ben.refused(options);
        assert_eq!((&problem["status"], &problem["code"]), (&json!(403), &json!(code)));
    }
    assert!(
        ben.refused(&["approve", &id, "--sign", "nowhere"])["detail"].as_str().unwrap().contains("nowhere")
    );
    for _ in 0..2 {
        let approved = ben.json(&[&approve[..], &[&keys.file("ben")]].concat());
        assert_eq!(
            (&approved["state"], &approved["approvals"][0]["signed"]),
            (&json!("approved"), &json!(true))
        );
    }
    office.ben.approve(&office.ana.submit(payment("90000")).await.unwrap()).await.unwrap();

    eva.write("signers", keys.signers());
    eva.json(&["export", "export"]);
    let verify = ["verify", "export", "--key", &office.verifier_key.to_string(), "--signers", "signers"];
    let votes = |proved, signed| json!({ "proved": proved, "signed": signed, "unsigned": 1, "claims_without_signed_votes": 0 });
    assert_eq!((&eva.json(&verify)["votes"], &eva.json(&verify[..4])["votes"]), (&votes(1, 0), &votes(0, 1)));
    assert!(eva.run(&verify).stdout.contains("1 vote: not signed, and so the server's word."));
    assert!(eva.run(&["explain", &id]).stdout.contains("Signed by ben"));
    let decisions = eva.json(&["report", "decisions", "--format", "json"]);
    assert_eq!(
        Vec::from_iter(decisions["rows"].as_array().unwrap().iter().map(|row| &row["proof"])),
        ["signed", "servers_word"]
    );

    eva.write("receipt", eva.run(&["receipt", &id]).stdout);
    let check = [&["verify", "receipt"], &verify[2..]].concat();
    assert!(eva.json(&check)["proven"]["history"][1]["signed_with"].as_str().unwrap().starts_with("SHA256:"));
    eva.write("signers", format!("ben {}", keys.public("cho")));
    assert!(eva.run(&check).exits(1).stdout.contains("not signed with a key that your signers give"));
}

#[tokio::test]
async fn each_kind_of_key_signs_and_ssh_keygen_accepts_what_is_in_the_export() {
    let keys = Keyring::new();
    keys.make("ecdsa", &["ecdsa"]);
    keys.make("rsa", &["rsa", "-b", "2048"]);
    let controls = keys.give(&keys.give(&keys.controls(), "ben", "ecdsa"), "ben", "rsa");
    let firm = Firm { office: Office::under(&controls).await, keys };

    for key in ["ben", "ecdsa", "rsa"] {
        let request = firm.office.ana.submit(payment("900")).await.unwrap();
        firm.sign(&firm.office.ben, key, &request).await;
        let export = Export::of(&firm.office).await;
        let signature =
            &serde_json::from_str::<Value>(export.events.last().unwrap()).unwrap()["data"]["signature"];
        let root = tlog_tiles::record_hash(
            format!("approve {} 1 {} unreasoned", request.id, request.digest).as_bytes(),
        );
        let (origin, at) = (export.checkpoint.lines().next().unwrap(), signature["at"].as_str().unwrap());
        let shell = Shell::new();
        shell.write(
            "text",
            format!("countersign statement v1\n{origin}\nben\n{at}\n1\n{}\n", hex::encode(root.0)),
        );
        let sshsig = signature["sshsig"].as_str().unwrap();
        shell.write("sig", format!("-----BEGIN SSH SIGNATURE-----\n{sshsig}\n-----END SSH SIGNATURE-----\n"));
        shell.write("signers", format!("ben {}\n", firm.keys.public(key)));
        let check = "ssh-keygen -q -Y verify -f signers -I ben -n countersign -s sig < text";
        assert!(
            process::Command::new("sh")
                .args(["-c", check])
                .current_dir(shell.path(""))
                .status()
                .unwrap()
                .success()
        );
    }
}

#[tokio::test]
async fn one_signature_from_an_agent_covers_a_run_and_a_missing_one_is_one_refusal() {
    let firm = Firm::open().await;
    let Firm { office, keys } = &firm;
    let rows = (1..=130).map(|pounds| Command::submit(payment(&format!("{pounds}00")).run("june")));
    office.ana.run_all(rows.collect()).await.unwrap();
    let (server, socket) = (Served::office(office), keys.file("agent"));
    let mut agent = process::Command::new("ssh-agent")
        .args(["-D", "-a", &socket])
        .stdout(process::Stdio::null())
        .spawn()
        .unwrap();
    let add = || {
        process::Command::new("ssh-add")
            .args(["-q", &keys.file("ben")])
            .env("SSH_AUTH_SOCK", &socket)
            .output()
    };
    until("the agent has the key", async || add().unwrap().status.success()).await;
    std::fs::remove_file(keys.path("ben")).unwrap();
    let (ben, size) =
        (server.shell(office.token("ben")).with("SSH_AUTH_SOCK", &socket), office.log_size().await);

    let unsigned = ben.run(&["approve", "--run", "june", "--yes"]);
    let refusals = office.log_size().await - size;
    let signed = ben.run(&["approve", "--run", "june", "--yes", "--sign", &keys.file("ben.pub")]);
    agent.kill().and_then(|()| agent.wait()).unwrap();

    assert_eq!((unsigned.code, refusals), (Some(1), 1));
    signed.exits(0);
    let votes = Export::of(office).await.events.into_iter().filter(|leaf| leaf.contains(r#""type":"voted""#));
    let signatures = votes
        .map(|leaf| serde_json::from_str::<Value>(&leaf).unwrap()["data"]["signature"]["sshsig"].to_string());
    assert_eq!(std::collections::BTreeSet::from_iter(signatures).len(), 1);
    assert_eq!(firm.verify(&keys.signers()).await.votes.unwrap().proved, 130);
}

#[tokio::test]
async fn nothing_is_signed_if_the_server_shows_one_payment_and_gives_the_digest_of_another() {
    let Firm { office, keys } = Firm::open().await;
    let id =
        office.ana.submit(payment("9000").account("GB33BUKB20201555555555").run("june")).await.unwrap().id;
    let stage = Stage::of(office);
    let ben = stage.server.shell(stage.office.token("ben"));

    // In the second, what the digest is made from is changed to match.
    for (truth, lie, is_consistent) in [("9000.00", "1000.00", false), ("BUKB", "BARC", true)] {
        let server = stage.server.url.clone();
        let liar = crate::execute::stage::Mock::new(move |call| {
            let whole = String::from_utf8(call.forward(&server)).unwrap();
            let body = whole.split_once("\r\n\r\n").unwrap().1;
            let is_left = call.path.starts_with("/v1/terms") && !is_consistent;
            call.write(answer(
                200,
                "connection: close\r\n",
                &if is_left { body.into() } else { body.replace(truth, lie) },
            ));
            None
        });
        for which in [&[id.to_string().as_str()][..], &["--run", "june"]] {
            let options = ["approve", "--yes", "--url", &liar.url, "--sign", &keys.file("ben")];
            let ran = Running::start(&ben, &[&options, which].concat()).ended().await.exits(1);
            assert!(ran.stderr.contains("does not cover what the server showed"), "{}", ran.stderr);
        }
    }
    assert_eq!(stage.state(id).await, State::Pending);
}

#[tokio::test]
async fn a_delegation_is_signed_at_the_command_line() {
    let keys = Keyring::new();
    let office = Office::under(&edited(&keys.controls(), "ben   = { ", "ben   = { deputy = \"dev\", ")).await;
    let server = Served::office(&office);
    let (ben, away) =
        (server.shell(office.token("ben")), ["delegate", "--from", "2020-01-01", "--until", "2099-01-01"]);

    assert_eq!(ben.refused(&away)["code"], "signature_required");
    ben.json(&[&away[..], &["--sign", &keys.file("ben")]].concat());

    assert_eq!(office.ben.delegations().await.unwrap().len(), 1);
    office.assert_sound().await;
}

#[tokio::test]
async fn a_key_that_a_signed_change_added_is_followed_and_an_erasure_leaves_signatures_checkable() {
    let firm = Firm::open().await;
    let Firm { office, keys } = &firm;
    keys.make("new", &["ed25519"]);
    firm.change_controls(&keys.give(&keys.controls(), "ben", "new").replace('\n', "\r\n")).await;
    let approved = firm.sign(&office.ben, "new", &office.ana.submit(payment("900")).await.unwrap()).await;
    office.ana.withdraw(&approved).await.unwrap();
    firm.sign(&office.cho, "cho", &office.ben.propose(Proposal::erase(approved.id)).await.unwrap()).await;
    firm.change_controls(&keys.controls()).await;

    let report = firm.verify(&keys.signers()).await;

    assert_eq!((report.findings, report.votes.map(|votes| votes.proved)), (vec![], Some(4)));
    assert!(report.notices[0].problem.contains("no signed change made these controls"));
    let disowned = format!("{}ben valid-before=\"20200101Z\" {}", keys.signers(), keys.public("new"));
    assert_finds(&firm.verify(&disowned).await, Some(5), "not among your signers");
    let misnamed = keys.signers().replace("cho ", "chow ");
    assert_finds(&firm.verify(&misnamed).await, Some(2), "they have it as that of chow");
}

#[tokio::test]
async fn a_recovery_breaks_the_chain_until_the_auditor_has_confirmed_it_and_its_key() {
    let firm = Firm::open().await;
    let Firm { office, keys } = &firm;
    keys.make("spare", &["ed25519"]);
    let key = format!("ben={}", keys.file("spare.pub"));
    Shell::operator(office).json(&["recover", "ben", "--key", &key, "--reason", "his laptop was stolen"]);
    firm.sign(&office.ben, "spare", &office.ana.submit(payment("900")).await.unwrap()).await;

    let broken = firm.verify(&keys.signers()).await;
    assert_finds(&broken, Some(1), "recovered ben");
    assert_finds(&broken, Some(1), "NOT among your signers");
    assert_finds(&broken, Some(3), "not among your signers");
    let option = broken.findings[0].problem.rsplit(' ').next().unwrap();
    assert_finds(
        &firm.verify(&format!("cho {option} {}", keys.public("cho"))).await,
        Some(1),
        "recovered ben",
    );
    let confirmed = format!("{}ben {option} {}", keys.signers(), keys.public("spare"));
    assert_eq!(firm.verify(&confirmed).await.findings, []);
    assert!(
        Export::of(office).await.verify().notices.iter().any(|notice| notice.problem.contains("breaks here"))
    );

    office.ledger.recover(&office.keys, &[name("cho")], "again").await.unwrap();
    assert_finds(&firm.verify(&confirmed).await, Some(4), "recovered cho");
}
