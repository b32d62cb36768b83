//! Samples in which a request's chance is in proportion to its amount.

use std::process::Command as Program;

use countersign::{Command, Money, ReportFormat, ReportKind::*, ReportQuery, Submission};
use serde_json::json;

use super::{all, ask, bytes, document, table};
use crate::{
    api::Online,
    office::{Office, controls, payment},
    program::Shell,
    sign_in::Browser,
    story::code,
};

fn by_value(size: usize, currency: Option<&str>) -> ReportQuery {
    let currency = currency.map(|code| code.parse().unwrap());
    ask(Sample, |it| (it.by_value, it.size, it.currency) = (true, Some(size), currency))
}

async fn submit(office: &Office, amounts: impl IntoIterator<Item: AsRef<str>>) {
    let one = |amount: &str| Command::submit(payment("1").amount(amount.parse::<Money>().unwrap()));
    let made = office.ana.run_all(amounts.into_iter().map(|amount| one(amount.as_ref())).collect()).await;
    assert!(made.unwrap().iter().all(Result::is_ok));
}

#[tokio::test]
async fn a_large_amount_is_sure_to_be_drawn_and_a_request_with_none_never_is() {
    let office = Office::open().await;
    submit(&office, ["10.00 GBP"; 40].into_iter().chain(["600.00 GBP"])).await;
    office.bot.submit(Submission::new("run_command")).await.unwrap();

    let sample = document(&office.report(&by_value(10, None)).await);

    let mut rows = table(&sample["rows"], "amount hits");
    rows.sort();
    assert_eq!(rows, [["10.00 | 1"; 4].as_slice(), &["600.00 | 6"]].concat());
    let statement = &sample["statement"];
    assert_eq!(
        statement["sample"]["by_value"],
        json!({ "currency": "GBP", "total": "1000.00", "interval": "100.00" })
    );
    assert_eq!(statement["notes"][0], "1 request with no amount had no chance.");
}

#[tokio::test]
async fn anyone_can_draw_it_again_with_the_command_in_its_statement() {
    let office =
        Office::under(&format!("{}[rates.GBP]\nEUR = \"0.8712\"\nJPY = \"0.0051\"", controls())).await;
    submit(
        &office,
        (1..=30).flat_map(|n| [format!("{n}.07 GBP"), format!("{n}.31 EUR"), format!("{n}9 JPY")]),
    )
    .await;
    office.bot.submit(Submission::new("run_command")).await.unwrap();
    let shell = Shell::new();
    shell.write("population.csv", bytes(&office.report(&all(Population)).await, ReportFormat::Csv));

    let sample = document(&office.report(&by_value(25, None)).await);

    let command = sample["statement"]["sample"]["command"].as_str().unwrap();
    let again = Program::new("sh").args(["-ec", command]).current_dir(shell.path("")).output().unwrap();
    let drawn = table(&sample["rows"], "id");
    assert_eq!(Vec::from_iter(str::from_utf8(&again.stdout).unwrap().lines()), drawn, "{again:?}");
    assert_eq!(drawn.len(), 25);
    let mut reseeded = by_value(25, None);
    reseeded.seed = Some("another".into());
    assert_ne!(office.reported(&reseeded, "id").await, drawn);
}

#[tokio::test]
async fn currencies_with_no_rate_are_never_added_up() {
    let office = Office::open().await;
    let refused = async |currency| code(office.eva.report(&office.keys, &by_value(5, currency)).await);
    assert_eq!(refused(None).await, "invalid_input");
    submit(&office, ["10.00 GBP", "900000 JPY", "5 JPY"]).await;

    let in_pounds = document(&office.report(&by_value(5, Some("GBP"))).await);

    assert_eq!([refused(None).await, refused(Some("USD")).await], ["invalid_input"; 2]);
    assert_eq!(table(&in_pounds["rows"], "amount hits"), ["10.00 | 5"]);
    assert_eq!(
        table(&in_pounds["statement"]["figures"]["currencies"], "currency requests amount could_be_drawn"),
        ["GBP | 1 | 10.00 | true", "JPY | 2 | 900005 | false"]
    );
}

#[tokio::test]
async fn every_door_draws_the_same_sample_and_the_page_asks_for_a_missing_currency() {
    let Online { office, server, eva, .. } = &Online::open().await;
    submit(office, ["10.00 GBP", "70.00 GBP", "20.00 GBP", "900 JPY"]).await;
    let (shell, browser) =
        (server.shell(office.token("eva")), Browser::signed_in(server, office.token("eva")).await);
    let question = "sample?size=2&seed=2027-Q1&by_value=true";

    let expected = document(&office.report(&by_value(2, Some("GBP"))).await);

    let options = ["report", "sample", "--size", "2", "--seed", "2027-Q1", "--by-value", "--currency", "GBP"];
    assert_eq!(shell.json(&options), expected);
    assert_eq!(eva.get(&format!("/v1/reports/{question}&currency=GBP")).await.ok(), expected);
    let page = browser.get(&format!("/audit/{question}&currency=GBP")).await.ok();
    assert!(page.contains("50.00 GBP") && page.contains(r#"<option value="true" selected>By value"#));
    let asked = browser.get(&format!("/audit/{question}")).await;
    assert_eq!(asked.status, 400);
    assert!(asked.html.contains("GBP, JPY") && asked.html.contains(r#"name="currency""#));
}
