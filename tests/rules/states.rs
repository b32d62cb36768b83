//! The state table: every command from every state, and the version check that comes before it.

use crate::harness::*;

pub const UNCLAIMED: &[State] = &[Pending, Approved, Retryable];

/// Each command, from someone who is entitled to it; the states that allow it; and the state that it asks for.
pub fn table() -> [(Command, &'static [State], State); 12] {
    [
        (approve("ben"), &[Pending], Approved),
        (reject("ben"), UNCLAIMED, Rejected),
        (withdraw("ana"), UNCLAIMED, Withdrawn),
        (expire("cho"), UNCLAIMED, Expired),
        (amend("ana", payment("300")), UNCLAIMED, Pending),
        (claim("payer"), &[Approved, Retryable], Executing),
        (complete("payer"), &[Executing, Retryable, ReconciliationRequired], Done),
        // Here the claimant itself said "unknown". After a lapsed lease it may still report this.
        (fail("payer", Outcome::Retryable), &[Executing], Retryable),
        (fail("payer", Outcome::Terminal), &[Executing, ReconciliationRequired], Failed),
        (fail("payer", Outcome::Unknown), &[Executing], ReconciliationRequired),
        (reconcile_as_delivered("cho"), &[ReconciliationRequired], Done),
        (reconcile_as_undelivered("cho"), &[ReconciliationRequired], Retryable),
    ]
}

/// A routine payment with a deadline of an hour, brought to this state.
pub fn a_payment_that_is(state: State) -> Story {
    let claimed_and = |report| vec![approve("ben"), claim("payer"), report];
    let history = match state {
        Pending => vec![],
        Approved => vec![approve("ben")],
        Executing => vec![approve("ben"), claim("payer")],
        Retryable => claimed_and(fail("payer", Outcome::Retryable)),
        ReconciliationRequired => claimed_and(fail("payer", Outcome::Unknown)),
        Done => claimed_and(complete("payer")),
        Failed => claimed_and(fail("payer", Outcome::Terminal)),
        Rejected => vec![reject("ben")],
        Expired => vec![expire("cho")],
        Withdrawn => vec![withdraw("ana")],
    };
    given([submit("ana", payment("250").deadline("1h"))]).given(history).and_state(state)
}

#[test]
fn each_move_in_the_table_adds_exactly_one_event() {
    for (command, sources, to) in table() {
        for &from in sources {
            let before = a_payment_that_is(from);

            let after = before.when(command.clone()).then(to);

            assert_eq!(after.version(), before.version() + 1, "{command:?} from {from}");
        }
    }
}

#[test]
fn every_other_move_is_refused_on_record_and_changes_nothing() {
    for &from in State::ALL {
        let story = a_payment_that_is(from);
        for (command, _, to) in table().into_iter().filter(|(_, sources, _)| !sources.contains(&from)) {
            story.when(command).then_refused_as(from).having_asked_for(to).and_events(&["refused"]);
        }
    }
}

#[test]
fn a_wrong_version_is_a_conflict_whatever_the_state_allows() {
    for &state in State::ALL {
        let story = a_payment_that_is(state);
        for wrong in [story.version() - 1, story.version() + 1] {
            for (command, ..) in table() {
                story
                    .when(command.at_version(wrong))
                    .then_refused("version_conflict")
                    .and_events(&["refused"]);
            }
        }
    }
}

#[test]
fn an_approval_that_loses_to_expiry_is_told_both_versions() {
    given([submit("ana", payment("250")), expire("cho")])
        .when(approve("ben").at_version(1))
        .then_refused("version_conflict")
        .saying("the request is expired at version 2, and you saw version 1")
        .and_resolved_by("nobody");
}

#[test]
fn another_vote_is_a_conflict_only_for_a_command_that_stated_its_version() {
    let voted = given([submit("ana", payment("60000")), approve("ben")]);

    voted.when(approve("cho").at_version(1)).then_refused("version_conflict");
    voted.when(approve("cho").arriving_at_version(1)).then(Pending).and_voters(&["ben", "cho"]);
}

#[test]
fn the_deciding_vote_is_a_conflict_even_for_a_command_that_stated_no_version() {
    given(an_approved_payment()).when(reject("cho").arriving_at_version(1)).then_refused("version_conflict");
}

#[test]
fn an_id_is_used_once() {
    given([submit("ana", payment("250")).called("first")])
        .when(submit("ana", payment("1")).called("first"))
        .then_refused("invalid_input")
        .saying("is taken");
}
