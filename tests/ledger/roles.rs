//! Database roles of least privilege, and tables that are spread by ledger.

use countersign::{Claim, Database, Proposal, State};
use tokio_postgres::error::SqlState;

use crate::{
    databases::{connect, direct, has_citus, with},
    office::{Office, payment},
    reports::views::VIEWS,
    story::attempt,
};

/// The URL of a role that has been given what a procedure gives.
async fn granted(office: &Office, kind: &str) -> String {
    let (sql, role) = (office.sql().await, format!("test_{kind}"));
    if sql.query("SELECT FROM pg_roles WHERE rolname = $1", &[&role]).await.unwrap().is_empty() {
        sql.batch_execute(&format!("CREATE ROLE {role} LOGIN PASSWORD 'test'")).await.unwrap();
    }
    sql.batch_execute(&format!("CALL countersign.grant_{kind}('{role}')")).await.unwrap();
    with(&direct(&office.url), &format!("user={role}&password=test"))
}

async fn assert_denied(url: &str, statements: &[&str]) {
    let sql = connect(url).await;
    for statement in statements {
        let error = sql.batch_execute(statement).await.unwrap_err();
        assert_eq!(error.code(), Some(&SqlState::INSUFFICIENT_PRIVILEGE), "{statement}: {error:?}");
    }
}

#[tokio::test]
async fn a_server_does_all_of_its_work_without_the_right_to_change_an_event() {
    let office = Office::open().await;
    let name = office.url.rsplit_once("dbname=").unwrap().1;
    office
        .sql()
        .await
        .batch_execute(&format!("REVOKE TEMPORARY ON DATABASE {name} FROM PUBLIC"))
        .await
        .unwrap();
    let url = granted(&office, "server").await;
    let database = Database::connect(&url).await.unwrap();
    let [ana, ben, cho, payer] =
        ["ana", "ben", "cho", "payer"].map(|name| database.session(office.token(name)));
    let (ana, ben, cho, payer) = tokio::try_join!(ana, ben, cho, payer).unwrap();

    let invoice = ana.upload("invoice.pdf", b"%PDF-1.7").await.unwrap();
    let approved =
        ben.approve(&ana.submit(payment("250").attachments([invoice])).await.unwrap()).await.unwrap();
    let claimed = payer.claim(&approved, Claim::new()).await.unwrap();
    assert_eq!(payer.complete(&claimed, attempt(&claimed), None).await.unwrap().state, State::Done);
    cho.approve(&ben.propose(Proposal::erase(claimed.id)).await.unwrap()).await.unwrap();
    ana.rotate_token().await.unwrap();
    ben.ledger().rebuild_projection().await.unwrap();

    assert!(office.request(claimed.id).await.erased);
    let forbidden = [
        "UPDATE countersign.events SET leaf = '{}' WHERE ledger = 1",
        "DELETE FROM countersign.events WHERE ledger = 1",
        "TRUNCATE countersign.events",
        "DELETE FROM countersign.contents WHERE ledger = 1",
        "DELETE FROM countersign.locks WHERE ledger = 1",
        "UPDATE countersign.locks SET supplied_clock = true WHERE ledger = 1",
        "ALTER TABLE countersign.events DISABLE TRIGGER append_only",
        "DROP TABLE countersign.events CASCADE",
        "CREATE TABLE countersign.mine ()",
    ];
    assert_denied(&url, &forbidden).await;
    office.assert_sound().await;
}

#[tokio::test]
async fn an_analyst_reads_the_views_and_no_secret() {
    let office = Office::open().await;
    office.approved("250").await;
    let url = granted(&office, "analyst").await;

    let sql = connect(&url).await;

    for view in VIEWS {
        sql.batch_execute(&format!("TABLE countersign.{view}")).await.unwrap();
    }
    assert_eq!(sql.query("SELECT FROM countersign.votes", &[]).await.unwrap().len(), 1);
    if !has_citus(&sql).await {
        assert_denied(&url, &["TABLE countersign.events", "TABLE countersign.contents"]).await;
    }
    assert_denied(
        &url,
        &["TABLE countersign.ledgers", "TABLE countersign.tokens", "TABLE countersign.sign_ins"],
    )
    .await;
}

#[tokio::test]
async fn every_table_can_be_spread_by_ledger_and_on_citus_it_is() {
    let office = Office::open().await;
    let sql = office.sql().await;
    let tables = async |condition: &str| {
        let query = format!(
            "SELECT relname::text FROM pg_class WHERE relnamespace = 'countersign'::regnamespace
             AND relkind = 'r' AND {condition} ORDER BY 1"
        );
        Vec::<String>::from_iter(sql.query(&query, &[]).await.unwrap().iter().map(|row| row.get(0)))
    };

    let is_not_spread = if has_citus(&sql).await {
        "oid NOT IN (SELECT logicalrelid FROM pg_dist_partition WHERE partmethod = 'h')"
    } else {
        "EXISTS (SELECT FROM pg_index WHERE indrelid = pg_class.oid AND indisunique
                 AND pg_get_indexdef(indexrelid, 1, true) <> 'ledger')"
    };

    assert_eq!(tables(is_not_spread).await, ["ledgers", "migrations"]);
}
