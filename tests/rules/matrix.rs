//! Seats that a label completes, seats for any of several roles, and seats that nobody can fill.

use crate::harness::*;

/// The office, with a holder for two budgets and a CEO, and one rule for payments that has these lines.
pub fn company(lines: &str) -> Story {
    under(&controls(lines))
}

pub fn controls(lines: &str) -> String {
    let people = [("ida", "['budget:it']"), ("ray", "['budget:R&D', 'clerk']"), ("joe", "['ceo', 'admin']")];
    let people = people.iter().fold(PEOPLE.to_owned(), |all, (name, roles)| with_person(&all, name, roles));
    format!("{people}[[rules]]\nname = 'payments'\naction = 'spend_money'\n{lines}\n")
}

pub fn for_centre(centre: &str) -> Submission {
    payment("900").label("cost_centre", centre)
}

const HOLDER: &str = "approvals = [{ role = 'budget:{cost_centre}' }]";

#[test]
fn a_label_completes_the_role_of_a_seat() {
    let story = company(HOLDER).given([submit("ana", for_centre("R&D"))]).and_waiting_for(&["budget:R&D"]);

    story.answers(approve("ray"), &[("ok", &["ray"]), ("not_found", &["ida"]), ("forbidden", &["ben"])]);
    story.when(amend("ana", for_centre("it"))).then(Pending).and_waiting_for(&["budget:it"]);
}

#[test]
fn without_the_label_the_rule_does_not_match() {
    let rest = "[[rules]]\nname = 'the rest'\naction = 'spend_money'\napprovals = [{ role = 'cfo' }]";

    company(&format!("{HOLDER}\n{rest}"))
        .when(submit("ana", payment("900")))
        .then(Pending)
        .and_rule("the rest");
}

#[test]
fn a_label_whose_role_nobody_holds_is_rejected() {
    for centre in ["gifts", "IT", "", "it\nis:ana", "{cost_centre}"] {
        company(HOLDER).when(submit("ana", for_centre(centre))).then(Rejected).and_rule("payments");
    }
}

#[test]
fn a_label_cannot_name_the_seat_of_the_subject() {
    company("approvals = [{ role = '{cost_centre}' }]")
        .when(submit("ana", for_centre("subject").subject("zed")))
        .then(Rejected);
}

#[test]
fn an_approval_whose_holder_has_left_waits_for_the_next_holder() {
    company(HOLDER)
        .given([submit("ana", for_centre("it")), approve("ida")])
        .after_enacting(new_controls(&without(&controls(HOLDER), "ida")))
        .when(sweep())
        .then(Pending)
        .and_vacancies(&["budget:it"]);
}

#[test]
fn any_role_of_a_list_fills_its_seat_and_one_person_fills_one() {
    let story =
        company("approvals = [{ role = ['cfo', 'ceo'], count = 2 }]").given([submit("ana", payment("900"))]);

    story.answers(approve("dev"), &[("ok", &["dev", "duo", "joe"]), ("not_found", &["mia"])]);
    story
        .given([approve("joe")])
        .when(approve("joe"))
        .then_refused("already_voted")
        .when(approve("dev"))
        .then(Approved)
        .and_votes(&["joe as ceo", "dev as cfo"]);
}

#[test]
fn a_seat_whose_only_holder_is_the_requester_is_known_to_be_vacant_at_once() {
    company(HOLDER).when(submit("ray", for_centre("R&D"))).then(Pending).and_vacancies(&["budget:R&D"]);
    company(HOLDER).when(submit("ray", for_centre("it"))).then(Pending).and_vacancies(&[]);
}

#[test]
fn the_only_cfo_may_not_take_a_manager_s_seat() {
    let large = submit("ana", payment("90000"));

    given([large.clone()]).when(approve("duo")).then(Pending);
    under(&without(&without(OFFICE, "rival"), "dev"))
        .given([large])
        .when(approve("duo"))
        .then_refused("forbidden")
        .saying("nobody else could then fill the seat of `cfo`")
        .given([approve("ben"), approve("cho")])
        .when(approve("duo"))
        .then(Approved);
}

#[test]
fn controls_that_misuse_the_new_keys_are_refused() {
    let one = "approvals = [{ role = 'cfo' }]";
    for (lines, problem) in [
        ("approvals = [{ role = 'budget:{a}{b}' }]", "is not a role with one label"),
        ("approvals = [{ role = 'budget:{}' }]", "is not a role with one label"),
        ("approvals = [{ role = [] }]", "at least one role"),
        ("approvals = [{ role = ['ceo', 'coo'], count = 2 }]", "too few people"),
        (&format!("{one}\nfallback = {{ role = 'coo' }}"), "`fallback`: too few people"),
        ("decision = 'allow'\nfallback = { role = 'ceo' }", "`fallback` needs `approvals`"),
        (&format!("{one}\nflagged = ['new']"), "unknown flag `new`, expected one of `duplicate`"),
        (&format!("{one}\nflagged = []"), "lists no flag"),
        (&format!("{one}\n[rates.GBP]\nEUR = '0'"), "not above zero"),
        (&format!("{one}\n[rates.GBP]\nGBP = '1'"), "no rate in itself"),
        (&format!("{one}\n[rates.GBP]\nEURO = '1'"), "ISO 4217"),
        (
            &format!("{one}\n[[rules]]\nname = 'late'\naction = 'spend_money'\nflagged = 'new_payee'\n{one}"),
            "narrower rule first",
        ),
        (
            &format!("{one}\n[[rules]]\nname = 'p'\naction = 'countersign.payee'\ncurrency = 'GBP'\n{one}"),
            "has no amount",
        ),
    ] {
        let refusal = check_controls(&controls(lines)).unwrap_err();
        assert!(refusal.contains(problem), "{lines}: {refusal}");
    }
    for (person, problem) in [
        ("kim = { kind = 'person', deputy = 'kim' }", "is not another person"),
        ("kim = { kind = 'person', deputy = 'eva' }", "is not another person"),
        ("kim = { kind = 'service', deputy = 'ben' }", "only a person"),
        ("'k:m' = { kind = 'person' }", "only a role"),
    ] {
        let refusal = check_controls(&format!("{PEOPLE}{person}")).unwrap_err();
        assert!(refusal.contains(problem), "{person}: {refusal}");
    }
}
