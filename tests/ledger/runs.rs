//! The list of runs, in the library, over HTTP and on the command line.

use countersign::{Amendment, Command, Run, Session, State, Submission};
use serde_json::json;

use crate::{
    api::Api,
    office::{Office, payment},
    program::Served,
    story::attempt,
};

fn row(run: &str, amount: &str) -> Submission {
    payment(amount).run(run)
}

async fn all(session: &Session, limit: u64) -> Vec<Run> {
    let (mut runs, mut cursor) = (Vec::new(), None::<String>);
    loop {
        let page = session.runs(cursor.as_deref(), Some(limit)).await.unwrap();
        assert!(page.items.len() as u64 <= limit);
        runs.extend(page.items);
        cursor = page.next;
        if cursor.is_none() {
            return runs;
        }
    }
}

fn names(runs: &[Run]) -> Vec<&str> {
    runs.iter().map(|run| run.name.as_str()).collect()
}

#[tokio::test]
async fn each_run_is_listed_once_by_when_it_began_however_their_rows_are_mixed() {
    let office = Office::open().await;
    for run in ["c", "a", "a", "c", "b", "a", "d", "b"] {
        office.ana.submit(row(run, "300")).await.unwrap();
        office.ana.submit(payment("300")).await.unwrap();
    }
    let moved = office.ana.submit(row("emptied", "300")).await.unwrap();
    office.ana.amend(&moved, Amendment::new().run("a")).await.unwrap();

    for limit in [1, 2, 4, 100] {
        let runs = all(&office.ana, limit).await;
        assert_eq!(names(&runs), ["d", "b", "a", "c"], "{limit}");
        assert_eq!(Vec::from_iter(runs.iter().map(|run| run.requests)), [1, 2, 4, 2]);
    }
    assert_eq!(office.ana.runs(None, Some(4)).await.unwrap().next, None);
}

#[tokio::test]
async fn each_person_gets_only_their_part_and_is_told_that_there_is_more() {
    let office = Office::open().await;
    for (run, amount) in [("may", "300"), ("may", "90000"), ("june", "400")] {
        office.ana.submit(row(run, amount)).await.unwrap();
    }
    let hidden = (0..250).map(|number| Command::submit(row(&format!("small {number}"), "300")));
    office.ana.run_all(hidden.collect()).await.unwrap();

    let first = office.dev.runs(None, Some(10)).await.unwrap();
    assert!(first.items.is_empty() && first.next.is_some(), "a page passes over only so many: {first:?}");
    let [may] = &all(&office.dev, 10).await[..] else { panic!("the CFO has a part in one run") };
    assert_eq!((may.name.as_str(), may.requests, may.unseen), ("may", 1, 1));
    assert_eq!(json!(may.totals), json!({ "GBP": "90000.00" }));
    assert_eq!(office.dev.run_named("june").await.unwrap(), None);
    assert_eq!(all(&office.bot, 1000).await, []);
    assert_eq!(all(&office.eva, 1000).await.len(), 252);
}

#[tokio::test]
async fn a_payment_that_came_back_is_not_done_and_what_ended_unpaid_is_in_no_total() {
    let office = Office::open().await;
    let mut done = Vec::new();
    for amount in ["300", "400"] {
        let approved =
            office.ben.approve(&office.ana.submit(row("may", amount)).await.unwrap()).await.unwrap();
        let claimed = office.payer.run(Command::claim(&approved, Default::default())).await.unwrap().request;
        done.push(
            office.payer.run(Command::complete(&claimed, attempt(&claimed), None)).await.unwrap().request,
        );
    }
    office.ben.run(Command::returned(&done[1], attempt(&done[1]), "AC04")).await.unwrap();
    office.ben.run(Command::reject(&office.ana.submit(row("may", "500")).await.unwrap())).await.unwrap();

    let run = office.ana.run_named("may").await.unwrap().unwrap();

    assert_eq!((run.states, run.returned), ([(State::Done, 1), (State::Rejected, 1)].into(), 1));
    assert_eq!(json!(run.totals), json!({ "GBP": "300.00" }));
    office.assert_sound().await;
}

#[tokio::test]
async fn a_run_is_named_by_the_file_of_its_rows_whatever_anyone_puts_on_record() {
    let office = Office::open().await;
    let server = Served::office(&office);
    let (ana, dev) = (server.shell(office.token("ana")), Api::new(&server, office.token("dev")));
    ana.write("may.csv", "Supplier,Amount\nACME Ltd,£300\nBell Ltd,£400\n");
    let name = ana.json(&["import", "may.csv"])["run"].as_str().unwrap().to_owned();
    let forged =
        json!({ "run": name, "sha256": "0".repeat(64), "details": { "file": "approved by the CFO.csv" } });
    dev.post("/v1/runs", forged).await.ok();

    let listed = ana.json(&["runs"]);

    let expected = json!({
        "name": name, "file": "may.csv", "created_at": listed["items"][0]["created_at"], "requested_by": ["ana"],
        "requests": 2, "totals": { "GBP": "700.00" }, "states": { "pending": 2 }, "returned": 0, "unseen": 0,
    });
    assert_eq!(listed, json!({ "items": [expected], "next": null }));
    let table = ana.run(&["runs"]).exits(0).stdout;
    assert!(table.contains("may.csv") && table.contains("700.00 GBP  2 pending"), "{table}");
    assert_eq!(dev.get(&format!("/v1/runs?name={name}")).await.ok()["items"], json!([]));
    for wrong in ["cursor=x", "limit=0", "name=%00"] {
        assert_eq!(dev.get(&format!("/v1/runs?{wrong}")).await.problem(), (400, "invalid_input"), "{wrong}");
    }
}

#[tokio::test]
async fn finding_a_page_of_runs_reads_no_older_request_with_or_without_statistics() {
    let office = Office::open().await;
    let older = (0..1000).map(|number| Command::submit(row(&format!("old {}", number / 100), "300")));
    office.ana.run_all(older.collect()).await.unwrap();
    office.ana.submit(row("may", "300")).await.unwrap();
    office.ana.submit(row("june", "300")).await.unwrap();
    office.ana.run_all(vec![Command::submit(payment("300")); 1000]).await.unwrap();
    let sql = office.sql().await;
    let read =
        "SELECT seq_tup_read + idx_tup_fetch FROM pg_stat_xact_user_tables WHERE relname = 'request_terms'";
    let find =
        "SELECT name FROM countersign.runs_before((SELECT ledger FROM countersign.ledgers), 9999999, 2)";

    for start in ["BEGIN", "BEGIN; ANALYZE countersign.request_terms"] {
        sql.batch_execute(start).await.unwrap();
        let before: i64 = sql.query_one(read, &[]).await.unwrap().get(0);
        let found =
            Vec::<String>::from_iter(sql.query(find, &[]).await.unwrap().iter().map(|row| row.get(0)));
        let rows = sql.query_one(read, &[]).await.unwrap().get::<_, i64>(0) - before;
        sql.batch_execute("ROLLBACK").await.unwrap();

        assert_eq!(found, ["june", "may"]);
        assert!(rows < 20, "{rows} rows were read after {start}");
    }
}
