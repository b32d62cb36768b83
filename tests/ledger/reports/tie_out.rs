//! Whether a month ties out.

use countersign::{Position, Proposal, Report, ReportKind::TieOut, ReportQuery};
use tempfile::TempDir;

use super::{
    all, ask,
    bank::{Bank, booking, controls},
    document, table,
};
use crate::{office::Office, story::code};

const JANUARY: [&str; 2] = ["2027-01-01", "2027-01-31"];
const AMOUNTS: &str = "opening matched excluded cleared unexplained returned other_credits closing_by_entries closing_by_bank difference";

fn during([from, to]: [&str; 2]) -> ReportQuery {
    ask(TieOut, |it| (it.from, it.to) = (from.parse().ok(), to.parse().ok()))
}

#[tokio::test]
async fn a_month_ties_out_once_each_debit_is_explained_also_from_an_export_and_in_the_past() {
    let (office, _) = Office::on_a_clock(&controls()).await;
    let bank = Bank(&office);
    let (paid, bounced, late) =
        (bank.released("250").await, bank.released("80").await, bank.released("30").await);
    bank.released("7").await;
    let [debit, out, back, fee, odd, sale] = ["-250.00", "-80.00", "80.00", "-1.50", "-99.00", "500.00"]
        .map(|change| booking("2027-01-05", change));
    bank.statement(
        JANUARY,
        Some(["1000.00", "1149.50"]),
        &[&debit, &out, &back, &fee, &odd, &sale].map(|it| (it, "x")),
    )
    .await;
    for (entry, request) in [(&debit, &paid), (&out, &bounced), (&back, &bounced)] {
        bank.matches(entry, request).await;
    }
    bank.exclude(&fee, "fee").await;
    let before = document(&office.report(&during(JANUARY)).await);
    bank.agree(Proposal::clear(vec![odd.id()], Vec::new()), "The rent").await;
    let february = booking("2027-02-01", "-30.00");
    bank.statement(["2027-02-01", "2027-02-28"], Some(["1149.50", "1119.50"]), &[(&february, "x")]).await;
    bank.matches(&february, &late).await;

    let after = document(&office.report(&during(JANUARY)).await);

    assert_eq!(table(&before["rows"], "ties_out why unexplained"), ["no | it has 1 open finding | 99.00"]);
    assert_eq!(
        table(&after["rows"], "account ties_out why still_open still_open_count"),
        ["main | yes | - | 37.00 | 2"]
    );
    assert_eq!(
        table(&after["rows"], AMOUNTS),
        ["1000.00 | 330.00 | 1.50 | 99.00 | 0.00 | 80.00 | 500.00 | 1149.50 | 1149.50 | 0.00"]
    );
    assert_eq!(after["statement"]["notes"][0], "The account main ties out from 2027-01-01 to 2027-01-31.");
    assert_eq!(office.reported(&all(TieOut), "to ties_out still_open").await, ["2027-02-28 | yes | 7.00"]);

    let (export, mut past) = (TempDir::new().unwrap(), during(JANUARY));
    office.ledger.export(&office.keys, &export).await.unwrap();
    past.position = before["statement"]["position"].as_u64().map(Position);
    let rows =
        |query| document(&Report::of_export(&export, &office.verifier_key, query).unwrap())["rows"].clone();
    assert_eq!([rows(&past), rows(&during(JANUARY))], [before["rows"].clone(), after["rows"].clone()]);
    office.assert_sound().await;
}

#[tokio::test]
async fn it_never_says_yes_without_balances_or_with_days_missing() {
    let (office, _) = Office::on_a_clock(&controls()).await;
    let bank = Bank(&office);
    let said = async |days| office.reported(&during(days), "ties_out why").await.concat();
    assert_eq!(
        office.reported(&all(TieOut), "ties_out why").await,
        ["unknown | no statement covers these days"]
    );

    bank.statement(["2026-12-01", "2026-12-20"], None, &[]).await;
    bank.statement(["2027-01-01", "2027-01-20"], Some(["5.00", "5.00"]), &[]).await;

    assert_eq!(
        said(["2026-12-01", "2026-12-20"]).await.split(';').next_back(),
        Some(" the statements give no opening balance")
    );
    assert_eq!(said(["2027-01-02", "2027-01-20"]).await, "yes | -");
    assert!(said(JANUARY).await.starts_with("unknown | "));
    assert!(said(JANUARY).await.contains("no whole statement covers the days from 2027-01-21 to 2027-01-31"));

    bank.statement(["2027-01-25", "2027-01-31"], Some(["2.00", "2.00"]), &[]).await;
    assert!(said(JANUARY).await.starts_with("no | the bank closes with 3.00 GBP less than the entries do"));
}

#[tokio::test]
async fn balances_are_carried_to_the_ends_of_a_period_and_over_the_parts_of_a_day() {
    let (office, _) = Office::on_a_clock(&controls()).await;
    let bank = Bank(&office);
    let [early, morning, evening, late] =
        [("2026-12-30", "1.00"), ("2027-01-31", "2.00"), ("2027-01-31", "4.00"), ("2027-02-02", "8.00")]
            .map(|(date, change)| booking(date, change));
    bank.statement(
        ["2026-12-28", "2027-01-31"],
        Some(["100.00", "103.00"]),
        &[(&early, "x"), (&morning, "x")],
    )
    .await;
    bank.statement(
        ["2027-01-31", "2027-02-03"],
        Some(["103.00", "115.00"]),
        &[(&evening, "x"), (&late, "x")],
    )
    .await;

    assert_eq!(
        office.reported(&during(JANUARY), "ties_out opening other_credits closing_by_bank").await,
        ["yes | 101.00 | 6.00 | 107.00"]
    );
}

#[tokio::test]
async fn a_disputed_entry_is_unexplained_and_a_struck_one_is_in_no_sum() {
    let (office, _) = Office::on_a_clock(&controls()).await;
    let (bank, invented) = (Bank(&office), booking("2027-01-05", "-250.00"));
    let request = bank.released("250").await;
    bank.statement(JANUARY, Some(["1000.00", "750.00"]), &[(&invented, "x")]).await;
    bank.matches(&invented, &request).await;
    bank.dispute(&invented, bank.statement(JANUARY, Some(["1000.00", "1000.00"]), &[]).await).await;
    let row = async || {
        office.reported(&during(JANUARY), "ties_out matched unexplained closing_by_entries difference").await
    };
    assert_eq!(row().await, ["no | 0.00 | 250.00 | 750.00 | 0.00"]);

    bank.agree(Proposal::clear(Vec::new(), vec![invented.id()]), "The bank has no such line").await;

    // The request is still done, and on no statement.
    assert_eq!(row().await, ["no | 0.00 | 0.00 | 1000.00 | 0.00"]);
}

#[tokio::test]
async fn an_account_is_asked_for_by_its_name_or_its_number() {
    let other = "[accounts.euro]\ncurrency = 'EUR'\nholder = 'Example'\naccount = 'DE89370400440532013000'";
    let office = Office::under(&format!("{}{other}", controls())).await;
    let only = |account: &str| ask(TieOut, |it| it.account = Some(account.into()));
    let server = crate::program::Served::office(&office);

    assert_eq!(office.reported(&all(TieOut), "account").await, ["main", "euro"]);
    assert_eq!(office.reported(&only("DE89 3704 0044 0532 0130 00"), "account").await, ["euro"]);
    let shown = server.shell(office.token("eva")).json(&["report", "tie-out", "--account", "main"]);
    assert_eq!(table(&shown["rows"], "account number"), ["main | 11223344556677"]);
    assert_eq!(code(office.eva.report(&office.keys, &only("petty")).await), "invalid_input");
    assert!(ask(TieOut, |it| it.run = Some("may".into())).check().is_err());
}
