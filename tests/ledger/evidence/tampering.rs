//! An export that was changed on its way to the auditor.

use std::{fs, panic};

use countersign::verify;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::{
    busy_office,
    export::{Export, assert_finds},
};
use crate::{
    office::{Office, controls},
    seeds::seeds,
};

#[tokio::test]
async fn an_edited_dropped_added_or_moved_line_is_found() {
    let export = Export::of(&busy_office().await).await;
    let (vote, size) = (export.first("voted"), export.events.len());

    let edited = export.altered(|export| export.replace(vote, r#""actor":"ben""#, r#""actor":"cho""#));
    assert_finds(&edited.verify(), None, "not those that the checkpoint signs");

    let dropped = export.altered(|export| drop(export.events.remove(vote)));
    assert_finds(&dropped.verify(), Some(vote), "stands in its place");

    let added = export.altered(|export| export.events.insert(vote, export.events[vote].clone()));
    assert_finds(&added.verify(), Some(vote + 1), "stands in its place");

    let moved = export.altered(|export| export.events.swap(vote, vote + 1));
    assert_finds(&moved.verify(), Some(vote), "stands in its place");

    let cut = export.altered(|export| drop((export.events.pop(), export.content.pop())));
    assert_finds(&cut.verify(), None, &format!("signs {size} events, and the export has {}", size - 1));
}

#[tokio::test]
async fn changed_missing_or_added_content_is_found() {
    let office = Office::open().await;
    office.approved("250").await;
    let export = Export::of(&office).await;
    let added_at = |position| format!(r#"{{"position":{position},"content":{{"reason":"fine"}}}}"#);

    let changed = export.altered(|export| export.content[1] = export.content[1].replace("ACME", "ACNE"));
    assert_finds(&changed.verify(), Some(1), "its content was changed");

    let missing = export.altered(|export| drop(export.content.remove(1)));
    assert_finds(&missing.verify(), Some(1), "its content is missing");

    let added = export.altered(|export| export.content.push(added_at(2)));
    assert_finds(&added.verify(), Some(2), "never committed to");

    let stray = export.altered(|export| export.content.push(added_at(3)));
    assert_finds(&stray.verify(), Some(3), "out of place");
}

#[tokio::test]
async fn a_missing_or_cut_file_is_named() {
    let export = Export::of(&Office::open().await).await;
    for name in ["events.jsonl", "content.jsonl", "checkpoint"] {
        let folder = export.write();
        let (path, check) = (folder.path().join(name), || verify(&folder, &export.verifier_key, None));

        fs::write(&path, fs::read_to_string(&path).unwrap().trim_end()).unwrap();
        assert_finds(&check(), None, name);

        fs::remove_file(&path).unwrap();
        assert_finds(&check(), None, name);
    }
}

#[tokio::test]
async fn a_file_that_was_copied_as_text_is_one_finding_that_says_so() {
    let export = Export::of(&Office::open().await).await;
    for name in ["events.jsonl", "content.jsonl", "checkpoint"] {
        let folder = export.write();
        let path = folder.path().join(name);
        let text = fs::read_to_string(&path).unwrap();
        for copy in [text.replace('\n', "\r\n"), format!("\u{feff}{text}")] {
            fs::write(&path, copy).unwrap();

            let report = verify(&folder, &export.verifier_key, None);

            assert_finds(&report, None, "copy the export as binary files");
            assert_eq!(report.findings.len(), 1, "{name}: {report:?}");
        }
    }
}

#[tokio::test]
async fn another_ledgers_key_or_checkpoint_is_refused() {
    let (ours, theirs) = (Export::of(&Office::open().await).await, Export::of(&Office::open().await).await);

    let report = verify(ours.write(), &theirs.verifier_key, None);
    assert_finds(&report, None, "not signed by this key");

    let adopted = theirs
        .altered(|theirs| (theirs.events, theirs.content) = (ours.events.clone(), ours.content.clone()));
    assert_finds(&adopted.signed_again().verify(), Some(0), "made with another key");

    let report = verify(ours.write(), &ours.verifier_key, Some(&theirs.checkpoint));
    assert_finds(&report, None, "the earlier checkpoint: it is not signed by this key");
}

#[tokio::test]
async fn a_log_extends_an_earlier_checkpoint_and_not_a_later_one() {
    let office = Office::open().await;
    let earlier = Export::of(&office).await;
    office.approved("250").await;
    let later = Export::of(&office).await;
    let since =
        |export: &Export, kept: &Export| verify(export.write(), &office.verifier_key, Some(&kept.checkpoint));

    assert!(since(&later, &earlier).ok && since(&later, &later).ok);
    assert_finds(&since(&earlier, &later), None, "does not start with the 3 events");
}

#[tokio::test]
async fn the_largest_position_is_a_finding_and_no_overflow() {
    let office = Office::open().await;
    office.change_controls(&controls().replace("50000", "20000")).await;
    let mut export = Export::of(&office).await;

    export.replace(2, r#""position":2"#, &format!(r#""position":{}"#, u64::MAX));

    assert_finds(&export.verify(), Some(2), "stands in its place");
}

#[tokio::test]
async fn random_edits_never_cause_a_panic_and_pass_only_if_signed_again() {
    let export = Export::of(&busy_office().await).await;
    for seed in seeds(0..200) {
        let rng = &mut StdRng::seed_from_u64(seed);
        let edited = export.altered(|export| {
            for _ in 0..rng.random_range(1..=4) {
                edit(if rng.random_ratio(1, 8) { &mut export.content } else { &mut export.events }, rng);
            }
        });

        let reports = panic::catch_unwind(|| (edited.verify(), edited.clone().signed_again().verify()));

        let (unsigned, _) = reports.unwrap_or_else(|_| panic!("COUNTERSIGN_TEST_SEEDS={seed}"));
        assert_eq!(unsigned.ok, edited == export, "COUNTERSIGN_TEST_SEEDS={seed}");
    }
}

const EXTREMES: [&str; 10] = [
    "0",
    "18446744073709551615",
    "null",
    r#""""#,
    r#""9999-12-31T23:59:59.999999Z""#,
    r#""0001-01-01T00:00:00.000000Z""#,
    r#""999999999999999999.9999999999 GBP""#,
    r#""79228162514264337593543950335""#,
    r#""36525d""#,
    "\u{0}",
];

/// Most edits leave a well-formed event, so that they get past the parser and reach the rules.
fn edit(lines: &mut Vec<String>, rng: &mut StdRng) {
    let (here, there) = (rng.random_range(0..lines.len()), rng.random_range(0..lines.len()));
    let Some(&(name, value)) = fields(&lines[here]).choose(rng) else { return };
    let with = |other: &str| lines[here].replacen(&format!("{name}:{value}"), &format!("{name}:{other}"), 1);
    match rng.random_range(0..12) {
        0 => drop(lines.remove(here)),
        1 => lines.swap(here, there),
        2 => lines.insert(here, lines[there].clone()),
        3 => lines[here] = lines[here].chars().take(rng.random_range(0..200)).collect(),
        4..7 => lines[here] = with(EXTREMES.choose(rng).unwrap()),
        _ => {
            let namesakes = lines.iter().flat_map(|line| fields(line)).filter(|(other, _)| *other == name);
            lines[here] = with(Vec::from_iter(namesakes).choose(rng).unwrap().1);
        }
    }
}

/// Roughly, the names and values of a line's fields that hold no object or list.
fn fields(line: &str) -> Vec<(&str, &str)> {
    let pairs = line.split([',', '{', '}']).filter_map(|pair| Some(pair.split_at(pair.find("\":")? + 1)));
    pairs
        .map(|(name, rest)| (name, &rest[1..]))
        .filter(|(_, value)| !value.is_empty() && !value.starts_with('['))
        .collect()
}
