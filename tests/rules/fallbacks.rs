//! The role that may fill one seat, if that stays open or nobody else can.

use crate::harness::*;
use crate::matrix::{company, controls, for_centre};

const RULE: &str = "approvals = [{ role = 'budget:{cost_centre}' }, { role = 'cfo' }]\nfallback = { role = 'ceo', after = '3d' }";

fn asked(centre: &str) -> Story {
    company(RULE).given([submit("ana", for_centre(centre))])
}

#[test]
fn the_fallback_may_vote_from_exactly_its_time_which_an_amendment_starts_again() {
    let last_second = asked("it").after("2d").after("86399s");

    last_second.when(approve("joe")).then_refused("forbidden").saying("may vote from 2027-01-07T12:00:00");
    last_second.when(reject("joe")).then_refused("forbidden");
    last_second.after("1s").when(approve("joe")).then(Pending);
    last_second
        .given([amend("ana", for_centre("it"))])
        .after("1s")
        .when(approve("joe"))
        .then_refused("forbidden");
}

#[test]
fn a_late_fallback_takes_whichever_seat_stays_open() {
    let late = asked("it").after("3d").given([approve("joe")]);

    for holder in ["ida", "dev"] {
        late.when(approve(holder)).then(Approved).when(claim("payer")).then(Executing);
    }
}

#[test]
fn the_fallback_fills_one_seat_however_many_hold_its_role() {
    under(&with_person(&controls(RULE), "kim", "['ceo']"))
        .given([submit("ana", for_centre("it"))])
        .after("3d")
        .given([approve("joe")])
        .when(approve("kim"))
        .then_refused("forbidden");
}

#[test]
fn the_fallback_fills_at_once_a_seat_that_nobody_else_can_and_only_that() {
    let own_budget = company(RULE).given([submit("ray", for_centre("R&D"))]);

    for (story, seat) in [(asked("gifts"), "budget:gifts"), (own_budget, "budget:R&D")] {
        story
            .and_vacancies(&[])
            .when(approve("joe"))
            .then(Pending)
            .and_votes(&[&format!("joe as ceo for the seat {seat}")])
            .and_waiting_for(&["cfo"]);
    }
    asked("gifts")
        .given([approve("joe")])
        .after_enacting(new_controls(&with_person(&controls(RULE), "kim", "['budget:gifts']")))
        .when(approve("kim"))
        .then_refused("forbidden");
}

#[test]
fn nobody_makes_room_for_themselves_by_suspending_a_holder() {
    asked("it").given([suspend("ben", "ida")]).when(approve("joe")).then(Pending);
    asked("it").given([suspend("joe", "ida")]).when(approve("joe")).then_refused("forbidden");
}

#[test]
fn a_fallback_is_barred_from_their_own_request() {
    company(RULE)
        .given([submit("joe", for_centre("gifts"))])
        .and_vacancies(&["budget:gifts"])
        .after("3d")
        .when(approve("joe"))
        .then_refused("self_approval");
}

#[test]
fn in_ordered_stages_the_fallback_takes_the_seat_whose_turn_it_is() {
    company(&format!("{RULE}\nordered = true"))
        .given([submit("ana", for_centre("it"))])
        .after("3d")
        .given([approve("joe")])
        .and_waiting_for(&["cfo"])
        .when(approve("ida"))
        .then_refused("forbidden");
}

#[test]
fn a_fallback_s_vote_lapses_when_the_rule_no_longer_has_one() {
    asked("it")
        .after("3d")
        .given([approve("joe"), approve("dev")])
        .after_enacting(new_controls(&controls(RULE.lines().next().unwrap())))
        .when(sweep())
        .then(Pending)
        .and_voters(&["dev"]);
}
