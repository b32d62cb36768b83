//! The bank's entries: each is booked once and matched once, for the right amount and in the right account.

use crate::harness::{bank::*, *};

/// "a" for 250 and "b" for 50, both released from `main`.
fn released() -> Story {
    let story = under(&format!("{OFFICE}{ACCOUNTS}"))
        .given([submit("ana", payment("50")).called("b"), approve("ben")])
        .given([submit("ana", payment("250")).called("a"), approve("ben")]);
    story.given([story.release("payer", "main", &["a", "b"])])
}

#[test]
fn an_admin_books_an_entry_once_and_only_on_our_own_accounts() {
    let story = released();

    story.answers(book("ben", &debit("9")), &[("ok", &["ben"]), ("forbidden", &["mia", "eva", "payer"])]);
    let booked = story.given([book("ben", &debit("9"))]);
    booked.when(book("cho", &debit("9.00"))).then_refused("invalid_input").and_events(&[]);
    booked.given([book("cho", &debit("9").again()), book("cho", &credit("9"))]);
    story.when(book("ben", &debit("9").on_the_account("33333333"))).then_refused("invalid_input");
    for amount in ["0", "-9", "0.001"] {
        story.when(book("ben", &debit(amount))).then_refused("invalid_input");
    }
}

#[test]
fn a_match_needs_the_amount_and_the_account_of_an_entry_that_is_booked() {
    let story = released();
    let tried =
        |entry: Entry, requests| story.given([book("ben", &entry)]).when(story.match_to(&entry, requests));

    tried(debit("250"), &["a"]).then(Executing).and_events(&["booked", "entry_matched"]);
    tried(debit("300"), &["a", "b"]).then_accepted();
    tried(debit("255").with_charges("5"), &["a"]).then_accepted();
    tried(debit("251"), &["a"]).then_refused("invalid_input").saying("add up");
    tried(debit("500"), &["a", "a"]).then_refused("invalid_input");
    tried(debit("250").on_the_account("22222222"), &["a"])
        .then_refused("invalid_input")
        .saying("another account");
    story.when(story.match_to(&debit("250"), &["a"])).then_refused("invalid_input").saying("no such entry");
    let excused = story.match_to(&debit("255").with_charges("5"), &["a"]);
    story.given([book("ben", &debit("255"))]).when(excused).then_refused("invalid_input");
}

#[test]
fn neither_an_entry_nor_a_request_is_matched_twice() {
    let story = released().given([submit("ana", payment("250")).called("c"), approve("ben"), claim("payer")]);
    let (first, second) = (debit("250"), debit("250").again());

    let paid = story.after_the_bank_shows(&first, &["a"]).given([book("ben", &second)]);

    paid.when(paid.match_to(&first, &["c"])).then_refused("invalid_input").saying("matched");
    paid.when(paid.match_to(&second, &["a"])).then_refused("invalid_input").saying("paid already");
    paid.when(exclude("ben", &first)).then_refused("invalid_input");
    paid.when(paid.match_to(&second, &["c"])).then_accepted();
}

#[test]
fn what_the_bank_has_paid_is_never_released_again() {
    let paid = released().after_the_bank_shows(&debit("250"), &["a"]);
    paid.when(fail("payer", Outcome::Retryable)).then_refused("forbidden");
    paid.when(reconcile_as_undelivered("ben")).then_refused("forbidden");
    paid.when(reconcile_as_delivered("ben")).then(Done);

    let given_up = released().given([fail("payer", Outcome::Retryable)]);
    given_up.after_the_bank_shows(&debit("250"), &["a"]).and_state(Done);
    let withdrawn = given_up.given([withdraw("ana"), book("ben", &debit("250"))]);
    withdrawn.when(withdrawn.match_to(&debit("250"), &["a"])).then_refused("invalid_input");
}

#[test]
fn two_releases_of_one_payment_take_a_second_debit_only_after_a_return() {
    let given_up = released().given([fail("payer", Outcome::Retryable)]);
    let second = debit("250").again();
    let twice = given_up.given([given_up.release("payer", "main", &["a"]), book("ben", &second)]);
    let paid = twice.after_the_bank_shows(&debit("250"), &["a"]);

    paid.when(paid.match_to_the_second_attempt(&second, "a")).then_refused("invalid_input");
    let returned = paid.after_the_bank_shows(&credit("250"), &["a"]).and_state(Executing);
    returned.when(paid.match_to_the_second_attempt(&second, "a")).then(Executing);
}

#[test]
fn a_credit_marks_its_payment_as_returned_once() {
    let paid = released().after_the_bank_shows(&debit("250"), &["a"]);

    paid.after_the_bank_shows(&credit("250"), &["a"]).and_state(Failed);
    let returned = paid.given([reconcile_as_delivered("ben")]).after_the_bank_shows(&credit("250"), &["a"]);
    let again = credit("250").again();
    returned
        .and_state(Done)
        .given([book("ben", &again)])
        .when(paid.match_to(&again, &["a"]))
        .then_refused("invalid_input");
    released()
        .given([report_a_return("payer")])
        .after_the_bank_shows(&debit("250"), &["a"])
        .and_state(Failed);
}

#[test]
fn a_reversal_pairs_a_debit_with_a_credit_of_as_much() {
    let story = released().given([debit("9"), credit("9"), credit("8")].map(|entry| book("ben", &entry)));

    story.when(reverse("ben", &debit("9"), &credit("8"))).then_refused("invalid_input");
    story.when(reverse("ben", &credit("9"), &debit("9"))).then_refused("invalid_input");
    let reversed = story.given([reverse("ben", &debit("9"), &credit("9"))]);
    reversed
        .and_events(&["entry_reversed", "entry_reverses"])
        .when(exclude("ben", &debit("9")))
        .then_refused("invalid_input");
}

#[test]
fn two_admins_match_any_amount_by_hand_which_settles_the_request() {
    let odd = debit("193.17").on_the_account("22222222");
    let story = released().given([book("ben", &odd)]);
    story.when(story.match_by_hand_alone(&odd, &["a"])).then_refused("invalid_input");
    story.when(story.propose_a_match(&odd, &["a"]).by("mia")).then_refused("forbidden");

    let proposed = story
        .given([story.propose_a_match(&odd, &["b"]).called("rival"), story.propose_a_match(&odd, &["a"])]);

    proposed.when(approve("ben")).then_refused("self_approval");
    let matched =
        proposed.when(approve("cho")).then(Done).and_events(&["voted", "booked", "entry_matched_by_hand"]);
    matched.about("a").and_state(Done);
    matched.when(approve("cho").on("rival")).then_refused_as(Rejected);
}

#[test]
fn a_struck_entry_lets_go_of_its_request() {
    let (invented, real) = (debit("250"), debit("250").again());
    let paid = released().after_the_bank_shows(&invented, &["a"]);

    let struck = paid.given([strike("ben", &invented, "a")]).when(approve("cho")).then(Done);

    struck.and_events(&["voted", "entry_struck", "unmatched"]).after_the_bank_shows(&real, &["a"]);
    struck.when(paid.match_to(&invented, &["a"])).then_refused("invalid_input");
}

#[test]
fn erasing_a_request_erases_its_entries() {
    released()
        .after_the_bank_shows(&debit("250"), &["a"])
        .given([complete("payer"), propose("ben", erasing("a"))])
        .when(approve("cho"))
        .then(Done)
        .and_events(&["voted", "erased", "erased"]);
}
