//! Who would gain and lose which power under other controls.

use countersign::{Name, Powers, Proposal};

use crate::{
    api::Online,
    office::{Office, controls},
    story::{edited, with_person},
};

fn lines(powers: &Powers) -> Vec<String> {
    let who = |names: &[Name]| Vec::from_iter(names.iter().map(Name::as_str)).join(", ");
    powers.items.iter().map(|power| format!("{}: {}", who(&power.principals), power.what)).collect()
}

/// What is gained and what is lost, when one part of the controls in force is rewritten.
async fn change(office: &Office, from: &str, to: &str) -> [Vec<String>; 2] {
    let in_force = office.eva.controls().await.unwrap().controls;
    let backtest = office.eva.backtest(&edited(&in_force, from, to)).await.unwrap();
    [lines(&backtest.gains), lines(&backtest.losses)]
}

#[tokio::test]
async fn a_role_is_told_with_what_it_does_and_admin_comes_first() {
    let office = Office::open().await;

    let [gains, losses] = change(&office, r#"["clerk"]"#, r#"["clerk", "cfo", "executor", "admin"]"#).await;

    assert_eq!(
        gains,
        [
            "ana: the role admin, which changes the ledger and reads everything",
            r#"ana: the role cfo, which approves under "large payment""#,
            r#"ana: the role executor, which claims under "large payment", "office supplies" and "routine payment""#,
        ]
    );
    assert!(losses.is_empty());
}

#[tokio::test]
async fn an_auditors_other_roles_wake_when_that_role_goes() {
    let office = Office::under(&edited(&controls(), r#"["auditor"]"#, r#"["auditor", "cfo"]"#)).await;

    assert_eq!(
        change(&office, r#""auditor", "#, "").await,
        [
            [r#"eva: the role cfo, which approves under "large payment""#],
            ["eva: the role auditor, which reads everything"]
        ]
    );
}

#[tokio::test]
async fn newcomers_leavers_owners_deputies_and_solo_are_told() {
    let office = Office::open().await;

    assert_eq!(
        change(
            &office,
            "bot   = { kind = \"agent\", owner = \"ana\"",
            "job = { kind = \"agent\", owner = \"dev\""
        )
        .await,
        [
            ["dev: the agent job, as its owner", "job: a place in the controls, as an agent"],
            ["ana: the agent bot, as its owner", "bot: a place in the controls, as an agent"],
        ]
    );
    let [gains, _] = change(&office, r#"["cfo"]"#, r#"["cfo", "clerk"], deputy = "ana""#).await;
    assert_eq!(gains[1], "ana: the seats of dev as cfo, as their deputy");
    let [gains, _] = change(&office, "[principals]", "solo = true\n[principals]").await;
    assert_eq!(gains, ["ben, cho: changing the ledger with no second admin (`solo`)"]);
}

#[tokio::test]
async fn another_way_to_sign_in_is_told_without_its_address() {
    let office = Office::open().await;
    let bound = r#"["cfo"], oidc = { issuer = "https://id.example.com", subject = "7" }"#;

    assert_eq!(
        change(&office, "ana@example.com", "mallory@example.com").await,
        [
            ["ana: sign-in by whoever reads their new `email`"],
            ["ana: sign-in by whoever reads their old `email`"]
        ]
    );
    assert_eq!(
        change(&office, r#"["cfo"]"#, bound).await[0],
        ["dev: sign-in by whoever has their new `oidc` account"]
    );
    assert_eq!(change(&office, "ana@example.com", "Ana@Example.com").await, [[""; 0]; 2]);
}

#[tokio::test]
async fn a_rule_gives_seats_from_lists_and_labels_a_fallback_and_a_claim() {
    let people = with_person(&with_person(&controls(), "fay", r#"["budget:it"]"#), "gus", r#"["budget:hr"]"#);
    let office = Office::under(&people).await;
    let seats = "approvals = [{ role = [\"manager\", \"budget:{team}\"] }]\nfallback = { role = \"cfo\" }\n\
                 claimed_by = \"clerk\"";

    let [gains, losses] = change(&office, r#"approvals = [{ role = "manager" }]"#, seats).await;

    let starts = |lines: Vec<String>| {
        Vec::from_iter(lines.iter().map(|it| it.split(" under ").next().unwrap().to_owned()))
    };
    assert_eq!(
        starts(gains),
        ["fay, gus: a seat as budget:{team}", "dev: the fallback's seat as cfo", "ana: the claim as clerk"]
    );
    assert_eq!(starts(losses), ["payer: the claim as executor"]);
    let [gains, _] = change(&office, "budget:hr", "cfo").await;
    assert_eq!(gains, [r#"gus: the role cfo, which approves under "large payment""#]);
}

#[tokio::test]
async fn a_rule_that_reaches_further_or_asks_less_is_a_gain_though_no_request_has_met_it() {
    let office = Office::open().await;

    let [gains, losses] = change(&office, "50000", "900000").await;
    assert_eq!(
        gains,
        [
            "ben, cho: a wider say as manager under \"routine payment\": a request for spend_money below 900,000.00 GBP \
          needs approval by manager"
        ]
    );
    assert!(losses.is_empty() && change(&office, "50000", "500").await[0].is_empty());
    for (from, to, gain) in [
        ("\"200\"", "\"2000\"", "ana: more room to pass with no approval"),
        ("requester = \"clerk\"", "", "ana, ben, bot, cho, dev, payer: passing with no approval"),
        ("count = 2", "count = 1", "dev: a wider say as cfo"),
        ("[[rules]]", "[rates.GBP]\nEUR = \"0.1\"\n[[rules]]", "ana: more room to pass with no approval"),
    ] {
        let [gains, _] = change(&office, from, to).await;
        assert!(gains[0].starts_with(gain), "{gains:?}");
    }
}

#[tokio::test]
async fn a_proposal_says_how_many_gains_and_names_it_leaves_out() {
    let Online { office, server, .. } = Online::open().await;
    let crowd = (0..300).fold(controls(), |controls, number| {
        with_person(&controls, &format!("p{number:03}"), &format!(r#"["cfo", "budget:{number}"]"#))
    });
    let proposed = with_person(&crowd, "zed", r#"["admin"]"#);

    let proposal = office.ben.propose(Proposal::controls(&proposed)).await.unwrap();

    let (gains, all) =
        (proposal.backtest().unwrap().gains, office.eva.backtest(&proposed).await.unwrap().gains);
    assert_eq!((gains.count, gains.items.len(), all.items.len()), (303, 50, 303));
    assert!(lines(&gains)[0].starts_with("zed: the role admin"));
    let shown = server.shell(office.token("cho")).run(&["show", &proposal.id.to_string()]).exits(0).stdout;
    assert!(shown.contains("And 253 more, which `controls backtest` lists."), "{shown}");

    let clerks =
        (0..30).fold(controls(), |all, number| with_person(&all, &format!("p{number}"), r#"["clerk"]"#));
    let gains = office.ben.propose(Proposal::controls(clerks)).await.unwrap().backtest().unwrap().gains;
    assert_eq!((gains.items[0].principals.len(), gains.items[0].others), (20, 10));
}
