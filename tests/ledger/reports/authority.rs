//! What the reports say of the authority matrix: deputies, fallbacks, seats from labels, and duties that conflict.

use countersign::{Act, Claim, Clock, Command, Outcome, Proposal, ReportKind::*, ReportQuery, Timestamp};

use super::{all, ask};
use crate::{
    office::{Office, controls, payment},
    story::{attempt, edited, failure, name, span, with_person},
};

const MATRIX: &str = r#"
[principals]
ana   = { kind = "person", roles = ["clerk"] }
ben   = { kind = "person", roles = ["budget:it", "admin"], deputy = "fay" }
cho   = { kind = "person", roles = ["ceo", "admin"] }
dev   = { kind = "person", roles = ["cfo"], email = "dev@example.com" }
eva   = { kind = "person", roles = ["auditor"] }
fay   = { kind = "person", roles = [] }
gus   = { kind = "person", roles = ["chair"] }
payer = { kind = "service", roles = ["executor"] }
bot   = { kind = "agent", owner = "ana" }

[[rules]]
name      = "budget"
action    = "spend_money"
approvals = [{ role = "budget:{cost_centre}" }, { role = ["cfo", "ceo"] }]
fallback  = { role = "chair", after = "3d" }

[[rules]]
name      = "register"
action    = "countersign.payee"
approvals = [{ role = "cfo" }]
"#;

/// Midnight on a day of January 2027.
fn january(day: u32) -> Timestamp {
    format!("2027-01-{day:02}T00:00:00Z").parse().unwrap()
}

async fn with_ben_away(from: u32, until: u32) -> (Office, Clock) {
    let (office, clock) = Office::on_a_clock(MATRIX).await;
    office
        .ben
        .act(Act::delegate(name("ben"), january(from), january(until)).reason("holiday"))
        .await
        .unwrap();
    (office, clock)
}

#[tokio::test]
async fn a_vote_says_for_whom_it_was_cast_and_which_seat_the_fallback_filled() {
    let (office, clock) = with_ben_away(4, 6).await;
    let made = office.ana.submit(payment("5").label("cost_centre", "it")).await.unwrap();
    let half = office.person("fay").approve(&made).await.unwrap();
    clock.advance(span("4d"));
    office.person("gus").approve(&half).await.unwrap();

    assert_eq!(
        office.reported(&all(Decisions), "voter seat counted on_behalf_of fallback_in").await,
        ["fay | budget:it | true | ben | -", "gus | chair | true | - | ceo or cfo"]
    );
    assert_eq!(
        office.reported(&all(Population), "approved_by stand_ins").await,
        ["fay; gus | fay for ben; gus as the fallback for ceo or cfo"]
    );
}

#[tokio::test]
async fn access_has_seats_from_labels_lists_of_roles_and_fallbacks() {
    let office = Office::under(MATRIX).await;
    let of = |action: &str| ask(Access, |it| it.action = Some(action.into()));

    assert_eq!(
        office.reported(&of("spend_money"), "name role may_approve may_claim").await,
        [
            "ben | budget:it | budget: A request for spend_money, if its cost_centre is it | ",
            "cho | ceo | budget: A request for spend_money | ",
            "dev | cfo | budget: A request for spend_money | ",
            "gus | chair | budget: A request for spend_money, as the fallback after 3d | ",
            "payer | executor |  | budget",
        ]
    );
    assert_eq!(office.reported(&of("countersign.payee"), "name").await, ["ben", "cho", "dev"]);
}

#[tokio::test]
async fn a_deputy_has_powers_for_just_the_time_of_each_delegation() {
    let (office, clock) = with_ben_away(10, 20).await;
    let delegate = async |from, until| {
        office.cho.act(Act::delegate(name("ben"), january(from), january(until))).await.unwrap();
    };
    let end = async || office.ben.act(Act::end_delegation(name("ben"))).await.unwrap();
    clock.set(january(12));
    end().await;
    delegate(14, 15).await;
    clock.set(january(16));
    delegate(18, 19).await;
    end().await;
    delegate(1, 25).await;
    clock.set(january(17));
    office.cho.act(Act::suspend(name("fay"))).await.unwrap();
    let lent = async |narrow: fn(&mut ReportQuery)| {
        let query = ask(Access, |it| {
            it.action = Some("spend_money".into());
            narrow(it);
        });
        let rows = office.rows_where(&query, ("name", "fay"), "role on_behalf_of from to proposed_by").await;
        Vec::from_iter(rows.iter().map(|row| row.replace("2027-01-", "").replace("T00:00:00.000000Z", "")))
    };

    let rows = [
        "budget:it | ben | 10 | 12 | ben",
        "budget:it | ben | 14 | 15 | cho",
        "budget:it | ben | 16 | 17 | cho",
    ];
    assert_eq!(lent(|_| {}).await, rows);
    assert_eq!(lent(|it| it.at = Some(january(9))).await, [""; 0]);
    assert_eq!(lent(|it| it.at = Some(january(14))).await, rows[1..2]);
    assert_eq!(lent(|it| it.at = Some(january(15))).await, [""; 0]);
    assert_eq!(lent(|it| it.from = "2027-01-15".parse().ok()).await, rows[2..]);
    assert_eq!(lent(|it| it.to = "2027-01-13".parse().ok()).await, rows[..1]);
}

#[tokio::test]
async fn an_admins_deputy_cannot_change_the_controls() {
    let (office, _) = with_ben_away(4, 6).await;

    let rows = office.rows_where(&all(Access), ("on_behalf_of", "ben"), "role may_approve may_claim").await;

    assert_eq!(rows[0], "admin | changes to the payee register that no rule takes | ");
}

#[tokio::test]
async fn changes_have_each_delegation_and_whatever_ended_it() {
    let (office, _) = with_ben_away(10, 20).await;
    let delegate =
        async || office.cho.act(Act::delegate(name("ben"), january(10), january(12))).await.unwrap();
    delegate().await;
    office.person("fay").act(Act::end_delegation(name("ben"))).await.unwrap();
    delegate().await;
    office.change_controls(&edited(MATRIX, r#"deputy = "fay""#, r#"deputy = "gus""#)).await;
    let in_tokyo = ask(Changes, |it| it.tz = Some("Asia/Tokyo".into()));

    let [long, short] = [20, 12]
        .map(|day| format!("to fay, from 2027-01-10 09:00:00 +09:00 until 2027-01-{day} 09:00:00 +09:00"));
    assert_eq!(
        office
            .rows_where(&in_tokyo, ("of", "delegation of ben"), "change before after proposed_by reason")
            .await,
        [
            format!("delegated | - | {long} | ben | holiday"),
            format!("delegated | {long} | {short} | cho | -"),
            format!("delegation_ended | {short} | - | fay | -"),
            format!("delegated | - | {short} | cho | -"),
            format!("controls_changed | {short} | - | ben | -"),
        ]
    );
    assert_eq!(
        office.rows_where(&in_tokyo, ("of", "principal ben"), "after").await,
        ["fay", "gus"].map(|deputy| format!("person: admin, budget:it; deputy {deputy}"))
    );
}

#[tokio::test]
async fn one_proposal_that_changes_an_email_a_rate_and_a_rule_has_a_row_for_each() {
    let office = Office::under(MATRIX).await;
    let contact = r#"email = "ben@example.net", oidc = { issuer = "https://id.example.com", subject = "7" }"#;
    let rule = r#"flagged = "new_payee"
fallback = { role = "chair", after = "1h" }"#;
    let changed = edited(MATRIX, r#"email = "dev@example.com""#, contact);
    let changed = edited(&changed, r#"fallback  = { role = "chair", after = "3d" }"#, rule);
    office.change_controls(&format!("{changed}[rates.GBP]\nEUR = \"0.87\"")).await;

    let rows = office.rows_where(&all(Changes), ("change", "controls_changed"), "of before after").await;

    let [rate, rule, email, oidc] = &rows[..] else { panic!("{rows:?}") };
    assert_eq!(rate, "rate of EUR in GBP | - | 0.87");
    assert_eq!(email, "email of dev | dev@example.com | ben@example.net");
    assert_eq!(oidc, r#"oidc of dev | - | "7" at https://id.example.com"#);
    let (before, after) = rule.rsplit_once(" | ").unwrap();
    assert!(before.contains("after 3d") && after.contains("after 1h") && after.contains("flagged new_payee"));
}

#[tokio::test]
async fn erased_controls_are_not_taken_to_have_left_every_email_alone() {
    let office = Office::under(MATRIX).await;
    let swap = office.ben.propose(Proposal::controls(edited(MATRIX, "dev@", "marker@"))).await.unwrap();
    office.cho.approve(&swap).await.unwrap();
    office.change_controls(MATRIX).await;
    office.enact_proposal(Proposal::erase(swap.id)).await;

    assert_eq!(
        office.rows_where(&all(Changes), ("change", "controls_changed"), "of before after").await,
        ["any email or oidc | - | (erased)", "any email or oidc | (erased) | -"]
    );
}

#[tokio::test]
async fn a_hand_over_is_a_change_and_leaves_an_unknown_outcome_where_it_arose() {
    let office = Office::under(&with_person(&controls(), "fay", r#"["clerk"]"#)).await;
    let approved =
        office.ben.approve(&office.ana.submit(payment("250").run("jan")).await.unwrap()).await.unwrap();
    let claimed = office.payer.claim(&approved, Claim::new()).await.unwrap();
    office.payer.fail(&claimed, attempt(&claimed), Outcome::Unknown, failure()).await.unwrap();
    office.cho.run(Command::hand_over(claimed.id, name("fay")).reason("ana is ill")).await.unwrap();

    let of_the_run = ask(Changes, |it| it.run = Some("jan".into()));
    assert_eq!(
        office.reported(&of_the_run, "change of before after proposed_by approved_by reason").await,
        [format!("handed_over | clerk of request:{} | ana | fay | cho |  | ana is ill", claimed.id)]
    );
    assert_eq!(office.reported(&all(Exceptions), "kind actor").await, ["outcome_unknown | payer"]);
}

#[tokio::test]
async fn a_clerk_who_is_an_executor_is_a_conflict_in_each_period_that_it_lasts_into() {
    let (office, clock) = Office::on_a_clock(&with_person(MATRIX, "hal", r#"["clerk", "executor"]"#)).await;
    clock.set(january(20));
    office.change_controls(&with_person(MATRIX, "hal", r#"["clerk"]"#)).await;
    let since = |day: &str| ask(Exceptions, |it| it.from = day.parse().ok());

    assert_eq!(
        office.rows_where(&all(Access), ("name", "hal"), "role conflicts").await,
        [
            "clerk | executor: requests and carries out",
            "clerk | ",
            "executor | clerk: requests and carries out"
        ]
    );
    assert_eq!(
        office.reported(&since("2027-01-19"), "kind actor position detail").await,
        ["incompatible_roles | hal | 0 | as clerk and executor, hal requests and carries out"]
    );
    assert_eq!(office.reported(&since("2027-01-20"), "kind").await, [""; 0]);
}

#[tokio::test]
async fn claiming_a_payment_that_one_requested_or_approved_is_an_exception_once() {
    let office = Office::under(&with_person(&controls(), "hal", r#"["manager", "executor"]"#)).await;
    let hal = office.person("hal");
    let own = office.ben.approve(&hal.submit(payment("1")).await.unwrap()).await.unwrap();
    let claimed = hal.claim(&own, Claim::new()).await.unwrap();
    hal.fail(&claimed, attempt(&claimed), Outcome::Retryable, failure()).await.unwrap();
    hal.claim(own.id, Claim::new()).await.unwrap();
    let approved = hal.approve(&office.ana.submit(payment("2")).await.unwrap()).await.unwrap();
    hal.claim(&approved, Claim::new()).await.unwrap();
    hal.claim(&office.approved("3").await, Claim::new()).await.unwrap();

    assert_eq!(
        office.exceptions(&all(Exceptions), "incompatible_duties", "amount detail").await,
        ["1.00 | hal requested it, and claimed it", "2.00 | hal approved it, and claimed it"]
    );
}

#[tokio::test]
async fn each_token_from_init_has_one_row_with_its_count_of_votes() {
    let office = Office::open().await;
    for (voter, run) in [("ben", "jan"), ("cho", "jan"), ("ben", "feb"), ("ben", "feb")] {
        let by_token = office.database.session(office.token(voter)).await.unwrap();
        by_token.approve(&office.ana.submit(payment("1").run(run)).await.unwrap()).await.unwrap();
    }
    let counts = async |query| {
        let rows = office.exceptions(&query, "init_token_vote", "actor position detail").await;
        let short =
            |row: &String| Some(format!("{}{}", row.split_once("whoever")?.0, row.split_once("cast ")?.1));
        Vec::from_iter(rows.iter().filter_map(short))
    };

    assert_eq!(counts(all(Exceptions)).await, ["ben | 2 | 3 votes", "cho | 4 | 1 vote"]);
    assert_eq!(counts(ask(Exceptions, |it| it.run = Some("feb".into()))).await, ["ben | 6 | 2 votes"]);
}
