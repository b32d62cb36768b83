//! A list reads about as many rows as it gives, whatever PostgreSQL's statistics say.

use countersign::Command;

use crate::office::{Office, payment};

/// The arguments of `list_requests` that lead it, and the one that filters by the same.
const LISTS: [(&str, &str, &str); 5] = [
    ("state", "approved", "in_states => '{approved}'"),
    ("run", "june", "the_run => 'june'"),
    ("subject", "dev", "the_subject => 'dev'"),
    ("payee_key", "00000000-0000-0000-0000-000000000000", "payee_words => 'zebra '"),
    ("state", "pending", "in_states => '{pending}'"),
];
const FILTERS: &str = "in_states the_action the_subject the_run the_session the_payee payee_words the_reference \
                       outside_runs standings due_by as_of id_start";

#[tokio::test]
async fn a_page_is_read_from_one_index_with_no_statistics_and_with_stale_ones() {
    for is_analysed_early in [false, true] {
        let office = Office::open().await;
        let sql = office.sql().await;
        let others = || office.ana.run_all(vec![Command::submit(payment("300").run("may")); 500]);
        others().await.unwrap();
        if is_analysed_early {
            sql.batch_execute("ANALYZE").await.unwrap();
        }
        let small = payment("1").payee("Zebra Ltd").label("cost_centre", "it").run("june").subject("dev");
        office.ana.run_all(vec![Command::submit(small); 100]).await.unwrap();
        others().await.unwrap();
        let read = "SELECT sum(pg_stat_get_xact_tuples_returned(oid))::bigint FROM pg_class
                    WHERE relnamespace = 'countersign'::regnamespace AND relname LIKE 'request%'";

        for ((led_by, lead, filter), newest_first) in
            LISTS.into_iter().flat_map(|it| [(it, false), (it, true)])
        {
            let nulls = FILTERS.split_whitespace().filter(|name| !filter.starts_with(name));
            let list = format!(
                "SELECT FROM countersign.list_requests((SELECT ledger FROM countersign.ledgers), '{led_by}', ARRAY['{lead}'],
                     {newest_first}, 10, -1, 99999, {filter}{})",
                String::from_iter(nulls.map(|name| format!(", {name} => NULL")))
            );
            sql.batch_execute("BEGIN").await.unwrap();
            let before: i64 = sql.query_one(read, &[]).await.unwrap().get(0);
            let found = sql.query(&list, &[]).await.unwrap().len();
            let rows = sql.query_one(read, &[]).await.unwrap().get::<_, i64>(0) - before;
            sql.batch_execute("ROLLBACK").await.unwrap();

            assert_eq!(found, 10);
            assert!(rows < 40, "{rows} rows were read by {led_by}; analysed early: {is_analysed_early}");
        }
    }
}
