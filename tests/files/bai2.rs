//! Reading BAI2.

use std::path::Path;

use countersign::files::statement::{self, Options, Side};

use crate::statements::{assert_refused_if_cut_anywhere, changes, read};

const BAI2: &str = "01,BANK,US,270105,0800,1,,,2/\n02,US,BANK,1,270104,,USD,2/\n\
    03,7001,,010,+90000,,,015,43000,,/\n88,400,48000,1,S,1,2,3,100,1000/\n88,2,D,2,0,600,1,400/\n\
    16,455,48000,V,270104,,B1,INV/7,LINDE, EDE/\n88,EREF: E-1\n88,CRNM: Linde BV\n\
    16,257,700,S,700,0,0,B2,,RETURN R02\n\
    16,195,300,D,1,0,300/\n88,B3,,WIRE\n\
    16,890,,,,,CLOSED ON MONDAY\n\
    49,231000,11/\n98,231000,1,13/\n99,231000,1,15/";

/// A file of groups with one entry each, given as status, day, currency, type code and amount.
pub fn bai2(groups: &[(u8, u32, &str, u16, u32)]) -> String {
    let mut file = "01,BANK,US,270131,0800,1,,,2/\n".to_owned();
    for (status, day, currency, code, amount) in groups {
        file += &format!(
            "02,US,BANK,{status},2701{day:02},,{currency},2/\n03,7001,/\n16,{code},{amount},Z,,,/\n\
             49,{amount},3/\n98,{amount},1,5/\n"
        );
    }
    let (total, count) = (groups.iter().map(|group| group.4).sum::<u32>(), groups.len());
    file + &format!("99,{total},{count},{}/\n", 5 * count + 2)
}

#[test]
fn continuations_and_funds_types_are_read_in_any_layout() {
    let closed = BAI2.lines().map(|line| format!("{}/", line.trim_end_matches('/')));
    let padded = BAI2.replace("0800,1,,,2", "0800,1,60,,2");
    for file in [
        BAI2.to_owned(),
        BAI2.replace("0800", "08:00:00"),
        BAI2.replace('\n', "\r\n"),
        closed.collect::<Vec<_>>().join("  "),
        padded.lines().map(|line| format!("{line:60}")).collect(),
    ] {
        let statement = read(&file).unwrap();

        assert_eq!((statement.format, changes(&statement).as_str()), ("BAI2", "-480.00 +7.00 +3.00"));
        assert_eq!((statement.balances_add_up, &statement.gaps[..]), (Some(true), &[][..]));
        assert!(statement.notices[0].contains("890"));
        let [paid, returned, wire] = &statement.entries[..] else { panic!() };
        assert_eq!((paid.date.to_string().as_str(), paid.currency.code()), ("2027-01-04", "USD"));
        let (part, back) = (&paid.transactions[0], &returned.transactions[0]);
        let texts = [
            &paid.account,
            &paid.bank_id,
            &wire.bank_id,
            &part.party,
            &part.end_to_end_id,
            &back.return_reason,
        ];
        assert_eq!(texts.map(Option::as_deref), ["7001", "B1", "B3", "Linde BV", "E-1", "R02"].map(Some));
        assert!(part.text.starts_with("LINDE, EDE") && part.text.contains("INV/7"));
        assert!(back.is_return && !part.is_return);
    }
}

#[test]
fn a_text_that_looks_like_a_record_is_text() {
    let statement = read(&BAI2.replace("WIRE", "WIRE/ 16,195,999,Z,,,")).unwrap();
    assert_eq!((statement.entries.len(), statement.gaps.len()), (3, 0));
}

#[test]
fn amounts_are_in_the_minor_units_of_the_accounts_currency_or_else_the_groups() {
    let file = bai2(&[(1, 4, "JPY", 495, 1234), (1, 4, "KWD", 495, 1234)]);
    assert_eq!(changes(&read(&file).unwrap()), "-1234 -1.234");
    assert_eq!(changes(&read(&file.replace("7001,/", "7001,EUR/")).unwrap()), "-12.34 -12.34");

    let unnamed = bai2(&[(1, 4, "", 495, 1)]);
    assert_eq!(read(&unnamed).unwrap().entries[0].currency.code(), "GBP");
    let statement = statement::read(unnamed.as_bytes(), &Options::default()).unwrap();
    assert!(statement.entries[0].currency.code() == "USD" && statement.notices[0].contains("--currency"));
}

#[test]
fn the_type_code_gives_the_side_or_is_an_error() {
    let of = |code| read(&bai2(&[(1, 4, "USD", code, 100)]));
    for (code, change, notices) in
        [(399, "+1.00", 0), (401, "-1.00", 0), (920, "+1.00", 1), (960, "-1.00", 1)]
    {
        let statement = of(code).unwrap();
        assert_eq!((changes(&statement).as_str(), statement.notices.len()), (change, notices));
    }
    for code in [15, 721, 800, 919] {
        assert!(of(code).unwrap_err().to_string().contains("neither a debit's nor a credit's"));
    }
    for amount in ["-300", "3.00", ""] {
        assert!(read(&BAI2.replace("195,300", &format!("195,{amount}"))).is_err());
    }
}

#[test]
fn a_group_may_delete_or_correct_a_day_or_be_a_test() {
    for (status, day, expected, notice) in [
        (2, 4, "", "deletes the account's report of 2027-01-04 from line 3"),
        (3, 4, "-2.00", "replaces the account's report of 2027-01-04 from line 3"),
        (3, 5, "-1.00 -2.00", "in an earlier file"),
        (4, 4, "-1.00", "as a test"),
    ] {
        let statement = read(&bai2(&[(1, 4, "USD", 495, 100), (status, day, "USD", 495, 200)])).unwrap();
        assert_eq!(changes(&statement), expected);
        assert!(statement.notices[0].contains(notice), "{:?}", statement.notices);
    }
}

#[test]
fn every_control_total_count_summary_and_balance_is_checked() {
    for (whole, changed, gap) in [
        ("49,231000", "49,231001", "account's trailer gives 231001 as the control total"),
        (",11/", ",12/", "account's trailer gives 12 as the number of records"),
        ("98,231000,1", "98,231000,2", "group's trailer gives 2 as the number of accounts"),
        ("99,231000", "99,1", "file's trailer gives 1 as the control total"),
        ("1,15/", "1,16/", "file's trailer gives 16 as the number of records"),
        ("16,455", "16,155", "summary has debits of 480.00"),
        ("16,455", "16,155", "closing balance is 430.00"),
        ("USD,2/", "USD,3/", "an interim report"),
    ] {
        let gaps = read(&BAI2.replace(whole, changed)).unwrap().gaps;
        assert!(gaps.iter().any(|found| found.contains(gap)), "{gaps:?}");
    }
}

#[test]
fn closing_balances_alone_lead_from_day_to_day() {
    let day = |day, closing| {
        let total = closing + 100;
        format!(
            "01,B,U,270131,0800,1,,,2/\n02,U,B,1,2701{day:02},,USD,2/\n03,7,,015,{closing},,/\n16,495,100/\n49,{total},3/\n98,{total},1,5/\n99,{total},1,7/\n"
        )
    };
    let adds_up = |closing| read(&(day(4, 900) + &day(5, closing))).unwrap().balances_add_up;
    assert_eq!([adds_up(800), adds_up(700)], [Some(true), Some(false)]);
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    assert_refused_if_cut_anywhere(BAI2.trim_end_matches('/'));
}

#[test]
#[ignore = "needs the public data set"]
fn the_samples_agree_with_their_own_control_totals() {
    let folder = std::env::var_os("COUNTERSIGN_TEST_DATA").expect("COUNTERSIGN_TEST_DATA names the data set");
    for (name, debits, credits, agrees) in [
        ("sample1.txt", 12, 5, true),
        ("sample2.txt", 0, 4, true),
        ("sample3.txt", 13, 13, true),
        // It has more entries than its trailers count.
        ("sample4-continuations-newline-delimited.txt", 8, 9, false),
    ] {
        let file = std::fs::read(Path::new(&folder).join("bank/bai2").join(name)).unwrap();
        let statement = statement::read(&file, &Options::default()).unwrap();

        let count = |side| statement.entries.iter().filter(|entry| entry.side == side).count();
        assert_eq!((count(Side::Debit), count(Side::Credit)), (debits, credits), "{name}");
        assert_eq!(!statement.gaps.iter().any(|gap| gap.contains("trailer")), agrees, "{name}");
    }
}
