//! Files that a reader can easily get wrong, each with its right result. They lie beside the public data.

use std::fs;
use std::path::PathBuf;

use countersign::{Claim, Money};
use serde_json::{Value, json};

use crate::{import::Desk, office::payment};

#[tokio::test]
#[ignore = "needs the public data set"]
async fn each_awkward_file_gives_its_right_result_or_names_its_doubt() {
    let data =
        PathBuf::from(std::env::var_os("COUNTERSIGN_TEST_DATA").expect("COUNTERSIGN_TEST_DATA is set"));
    let folder = data.join("../cases/files");
    let cases: Value = serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
    // The others are about matching and warnings, and not about reading.
    let is_read_alone =
        |case: &Value| case["expect"].is_object() && case["released"].is_null() && case["earlier"].is_null();
    let cases = Vec::from_iter(cases.as_object().unwrap().iter().filter(|(_, case)| is_read_alone(case)));
    assert!(cases.len() >= 27);
    let desk = Desk::open().await;
    let shell = desk.shell("ana");

    for (name, case) in cases {
        let (file, expected) = (folder.join(name), case["expect"].as_object().unwrap());
        let mut arguments = vec!["--json", case["command"].as_str().unwrap(), file.to_str().unwrap()];
        arguments.extend(case["options"].as_array().unwrap().iter().map(|option| option.as_str().unwrap()));
        let names = |key: &str, text: &Value| {
            expected.get(key).is_some_and(|it| text.to_string().contains(it.as_str().unwrap()))
        };

        let ran = shell.run(&arguments);

        if ran.code != Some(0) {
            let detail = &ran.problem()["detail"];
            assert!(
                names("refusal_naming", detail) || names("or_refusal_naming", detail),
                "{name}: {detail}"
            );
            continue;
        }
        let mut result = ran.json();
        if let Some(fields) = expected.get("fields") {
            let requests = desk.requests().await.into_iter().map(|request| json!(request));
            let requests = Vec::from_iter(requests.filter(|request| request["run"] == result["run"]));
            for field in fields.as_object().unwrap().keys() {
                result["fields"][field] = requests.iter().map(|request| request[field].clone()).collect();
            }
        }
        let is_right = expected.iter().all(|(key, value)| key.starts_with("or_") || result[key] == *value);
        assert!(is_right || names("or_notice_naming", &result["notices"]), "{name}: {result}");
    }
}

#[tokio::test]
#[ignore = "needs the public data set"]
async fn the_near_duplicate_is_warned_of() {
    let data =
        PathBuf::from(std::env::var_os("COUNTERSIGN_TEST_DATA").expect("COUNTERSIGN_TEST_DATA is set"));
    let desk = Desk::open().await;
    desk.office.ana.submit(payment("100").payee("Quince Tools Ltd").reference("INV-1042")).await.unwrap();

    let imported =
        desk.import(&fs::read_to_string(data.join("../cases/files/near-duplicate.csv")).unwrap(), &[]);

    assert_eq!(imported["warnings"][0]["kind"], "duplicate");
}

#[tokio::test]
#[ignore = "needs the public data set"]
async fn no_statement_settles_a_payment_that_it_contradicts() {
    let data =
        PathBuf::from(std::env::var_os("COUNTERSIGN_TEST_DATA").expect("COUNTERSIGN_TEST_DATA is set"));
    let folder = data.join("../cases/files");
    let cases: Value = serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
    let cases =
        Vec::from_iter(cases.as_object().unwrap().iter().filter(|(_, case)| case["released"].is_array()));
    assert!(cases.len() >= 3);
    let today = chrono::Utc::now().date_naive();

    for (name, case) in cases {
        let desk = Desk::open().await;
        let (office, shell) = (&desk.office, desk.shell("cho"));
        let mut file = (fs::read_to_string(folder.join(name)).unwrap())
            .replace("{{TODAY}}", &today.to_string())
            .replace("{{YYMMDD}}", &today.format("%y%m%d").to_string());
        for (number, terms) in (1..).zip(case["released"].as_array().unwrap()) {
            let text = |field: &str| terms[field].as_str();
            let amount = Money::parse(text("amount").unwrap(), text("currency").unwrap()).unwrap();
            let mut submission = payment("1").amount(amount).payee(text("payee").unwrap()).run("week-1");
            if let Some(account) = text("account") {
                submission = submission.account(account);
            }
            if let Some(reference) = text("reference") {
                submission = submission.reference(reference);
            }
            let mut request = office.ana.submit(submission).await.unwrap();
            for voter in [&office.ben, &office.cho, &office.dev].into_iter().take(request.waiting_for.len()) {
                request = voter.approve(&request).await.unwrap();
            }
            office.payer.claim(&request, Claim::new().without_lease()).await.unwrap();
            file = file.replace(&format!("{{{{REF{number}}}}}"), &request.id.bank_reference());
        }
        shell.write(name, file);

        let ran = shell.run(&["--json", "statement", name, "--settle"]);

        for (key, expected) in case["expect"].as_object().unwrap() {
            let found =
                if key == "exit" { json!(ran.code) } else { json!(ran.json()[key].as_array().map(Vec::len)) };
            assert_eq!(found, *expected, "{name}: {key} in {}", ran.stdout);
        }
    }
}
