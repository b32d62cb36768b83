//! Which days and which events a report covers.

use countersign::{DatedBy, Position, ReportKind, ReportKind::Population};
use serde_json::json;

use super::{all, ask, document};
use crate::{
    office::{Office, controls, payment},
    story::code,
};

/// The amounts of the population of some days. Each request's amount is its place in `times`.
async fn submitted_at(times: &[&str]) -> impl AsyncFn(&str, &str, &str) -> Vec<String> + use<> {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    for (place, time) in (1..).zip(times) {
        clock.set(time.parse().unwrap());
        office.ana.submit(payment(&format!("{place}"))).await.unwrap();
    }
    async move |from: &str, to: &str, zone: &str| {
        let days = (from.parse().ok(), to.parse().ok(), Some(zone.into()));
        office.reported(&ask(Population, |it| (it.from, it.to, it.tz) = days), "amount").await
    }
}

#[tokio::test]
async fn half_past_midnight_on_the_first_of_july_in_london_is_in_june_for_utc() {
    let days = submitted_at(&["2027-07-01T00:30:00+01:00"]).await;

    assert_eq!(days("2027-07-01", "2027-07-31", "Europe/London").await, ["1.00"]);
    assert_eq!(days("2027-06-01", "2027-06-30", "Europe/London").await, [""; 0]);
    assert_eq!(days("2027-06-01", "2027-06-30", "UTC").await, ["1.00"]);
    assert_eq!(days("2027-07-01", "2027-07-31", "UTC").await, [""; 0]);
}

#[tokio::test]
async fn a_day_on_which_the_clocks_change_is_cut_where_its_zone_cuts_it() {
    let days = submitted_at(&[
        // Havana's clocks skip midnight.
        "2027-03-13T23:59:59.999999-05:00",
        "2027-03-14T01:00:00-04:00",
        // London's day has 25 hours.
        "2027-10-30T23:59:59.999999+01:00",
        "2027-10-31T00:00:00+01:00",
        "2027-10-31T23:59:59.999999Z",
        "2027-11-01T00:00:00Z",
        // Havana has midnight twice, and this is after the first.
        "2027-11-07T00:30:00-04:00",
    ])
    .await;

    assert_eq!(days("2027-03-13", "2027-03-13", "America/Havana").await, ["1.00"]);
    assert_eq!(days("2027-03-14", "2027-03-14", "America/Havana").await, ["2.00"]);
    assert_eq!(days("2027-10-31", "2027-10-31", "Europe/London").await, ["4.00", "5.00"]);
    assert_eq!(days("2027-11-07", "2027-11-07", "America/Havana").await, ["7.00"]);
    assert_eq!(days("-262143-01-01", "+262142-12-31", "Pacific/Kiritimati").await.len(), 7);
}

#[tokio::test]
async fn a_request_can_be_dated_by_its_execution() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    let made_in_january = office.approved("1").await;
    clock.set("2027-02-01T09:00:00Z".parse().unwrap());
    office.pay_out(&made_in_january).await;
    office.approved("2").await;
    let february = |by| ask(Population, |it| (it.from, it.by) = ("2027-02-01".parse().ok(), by));

    assert_eq!(office.reported(&february(DatedBy::Submitted), "amount").await, ["2.00"]);
    assert_eq!(office.reported(&february(DatedBy::Executed), "amount").await, ["1.00"]);
    let report = office.report(&february(DatedBy::Executed)).await;
    let statement = report.statement();
    assert_eq!((statement.first_position, statement.last_position), (Some(Position(3)), Some(Position(6))));
}

#[tokio::test]
async fn the_same_question_at_the_same_position_gives_the_same_rows() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    let (waiting, approved) = (office.ana.submit(payment("1")).await.unwrap(), office.approved("2").await);
    office.ana.approve(&waiting).await.unwrap_err();
    let claimed = office.executing().await;
    let mut earlier = Vec::new();
    for kind in ReportKind::ALL {
        earlier.push((*kind, document(&office.report(&all(*kind)).await)));
    }
    clock.advance("1d".parse().unwrap());
    office.ben.reject(&waiting).await.unwrap();
    office.pay_out(&approved).await;
    office.payer.claim(&waiting, countersign::Claim::new()).await.unwrap_err();
    office.payer.complete(&claimed, crate::story::attempt(&claimed), None).await.unwrap();
    office.change_controls(&crate::story::with_person(&controls(), "fay", "[]")).await;

    for (kind, then) in earlier {
        let position = then["statement"]["position"].as_u64().map(Position);
        let again = document(&office.report(&ask(kind, |it| it.position = position)).await);
        assert_ne!(then["rows"], json!([]), "{kind}");
        assert_eq!(
            (&again["rows"], &again["statement"]["figures"]),
            (&then["rows"], &then["statement"]["figures"])
        );
        assert_ne!(document(&office.report(&all(kind)).await)["rows"], then["rows"], "{kind}");
    }
}

#[tokio::test]
async fn a_report_while_writes_go_on_has_its_rows_and_totals_from_one_position() {
    let office = Office::open().await;
    let first = office.ana.submit(payment("1")).await.unwrap();
    let (signed, mut sql) = (office.ledger.checkpoint(&office.keys).await.unwrap(), office.sql().await);
    office.eva.identity().await.unwrap();
    // The report signs its checkpoint, and then waits to read until these writes have landed.
    let writes = sql.transaction().await.unwrap();
    writes.batch_execute("LOCK TABLE countersign.contents").await.unwrap();
    let write = async {
        office.until_waiting_for_the_ledger(1).await;
        office.ben.run_in(&writes, countersign::Command::approve(&first)).await.unwrap();
        office.ana.run_in(&writes, countersign::Command::submit(payment("2"))).await.unwrap();
        writes.commit().await.unwrap();
    };
    let query = all(Population);

    let (report, ()) = tokio::join!(office.report(&query), write);

    let report = document(&report);
    assert_eq!(super::table(&report["rows"], "amount state"), ["1.00 | pending"]);
    assert_eq!(report["statement"]["totals"], json!({ "GBP": "1.00" }));
    assert_eq!(
        (&report["statement"]["position"], &report["statement"]["checkpoint"]),
        (&json!(1), &json!(signed))
    );
    assert_eq!(office.reported(&query, "amount state").await, ["1.00 | approved", "2.00 | pending"]);
}

#[tokio::test]
async fn a_report_is_of_the_log_whatever_the_projection_says_and_only_for_those_who_may_read_it() {
    let office = Office::open().await;
    office.ana.submit(payment("1")).await.unwrap();
    office
        .sql()
        .await
        .batch_execute("UPDATE countersign.request_states SET state = 'approved'")
        .await
        .unwrap();

    assert_eq!(office.reported(&all(Population), "state").await, ["pending"]);
    assert_eq!(code(office.ana.report(&office.keys, &all(Population)).await), "forbidden");
}
