//! Answers that are saved for one file, and used for the next.

use countersign::files::list::{Field, Options};
use countersign::files::statement::{self, Debits};
use countersign::files::{DateOrder, Profile};

use crate::lists::{assert_refused, mapping, paid, read};
use crate::statements::{changes, read_with};

const FIRST: &str = "Supplier,Date,Net,Gross\nAcme,03/04/2026,100,120\n";

/// Through JSON, as a ledger keeps it.
fn saved(file: &str, options: &Options) -> Options {
    let json = serde_json::to_string(&read(file, options).profile("books")).unwrap();
    Options::default().with_profile(&serde_json::from_str::<Profile<Options>>(&json).unwrap())
}

fn answers(amount: &str) -> Options {
    let mut options = mapping(&[(Field::Amount, amount)]);
    options.dates = Some(DateOrder::DayFirst);
    options
}

#[test]
fn a_question_is_asked_once() {
    let list = read("SUPPLIER;Gross;Net;Date\nBell;60;50;01/05/2026\n", &saved(FIRST, &answers("Gross")));

    assert_eq!((paid(&list), list.notices), (vec!["Bell 60.00 GBP".into()], vec![]));
    assert_eq!(list.payments[0].date, "2026-05-01".parse().ok());
}

#[test]
fn what_is_given_beside_a_profile_overrules_it() {
    let profile = read(FIRST, &answers("Gross")).profile("books");

    assert_eq!(
        paid(&read(FIRST, &mapping(&[(Field::Amount, "Net")]).with_profile(&profile))),
        ["Acme 100.00 GBP"]
    );
}

#[test]
fn a_profile_that_no_longer_fits_says_so() {
    for (amount, file, cause) in [
        (
            "4",
            "Supplier,Date,Gross,Net\nAcme,03/04/2026,120,100\n",
            "was in \"Gross\", and is now in \"Net\"",
        ),
        ("Gross", "Supplier,Date,Net,Total\nAcme,03/04/2026,100,120\n", "\"Gross\" does not name one column"),
        ("Gross", "Supplier,Net,Gross\nAcme,100,120\n", "the date was in \"Date\", which is gone"),
        (
            "Gross",
            "Supplier,Date,Net,Gross\nAcme,03/04/2026,1,1\nBell,04/30/2026,1,1\n",
            "does not have the day first",
        ),
    ] {
        assert_refused(file, &saved(FIRST, &answers(amount)), &["the profile \"books\" does not fit", cause]);
    }
    let mut in_a_code_page = answers("Gross");
    in_a_code_page.encoding = Some("windows-1250".into());
    assert_refused(FIRST.replace("Acme", "Żuk"), &saved(FIRST, &in_a_code_page), &["now in UTF-8"]);
}

#[test]
fn a_new_column_is_a_notice_unless_it_could_be_the_amount() {
    let with_a_rival = "Supplier,Date,Net,Gross,Open\nAcme,03/04/2026,100,120,20\n";
    assert_refused(with_a_rival, &saved(FIRST, &answers("Gross")), &["does not fit", "\"Open\""]);

    let list =
        read("Supplier,Date,Net,Gross,Team\nAcme,03/04/2026,100,120,IT\n", &saved(FIRST, &answers("Gross")));

    assert_eq!(
        list.notices,
        ["the columns have changed since the profile \"books\" was saved (new: \"Team\")"]
    );
}

#[test]
fn a_statements_profile_keeps_no_period_and_fits_no_other_format() {
    let card = read_with("Date,Amount\n2027-01-04,5.00\n", |options| {
        (options.debits, options.from) = (Some(Debits::Positive), "2027-01-01".parse().ok());
    });
    let options = statement::Options::default().with_profile(&card.unwrap().profile("card"));

    let next = statement::read(b"Date,Amount\n2027-02-04,6.00\n", &options).unwrap();
    assert_eq!(changes(&next), "-6.00");
    assert_eq!(next.periods.values().next().unwrap().from.to_string(), "2027-02-04");
    let mt940 = b":20:1\n:25:1\n:60F:C270103GBP9,\n:62F:C270104GBP9,\n-\n";
    assert!(statement::read(mt940, &options).unwrap_err().to_string().contains("another form"));
}
