//! Which texts stand for the same payee, account or id.

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use crate::domain::{CredentialId, likeness, normalise, normalise_account};

#[test]
fn case_spacing_width_and_invisible_characters_make_no_new_payee() {
    for spelling in ["ACME Ltd", "acme  ltd", " ACME Ltd ", "AC\u{200B}ME\u{A0}Ltd", "ＡＣＭＥ Ltd"] {
        assert_eq!(normalise(spelling), "acmeltd");
    }
    assert_eq!(normalise("Straße"), normalise("STRASSE"));
    assert_ne!(normalise("INV-1"), normalise("INV1"));
    assert_eq!(normalise_account("20-00-00 5577"), normalise_account("2000005577"));
}

/// The spellings of one group are alike, and no two groups are.
#[track_caller]
fn assert_groups(likeness: fn(&str) -> String, groups: &[&[&str]]) {
    let spellings =
        || groups.iter().enumerate().flat_map(|(nth, group)| group.iter().map(move |text| (nth, text)));
    for ((group, one), (other_group, other)) in
        spellings().flat_map(|one| spellings().map(move |other| (one, other)))
    {
        assert_eq!(likeness(one) == likeness(other), group == other_group, "{one:?} and {other:?}");
    }
}

#[test]
fn payees_are_alike_through_punctuation_legal_forms_accents_and_look_alikes() {
    assert_groups(
        likeness::payee,
        &[
            &[
                "Quince Tools Ltd",
                "Quince Tools Ltd.",
                "Quince Tools, Ltd,",
                "QUINCE TOOLS LIMITED",
                "Quince-Tools L.T.D.",
            ],
            &[
                "Quince Tooling Ltd",
                "The Quince Tooling Company",
                "Quince Tooling (Pty) Ltd",
                "Quince Tooling, Inc.",
            ],
            &["Birch & Co", "Birch and Company Limited", "Birch + Co.", "Messrs Birch"],
            &["Smith & Sons", "Smith and Sons PLC"],
            &["Müller GmbH & Co. KG", "Mueller GmbH", "MULLER AG"],
            &["Société Dupont S.A.R.L.", "SARL Societe Dupont"],
            &["ACME Ltd", "АСМЕ Ltd", "ΑCΜΕ"],
            &["ACME Holdings Ltd"],
            &["Bolt Ltd t/a Nuts", "Bolt Limited T/A Nuts", "Bolt t/a Nuts"],
            &["Tesco", "Tesco PLC"],
            &["TES Ltd"],
            &["BP plc", "B.P."],
            &["Limited"],
            &["Company"],
            &["???"],
            &["!!!"],
            &["कमल"],
            &["कमला"],
        ],
    );
}

#[test]
fn two_legal_forms_make_two_companies_though_the_names_are_alike() {
    for name in ["Acme", "ACME Limited", "Acme, Ltd."] {
        assert!(likeness::is_same_company("Acme Ltd", name), "{name}");
    }
    for name in ["Acme GmbH", "Acme Inc", "Acme Holdings Ltd"] {
        assert!(!likeness::is_same_company("Acme Ltd", name), "{name}");
    }
}

#[test]
fn references_are_alike_through_punctuation_prefixes_and_leading_zeros() {
    assert_groups(
        likeness::reference,
        &[
            &[
                "INV-00451",
                "INV00451",
                "INV 451",
                "451",
                "#0451",
                "Invoice No. 451",
                "Ref: INV/451",
                "SI-451",
                "SLINV/000451",
                "N° 451",
            ],
            &["4510"],
            &["451A", "INV-0451-a"],
            &["2027/0451", "INV 2027-0451"],
            &["011935/ICA01734", "11935 ICA 1734"],
            &["JAN-2027"],
            &["NOV-2027"],
            &["Rent 2027"],
            &["Rates 2027"],
            &["2027"],
            &["Salary", "SALARY."],
            &["0", "000"],
        ],
    );
}

#[test]
fn accounts_are_alike_through_punctuation_leading_zeros_and_a_british_iban() {
    assert_groups(
        likeness::account,
        &[
            &[
                "60-16-13 31926819",
                "60.16.13/31926819",
                "GB29 NWBK 6016 1331 9268 19",
                "IBAN: gb29nwbk60161331926819",
            ],
            &["60-16-13 31926818"],
            &["GB28 NWBK 6016 1331 9268 19"],
            &["04-00-04 00001234", "4000400001234"],
            &["04-00-04 1234"],
            &["DE89 3704 0044 0532 0130 00", "DE89370400440532013000"],
            &["a.b@example.com"],
            &["ab@example.com"],
        ],
    );
}

#[test]
fn an_account_is_invalid_only_if_it_has_a_form_and_fails_that_form_s_check() {
    for valid in [
        "GB29 NWBK 6016 1331 9268 19",
        "de89370400440532013000",
        "021000021 1234567",
        "20-00-00 5577",
        "123456789",
        "",
    ] {
        assert!(!likeness::is_invalid_account(valid), "{valid}");
    }
    for invalid in [
        "GB29 NWBK 6016 1331 9268 18",
        "IBAN DE89 3704 0044 0532 0130 0",
        "021000022 1234567",
        "021000022/12",
    ] {
        assert!(likeness::is_invalid_account(invalid), "{invalid}");
    }
}

/// So no ledger loses a warning that the first rules would have given.
#[test]
fn texts_that_normalise_the_same_are_alike() {
    let pieces =
        ["Acme", "Ltd", "&", "co", "AG", "the", "ß", "Ü", "INV", "-", ".", "0", "45", "Σ", "ﬁ", "株", "é"];
    let rng = &mut StdRng::seed_from_u64(16);
    for _ in 0..2000 {
        let parts = Vec::from_iter((0..rng.random_range(1..6)).map(|_| *pieces.choose(rng).unwrap()));
        let (one, other) = (parts.join(" "), parts.join("\u{200B}").to_uppercase());
        assert_eq!(normalise(&one), normalise(&other));
        for likeness in [likeness::payee, likeness::reference, likeness::account] {
            assert_eq!(likeness(&one), likeness(&other), "{one:?}");
        }
        assert!(!likeness::payee(&one).is_empty() && !likeness::reference(&one).is_empty(), "{one:?}");
    }
}

#[test]
fn hex_is_read_as_the_hex_crate_reads_it() {
    for c in '\0'..='\u{FF}' {
        for end in [format!("{c}7"), format!("e{c}"), format!("{c}"), format!("00{c}")] {
            let text = format!("0123456789abcd{end}");
            let theirs = hex::decode(&text).ok().filter(|bytes| bytes.len() == 8);
            assert_eq!(text.parse::<CredentialId>().ok().map(|id| id.0.to_vec()), theirs, "{text:?}");
        }
    }
}

#[test]
fn only_whole_words_make_two_names_one_company() {
    for (one, other) in [("A Jones", "Thea Jones"), ("ATL", "Atlas"), ("Michal Novak", "Michael Novak")] {
        assert_eq!(likeness::payee(one), likeness::payee(other));
        assert!(!likeness::is_same_company(one, other), "{other}");
    }
}
