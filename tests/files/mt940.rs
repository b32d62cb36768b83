//! Reading MT940, as banks bend it.

use crate::statements::{assert_refused_if_cut_anywhere, changes, read};

const MT940: &str = "{1:F01BANKDEFF}{2:O940}{4:\n:20:1\n:25:DE02120300000000202051\n:28C:1/1\n\
    :60F:C261230EUR1000,\n\
    :61:2612310102DR250,NTRFNONREF//77\n:86:116?20INV 1 at 12\n:12:00?31DE02500105170137075030?32ACME G\nm?33bH\n\
    :61:270102RC1,5NRTINONREF\n\
    :61:270102RD0,25NRTINONREF\n\
    :62F:C270102EUR748,75\n-}\n";

#[test]
fn mt940_reads_reversals_wrapped_subfields_and_a_booking_after_new_year() {
    for file in [MT940.to_owned(), MT940.replace('\n', "\r\n"), MT940.replace('\n', "@@")] {
        let statement = read(&file).unwrap();

        assert_eq!(changes(&statement), "-250.00 -1.50 +0.25");
        assert_eq!(statement.balances_add_up, Some(true));
        let first = &statement.entries[0];
        assert_eq!(first.date.to_string(), "2027-01-02");
        assert_eq!(first.transactions[0].party.as_deref(), Some("ACME GmbH"));
    }
}

#[test]
fn a_missing_entry_or_day_shows_as_a_gap() {
    let without_an_entry = read(&MT940.replace(":61:270102RC1,5NRTINONREF\n", "")).unwrap();
    assert_eq!((without_an_entry.balances_add_up, without_an_entry.gaps.len()), (Some(false), 1));

    let two_days_on = ":20:3\n:25:DE02120300000000202051\n:60F:C270104EUR5,\n:62F:C270105EUR5,\n";
    assert_eq!(read(&format!("{MT940}{two_days_on}")).unwrap().gaps.len(), 1);
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    assert_refused_if_cut_anywhere(MT940.trim_end_matches("\n-}\n"));
}
