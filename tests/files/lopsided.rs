//! Files that are large in two ways at once, which a reader must not multiply in time or in memory.

use countersign::files::{
    FileError,
    list::{self, Credits, Field},
    statement,
};

const MANY: usize = 10_000;

fn read_list(file: &str, choose: impl FnOnce(&mut list::Options)) -> list::List {
    let mut options = list::Options::default();
    options.currency = "GBP".parse().ok();
    choose(&mut options);
    list::read(file.as_bytes(), &options).unwrap()
}

fn refusal(file: &str) -> FileError {
    statement::read(file.as_bytes(), &statement::Options::default()).unwrap_err()
}

#[test]
fn a_list_with_many_empty_columns_and_many_rows_is_read() {
    let file = format!("payee,amount{}\nACME,5\n{}", ",memo".repeat(MANY), "a note\n".repeat(MANY));

    assert_eq!(read_list(&file, |_| {}).skipped.len(), MANY);
}

#[test]
fn a_list_with_a_long_header_and_many_rows_is_read() {
    let file = format!("payee,{}\n{}", "£".repeat(MANY), "ACME,5\na note\n".repeat(MANY));

    let list = read_list(&file, |options| options.map = [(Field::Amount, "2".into())].into());

    assert_eq!((list.payments.len(), list.skipped.len()), (MANY, MANY));
}

#[test]
fn many_rows_are_netted_into_one_with_a_long_account() {
    let file = format!("payee,amount,iban\nACME,1,G{}B\n{}", " ".repeat(MANY), "ACME,1,GB\n".repeat(MANY));

    let list = read_list(&file, |options| options.credits = Some(Credits::Net));

    assert_eq!(list.payments[0].lines().count(), MANY + 1);
}

#[test]
fn a_wide_statement_is_searched_for_its_sides_below_many_remarks() {
    let (headers, cells) = (",x".repeat(MANY), ",y".repeat(MANY));
    let file =
        format!("date,amount,currency{headers}\n{}2027-01-04,5,GBP{cells}\n", "a remark\n".repeat(MANY));

    assert!(refusal(&file).to_string().contains("no amount is negative"));
}

#[test]
fn camt_elements_inside_their_own_kind_are_refused() {
    for name in ["Stmt", "TxDtls"] {
        let (open, close) = (format!("<{name}>"), format!("</{name}>"));
        let nested = |depth| format!("<Stmt>{}{}</Stmt>", open.repeat(depth), close.repeat(depth));

        assert!(refusal(&nested(2)).to_string().contains(&format!("one {name} is inside another")));
        assert!(refusal(&nested(MANY)).to_string().contains("more than 100 deep"));
    }
}

#[test]
fn a_long_account_is_not_copied_to_each_page_of_an_mt940() {
    let file = format!(":25:{}\n{}", "1".repeat(MANY), ":60F:C270103GBP9,\n:62F:C270104GBP9,\n".repeat(MANY));

    assert!(refusal(&file).to_string().contains("is not an account"));
}
