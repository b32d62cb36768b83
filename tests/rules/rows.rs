//! A row of a payment list is imported once.

use crate::harness::*;

fn row() -> Submission {
    payment("250").reference("INV-1").row("row 1")
}

#[test]
fn a_row_is_imported_once_whoever_sends_it_again() {
    let imported = given([submit("ana", row().run("june")).called("first")]);

    for again in [submit("dev", row().run("june again")), submit("ben", row().follows("first"))] {
        imported.when(again).then_refused_as_imported_by("first").and_events(&[]);
    }
}

#[test]
fn a_row_whose_request_ended_unpaid_is_taken_over_only_by_one_that_follows_it() {
    let rejected = given([submit("ana", row()).called("rejected"), reject("ben")]);
    let following = submit("ana", row().follows("rejected"));
    let succeeded = rejected.when(following.clone().called("successor")).then(Pending).and_warnings(&[]);

    rejected.when(submit("ana", row())).then_refused_as_imported_by("rejected");
    succeeded.when(following).then_refused_as_imported_by("successor");
    succeeded.when(amend("ana", row().amount("260", "GBP"))).then(Pending);
}

#[test]
fn a_row_that_was_paid_is_never_taken_over() {
    given([submit("ana", row()).called("paid"), approve("ben"), claim("payer"), complete("payer")])
        .when(submit("ana", row().follows("paid")))
        .then_refused_as_imported_by("paid");
}

#[test]
fn a_corrected_request_stands_for_its_old_row_and_its_new_one() {
    let corrected = given([
        submit("ana", payment("1").row("another")).called("other"),
        submit("ana", payment("662.65").row("as listed")).called("corrected"),
        amend("ana", payment("626.65").row("as corrected")),
    ]);

    for row in ["as listed", "as corrected"] {
        corrected.when(submit("ana", payment("1").row(row))).then_refused_as_imported_by("corrected");
    }
    corrected.when(amend("ana", payment("1").row("another"))).then_refused_as_imported_by("other");
    corrected.when(amend("ana", payment("662.65").row("as listed"))).then(Pending);
}

#[test]
fn an_older_request_that_takes_over_a_row_holds_it_against_the_next() {
    given([
        submit("ana", payment("1")).called("older"),
        submit("ana", row()).called("withdrawn"),
        withdraw("ana"),
    ])
    .given([amend("ana", row().follows("withdrawn")).on("older")])
    .when(submit("ana", row().follows("withdrawn")))
    .then_refused_as_imported_by("older");
}
