//! Controls that are accepted, and will not do what they seem to.

use std::{fs, path::Path};

use countersign::controls_warnings;

use crate::{
    office::{PEOPLE, controls, new_database},
    program::Shell,
    story::{edited, with_person},
};

#[track_caller]
fn assert_warns(controls: &str, parts: &[&str]) {
    let warnings = controls_warnings(controls).unwrap();
    assert!(warnings.len() == 1 && parts.iter().all(|part| warnings[0].contains(part)), "{warnings:?}");
}

#[track_caller]
fn assert_silent(controls: &str) {
    assert_eq!(controls_warnings(controls).unwrap(), [""; 0]);
}

fn with_first_rule(keys: &str) -> String {
    edited(
        &controls(),
        "[[rules]]",
        &format!("[[rules]]\nname = \"first\"\naction = \"spend_money\"\n{keys}\n[[rules]]"),
    )
}

#[test]
fn the_starters_and_the_examples_draw_none() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let examples = fs::read_dir(root.join("examples")).unwrap().map(|entry| entry.unwrap().path());
    let starters = ["src/cli/starter.toml", "src/cli/solo.toml"].map(|file| root.join(file));
    for file in examples.chain(starters).filter(|file| file.extension().is_some_and(|it| it == "toml")) {
        assert_eq!(controls_warnings(&fs::read_to_string(&file).unwrap()).unwrap(), [""; 0], "{file:?}");
    }
}

#[test]
fn a_field_in_the_place_of_a_label_is_named_with_what_to_write() {
    for (key, advice) in [
        ("payee", "payee block"),
        ("Account", "unregistered"),
        ("warning", "flagged ="),
        ("new_payee", "flagged ="),
        ("command", "grants it"),
        ("amount", "`below`"),
        ("\"payload.kind\"", "as a label"),
    ] {
        let controls = with_first_rule(&format!("when = {{ {key} = [\"x\"] }}\ndecision = \"deny\""));
        assert_warns(&controls, &["The rule \"first\"", key, advice]);
    }
    assert_silent(&with_first_rule("when = { country = [\"x\"] }\ndecision = \"deny\""));
}

#[test]
fn a_role_that_no_rule_uses_is_named_with_its_holders() {
    assert_warns(
        &with_person(&controls(), "fay", r#"["treasurer"]"#),
        &["\"treasurer\"", "gives fay nothing"],
    );
    assert_warns(&with_person(&controls(), "fay", r#"["Manager"]"#), &["not the same as \"manager\""]);
    assert_silent(&edited(&controls(), "requester = \"clerk\"", ""));
    let as_fallback = edited(&controls(), "ordered    = true", "fallback = { role = \"ceo\" }");
    assert_silent(&with_person(&as_fallback, "fay", r#"["ceo"]"#));
}

#[test]
fn a_seat_from_a_label_needs_someone_who_could_hold_it() {
    let by_label =
        |when: &str| with_first_rule(&format!("{when}\napprovals = [{{ role = \"budget:{{team}}\" }}]"));
    let held = |controls: String| with_person(&controls, "fay", r#"["budget:it"]"#);
    let empty = ["The rule \"first\"", "\"budget:{team}\""];

    assert_warns(&by_label(""), &empty);
    assert_warns(&with_person(&by_label(""), "fay", r#"["budget:it", "auditor"]"#), &empty);
    assert_warns(&held(by_label("when = { team = [\"hr\"] }")), &empty);
    assert_silent(&held(by_label("")));
    assert_silent(&held(by_label("when = { team = [\"hr\", \"it\"] }")));
}

#[test]
fn rates_need_a_limit_in_their_base_currency() {
    assert_warns(&format!("{}[rates.EUR]\nGBP = \"1.15\"", controls()), &["[rates.EUR]"]);
    assert_silent(&format!("{}[rates.GBP]\nEUR = \"0.87\"", controls()));
}

#[test]
fn a_flag_must_not_make_a_large_payment_easier_to_approve() {
    let flagged = |limit: &str| {
        with_first_rule(&format!(
            "flagged = \"new_payee\"\n{limit}\napprovals = [{{ role = \"manager\", count = 2 }}]"
        ))
    };

    assert_warns(&flagged(""), &["The rule \"first\" asks less", "\"large payment\""]);
    assert_warns(&flagged("currency = \"GBP\"\nbelow = \"50001\""), &["\"large payment\""]);
    assert_silent(&flagged("currency = \"GBP\"\nbelow = \"50000\""));
}

#[test]
fn there_are_fifty_at_most_and_controls_that_are_refused_have_none() {
    let roles = Vec::from_iter((0..60).map(|number| format!("role{number}")));

    let warnings = controls_warnings(&with_person(&controls(), "fay", &format!("{roles:?}"))).unwrap();

    assert_eq!((warnings.len(), warnings[50].as_str()), (51, "Mend these to see 10 more warnings."));
    assert_eq!(controls_warnings(&format!("{PEOPLE}[[rules]]")).unwrap_err().code(), "invalid_input");
}

#[tokio::test]
async fn init_makes_the_ledger_and_warns_on_standard_error_and_in_its_json() {
    let shell = Shell::new().with("COUNTERSIGN_DATABASE_URL", &new_database().await);
    shell.write("c.toml", with_first_rule("when = { payee = [\"Shady Ltd\"] }\ndecision = \"deny\""));

    let ran = shell.run(&["init", "--controls", "c.toml", "--json"]).exits(0);

    assert!(ran.stderr.contains("WARNING: The rule \"first\" has \"payee\" in `when`"), "{}", ran.stderr);
    assert_eq!(ran.json()["warnings"].as_array().unwrap().len(), 1);
}
