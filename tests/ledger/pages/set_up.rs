//! A first start, from an empty data folder and with no command but `serve`.

use nix::sys::signal::Signal;
use serde_json::json;

use super::admin::{accept, with_token};
use crate::{
    api::Api,
    office::{controls, new_database},
    program::{Served, Shell},
    sign_in::{Browser, Page},
};

const TEAM: [(&str, &str); 10] = [
    ("name-0", "ana"),
    ("roles-0", "clerk"),
    ("roles-0", "executor"),
    ("name-1", "ben"),
    ("roles-1", "manager"),
    ("roles-1", "admin"),
    ("name-2", "cho"),
    ("roles-2", "cfo"),
    ("roles-2", "admin"),
    ("go", "limits"),
];
const LIMITS: [(&str, &str); 4] =
    [("currency", "gbp"), ("limit", "£12,500"), ("unattended", "50"), ("go", "account")];
const ACCOUNT: [(&str, &str); 4] = [
    ("holder", "Example Ltd"),
    ("account", "GB29 NWBK 6016 1331 9268 19"),
    ("format", "csv"),
    ("go", "review"),
];

fn link_of(server: &Served) -> String {
    server.set_up_url.as_ref().unwrap().strip_prefix(&server.url).unwrap().into()
}

async fn up_to_the_review(browser: &Browser, link: &str) -> Page {
    let mut page = browser.get(link).await;
    for answers in [&TEAM[..], &LIMITS, &ACCOUNT] {
        page = browser.send_form(&page, link, answers).await;
        assert_eq!(page.status, 200, "{}", page.words());
    }
    page
}

#[tokio::test]
async fn a_team_gets_from_an_empty_folder_to_a_bank_file_and_signs_in_again_after_a_restart() {
    let shell = Shell::new();
    let server = shell.serve(&[]);
    let (link, browser) = (link_of(&server), Browser::new(&server));

    let review = up_to_the_review(&browser, &link).await;
    review.says("One manager, below 12,500.00 GBP").says("One manager and one cfo").says("Example Ltd");
    let make = async || browser.send_form(&review, &link, &[("go", "done")]).await.ok();
    let (links, again) = tokio::join!(make(), make());
    assert_eq!(links, again);

    let mut tokens = Vec::new();
    for code in links
        .split(r#"<pre class="secret">"#)
        .filter_map(|it| it.split_once('<')?.0.strip_prefix(&server.url))
    {
        assert_eq!(Api::new(&server, &code["/join/".len()..]).get("/v1/me").await.status, 401);
        let (answer, token) = accept(&Browser::new(&server), code, "").await;
        assert_eq!((answer.location(), Browser::new(&server).get(code).await.status), ("/", 410));
        tokens.push(token);
    }
    let [ana, ben, cho] = &tokens[..] else { panic!("{links}") };
    let payment = json!({ "action": "spend_money", "amount": "900", "currency": "GBP", "payee": "Fern",
                          "account": "GB82 WEST 1234 5698 7654 32" });
    let asked = Api::new(&server, ana).post("/v1/requests", payment).await.path();
    for approver in [ben, cho] {
        Api::new(&server, approver).post(&format!("{asked}/approve"), "{}").await.ok();
    }
    let released = server.shell(ana).json(&["release", "new", "--account", "main", "--out", "bank.csv"]);
    assert_eq!(released["totals"]["GBP"], "900.00");

    assert!(server.stop(Signal::SIGTERM).success());
    let server = shell.serve(&[]);
    assert_eq!((&server.set_up_url, Browser::new(&server).get(&link).await.status), (&None, 410));
    let (next_week, answer) = with_token(&server, ben).await;
    assert_eq!(answer.location(), "/");
    next_week
        .get("/controls")
        .await
        .says("A payment flagged “account changed”,")
        .omits("will not do what it seems to");
    let key = server.shell(ben).json(&["whoami"])["verifier_key"].take();
    server.shell(ben).run(&["export", shell.path("export").to_str().unwrap()]).exits(0);
    shell.run(&["verify", "export", "--key", key.as_str().unwrap()]).exits(0);
    assert!(server.stop(Signal::SIGTERM).success());
}

#[tokio::test]
async fn set_up_says_what_is_wrong_keeps_what_was_typed_and_is_for_its_link_alone() {
    let shell = Shell::new().with("COUNTERSIGN_DATABASE_URL", &new_database().await);
    let server = shell.serve(&[]);
    let (link, browser, late) = (link_of(&server), Browser::new(&server), Browser::new(&server));
    let review = up_to_the_review(&browser, &link).await;
    let unsent = up_to_the_review(&late, &link).await;

    let one_admin = browser.post(&link, &[&TEAM[..8], &[("go", "done")]].concat()).await;
    assert!(one_admin.says("at least two people admins").inputs().contains(&("name-2".into(), "cho".into())));
    let no_clerk = [&TEAM[3..], &[("roles-1", "executor")]].concat();
    browser.post(&link, &no_clerk).await.says("nobody approves their own payment");
    for (field, typed, problem) in [
        ("name-2", "Ben", "there is a ben already"),
        ("limit", "12.500", "in figures"),
        ("limit", "-5", "in figures"),
        ("limit", "€12,500", "in figures"),
        ("unattended", "20000", "less than the limit"),
        ("account", "GB29 NWBK 6016 1331 9268 18", "mistyped digit"),
    ] {
        assert_eq!(
            browser.send_form(&review, &link, &[(field, typed), ("go", "done")]).await.says(problem).status,
            400
        );
    }
    let back = browser.send_form(&review, &link, &[("go", "people")]).await;
    assert!(back.inputs().contains(&("holder".into(), "Example Ltd".into())));
    let guess = format!("/set-up/{}", "0".repeat(64));
    assert_eq!(browser.send_form(&review, &guess, &[("go", "done")]).await.status, 410);

    browser.send_form(&review, &link, &[("go", "done")]).await.says("The ledger is made");
    assert_eq!(late.send_form(&unsent, &link, &[("go", "done")]).await.status, 410);
    assert_eq!(browser.get(&link).await.status, 410);
}

#[tokio::test]
async fn the_link_ends_when_a_ledger_is_made_in_another_way() {
    let shell = Shell::new().with("COUNTERSIGN_DATABASE_URL", &new_database().await);
    let server = shell.serve(&[]);
    let (link, browser) = (link_of(&server), Browser::new(&server));
    let review = up_to_the_review(&browser, &link).await;

    shell.write("controls.toml", controls());
    shell.json(&["init", "--controls", "controls.toml", "--ledger", "other"]);

    assert_eq!(browser.send_form(&review, &link, &[("go", "done")]).await.status, 410);
}
