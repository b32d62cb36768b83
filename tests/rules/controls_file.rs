//! Which controls documents are accepted, and how the others are refused.

use crate::harness::{check_controls, edited};

const DOCUMENTED: &str = r#"
[principals]
ana   = { kind = "person", roles = ["clerk"], email = "ana@example.com" }
ben   = { kind = "person", roles = ["manager", "admin"] }
cho   = { kind = "person", roles = ["manager", "admin"] }
dev   = { kind = "person", roles = ["cfo"] }
eva   = { kind = "person", roles = ["auditor"] }
payer = { kind = "service", roles = ["executor"] }
bot   = { kind = "agent", owner = "ana" }

[[rules]]
name      = "office supplies"
action    = "spend_money"
when      = { cost_centre = ["facilities", "it"] }   # optional: the request's labels
requester = "clerk"                                  # optional: a role that the requester holds
currency  = "GBP"
below     = "200"                                    # exclusive
decision  = "allow"                                  # or "deny"; a rule has this or `approvals`

[[rules]]
name      = "routine payment"
action    = "spend_money"
currency  = "GBP"
below     = "50000"
window    = "30d"             # optional: compare a running total, this request included
per       = "payee"           # the default; or "requester"
approvals = [{ role = "manager" }]

[[rules]]
name       = "large payment"
action     = "spend_money"
approvals  = [{ role = "manager", count = 2 }, { role = "cfo" }]
ordered    = true             # optional: the stages vote in this order
use_within = "7d"             # optional: how long the approval can be claimed

[[rules]]
name       = "agent commands"
action     = "run_command"
approvals  = [{ role = "owner" }]
claimed_by = "requester"      # or a role; the default is "executor"
"#;

/// The document must be refused at the line that ends in `#!`, in words that include `cause`.
#[track_caller]
fn assert_refused(controls: &str, cause: &str) {
    let line = 1 + controls.lines().position(|line| line.ends_with("#!")).unwrap();
    for saved in [controls.to_owned(), format!("\u{feff}{}", controls.replace('\n', "\r\n"))] {
        let message = check_controls(&saved).expect_err(controls);
        assert!(
            message.contains(&format!("line {line}:")) && message.contains(cause),
            "{message}\n{controls}"
        );
    }
}

/// The documented controls and one more rule. Semicolons part its lines.
fn with_rule(lines: &str) -> String {
    format!("{DOCUMENTED}\n[[rules]]{}\n", lines.replace("; ", "\n"))
}

#[test]
fn the_documented_example_is_accepted_however_an_editor_saves_it() {
    let as_a_table = edited(
        DOCUMENTED,
        "bot   = { kind = \"agent\", owner = \"ana\" }",
        "[principals.bot]\nkind = 'agent'\nowner = 'ana'",
    );
    for saved in [
        DOCUMENTED.to_owned(),
        DOCUMENTED.replace('\n', "\r\n"),
        format!("\u{feff}{DOCUMENTED}"),
        DOCUMENTED.replace("  ", "\t").trim().to_owned(),
        DOCUMENTED.replace('"', "'"),
        as_a_table,
    ] {
        assert_eq!(check_controls(&saved), Ok(()), "{saved}");
    }
}

#[test]
fn a_wrong_value_in_a_rule_is_refused_at_its_line() {
    for (lines, cause) in [
        (r#"currency = "GBP"; belwo = "100" #!"#, "belwo"),
        (r#"below = "100" #!"#, "currency"),
        (r#"currency = "POUNDS" #!"#, "ISO 4217"),
        (r#"currency = "GBP"; below = "1,000" #!"#, "1,000"),
        (r#"currency = "GBP"; below = "0" #!"#, "above zero"),
        (r#"currency = "GBP"; below = "-5" #!"#, "above zero"),
        (r#"currency = "JPY"; below = "0.5" #!"#, "decimals"),
        (r#"currency = "GBP"; below = 99.9 #!"#, "string"),
        (r#"currency = "GBP"; below = "9"; window = "1 month" #!"#, "duration"),
        (r#"currency = "GBP"; below = "9"; window = "1d"; per = "country" #!"#, "country"),
        (r#"currency = "GBP"; below = "9"; per = "payee" #!"#, "window"),
        (r#"window = "1d" #!"#, "below"),
        (r#"use_within = "0s" #!"#, "duration"),
        (r#"ordered = true #!"#, "approvals"),
        (r#"claimed_by = "exector" #!"#, "exector"),
        (r#"claimed_by = "auditor" #!"#, "auditor"),
        (r#"when = { team = 7 } #!"#, "string"),
        (r#"action = "again" #!"#, "duplicate"),
        (r#"requester = "unclosed #!"#, "string"),
    ] {
        assert_refused(
            &with_rule(&format!(r#"; name = "new"; action = "new"; decision = "allow"; {lines}"#)),
            cause,
        );
    }
}

#[test]
fn seats_that_nobody_can_fill_are_refused() {
    for (approvals, cause) in [
        (r#"[]"#, "seats"),
        (r#"[{ role = "manger" }]"#, "manger"),
        (r#"[{ role = "manager", cuont = 2 }]"#, "cuont"),
        (r#"[{ role = "manager", count = 0 }]"#, "count"),
        (r#"[{ role = "manager", count = 3 }]"#, "too few people"),
        (r#"[{ role = "manager", count = 9999999999999 }]"#, "seats"),
        (r#"[{ role = "manager", count = 2 }, { role = "admin" }]"#, "one person fills one seat"),
        (r#"[{ role = "executor" }]"#, "executor"),
        (r#"[{ role = "auditor" }]"#, "auditor"),
        (r#"[{ role = "requester" }]"#, "requester"),
        (r#"[{ role = ["manager", "requester"] }]"#, "never approves"),
        (r#"[{ role = "owner", count = 2 }]"#, "only one owner"),
        (r#"[{ role = "subject" }, { role = "subject" }]"#, "only one subject"),
    ] {
        assert_refused(
            &with_rule(&format!(r#"; name = "new"; action = "new"; approvals = {approvals} #!"#)),
            cause,
        );
    }
}

#[test]
fn a_rule_that_is_incomplete_or_can_never_match_is_refused_at_its_heading() {
    for (lines, cause) in [
        (r#"action = "new"; decision = "allow""#, "name"),
        (r#"name = " "; action = "new"; decision = "allow""#, "name"),
        (r#"name = "large payment"; action = "new"; decision = "allow""#, "same name"),
        (r#"name = "new"; decision = "allow""#, "action"),
        (r#"name = "new"; action = "new""#, "either"),
        (r#"name = "new"; action = "new"; decision = "deny"; approvals = [{ role = "cfo" }]"#, "either"),
        (r#"name = "new"; action = []; decision = "allow""#, "never match"),
        (r#"name = "new"; action = "pay_*_now"; decision = "deny""#, "never match"),
        (r#"name = "new"; action = "countersign.controls"; decision = "allow""#, "never match"),
        (r#"name = "new"; action = "new"; when = { team = [] }; decision = "allow""#, "never match"),
        (r#"name = "new"; action = "new"; requester = "clark"; decision = "allow""#, "clark"),
        (r#"name = "new"; action = "spend_money"; currency = "USD"; decision = "deny""#, "large payment"),
        (r#"name = "new"; action = ["run_command", "spend_money"]; decision = "deny""#, "never match"),
    ] {
        assert_refused(&with_rule(&format!(" #!; {lines}")), cause);
    }
}

#[test]
fn tiers_must_ascend() {
    let tiers = |first: &str, second: &str| {
        let tier = |name, lines| {
            format!(
                r#"name = "{name}"; action = "new"; currency = "GBP"; approvals = [{{ role = "cfo" }}]; {lines}"#
            )
        };
        with_rule(&format!("; {}; [[rules]] #!; {}", tier("first", first), tier("second", second)))
    };
    for (first, second) in [
        (r#"below = "100""#, r#"below = "100""#),
        (r#"below = "100""#, r#"below = "50"; when = { team = "it" }"#),
        (r#"below = "100""#, r#"below = "100"; window = "30d""#),
        (r#"below = "100"; window = "7d""#, r#"below = "100"; window = "30d""#),
    ] {
        assert_refused(&tiers(first, second), "\"first\"");
    }
    for (first, second) in [
        (r#"below = "100""#, r#"below = "100.01""#),
        (r#"below = "100"; when = { team = "it" }"#, r#"below = "50""#),
        (r#"below = "100"; requester = "clerk""#, r#"below = "50""#),
        (r#"below = "100"; window = "30d""#, r#"below = "50""#),
        (r#"below = "100"; window = "30d""#, r#"below = "100"; window = "7d""#),
        (r#"below = "100"; window = "7d""#, r#"below = "100"; window = "7d"; per = "requester""#),
    ] {
        assert_eq!(check_controls(&tiers(first, second)), Ok(()));
    }
}

#[test]
fn nothing_can_follow_a_rule_for_every_action() {
    let catch_all = r#"; name = "rest"; action = "*"; decision = "deny""#;
    assert_eq!(check_controls(&with_rule(catch_all)), Ok(()));
    let after = r#"[[rules]] #!; name = "new"; action = "new"; decision = "allow""#;
    assert_refused(&with_rule(&format!("{catch_all}; {after}")), "\"rest\"");
}

#[test]
fn a_wrong_principal_is_refused_at_its_line() {
    for (line, cause) in [
        (r#"fay = { kind = "person", role = ["cfo"] }"#, "role"),
        (r#"fay = { kind = "robot" }"#, "robot"),
        (r#"fay = { roles = ["cfo"] }"#, "kind"),
        (r#"fay = { kind = "person", roles = "cfo" }"#, "cfo"),
        (r#"fay = { kind = "person", roles = ["owner"] }"#, "owner"),
        (r#"fay = { kind = "person", owner = "ana" }"#, "only an agent"),
        (r#"fay = { kind = "agent" }"#, "owner"),
        (r#"fay = { kind = "agent", owner = "anna" }"#, "anna"),
        (r#"fay = { kind = "agent", owner = "payer" }"#, "not a person"),
        (r#"ana = { kind = "person" }"#, "duplicate"),
        (r#"Ana = { kind = "person" }"#, "case"),
        (r#""fay\n" = { kind = "person" }"#, "not a name"),
    ] {
        assert_refused(&edited(DOCUMENTED, "\n[[rules]]", &format!("{line} #!\n[[rules]]")), cause);
    }
    assert_refused(&format!("soloo = true #!\n{DOCUMENTED}"), "soloo");
    assert_refused(&format!("{DOCUMENTED}\n[[rule]] #!\nname = \"new\""), "rule");
    assert_refused("#!", "principals");
}

#[test]
fn one_admin_is_enough_only_by_explicit_choice() {
    let ben_and =
        |other: &str| format!("[principals]\nben = {{ kind = \"person\", roles = [\"admin\"] }} #!\n{other}");
    for no_second_admin in [
        "",
        r#"cho = { kind = "service", roles = ["admin"] }"#,
        r#"cho = { kind = "person", roles = ["admin", "auditor"] }"#,
    ] {
        assert_refused(&ben_and(no_second_admin), "solo = true");
        assert_eq!(check_controls(&format!("solo = true\n{}", ben_and(no_second_admin))), Ok(()));
    }
    assert_refused("solo = true\n[principals]\nana = { kind = \"person\" } #!", "admin");
}
