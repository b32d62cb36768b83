//! What is worked out from a part of the ledger is what the whole of it gives.

use std::collections::BTreeSet;

use chrono::{Days, NaiveDate};
use countersign::payments::findings::Findings;
use countersign::{
    Amendment, Claim, Command, DatedBy, Outcome, Position, Report, ReportKind, ReportQuery, State,
};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::months::{Months, WEEKS};
use super::{ask, document, table};
use crate::{
    api::Api,
    office::{Office, controls, payment},
    program::Served,
    replay::history::History,
    seeds::seeds,
    story::{attempt, failure, span},
};

fn day(number: u64) -> NaiveDate {
    "2027-01-04".parse::<NaiveDate>().unwrap() + Days::new(number)
}

/// Returns the kinds of exception that were among the rows.
async fn assert_as_from_an_export(
    office: &Office,
    narrowings: &[&dyn Fn(&mut ReportQuery)],
) -> BTreeSet<String> {
    let (export, mut exceptions) = (TempDir::new().unwrap(), BTreeSet::new());
    office.ledger.export(&office.keys, &export).await.unwrap();
    for narrow in narrowings {
        for query in ReportKind::ALL.iter().map(|kind| ask(*kind, narrow)).filter(|it| it.check().is_ok()) {
            let whole = document(&Report::of_export(&export, &office.verifier_key, &query).unwrap());
            let part = document(&office.report(&query).await);
            let rows = |report: &Value| {
                BTreeSet::from_iter(report["rows"].as_array().unwrap().iter().map(Value::to_string))
            };
            assert_eq!(Vec::from_iter(rows(&part).symmetric_difference(&rows(&whole))), [""; 0], "{query:?}");
            assert_eq!(part, whole, "{query:?}");
            if query.kind == ReportKind::Exceptions {
                exceptions.extend(table(&part["rows"], "kind"));
            }
        }
    }
    exceptions
}

#[tokio::test]
async fn a_report_for_a_period_or_a_run_has_the_rows_of_an_export() {
    let (usual, mut exceptions) = (0..1, BTreeSet::new());
    for seed in seeds(usual.clone()) {
        let mut months = Months::begin(seed).await;
        for week in 0..WEEKS {
            if let Some(statement) = months.work_a_week(week).await {
                months.load(&statement).await;
            }
        }
        let position = Some(Position(months.office.log_size().await as u64 * 3 / 4));
        let days = |it: &mut ReportQuery, from, to| (it.from, it.to) = (Some(day(from)), Some(day(to)));
        let narrowings: [&dyn Fn(&mut ReportQuery); _] = [
            &|it| it.to = Some(day(9)),
            &|it| days(it, 30, 43),
            &|it| days(it, 66, 66),
            &|it| it.from = Some(day(84)),
            &|it| (_, it.position) = (days(it, 56, 69), position),
            &|it| (_, it.at) = (days(it, 42, 62), "2027-03-01T00:00:00Z".parse().ok()),
            &|it| (_, it.states) = (days(it, 49, 62), vec![State::Done]),
            &|it| (_, it.by) = (days(it, 49, 62), DatedBy::Booked),
            &|it| (_, it.by) = (days(it, 49, 62), DatedBy::Executed),
            &|it| it.run = Some("week 11".into()),
            &|it| (it.run, it.position) = (Some("moved".into()), position),
        ];

        exceptions.extend(assert_as_from_an_export(&months.office, &narrowings).await);
        months.office.assert_sound().await;
    }
    let from_other_periods =
        ["near_duplicate", "shared_account", "split_under_tier", "not_on_statement", "outcome_unknown"];
    let missing = Vec::from_iter(from_other_periods.into_iter().filter(|kind| !exceptions.contains(*kind)));
    assert!(missing.is_empty() || seeds(usual.clone()) != usual, "{missing:?} are not among {exceptions:?}");
}

#[tokio::test]
async fn so_has_one_of_a_history_with_every_kind_of_command() {
    for seed in seeds(0..1) {
        let History { office, times, .. } = History::random(seed, true).await;
        let middle = Some(chrono::DateTime::<chrono::Utc>::from(times[times.len() / 2]).date_naive());

        assert_as_from_an_export(
            &office,
            &[&|it| (it.from, it.to) = (middle, middle), &|it| it.from = middle],
        )
        .await;
    }
}

#[tokio::test]
async fn aging_has_a_request_that_has_since_left_the_run() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    let moved = office.ana.submit(payment("250").run("may")).await.unwrap();
    office.ana.submit(payment("260").run("may")).await.unwrap();
    clock.advance(span("1d"));
    office.ana.submit(payment("270")).await.unwrap();
    office.ana.amend(&moved, Amendment::new().run("june")).await.unwrap();
    office.ana.submit(payment("280")).await.unwrap();

    assert_as_from_an_export(&office, &[&|it| (it.run, it.to) = (Some("may".into()), Some(day(0)))]).await;
}

#[tokio::test]
async fn equal_lines_are_parted_by_the_claim_of_a_request_that_has_since_left_their_run() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    let line = || payment("250").reference("INV-1").run("may");
    let other = office.ana.submit(payment("260").payee("Bolt Ltd").run("may")).await.unwrap();
    office.ana.submit(line()).await.unwrap();
    let sent = office.payer.claim(&office.ben.approve(&other).await.unwrap(), Claim::new()).await.unwrap();
    let failed = office.payer.fail(&sent, attempt(&sent), Outcome::Retryable, failure()).await.unwrap();
    office.ana.submit(payment("270")).await.unwrap();
    clock.advance(span("20d"));
    office.ana.submit(payment("280")).await.unwrap();
    clock.advance(span("20d"));
    office.ana.submit(line()).await.unwrap();
    let position = Some(Position(office.log_size().await as u64 - 1));
    office.ana.amend(&failed, Amendment::new().run("june")).await.unwrap();
    office.ana.submit(payment("290")).await.unwrap();

    let found =
        assert_as_from_an_export(&office, &[&|it| (it.from, it.position) = (Some(day(40)), position)]).await;

    assert!(found.contains("near_duplicate"));
}

/// Lists every record as noteworthy and every request as unbooked, so that a snapshot is of the whole ledger.
const OPEN_EVERYTHING: &str = "
    INSERT INTO countersign.marks (ledger, key, at, position, request)
    SELECT ledger, encode('noteworthy items', 'hex')::uuid, '9000-01-01', position, split_part(stream, ':', 2)::uuid
    FROM countersign.events WHERE stream LIKE 'bank:%' ON CONFLICT DO NOTHING;
    UPDATE countersign.request_states SET unbooked_at = '9000-01-01' WHERE unbooked_at IS NULL";
const CLOSE_AGAIN: &str = "
    DELETE FROM countersign.marks WHERE at = '9000-01-01';
    UPDATE countersign.request_states SET unbooked_at = NULL WHERE unbooked_at = '9000-01-01'";

#[tokio::test]
async fn a_statement_and_the_findings_come_out_as_they_would_beside_the_whole_ledger() {
    for seed in seeds(0..1) {
        let mut months = Months::begin(seed).await;
        // With too few debits to learn the bank's habits from, every statement would be read.
        months.fees = 70;
        for week in 0..WEEKS {
            let Some(statement) = months.work_a_week(week).await else { continue };
            let outcome = async || {
                let (compared, findings) =
                    (months.compare(&statement).await, Findings::read(&months.office.ben).await.unwrap());
                json!([compared.comparison(), compared.to_settle(), findings.all()])
            };

            let of_a_part = outcome().await;
            months.office.tamper(OPEN_EVERYTHING).await;
            assert_eq!(of_a_part, outcome().await, "week {week}");

            months.office.tamper(CLOSE_AGAIN).await;
            months.load(&statement).await;
        }
    }
}

/// A day with 300 requests, a day with one, and another with 300.
async fn with_a_quiet_day() -> Office {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    for count in [300, 1, 300] {
        office.ana.run_all(vec![Command::submit(payment("250")); count]).await.unwrap();
        clock.advance(span("1d"));
    }
    office
}

const QUIET_DAY: [&str; 6] = ["report", "population", "--from", "2027-01-05", "--to", "2027-01-05"];

#[tokio::test]
async fn a_day_is_read_with_its_edges_and_nothing_else() {
    let office = with_a_quiet_day().await;
    let server = Served::office(&office);
    let [ana, eva] = ["ana", "eva"].map(|name| Api::new(&server, office.token(name)));
    let path = "/v1/reports/population/extract?from=2027-01-05&to=2027-01-05";

    assert_eq!(eva.get(path).await.ok()["ranges"], json!([[0, 1], [300, 303], [601, 602]]));
    let shell = server.shell(office.token("eva"));
    let report = shell.json(&QUIET_DAY);
    assert_eq!(report["rows"].as_array().unwrap().len(), 1);
    assert_eq!(shell.json(&[&QUIET_DAY[..], &["--key", &office.verifier_key.to_string()]].concat()), report);

    for path in [
        path,
        "/v1/extract?from=0&ranges=0-1",
        "/v1/open_books",
        "/v1/unbooked?since=2027-01-01",
        "/v1/payee_names",
    ] {
        assert_eq!(ana.get(path).await.problem(), (403, "forbidden"), "{path}");
    }
    for ranges in ["", "5", "3-2", "5-6,1-2", "0-9999", "0-18446744073709551615"] {
        assert_eq!(
            eva.get(&format!("/v1/extract?from=0&ranges={ranges}")).await.problem(),
            (400, "invalid_input")
        );
    }
}

#[tokio::test]
async fn a_report_on_the_books_proves_only_the_statements_that_bear_on_it() {
    let (office, clock) = Office::on_a_clock(&super::bank::controls()).await;
    for number in 0..40 {
        // The balance jumps on the tenth and the twentieth day, which are gaps.
        let (date, balance) = (day(number).to_string(), (number.min(20) / 10).to_string());
        super::bank::Bank(&office).statement([&date, &date], Some([&balance, &balance]), &[]).await;
        office.ana.submit(payment("250")).await.unwrap();
        clock.advance(span("1d"));
    }
    let server = Served::office(&office);

    for kind in ["reconciliation", "tie-out"] {
        let path = format!("/v1/reports/{kind}/extract?from={0}&to={0}", day(20));
        let ranges = Api::new(&server, office.token("eva")).get(&path).await.ok()["ranges"].take();
        let ranges: Vec<(u64, u64)> = serde_json::from_value(ranges).unwrap();
        let has = |position| ranges.iter().any(|(start, end)| (*start..*end).contains(&position));
        assert_eq!(
            [0, 5, 19, 20, 30].map(|number| has(1 + 2 * number)),
            [true, false, true, true, false],
            "{kind}"
        );
    }
    let on = |number| move |it: &mut ReportQuery| (it.from, it.to) = (Some(day(number)), Some(day(number)));
    assert_as_from_an_export(&office, &[&on(10), &on(19), &on(20), &on(30)]).await;
}

#[tokio::test]
async fn an_extract_that_does_not_lead_to_its_checkpoint_gives_no_report() {
    let office = with_a_quiet_day().await;
    let query = ask(ReportKind::Population, |it| (it.from, it.to) = (Some(day(1)), Some(day(1))));

    office.alter_events("leaf = replace(leaf, '250.00', '25.00') WHERE position = 301").await;
    assert!(office.eva.report(&office.keys, &query).await.unwrap_err().to_string().contains("checkpoint"));
    office.alter_events("leaf = replace(leaf, '25.00', '250.00') WHERE position = 301").await;
    office.eva.report(&office.keys, &query).await.unwrap();
    office.alter_events("subtrees = NULL WHERE position = 255").await;
    office.eva.report(&office.keys, &query).await.unwrap_err();
}
