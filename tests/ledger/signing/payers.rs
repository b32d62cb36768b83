//! An executor and a release that trust a witness, behind an honest server and behind one that alters its answers.

use std::fs;

use countersign::State;

use super::{Firm, Witness, witnesses::serve};
use crate::{
    execute::stage::{Mock, answer},
    program::{Served, Shell},
};

const TO_FILE: [&str; 7] = ["execute", "--to-file", "june.csv", "--run", "june", "--witnesses", "policy"];

struct Setting {
    firm: Firm,
    server: Served,
    payer: Shell,
    witness: Option<Witness>,
    _source: Served,
}

impl Setting {
    async fn open() -> Self {
        let firm = Firm::open().await;
        let source = Served::office(&firm.office);
        let witness = Witness::auditing(&firm, &source.url).await;
        let server = serve(&firm.office, &witness.policy());
        let payer = server.shell(firm.office.token("payer"));
        payer.write("policy", witness.policy());
        Self { firm, server, payer, witness: Some(witness), _source: source }
    }

    /// Names another payee in every answer whose path ends like this.
    fn liar(&self, ending: &'static str) -> Mock {
        let server = self.server.url.clone();
        Mock::new(move |call| {
            let whole = String::from_utf8(call.forward(&server)).unwrap();
            match call.path.ends_with(ending) {
                true => call.write(answer(
                    200,
                    "connection: close\r\n",
                    &whole.split_once("\r\n\r\n")?.1.replace("ACME", "Evil"),
                )),
                false => call.write(whole),
            }
            None
        })
    }
}

#[tokio::test]
async fn what_the_witness_has_seen_claimed_is_paid_and_nothing_is_claimed_while_it_is_down() {
    let mut setting = Setting::open().await;
    let (Setting { firm, payer, .. }, provider) = (&setting, Mock::answering(200));
    let send = ["execute", "--to", &provider.url, "--once", "--witnesses", "policy"];

    let sent = firm.approved("900").await;
    payer.json(&send);
    assert_eq!(provider.keys(), [sent.id.to_string()]);
    firm.approved("901").await;
    firm.approved("902").await;
    assert_eq!(payer.json(&TO_FILE)["payments"], 2);
    fs::remove_file(payer.path("june.csv")).unwrap();

    let waiting = firm.approved("903").await;
    // It stops with the whole log cosigned.
    setting.server.shell(firm.office.token("eva")).json(&["export", "export"]);
    setting.witness.take();
    for command in [&send[..], &TO_FILE] {
        assert_eq!(setting.payer.refused(command)["code"], "unavailable");
    }
    assert_eq!(setting.firm.office.request(waiting.id).await.state, State::Approved);
}

#[tokio::test]
async fn other_terms_than_those_that_were_claimed_reach_no_provider_and_no_file() {
    let setting = Setting::open().await;
    let (Setting { firm, payer, .. }, provider) = (&setting, Mock::answering(200));
    let send = ["execute", "--to", &provider.url, "--once", "--witnesses", "policy"];

    for (command, ending) in [(&send[..], "/claim"), (&TO_FILE, "/releases")] {
        firm.approved("900").await;
        let ran = payer.run(&[command, &["--url", &setting.liar(ending).url]].concat()).exits(1);
        assert!(ran.stderr.contains("is not what the witnessed log says was claimed"), "{}", ran.stderr);
        assert_eq!(ran.stderr.contains("needs new votes"), ending == "/claim", "{}", ran.stderr);
    }

    let unchecked = payer.refused(&TO_FILE[..5]);
    assert!(unchecked.to_string().contains("was begun with witnesses"), "{unchecked}");
    assert!(provider.keys().is_empty() && !payer.path("june.csv").exists());
}

#[tokio::test]
async fn a_draft_that_is_taken_up_with_witnesses_cannot_be_finished_without() {
    let setting = Setting::open().await;
    let (Setting { firm, payer, .. }, liar) = (&setting, setting.liar("/releases"));
    let through_the_liar = [&TO_FILE[..], &["--url", &liar.url]].concat();
    firm.approved("900").await;
    payer.run(&through_the_liar).exits(1);
    // The draft is now as a try with no witnesses would have left it.
    let mut paths = fs::read_dir(payer.path(".")).unwrap().map(|entry| entry.unwrap().path());
    fs::write(paths.find(|path| path.extension().is_some_and(|it| it == "release")).unwrap(), "").unwrap();

    let ran = payer.run(&through_the_liar).exits(1);
    let unchecked = payer.refused(&TO_FILE[..5]);

    assert!(ran.stderr.contains("is not what the witnessed log says was claimed"), "{}", ran.stderr);
    assert!(unchecked.to_string().contains("was begun with witnesses"), "{unchecked}");
    assert!(!payer.path("june.csv").exists());
}

#[tokio::test]
async fn a_policy_that_would_trust_anything_is_refused() {
    let witness = Witness::plain(crate::office::Office::open().await.verifier_key).await;
    let payer = Shell::new().with("COUNTERSIGN_TOKEN", "unused").with("COUNTERSIGN_URL", &witness.url);

    for policy in
        [witness.policy().replace("quorum auditor", "quorum none"), witness.policy().replacen("log", "#", 1)]
    {
        payer.write("policy", policy);
        assert!(payer.run(&TO_FILE).stderr.contains("needs one `log` line"));
    }
}
