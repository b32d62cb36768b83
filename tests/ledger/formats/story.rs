//! A small ledger in which everything happens once.
//!
//! It runs on the machine's clock, so that any later server can go on with it. Nothing that it leaves open has a
//! deadline or a lease, so the date on which that happens makes no difference.

use std::{collections::BTreeMap, fs};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::scribe::{Story, path, payment};
use crate::{
    execute::stage::Mock,
    notify::receivers::Receiver,
    office::{Office, until},
    program::Shell,
    sign_in::Browser,
    signing::Keyring,
    story::{edited, name},
};

const CONTROLS: &str = include_str!("controls.toml");
const LIST: &str = "Supplier,Account,Invoice,Date,Amount,Currency,Description
Brindlewick Paper Ltd,00-00-01 10000101,BP-20417,2026-11-02,184.20,GBP,Paper
Tarnmoor Energy plc,00-00-03 10000303,TE-551902,2026-11-03,\"4,318.77\",GBP,Electricity
";

fn with(mut body: Value, more: Value) -> Value {
    body.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    body
}

fn failure(claimed: &Value, outcome: &str) -> Value {
    let error =
        json!({ "code": "bank_down", "message": "no answer", "misalignment": { "error_type": "policy" } });
    json!({ "attempt_id": claimed["attempt"]["id"], "outcome": outcome, "error": error })
}

impl Story {
    pub async fn told() -> Self {
        let gone = Receiver::start(|_| Some(410)).await;
        let mut story = Self::after_a_restore(&gone).await;
        story.people_come_and_go().await;
        story.rules_and_clocks_decide().await;
        story.the_controls_change().await;
        let paid = story.an_invoice_is_paid().await;
        story.it_comes_again(&paid).await;
        story.commands_are_refused(&paid).await;
        story.attempts_go_wrong().await;
        story.an_agent_is_trusted().await;
        story.a_bank_file_is_cut_short().await;
        story.a_payee_is_registered_and_blocked().await;
        story.the_bank_answers().await;
        story.colleagues_stand_in().await;
        story.files_go_to_three_banks().await;
        story.an_approver_signs().await;
        story.some_are_left_open().await;
        let eva = story.api("eva");
        until("the webhook is given up", async || eva.get("/v1/notifications").await.ok()["total"] == 1)
            .await;
        story
    }

    async fn after_a_restore(receiver: &Receiver) -> Self {
        let (office, another) = (Office::under(CONTROLS).await, Office::open().await);
        let unsettled = json!(office.approved("75").await);
        office.ledger.rotate_key(&office.keys, Some("yearly")).await.unwrap();
        // The head of another log is one that this log does not extend, as after a failover.
        fs::copy(another.folder.path().join("keys/main.head"), office.folder.path().join("keys/main.head"))
            .unwrap();
        for reason in ["the replica was behind", "a drill, in which nothing was lost"] {
            office.ledger.accept_restore(&office.keys, reason).await.unwrap();
        }

        let operator = Shell::operator(&office);
        operator.write("serve.toml", format!("{}states = ['withdrawn']\n", receiver.settings("books")));
        let mut story = Self {
            server: operator.serve(&["--rate-limit", "0", "--config", "serve.toml"]),
            files: TempDir::new().unwrap(),
            tokens: office
                .tokens
                .iter()
                .map(|(who, token)| (who.to_string(), token.as_str().into()))
                .collect(),
            ended_tokens: Vec::new(),
            calls: Vec::new(),
            cast: BTreeMap::new(),
            office,
        };
        story
            .step("ben", &unsettled, "reconcile", json!({ "delivered": true, "reason": "it was paid" }))
            .await;
        story.enact(json!({ "change": "unfreeze" })).await;
        story
    }

    async fn people_come_and_go(&mut self) {
        self.post("ben", "/v1/freeze", json!({ "reason": "a token was seen in a log" })).await;
        self.post("ben", "/v1/principals/dev/suspend", json!({})).await;
        self.enact(json!({ "change": "reinstate", "principal": "dev" })).await;
        let me = self.api("dev").get("/v1/me").await.ok();
        self.post("ben", &format!("/v1/tokens/{}/revoke", me["credential"].as_str().unwrap()), json!({}))
            .await;

        let granted = self.enact(json!({ "change": "token", "principal": "dev" })).await;
        for (who, route) in
            [("ben", format!("{}/collect", path(&granted))), ("dev", "/v1/tokens/rotate".into())]
        {
            let issued = self.api(who).post(&route, "").await.ok();
            self.replace_token("dev", issued["token"].as_str().unwrap());
        }
        let invite = async |admin: &str| self.api(admin).post("/v1/principals/dev/invite", "").await.ok();
        let (half, other) = (invite("ben").await, invite("cho").await);
        let dev = crate::api::Api::new(&self.server, half["token"].as_str().unwrap());
        let joined = dev.post("/v1/tokens/join", json!({ "other_half": other["token"] })).await.ok();
        self.replace_token("dev", joined["token"].as_str().unwrap());
        let recovered = self.office.ledger.recover(&self.office.keys, &[name("cho")], "lost").await.unwrap();
        self.replace_token("cho", recovered["cho"].as_str());
        self.enact(json!({ "change": "unfreeze", "reason": "the tokens are new" })).await;
    }

    async fn rules_and_clocks_decide(&mut self) {
        for cost_centre in ["gifts", "it"] {
            let labels = json!({ "labels": { "cost_centre": cost_centre } });
            self.submit(with(payment("30", "ACME Ltd"), labels)).await;
        }
        let late =
            self.submit(json!({ "action": "run_payroll", "expires_at": "2020-01-01T00:00:00Z" })).await;
        self.until_it_is(&late, "expired").await;
    }

    async fn the_controls_change(&mut self) {
        let flight = self.submit(json!({ "action": "book_flight", "subject": "ben" })).await;
        let (pending, approved) = (self.submit(payment("10", "ACME Ltd")).await, self.approved("20").await);
        let controls = edited(CONTROLS, r#"role = "subject""#, r#"role = "cfo""#);
        self.enact(json!({ "change": "controls", "controls": controls, "replaces": 1 })).await;
        self.office.ledger.sweep().await.unwrap();

        self.step("dev", &flight, "reject", json!({ "reason": "take the train" })).await;
        self.step("ben", &pending, "approve", json!({})).await;
        let claimed = self.step("payer", &approved, "claim", json!({})).await;
        self.step("payer", &claimed, "fail", failure(&claimed, "terminal")).await;
        self.step("ben", &pending, "expire", json!({})).await;
    }

    async fn an_invoice_is_paid(&mut self) -> Value {
        let details = json!({
            "account": "20-00-00 5577", "reference": "INV-1", "labels": { "site": "Köln" }, "subject": "dev",
            "channel": "mail", "reason": "steel\nfor the roof", "expires_at": "9000-01-01T00:00:00Z",
            "payload": { "large": 9_007_199_254_740_993_u64, "odd": "\0'\\\"🦀" }, "run": "may", "row": "1",
        });
        let asked = self.submit(with(payment("4000", "Großmann Ｓtahl"), details)).await;
        self.step("ana", &asked, "amend", json!({ "amount": "40000", "channel": null })).await;
        let seen =
            self.step("ben", &asked, "approve", json!({ "expected_version": 2, "reason": "ok" })).await;
        let claimed = self.step("payer", &seen, "claim", json!({ "digest": seen["digest"] })).await;
        let report = json!({ "attempt_id": claimed["attempt"]["id"], "receipt": { "bank": "FP-1" } });
        let paid = self.step("payer", &claimed, "complete", report).await;
        let statement = json!({ "sha256": "5a".repeat(32), "details": { "file": "may.ofx" } });
        self.post("ben", "/v1/statements", statement).await;
        self.post("ana", "/v1/profiles", json!({ "kind": "list", "name": "books", "profile": {} })).await;
        self.cast.insert("paid", path(&paid));
        paid
    }

    async fn it_comes_again(&mut self, paid: &Value) {
        let again = |amount, more| with(payment(amount, paid["payee"].as_str().unwrap()), more);
        let duplicate = self.submit(again("40000", json!({ "reference": "inv-1" }))).await;
        self.refuse("ana", &format!("{}/approve", path(&duplicate)), json!({ "reason": "mine" })).await;
        self.step("ben", &duplicate, "reject", json!({ "reason": "paid in May" })).await;
        self.enact(json!({ "change": "erase", "request": duplicate["id"] })).await;

        let changed =
            self.submit(again("1", json!({ "reference": "INV-1", "follows": duplicate["id"] }))).await;
        self.step("ana", &changed, "withdraw", json!({})).await;
        let diverted = self.submit(again("2", json!({ "account": "30-00-00 6688" }))).await;
        self.step("ben", &diverted, "reject", json!({})).await;
    }

    async fn commands_are_refused(&self, paid: &Value) {
        for (step, body) in [
            ("approve", json!({})),
            ("reject", json!({})),
            ("withdraw", json!({})),
            ("expire", json!({})),
            ("amend", json!({ "payee": "eva" })),
            ("claim", json!({})),
            ("complete", json!({ "attempt_id": paid["attempt"]["id"] })),
            ("fail", failure(paid, "unknown")),
            ("reconcile", json!({ "delivered": true, "reason": "I saw it" })),
        ] {
            self.refuse("eva", &format!("{}/{step}", path(paid)), body).await;
        }
        self.refuse("cho", &format!("{}/reject", path(paid)), json!({ "expected_version": 2 })).await;
        self.refuse("eva", "/v1/requests", payment("5", "eva")).await;
        self.refuse("eva", "/v1/freeze", json!({})).await;
    }

    async fn attempts_go_wrong(&mut self) {
        let large =
            self.submit(with(payment("9000000", "Kobe Steelworks"), json!({ "currency": "JPY" }))).await;
        let (browser, page) = (Browser::signed_in(&self.server, &self.tokens["ben"]).await, path(&large));
        let page = page.strip_prefix("/v1").unwrap();
        browser.get(page).await.ok();
        browser.post(&format!("{page}/approve"), &[("version", "1")]).await.location();
        browser.post("/keys", &[("ssh_key", &Keyring::new().public("ben"))]).await.location();
        for voter in ["cho", "dev"] {
            self.step(voter, &large, "approve", json!({})).await;
        }

        let first = self.step("payer", &large, "claim", json!({ "lease": "1s" })).await;
        self.until_it_is(&large, "reconciliation_required").await;
        let not_delivered = json!({ "delivered": false, "reason": "it is not on the statement" });
        self.step("ben", &large, "reconcile", not_delivered.clone()).await;
        let second = self.step("payer", &large, "claim", json!({})).await;
        let late_success = json!({ "attempt_id": first["attempt"]["id"] });
        self.refuse("payer", &format!("{}/complete", path(&large)), late_success).await;
        self.step("payer", &large, "fail", failure(&second, "retryable")).await;
        self.refuse("payer", &format!("{}/claim", path(&large)), json!({})).await;
        self.step("ben", &large, "reconcile", not_delivered).await;
        let third = self.step("payer", &large, "claim", json!({})).await;
        self.step("payer", &large, "fail", failure(&third, "unknown")).await;
    }

    async fn an_agent_is_trusted(&mut self) {
        let command = |session, text| json!({ "action": "run_command", "session": session, "pattern_keys": [text], "payload": { "command": text } });
        for (choice, text) in
            [("session", "make"), ("always", "git status"), ("skip_all", "ls"), ("similar", "pytest")]
        {
            let entry = self.post("bot", "/v1/requests", command(choice, text)).await;
            self.step("ana", &entry, "answer", json!({ "choice": choice })).await;
        }
        let granted = self.post("bot", "/v1/requests", command("session", "make")).await;
        let claimed = self.step("bot", &granted, "claim", json!({ "may_go_unreported": true })).await;
        self.step("bot", &granted, "complete", json!({ "attempt_id": claimed["attempt"]["id"] })).await;
        self.post("ana", &format!("/v1/grants/{}/revoke", granted["grants"][0]), json!({})).await;
    }

    /// Another file takes its name while its release is ordered, which leaves a draft.
    async fn a_bank_file_is_cut_short(&mut self) {
        let (list, bank_file) = (self.file("list.csv"), self.file("bank.csv"));
        fs::write(&list, LIST).unwrap();
        let imported = self.shell("ana").json(&["import", &list]);
        let run = imported["run"].as_str().unwrap();
        let listed = self.api("ben").get(&format!("/v1/requests?run={run}")).await.ok();
        let votes = listed["items"].as_array().unwrap().iter();
        let votes = Vec::from_iter(votes.map(|request| json!({ "command": "approve", "id": request["id"] })));
        self.post("ben", "/v1/batch", json!({ "commands": votes })).await;
        self.cast.insert("imported", path(&listed["items"][0]));

        let (server, in_the_way) = (self.server.url.clone(), bank_file.clone());
        let relay = Mock::new(move |call| {
            if call.body.contains(r#""dry_run":false"#) {
                fs::write(&in_the_way, "").unwrap();
            }
            call.pass_on(&server);
            None
        });
        let execute = ["execute", "--run", run, "--to-file", &bank_file, "--url", &relay.url];
        assert_eq!(self.shell("payer").refused(&execute)["code"], "already_exists");
        fs::remove_file(bank_file).unwrap();
    }

    async fn a_payee_is_registered_and_blocked(&mut self) {
        let change = |payee| json!({ "change": "payee", "payee": payee });
        let details = json!({ "name": "Quince Tools Ltd", "aliases": ["QT"], "accounts": ["04-00-04 1234"], "address": "Leeds" });
        self.enact(change(details)).await;
        let row =
            with(payment("700", "Quince Tools"), json!({ "row": "7", "run": "june", "currency": "EUR" }));
        let first = self.submit(row.clone()).await;
        self.refuse("ana", "/v1/requests", with(row, json!({ "account": "GB00 BUKB 2020 1555 5555 55" })))
            .await;
        self.step("ben", &first, "hand_over", json!({ "to": "zed" })).await;
        self.step("ben", &first, "comment", json!({ "text": "Which site?" })).await;
        self.step("ben", &first, "hold", json!({ "reason": "No order number" })).await;
        self.step("cho", &first, "unhold", json!({})).await;
        self.refuse("ana", &format!("{}/hold", path(&first)), json!({ "reason": "Mine" })).await;
        self.refuse("cho", &format!("{}/unhold", path(&first)), json!({})).await;

        self.post("ben", "/v1/proposals", change(json!({ "name": "QT", "blocked": true }))).await;
        self.until_it_is(&first, "rejected").await;
        self.enact(change(json!({ "name": "QT", "blocked": false, "accounts": ["04-00-04 5678"] }))).await;
    }

    async fn the_bank_answers(&mut self) {
        let accounts = "[accounts.main]\ncurrency = 'GBP'\nholder = 'Us'\naccount = '11111111'\n";
        let rule =
            "[[rules]]\nname = 'refunds'\naction = 'refund'\ndecision = 'allow'\nrelease_again = 'approve'\n";
        self.add_to_the_controls(|controls| format!("{controls}{rule}{accounts}")).await;
        let mut refunds = Vec::new();
        for amount in ["11", "12", "13"] {
            let terms = json!({ "action": "refund", "pay_from": "main", "pay_on": "2020-01-01" });
            refunds.push(self.submit(with(payment(amount, "A Customer"), terms)).await);
        }
        let order = json!({ "account": "main", "action": "refund" });
        let release = self.api("payer").post("/v1/releases", order).await.ok()["made"]["release"].take();
        self.api("payer")
            .post(&format!("/v1/releases/{}/download", release.as_str().unwrap()), "")
            .await
            .ok();
        let mut attempts = Vec::new();
        for refund in &refunds {
            attempts.push(self.api("ben").get(&path(refund)).await.ok()["attempt"]["id"].take());
        }
        let returned = json!({ "attempt_id": attempts[0], "code": "R02" });
        self.step("payer", &refunds[0], "return", returned.clone()).await;
        self.refuse("payer", &format!("{}/return", path(&refunds[0])), returned).await;

        let (book, statement) = (json!({ "account": "11111111", "currency": "GBP" }), &refunds[0]["id"]);
        let booking = |day: u32, side, amount| json!({ "book": book, "date": format!("2027-01-0{day}"), "side": side, "amount": amount, "nth": 0 });
        let bookings = [
            booking(1, "debit", "12.00"),
            booking(2, "credit", "11.00"),
            booking(3, "debit", "9.00"),
            booking(4, "credit", "9.00"),
            booking(5, "debit", "1.50"),
            booking(6, "debit", "13.13"),
            booking(7, "debit", "99.00"),
        ];
        let entry = |booking| json!({ "posting": { "entry": { "booking": booking, "statement": statement } }, "text": { "text": "Paid out" } });
        self.post_to_the_books(bookings.iter().map(entry).collect()).await;
        let listed = self.api("eva").get("/v1/books").await.ok();
        let id = |nth: usize| &listed["items"][nth]["entry"]["id"];
        let matching = |entry: usize, refund: usize| json!({ "match": { "booking": bookings[entry], "attempts": [[refunds[refund]["id"], attempts[refund]]], "by": "reference" } });
        let coverage = json!({
            "book": book, "from": "2027-01-01", "to": "2027-01-07", "opening": "200.00", "closing": "85.37",
            "change": "-114.63", "states_its_period": true, "is_whole": true, "sha256": refunds[0]["digest"],
        });
        let postings = [
            matching(0, 1),
            matching(1, 0),
            json!({ "reversal": { "debit": bookings[2], "credit": bookings[3] } }),
            json!({ "exclusion": { "entry": id(4) } }),
            json!({ "finding": { "entry": id(5), "kind": "paid_another_amount", "requests": [refunds[2]["id"]] } }),
            json!({ "dispute": { "entry": id(0), "statement": statement } }),
            json!({ "statement": coverage }),
        ];
        self.post_to_the_books(postings.map(|posting| json!({ "posting": posting })).into()).await;
        self.enact(json!({ "change": "match", "entry": id(5), "requests": [refunds[2]["id"]] })).await;
        self.enact(json!({ "change": "clear", "findings": [id(6)], "strike": [id(0)], "reason": "the bank's error" })).await;
        self.enact(json!({ "change": "erase", "entry": id(6) })).await;
        self.enact(json!({ "change": "erase", "request": refunds[2]["id"] })).await;
        let listed = self.api("eva").get("/v1/books").await.ok();
        assert_eq!(listed.to_string().matches("Paid out").count(), bookings.len() - 2);
    }

    async fn post_to_the_books(&self, posts: Vec<Value>) {
        let answer = self.api("ben").post("/v1/books", json!({ "posts": posts })).await.ok();
        assert!(
            answer["results"].as_array().unwrap().iter().all(|result| result["problem"].is_null()),
            "{answer}"
        );
    }

    async fn colleagues_stand_in(&mut self) {
        let always = json!({ "from": "2020-01-01T00:00:00Z", "until": "9000-01-01T00:00:00Z" });
        self.post("ben", "/v1/principals/ben/delegate", always).await;
        let grant = json!({ "action": "make_grant", "account": "5555", "labels": { "fund": "arts" } });
        let asked = self.submit(with(payment("100", "The Choir"), grant)).await;
        for voter in ["zed", "dev"] {
            self.step(voter, &asked, "approve", json!({})).await;
        }
        self.post("ben", "/v1/principals/ben/end_delegation", json!({})).await;
    }

    async fn add_to_the_controls(&mut self, edit: impl FnOnce(&str) -> String) {
        let controls = self.api("ben").get("/v1/controls").await.ok()["controls"].take();
        self.enact(json!({ "change": "controls", "controls": edit(controls.as_str().unwrap()) })).await;
    }

    async fn files_go_to_three_banks(&mut self) {
        let payees_iban = "FR1420041010050500013M02606";
        let banks = [
            ("new_sepa", "pain.001.001.09", "EUR", ["DE89370400440532013000", payees_iban]),
            ("old_sepa", "pain.001.001.03", "EUR", ["NL91ABNA0417164300", payees_iban]),
            ("ach", "nacha", "USD", ["021000021 12345678", "011000015 87654321"]),
        ];
        let accounts = banks.map(|(name, format, currency, [ours, _])| {
            format!("[accounts.{name}]\ncurrency = '{currency}'\nholder = 'Us'\naccount = '{ours}'\nformat = '{format}'\n")
        });
        self.add_to_the_controls(|controls| format!("{controls}{}", accounts.concat())).await;
        for (name, _, currency, [_, theirs]) in banks {
            let terms = json!({ "action": "refund", "currency": currency, "account": theirs, "pay_from": name, "reference": name });
            self.submit(with(payment("14.50", &format!("Müller & Söhne {currency}")), terms)).await;
            let released = self
                .api("payer")
                .post("/v1/releases", json!({ "account": name, "action": "refund" }))
                .await
                .ok();
            assert_eq!(released["payments"], 1, "{released}");
        }
    }

    /// From here on, every proposal would need a signature.
    async fn an_approver_signs(&mut self) {
        let (keys, rule) = (
            Keyring::new(),
            "[[rules]]\nname = 'wires'\naction = 'wire'\napprovals = [{ role = 'manager' }]\nsigned = true\n",
        );
        self.add_to_the_controls(|controls| keys.give(controls, "ben", "ben") + rule).await;
        fs::write(self.file("signers"), format!("ben {}\n", keys.public("ben"))).unwrap();

        let invoice = self.api("ana").post("/v1/uploads?name=invoice.pdf", "%PDF-1.7\n%%EOF").await.ok();
        let wire = self
            .submit(with(
                payment("900", "The Foundry"),
                json!({ "action": "wire", "attachments": [invoice] }),
            ))
            .await;
        let ben = self.shell("ben").with("COUNTERSIGN_SIGN", &keys.file("ben"));
        ben.json(&["approve", wire["id"].as_str().unwrap(), "--yes"]);
        ben.json(&["delegate", "--from", "2020-01-01", "--until", "9000-01-01"]);
        self.cast.insert("signed", path(&wire));
    }

    async fn some_are_left_open(&mut self) {
        let pending = self.submit(payment("100", "ACME Ltd")).await;
        let (approved, executing) = (self.approved("200").await, self.approved("300").await);
        self.step("payer", &executing, "claim", json!({ "lease": "none" })).await;
        let open = [("pending", pending), ("approved", approved), ("executing", executing)];
        self.cast.extend(open.map(|(part, request)| (part, path(&request))));
    }
}
