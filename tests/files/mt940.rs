//! Reading MT940, as banks bend it.

use countersign::files::statement::{Statement, Transaction};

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

/// A statement of one entry, given from its side on.
fn statement_of(entry: &str, narrative: &str) -> Statement {
    read(&format!(
        ":20:1\n:25:77\n:60F:C270103EUR0,\n:61:270104{entry}\n:86:{narrative}\n:62F:C270104EUR0,\n"
    ))
    .unwrap()
}

fn only(entry: &str, narrative: &str) -> Transaction {
    statement_of(entry, narrative).entries.remove(0).transactions.remove(0)
}

#[test]
fn an_entry_keeps_its_account_and_the_banks_reference() {
    let entry = read(MT940).unwrap().entries.remove(0);
    assert_eq!(
        (entry.account.as_deref(), entry.bank_id.as_deref()),
        (Some("DE02120300000000202051"), Some("77"))
    );
}

#[test]
fn a_structured_narrative_names_the_party_wherever_its_lines_break() {
    for narrative in [
        "/TRTP/SEPA OVERBOEKING/IBAN/NL00TEST0000000002/BIC/TESTNL2A/NAME/Linde BV/REMI/Nota 7/EREF/E/1",
        "/EREF/E/1//CNTP/NL00TEST0000000002/TESTNL2A/Linde BV/Ede//REMI/USTD//Nota 7/",
        "/EREF/E/1/ORDP//NAME/Us/BENM//NAME/Linde BV/IBAN/NL00TEST0000000002/ULTB//NAME/Other/REMI/Nota 7",
        "SEPA OVERBOEKING IBAN: NL00TEST0000000002 BIC: TESTNL2A NAAM: Linde BV OMSCHRIJVING: 7 KENMERK: E/1",
        "116?00SEPA?20EREF+E?21/1?22SVWZ+Nota 7?31NL00TEST0000000002?32Linde?33 BV",
        // What the payer wrote does not replace what the bank did.
        "/TRTP/X/IBAN/NL00TEST0000000002/NAME/Linde BV/REMI/a/IBAN/NL00TEST0000000009/NAME/B/EREF/C/EREF/E/1",
    ] {
        for at in 1..narrative.len() {
            let broken = format!("{}\n{}", &narrative[..at], &narrative[at..]);
            let part = only("D5,NTRFNONREF", &broken);
            let found = [part.party, part.account, part.end_to_end_id].map(Option::unwrap_or_default);
            assert_eq!(found, ["Linde BV", "NL00TEST0000000002", "E/1"], "{broken}");
        }
    }
    for (entry, narrative) in [
        ("D5,NOVBNL00TEST0000000002\nlinde", "NL00TEST0000000002 linde"),
        ("D5,NTRFNONREF", "7\nREK: NL00TEST0000000002/NAAM: Linde"),
    ] {
        assert_eq!(only(entry, narrative).account.as_deref(), Some("NL00TEST0000000002"));
    }
    assert_eq!(only("D5,NTRFNONREF", "Paid to /NAME/Linde").party, None);
    assert_eq!(only("D5,N541EREF\nNL00TEST0000000002", "7").account.as_deref(), Some("NL00TEST0000000002"));
}

#[test]
fn the_amount_ordered_and_included_charges_are_read() {
    for (codes, instructed, charges) in [
        ("/OCMT/USD110,/", Some("110.00 USD"), None),
        ("/OCMT/USD110,//CHGS/EUR5,/", Some("110.00 USD"), Some("5.00")),
        ("/OCMT/EUR100,00//CHGS/EUR5,/", Some("100.00 EUR"), Some("5.00")),
        ("/OCMT/EUR105,//CHGS/EUR5,/", None, None),
        ("/OCMT/EUR10,//CHGS/EUR5,/", Some("10.00 EUR"), None),
    ] {
        let (start, end) = codes.split_at(8);
        let (on_entry, in_narrative) = (
            statement_of(&format!("D105,NTRFNONREF\n{codes}"), ""),
            statement_of("D105,NTRFNONREF", &format!("{start}\n{end}")),
        );
        for statement in [&on_entry, &in_narrative] {
            let part = &statement.entries[0].transactions[0];
            assert_eq!(part.instructed.map(|it| it.to_string()).as_deref(), instructed, "{codes}");
            assert_eq!(part.charges.map(|it| it.to_string()).as_deref(), charges, "{codes}");
        }
        assert_eq!(
            (on_entry.notices.len(), in_narrative.notices.len()),
            (0, usize::from(instructed.is_some()))
        );
    }
}

#[test]
fn a_return_is_marked_with_its_reason() {
    for (entry, narrative, is_return, reason) in [
        ("C5,NTRFNONREF", "/RTRN/AC04//EREF/E1/", true, Some("AC04")),
        ("C5,NTRFNONREF", "159?00RETOURE?34902", true, Some("902")),
        ("C5,NRTINONREF", "", true, None),
        ("RD5,NTRFNONREF", "", true, None),
        ("C5,NTRFNONREF", "166?00GUTSCHRIFT?34000", false, None),
    ] {
        let part = only(entry, narrative);
        assert_eq!((part.is_return, part.return_reason.as_deref()), (is_return, reason), "{narrative}");
    }
}

#[test]
fn one_page_of_several_is_a_gap() {
    let (first, second) = (
        ":20:1\n:25:7\n:60F:C270103EUR5,\n:62M:C270104EUR5,\n",
        ":20:1\n:25:7\n:60M:C270104EUR5,\n:62F:C270104EUR5,\n",
    );
    let gaps = |file: &str| read(file).unwrap().gaps;

    assert_eq!(gaps(first), ["line 4: the last balance is an intermediate one"]);
    assert_eq!(
        gaps(second),
        ["line 3: the first balance is an intermediate one, so an earlier page is missing"]
    );
    assert_eq!(gaps(&format!("{first}{second}")), [""; 0]);
    assert_eq!(gaps(&format!("{first}{}", second.replace(":25:7", ":25:8"))).len(), 2);
}

#[test]
fn a_statement_that_is_in_the_file_twice_is_a_gap() {
    assert_eq!(read(&MT940.repeat(2)).unwrap().gaps.len(), 1);
}
