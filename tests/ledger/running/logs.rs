//! What the log says, and what it never does.

use countersign::Command;
use serde_json::{Value, json};

use super::{log_of, logging};
use crate::{
    api::{Api, payment_body},
    office::{Office, payment},
    program::Shell,
    sign_in::Browser,
};

fn lines_of(operator: &Shell) -> Vec<Value> {
    log_of(operator).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[tokio::test]
async fn at_its_most_talkative_it_names_each_call_and_no_secret() {
    const SECRET: &str = "sw0rdfish";
    let office = Office::open().await;
    // The tests' cluster asks for no password, and so takes any.
    let has_password = office.url.parse::<tokio_postgres::Config>().unwrap().get_password().is_some();
    let separator = if office.url.contains('?') { '&' } else { '?' };
    let url =
        if has_password { office.url.clone() } else { format!("{}{separator}password={SECRET}", office.url) };
    let operator =
        Shell::operator(&office).with("COUNTERSIGN_DATABASE_URL", &url).with("COUNTERSIGN_LOG", "trace");

    for form in [&[][..], &["--json"][..]] {
        let server = logging(&operator, form);
        let ana = Api::new(&server, office.token("ana"));
        let mut body = payment_body();
        for field in ["payee", "account", "reference", "reason", "run"] {
            body[field] = json!(SECRET);
        }
        body["payload"] = json!({ SECRET: SECRET });
        let made = ana.post_once(&format!("{SECRET}{}", form.len()), "/v1/requests", body).await;
        let id = made.headers["x-request-id"].to_str().unwrap().to_owned();
        let path = made.path();
        ana.post(&format!("{path}/approve"), json!({ "reason": SECRET })).await.problem();
        ana.post("/v1/requests", json!({ SECRET: 1 })).await.problem();
        Api::new(&server, &format!("cs_main_{SECRET}")).get("/v1/me").await.problem();
        let link = ana.post("/v1/links", "").await.ok()["url"].as_str().unwrap().to_owned();
        let browser = Browser::new(&server);
        browser.use_link(link.strip_prefix(&server.url).unwrap()).await.location();
        for page in [
            "/runs/",
            "/runs/%20",
            "/no/such/",
            "/requests/",
            "/requests?q=",
            "/v1/requests?payee=",
            "/sign-in/oidc/callback?code=",
            "/",
        ] {
            assert!(browser.get(&format!("{page}{SECRET}")).await.headers.contains_key("x-request-id"));
        }

        let log = log_of(&operator);
        let cookies = browser.cookies.lock().unwrap().clone();
        let known = [SECRET, office.token("ana"), link.rsplit('/').next().unwrap()];
        for secret in known.into_iter().chain(cookies.values().map(String::as_str)) {
            assert!(!log.contains(secret), "{secret} is in:\n{log}");
        }
        for shown in [id.clone(), format!("POST {path}/approve"), "GET /sign-in/link/{secret}".into()] {
            assert!(log.contains(&shown), "{shown} is not in:\n{log}");
        }
        if !form.is_empty() {
            let line = lines_of(&operator).into_iter().find(|line| line["request_id"] == id).unwrap();
            let told = ["level", "route", "ledger", "principal", "status"].map(|field| line[field].clone());
            assert_eq!(json!(told), json!(["DEBUG", "POST /v1/requests", "main", "ana", 201]));
        }
    }
}

#[tokio::test]
async fn behind_a_transaction_left_open_a_caller_gets_unavailable_and_the_log_names_the_holder() {
    let office = Office::open().await;
    let operator = Shell::operator(&office);
    let server = logging(&operator, &["--json"]);
    let mut sql = office.sql().await;
    let transaction = sql.transaction().await.unwrap();
    transaction.batch_execute("SET LOCAL application_name = 'forgetful shop'").await.unwrap();
    office.ana.run_in(&transaction, Command::submit(payment("250"))).await.unwrap();

    let answer = Api::new(&server, office.token("ben")).post("/v1/requests", payment_body()).await;

    assert_eq!(answer.problem(), (503, "unavailable"));
    let (lines, id) = (lines_of(&operator), answer.headers["x-request-id"].to_str().unwrap());
    let names_it =
        |line: &Value| line["holder"].as_str().is_some_and(|holder| holder.contains("forgetful shop"));
    assert!(lines.iter().any(names_it), "{lines:#?}");
    assert!(lines.iter().any(|line| line["request_id"] == id && line["level"] == "WARN"), "{lines:#?}");
}
