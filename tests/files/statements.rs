//! Reading bank statements that are tables, and what the tests of every format share.

use countersign::files::FileError;
use countersign::files::statement::{self, Debits, Field, Options, Side, Statement};
use serde_json::Value;

pub fn read(file: &str) -> Result<Statement, FileError> {
    read_with(file, |_| {})
}

pub fn read_with(file: &str, choose: impl FnOnce(&mut Options)) -> Result<Statement, FileError> {
    let mut options = Options::default();
    options.currency = "GBP".parse().ok();
    choose(&mut options);
    statement::read(file.as_bytes(), &options)
}

/// Each transaction's change to the balance.
pub fn changes(statement: &Statement) -> String {
    let parts = statement.entries.iter().flat_map(|entry| &entry.transactions);
    let sign = |side| if side == Side::Debit { '-' } else { '+' };
    parts.map(|part| format!("{}{}", sign(part.side), part.amount)).collect::<Vec<_>>().join(" ")
}

pub fn assert_refused_if_cut_anywhere(file: &str) {
    assert!(read(file).is_ok());
    for end in 0..file.len() {
        assert!(read(&file[..end]).is_err(), "{}", &file[..end]);
    }
}

#[test]
fn a_missing_entry_or_day_shows_as_a_gap() {
    assert_eq!(read("Date,Amount\n").unwrap().gaps.len(), 1);

    let rows = ["2027-01-04,-1.00,9.00\n", "2027-01-05,-2.00,7.00\n", "2027-01-06,-3.00,4.00\n"];
    let adds_up = |order: &[usize]| {
        let body: String = order.iter().map(|&at| rows[at]).collect();
        read(&format!("Date,Amount,Balance\n{body}")).unwrap().balances_add_up
    };
    assert_eq!(
        [adds_up(&[0, 1, 2]), adds_up(&[2, 1, 0]), adds_up(&[0, 2])],
        [Some(true), Some(true), Some(false)]
    );
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    let table = "Date,Text,Amount\n2027-01-04,A,-1.00\n2027-01-05,B,-250.75";
    for end in table.rfind('\n').unwrap() + 2..table.len() {
        assert!(read(&table[..end]).is_err(), "{}", &table[..end]);
    }
}

#[test]
fn a_table_may_give_the_side_in_any_usual_way() {
    for file in [
        "Date,Description,Amount\n2027-01-04,ACME,\"-1,250.00\"\n2027-01-05,Sale,3\n",
        "Date,Description,Amount\n2027-01-04,ACME,1250.00 DR\n2027-01-05,Sale,3.00 CR\n",
        "Date,Details,Paid out,Paid in\n4 Jan 2027,ACME,£1250.00,\n5 Jan 2027,Sale,,£3.00\n",
        "Date,Details,Debit,Credit\n2027-01-04,ACME,-1250.00,0.00\n2027-01-05,Sale,0.00,3.00\n",
        "Date,Type,Memo,Amount\n2027-01-04,DEBIT,ACME,1250\n2027-01-05,CREDIT,Sale,3\n",
        "Date,Cleared,Memo,Amount\n2027-01-04,C,ACME,-1250\n2027-01-05,C,Sale,3\n",
        "Konto;123\n\nBuchungstag;Text;Umsatz;Soll/Haben\n04.01.2027;ACME;1.250,00;S\n05.01.2027;Sale;3,00;H\n",
        "Date,Text,Amount,Status\n2027-01-01,Opening balance,9.00,\n2027-01-04,ACME,-1250,Booked\n\
         2027-01-05,Sale,3,Booked\n2027-01-06,Later,-7,Pending\n,Total,-1247,\n",
    ] {
        let statement = read(file).unwrap_or_else(|error| panic!("{error}: {file}"));
        assert_eq!(changes(&statement), "-1250.00 +3.00", "{file}");
        assert!(statement.entries[0].transactions[0].text.contains("ACME"));
    }
}

#[test]
fn a_doubtful_table_is_refused_with_the_option_that_settles_it() {
    for (file, advice) in [
        ("Date,Amount\n2027-01-04,5.00\n", "--debits"),
        ("Date,Amount\n03/04/2027,-5.00\n", "--dates"),
        ("Date,Amount\n2027-01-04,-1.234\n", "--decimal"),
        ("Date,Sum total\n2027-01-04,-5.00\n", "--map amount="),
        ("Date,Amount (EUR)\n2027-01-04,-5.00\n", "--currency"),
        ("Date,Amount,Text\n2027-01-04,-1,250.00,A\n", "line 2"),
        ("Date,Amount\n2027-01-04,-5.00\n2027-01-05,five\n", "line 3"),
        ("Date,Amount\n2027-01-04,-5.00\nsoon,-6.00\n", "line 3"),
    ] {
        let error = read(file).unwrap_err().to_string();
        assert!(error.contains(advice), "{error}");
    }
    let bare = read_with("2027-01-04,5.00,ACME\n2027-01-05,6.00,Brill\n", |options| {
        options.debits = Some(Debits::Positive);
        options.map = [(Field::Date, "1".into()), (Field::Amount, "2".into())].into();
    });
    assert_eq!(changes(&bare.unwrap()), "-5.00 -6.00");
}

#[test]
#[ignore = "needs the public data set"]
fn real_statements_give_their_figures() {
    let folder = std::env::var_os("COUNTERSIGN_TEST_DATA").expect("COUNTERSIGN_TEST_DATA names the data set");
    let file =
        |name: &str| std::fs::read(std::path::Path::new(&folder).join("statements").join(name)).unwrap();
    let expected: Value = serde_json::from_slice(&file("expected.json")).unwrap();
    for (name, expected) in expected["files"].as_object().unwrap() {
        let statement = statement::read(&file(name), &Options::default()).unwrap();

        let currency = expected["currency"].as_str().unwrap().parse().unwrap();
        for (side, word) in [(Side::Debit, "debit"), (Side::Credit, "credit")] {
            let count = statement.entries.iter().filter(|entry| entry.side == side).count();
            assert_eq!(expected[format!("{word}_entries")], count, "{name}");
            assert_eq!(
                expected[format!("{word}_total")],
                statement.totals(side)[&currency].to_string(),
                "{name}"
            );
        }
        assert_eq!(expected["balances_add_up"].as_bool(), statement.balances_add_up, "{name}");
        assert_eq!(expected["sha256"], statement.sha256, "{name}");
    }
}

#[test]
fn each_account_has_its_own_days_and_balances() {
    let accounts = |file: &str| {
        let statement = read(file).unwrap();
        let describe = |(account, entries): (&statement::Account, Vec<_>)| {
            let [opening, closing] = [account.opening, account.closing].map(|it| it.unwrap().1.normalize());
            let (number, period) = (account.number.as_deref().unwrap_or("-"), account.period);
            format!(
                "{number} {} {} {opening} {closing} {}",
                period.to,
                account.states_its_period,
                entries.len()
            )
        };
        Vec::from_iter(statement.accounts().into_iter().map(describe))
    };
    let page = |number, day, opening, closing| {
        format!(
            ":20:1\n:25:{number}\n:60F:C2701{day}GBP{opening},\n:61:2701{day}D1,NTRFNONREF\n:62F:C2701{day}GBP{closing},\n-\n"
        )
    };
    let newest_first = [page("A1", "05", 8, 7), page("B2", "04", 3, 2), page("A1", "04", 9, 8)].concat();
    assert_eq!(accounts(&newest_first), ["A1 2027-01-05 true 9 7 2", "B2 2027-01-04 true 3 2 1"]);
    let table = "Date,Amount,Balance\n2027-01-05,-2.00,7.00\n2027-01-04,-1.00,9.00\n";
    assert_eq!(accounts(table), ["- 2027-01-05 false 10 7 2"]);
}
