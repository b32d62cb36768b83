//! A request's story, in plain words.

use countersign::{
    Act, Amendment, Claim, Command, Episode, Explanation, Money, Outcome, Proposal, Request, Session,
    Submission,
};

use crate::{
    office::{Office, controls, payment},
    story::{attempt, code, edited, failure, name, pounds, span},
};

pub async fn story(office: &Office, request: &Request) -> Explanation {
    office.eva.explain(request.id, None).await.unwrap()
}

pub fn sentences(story: &Explanation) -> Vec<&str> {
    story.episodes.iter().map(|episode| episode.text.as_str()).collect()
}

pub fn trail(episode: &Episode) -> Vec<(&str, bool, &str)> {
    episode.rules.iter().map(|rule| (rule.name.as_str(), rule.matched, rule.why.as_str())).collect()
}

fn with_a_window() -> String {
    let commands =
        "[[rules]]\nname = \"secret exports\"\naction = \"export_data\"\ndecision = \"deny\"\n\n[[rules]]";
    let controls = edited(&controls(), "below     = \"50000\"", "below = \"50000\"\nwindow = \"30d\"");
    edited(&controls, "[[rules]]", commands)
}

#[tokio::test]
async fn a_story_tells_each_event_and_what_was_missing_after_it() {
    let (office, _clock) = Office::on_a_clock(&controls()).await;
    let mut request = office.ana.submit(payment("90000")).await.unwrap();
    for voter in [&office.ben, &office.cho, &office.dev] {
        request = voter.approve(&request).await.unwrap();
    }
    let claimed = office.payer.claim(&request, Claim::new()).await.unwrap();
    office.payer.fail(&claimed, attempt(&claimed), Outcome::Unknown, failure()).await.unwrap();
    office.ben.reconcile(request.id, true, "it is on the statement").await.unwrap();

    let story = story(&office, &request).await;

    assert_eq!(
        sentences(&story),
        [
            "ana asked for spend_money: 90,000.00 GBP to \"ACME Ltd\".",
            "ben approved it, as manager.",
            "cho approved it, as manager.",
            "dev approved it, as cfo.",
            "payer claimed it, for attempt 1.",
            "payer reported that the attempt may or may not have had its effect (bank_down).",
            "ben found that the attempt had its effect.",
        ]
    );
    assert_eq!(
        Vec::from_iter(story.episodes.iter().map(|episode| episode.missing.concat())),
        [
            "approval by manager (2), then cfo",
            "approval by manager, then cfo",
            "approval by cfo",
            "a claim by executor, before 2027-01-11T12:00:00Z",
            "a report from payer, before 2027-01-04T12:10:00Z",
            "an admin or one of its approvers to say whether it was carried out",
            "",
        ]
    );
    let could_approve =
        Vec::from_iter(story.episodes[..4].iter().map(|episode| episode.could_approve.clone()));
    assert_eq!(could_approve, [vec![name("ben"), name("cho")], vec![name("cho")], vec![name("dev")], vec![]]);
    assert_eq!(story.episodes[6].details, ["Reason: \"it is on the statement\""]);
}

#[tokio::test]
async fn a_story_leads_with_what_it_is_where_it_stands_its_rule_its_flags_its_votes_and_what_it_lacks() {
    let (office, _clock) = Office::on_a_clock(&controls()).await;
    let request = office.ana.submit(payment("90000").account("11-11").reference("INV-1")).await.unwrap();
    let voted = office.ben.approve(&request).await.unwrap();

    assert_eq!(
        story(&office, &request).await.summary,
        [
            r#"ana asked for spend_money: 90,000.00 GBP to "ACME Ltd", account "11-11", reference "INV-1"."#,
            "It is pending, since 2027-01-04T12:00:00Z.",
            r#"Its rule is "large payment", which needs approval by manager (2), then cfo: it fits, and sets no limit."#,
            "Flag new_payee: this payee is not in the register, and no payment to it has been approved.",
            "Flag unregistered: the register does not have this payee with this account.",
            "Approved so far by ben as manager.",
            "Not signed, and so the server's word: ben.",
            "Still missing: approval by manager, then cfo.",
            "Could approve: cho.",
        ]
    );
    office.cho.run(Command::reject(&voted).reason("too dear")).await.unwrap();
    assert_eq!(
        story(&office, &request).await.summary[1],
        r#"It is rejected, since 2027-01-04T12:00:00Z. cho rejected it. Reason: "too dear""#
    );
    let unheard_of = office.ana.submit(Submission::new("launch")).await.unwrap();
    assert_eq!(
        story(&office, &unheard_of).await.summary,
        ["ana asked for launch.", "It is rejected, since 2027-01-04T12:00:00Z: no rule matches it."]
    );
}

#[tokio::test]
async fn an_amount_in_another_currency_is_told_with_its_rate_and_to_a_party_with_no_figure() {
    let office = Office::under(&format!("{}[rates.GBP]\nEUR = \"0.87\"", with_a_window())).await;
    office.ben.submit(payment("7000")).await.unwrap();
    let request = office.ana.submit(payment("1").amount(Money::parse("1000", "EUR").unwrap())).await.unwrap();

    let (whole, partys) =
        (story(&office, &request).await, office.ana.explain(request.id, None).await.unwrap());

    let converted = "For the limits, 1,000.00 EUR counts as 870.00 GBP, at the rate of 0.87.";
    assert_eq!(whole.episodes[0].notable.last().unwrap(), converted);
    assert!(whole.summary[2].ends_with("total over 30d, 7,870.00 GBP, is below 50,000.00 GBP."), "{whole:?}");
    let told = serde_json::to_string(&partys).unwrap();
    assert!(
        told.contains("its amount is converted") && !told.contains("GBP") && !told.contains("of 0.87"),
        "{told}"
    );
}

#[tokio::test]
async fn an_auditor_is_told_why_each_earlier_rule_did_not_match_and_a_party_no_figure() {
    let office = Office::under(&with_a_window()).await;
    office.ben.submit(payment("49900")).await.unwrap();
    let request = office.ana.submit(payment("150").label("cost_centre", "sales")).await.unwrap();

    assert_eq!(
        trail(&story(&office, &request).await.episodes[0]),
        [
            ("secret exports", false, "it is about export_data"),
            (
                "office supplies",
                false,
                "the label cost_centre must be facilities or it, and the request has \"sales\""
            ),
            (
                "routine payment",
                false,
                "its payee's total over 30d, 50,050.00 GBP, is not below 50,000.00 GBP"
            ),
            ("large payment", true, "it fits, and sets no limit"),
        ]
    );
    assert_eq!(
        trail(&office.ana.explain(request.id, None).await.unwrap().episodes[0]),
        [
            ("office supplies", false, "it is for other labels"),
            ("routine payment", false, "a running total is not below its limit"),
            ("large payment", true, "it fits, and sets no limit"),
        ]
    );
    let says = async |reader: &Session| {
        let rules = reader.explain(request.id, None).await.unwrap().episodes.remove(0).rules;
        Vec::from_iter(rules.into_iter().filter_map(|rule| rule.says))
    };
    assert_eq!(
        says(&office.eva).await,
        [
            "A request for export_data is denied.",
            "A request for spend_money by a holder of the role clerk with cost_centre facilities or it below \
             200.00 GBP passes with no approval. It can be claimed by a holder of the role executor.",
            "A request for spend_money that keeps its payee's total over 30d below 50,000.00 GBP needs approval \
             by manager. It can be claimed by a holder of the role executor.",
            "A request for spend_money needs approval by manager (2), then cfo. It can be claimed by a holder of \
             the role executor, within 7d of its approval.",
        ]
    );
    assert!(says(&office.ana).await.is_empty());
    assert_eq!(code(office.bot.explain(request.id, None).await), "not_found");
}

#[tokio::test]
async fn a_warning_explains_why_a_rule_that_fits_did_not_let_it_pass() {
    let office = Office::open().await;
    let supplies = || payment("20").reference("INV-1").label("cost_centre", "it");
    let first = office.ana.submit(supplies()).await.unwrap();
    let second = office.ana.submit(supplies()).await.unwrap();

    let submitted = story(&office, &second).await.episodes.remove(0);

    assert!(!submitted.rules[0].matched && submitted.rules[0].why.contains("with a warning"));
    assert_eq!(
        trail(&submitted)[1],
        ("routine payment", true, "the amount, 20.00 GBP, is below 50,000.00 GBP")
    );
    assert_eq!(
        submitted.details[0],
        format!("Warning: it has the same payee or account, reference and amount as {}.", first.id)
    );
}

#[tokio::test]
async fn the_loser_of_a_race_is_told_with_its_winner() {
    let office = Office::open().await;
    let seen = office.ana.submit(payment("250")).await.unwrap();
    office.ana.approve(&seen).await.unwrap_err();
    let approved = office.ben.approve(&seen).await.unwrap();
    office.cho.run(Command::reject(&seen).reason("too dear")).await.unwrap_err();
    office.cho.reject(&approved).await.unwrap();
    office.payer.claim(&approved, Claim::new()).await.unwrap_err();

    let story = story(&office, &seen).await;

    assert_eq!(
        sentences(&story)[1..],
        [
            "ana tried to approve it, and was refused: they made or amended it, or it was made for them.",
            "ben approved it, as manager.",
            "cho tried to reject it as it was at version 1, and lost the race: ben approved it first.",
            "cho rejected it.",
            "payer tried to claim it as it was at version 2, and lost the race: cho rejected it first.",
        ]
    );
    let winners = Vec::from_iter(story.episodes.iter().filter_map(|episode| episode.lost_to));
    assert_eq!(winners, [story.episodes[2].position, story.episodes[4].position]);
    assert_eq!(story.episodes[3].details, ["Reason: \"too dear\""]);
}

#[tokio::test]
async fn an_amendment_is_told_with_what_it_changed_and_whom_it_bars() {
    let office = Office::open().await;
    let approved = office.cho.approve(&office.ben.submit(payment("250")).await.unwrap()).await.unwrap();
    office.ben.amend(&approved, Amendment::new().amount(pounds("260")).payee("Quince")).await.unwrap();

    assert_eq!(
        story(&office, &approved).await.episodes[2].details,
        [
            "The amount changed from 250.00 GBP to 260.00 GBP.",
            "The payee changed from \"ACME Ltd\" to \"Quince\".",
            "The vote of cho no longer counts.",
            "Flag new_payee: this payee is not in the register, and no payment to it has been approved.",
            "Flag unregistered: the register does not have this payee with this account.",
            "Under version 1 of the controls, it needs approval by manager.",
            "ben could not approve it: they made or amended it.",
        ]
    );
}

#[tokio::test]
async fn a_story_stops_at_a_time_and_holds_the_changes_that_bore_on_the_request() {
    let (office, clock) = Office::on_a_clock(&controls()).await;
    let before = clock.now();
    clock.advance(span("1h"));
    let (request, approved_at) = (office.approved("30000").await, clock.now());
    clock.advance(span("1h"));
    office.ben.act(Act::freeze()).await.unwrap();
    let frozen_at = clock.now();
    clock.advance(span("1h"));
    office.change_controls(&edited(&controls(), "50000", "20000")).await;
    office.payer.claim(request.id, Claim::new()).await.unwrap_err();
    let at = async |time| office.eva.explain(request.id, Some(time)).await;

    assert_eq!(code(at(before).await), "not_found");
    assert_eq!(at(approved_at).await.unwrap().missing, ["a claim by executor"]);
    assert_eq!(at(frozen_at).await.unwrap().missing, ["claims to be unfrozen", "a claim by executor"]);
    let story = story(&office, &request).await;
    assert_eq!(
        sentences(&story)[2..4],
        ["ben froze all claims.", "Version 2 of the controls came into force."]
    );
    assert_eq!(trail(&story.episodes[4]).last().unwrap().0, "large payment");
    assert_eq!(
        (story.missing, story.could_approve),
        (vec!["approval by manager, then cfo".into()], vec![name("cho")])
    );
}

#[tokio::test]
async fn an_erased_request_keeps_its_story_and_not_its_text() {
    let office = Office::open().await;
    let request = office.ana.submit(payment("250").reason("marker")).await.unwrap();
    office.ana.withdraw(&request).await.unwrap();
    let proposal = office.ben.propose(Proposal::erase(request.id)).await.unwrap();
    office.cho.approve(&proposal).await.unwrap();

    let story = story(&office, &request).await;

    let erased = format!("Its text was erased, as proposal {} asked.", proposal.id);
    assert_eq!(sentences(&story), ["ana asked for spend_money: 250.00 GBP.", "ana withdrew it.", &erased]);
    assert!(!format!("{story:?}").contains("marker"));
    let erasure = office.eva.explain(proposal.id, None).await.unwrap();
    assert_eq!(erasure.summary[0], format!("ben asked to erase the text of request {}.", request.id));
}
