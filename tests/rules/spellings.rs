//! Which texts stand for the same payee, account or id.

use crate::domain::{CredentialId, normalise, normalise_account};

#[test]
fn case_spacing_width_and_invisible_characters_make_no_new_payee() {
    for spelling in ["ACME Ltd", "acme  ltd", " ACME Ltd ", "AC\u{200B}ME\u{A0}Ltd", "ＡＣＭＥ Ltd"] {
        assert_eq!(normalise(spelling), "acmeltd");
    }
    assert_eq!(normalise("Straße"), normalise("STRASSE"));
    assert_ne!(normalise("INV-1"), normalise("INV1"));
    assert_eq!(normalise_account("20-00-00 5577"), normalise_account("2000005577"));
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
