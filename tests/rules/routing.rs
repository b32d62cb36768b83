//! Which rule a new request falls under.

use crate::harness::*;

#[test]
fn the_first_rule_that_matches_decides_where_a_request_starts() {
    let ban = "[[rules]]
        name     = 'no gifts'
        action   = ['spend_money', 'send_gift']
        when     = { kind = 'gift' }
        decision = 'deny'
        [[rules]]";
    let office = under(&edited(OFFICE, "[[rules]]", ban));
    let supplies = |amount| payment(amount).label("cost_centre", "it");

    for (requester, submission, state, rule) in [
        ("ana", supplies("199.99"), Approved, "office supplies"),
        ("ana", supplies("200"), Pending, "routine payment"),
        ("dev", supplies("20"), Pending, "routine payment"),
        ("bot", supplies("20"), Pending, "routine payment"),
        ("ana", payment("20").label("cost_centre", "sales"), Pending, "routine payment"),
        ("ana", payment("20"), Pending, "routine payment"),
        ("ana", payment("50000"), Pending, "large payment"),
        ("ana", supplies("20").label("kind", "gift"), Rejected, "no gifts"),
        ("ana", action("send_gift").label("kind", "gift"), Rejected, "no gifts"),
        ("ana", action("send_gift"), Rejected, "no rule"),
    ] {
        office
            .when(submit(requester, submission))
            .then(state)
            .and_rule(rule)
            .and_events(&["submitted"])
            .and_resolved_by("nobody");
    }
}

#[test]
fn another_currency_or_no_amount_never_takes_the_low_tier() {
    for (submission, rule) in [
        (action("spend_money").amount("49999.99", "GBP"), "routine payment"),
        (action("spend_money").amount("4000", "USD"), "large payment"),
        (action("spend_money"), "large payment"),
    ] {
        given([]).when(submit("ana", submission)).then(Pending).and_rule(rule);
    }
}
