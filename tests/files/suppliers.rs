//! The reader of supplier lists.

use countersign::files::suppliers::{self, Options, Status, Supplier, SupplierList};

use crate::xlsx::workbook;

const IBAN: &str = "DE89370400440532013000";
const OTHER_IBAN: &str = "FR1420041010050500013M02606";

fn options(map: &[(&str, &str)]) -> Options {
    let mut options = Options::default();
    options.map = map.iter().map(|(field, column)| (field.parse().unwrap(), column.to_string())).collect();
    options
}

#[track_caller]
fn read_with(file: &str, map: &[(&str, &str)]) -> SupplierList {
    suppliers::read(file.as_bytes(), &options(map)).unwrap()
}

#[track_caller]
fn read(file: &str) -> SupplierList {
    read_with(file, &[])
}

#[track_caller]
fn only(file: &str) -> Supplier {
    let [supplier] = read(file).suppliers.try_into().unwrap();
    supplier
}

#[track_caller]
fn error(file: &str) -> String {
    suppliers::read(file.as_bytes(), &Options::default()).unwrap_err().to_string()
}

fn names(list: &SupplierList) -> Vec<&str> {
    list.suppliers.iter().map(|supplier| supplier.name.as_str()).collect()
}

fn accounts(list: &SupplierList) -> Vec<String> {
    list.suppliers.iter().map(|supplier| supplier.accounts.join(" + ")).collect()
}

#[test]
fn a_row_gives_names_an_account_an_address_and_a_status() {
    let supplier = only(
        "Supplier ID,Supplier Name,Trading as,Alias 2,Email address,Address1,Town,Post code,Sort code,Account No,Status\n\
         V1,Acme  Ltd,\"Acme Tools; Acme, Inc.\",n/a,a@example.com,\"Unit 1,\n2 Mill Lane\",Exton,E1 1AA,00-00-01,'01000101,On hold\n",
    );

    assert_eq!((supplier.line, supplier.name.as_str(), supplier.status), (2, "Acme Ltd", Status::Blocked));
    assert_eq!(supplier.aliases, ["Acme Tools", "Acme, Inc."]);
    assert_eq!(supplier.accounts, ["00-00-01 01000101"]);
    assert_eq!(supplier.address.unwrap(), "Unit 1, 2 Mill Lane, Exton, E1 1AA");
}

#[test]
fn an_alias_is_not_cut_at_a_line_break_or_an_entity() {
    let supplier = only("Account holder,Alias,DBA\nAcme,\"Acme Tools\nLtd\",Coyote &amp; Sons\n");

    assert_eq!(supplier.aliases, ["Acme Tools Ltd", "Coyote &amp; Sons"]);
}

#[test]
fn headers_are_known_in_other_languages() {
    let supplier = only(&format!(
        "Lieferant;Kontoinhaber;Straße;PLZ;Ort;IBAN;BIC;Gesperrt\nMüller GmbH;H. Müller;Weg 1;01067;Dresden;{IBAN};COBADEFF;ja\n"
    ));

    assert_eq!((supplier.name.as_str(), supplier.status), ("Müller GmbH", Status::Blocked));
    assert_eq!(
        (supplier.accounts, supplier.address.unwrap()),
        (vec![IBAN.into()], "Weg 1, 01067, Dresden".into())
    );
}

#[test]
fn an_iban_is_read_in_place_of_an_account_number() {
    let file = format!(
        "Name,Routing number,Account number,IBAN\nA,021000021,12345678,\nB,,,{IBAN}\nC,37040044,532013000,{IBAN}\n"
    );

    assert_eq!(accounts(&read(&file)), ["021000021 12345678", IBAN, IBAN]);
    assert_eq!(accounts(&read_with(&file, &[("account", "")])), ["", "", ""]);
}

#[test]
fn a_suppliers_code_in_the_books_is_no_bank_account() {
    let list = read("Account,Name\nACME001,Acme Ltd\n70002,Bell plc\n");

    assert_eq!(accounts(&list), ["", ""]);
    assert!(list.notices[0].contains("is not read as a bank account"), "{:?}", list.notices);
    assert_eq!(only(&format!("Account,Name,IBAN\n70001,Acme Ltd,{IBAN}\n")).accounts, [IBAN]);
    assert_eq!(
        only("Account No,Name,Sort code,Bank A/C\n70001,Acme,00-00-01,10000101\n").accounts,
        ["00-00-01 10000101"]
    );
    assert_eq!(accounts(&read_with("Account,Name\n70002,Bell\n", &[("account", "Account")])), ["70002"]);
}

#[test]
fn a_cell_holds_no_account_or_several() {
    let list = read(&format!(
        "Name,Bank account\nA,n/a\nB,Cheque\nC,00000000\nD,\"{IBAN}, {OTHER_IBAN}\"\nE,\"00-00-01, 10000101\"\nF,10000101; 10000202\n"
    ));

    let both = format!("{IBAN} + {OTHER_IBAN}");
    assert_eq!(accounts(&list), ["", "", "", &both, "00-00-01, 10000101", "10000101 + 10000202"]);
}

#[test]
fn a_status_is_read_as_its_header_asks() {
    use Status::{Active, Blocked, Inactive};
    for (header, cell, status) in [
        ("Status", "Active", Active),
        ("Supplier status", "Not active", Inactive),
        ("Status", "Archived", Inactive),
        ("Status", "Hold lifted", Active),
        ("Status", "Active - cleared", Active),
        ("Status", "No longer on hold", Active),
        ("Status", "Hold not lifted", Blocked),
        ("Status", "On hold - do not pay", Blocked),
        ("Status", "Closed - no longer trading", Inactive),
        ("Blocked", "✓", Blocked),
        ("Blocked", "-", Active),
        ("Active", "✓", Active),
        ("Status", "Do not pay", Blocked),
        ("Active", "No", Inactive),
        ("Is active", "TRUE", Active),
        ("Inactive", "Y", Inactive),
        ("Blocked", "Payment", Blocked),
        ("Payment block", "0", Active),
        ("On hold?", "", Active),
        ("VAT status", "Inactive", Active),
    ] {
        assert_eq!(only(&format!("Name,{header}\nAcme,{cell}\n")).status, status, "{header}: {cell}");
    }
    assert_eq!(only("Name,Status,On hold\nAcme,Active,yes\n").status, Blocked);
    assert_eq!(
        read("Name,Status\nAcme,7\n").notices,
        ["line 2: read as active, though \"Status\" (column 2) says \"7\""]
    );
}

#[test]
fn titles_repeated_headers_and_footers_are_no_suppliers() {
    let list = read(&format!(
        "Supplier list,Page 1\nCompany,Example Ltd\nAs of today\nName,IBAN\nTotal,{IBAN}\nName,IBAN\nTotal Produce,\n,\nTotal: 2 suppliers,\n"
    ));

    assert_eq!(names(&list), ["Total", "Total Produce"]);
    assert_eq!(Vec::from_iter(list.skipped.iter().map(|row| row.line)), [1, 2, 3, 6, 9]);
    assert_eq!(names(&read("Supplier list\nName\nAcme\nSupplier 2\n")), ["Acme", "Supplier 2"]);
}

#[test]
fn columns_are_mapped_by_header_or_by_number() {
    let with_header = format!("Who,IBAN,Where\nAcme,{IBAN},Exton\n");
    for column in ["Who", "1"] {
        let list = read_with(&with_header, &[("payee", column), ("address", "Where")]);
        assert_eq!((names(&list), accounts(&list)), (vec!["Acme"], vec![IBAN.into()]));
        assert_eq!(list.suppliers[0].address.as_deref(), Some("Exton"));
    }
    let without = read_with(&format!("Acme,{IBAN}\nBell,{OTHER_IBAN}\n"), &[("name", "1"), ("account", "2")]);
    assert_eq!(accounts(&without), [IBAN, OTHER_IBAN]);
}

#[test]
fn a_workbook_keeps_the_zeros_that_it_shows() {
    let file = workbook(&[
        ("Notes", "Exported today"),
        ("Suppliers", "Name|Sort code|Account no\nAcme|00-00-01|%1000101"),
    ]);

    assert_eq!(accounts(&suppliers::read(&file, &Options::default()).unwrap()), ["00-00-01 01000101"]);
}

#[test]
fn doubtful_accounts_get_a_notice() {
    let short =
        read("Name,Sort code,Account no\nA,00-00-01,10000101\nB,00-00-02,10000202\nC,00-00-03,1000303\n");
    let mistyped = read("Name,IBAN\nA,DE88370400440532013000\n");

    assert!(short.notices[0].starts_with("line 4: ") && short.notices[0].contains("leading zeros"));
    assert!(only("Vendor,Account #\nAcme,884422113\n").notices[0].contains("an account of the books"));
    assert_eq!(mistyped.notices, ["line 2: the account fails its check digits"]);
}

#[test]
fn bad_input_names_its_line_and_cause() {
    let long = format!("{},10000101", "x".repeat(5000));
    for (row, cause) in [
        ("Acme, Ltd,10000101", "a separator lacks quotes"),
        (",10000101", "an account and no name"),
        ("Acme,1.00001E+11", "rounded by a spreadsheet"),
        ("Acme,ask Ana", "has no number in it"),
        ("Acme,1234; 10000101", "may be several accounts"),
        ("Ac\0me,10000101", "NUL"),
        (&long, "longer than 4096 bytes"),
    ] {
        let file = format!("Name,Bank account\nBell,10000202\n{row}\n");
        let message = error(&file);
        assert!(message.starts_with("line 3: ") && message.contains(cause), "{message}");
        let mut lenient = Options::default();
        lenient.skip_invalid = true;
        let list = suppliers::read(file.as_bytes(), &lenient).unwrap();
        assert_eq!((names(&list), list.skipped[0].line), (vec!["Bell"], 3));
    }
    assert!(error("Name,IBAN\n").contains("no row below it has a supplier"));
    assert!(error("Foo,Bar\nx,y\n").contains("--map name=COLUMN"));
    assert!(error(&format!("Name,IBAN 1,IBAN 2\nA,{IBAN},{OTHER_IBAN}\n")).contains("could be in any of"));
}
