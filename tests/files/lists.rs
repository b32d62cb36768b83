//! Payment lists, as people save them.

use std::path::PathBuf;

use countersign::files::list::{self, Credits, Field, List, Options};
use countersign::files::{DateOrder, DecimalMark, Format};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::xlsx::workbook;

pub fn pounds() -> Options {
    pounds_and(|_| {})
}

pub fn pounds_and(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    options.currency = Some("GBP".parse().unwrap());
    change(&mut options);
    options
}

pub fn mapping(pairs: &[(Field, &str)]) -> Options {
    pounds_and(|options| options.map = pairs.iter().map(|&(field, name)| (field, name.into())).collect())
}

#[track_caller]
pub fn read(file: impl AsRef<[u8]>, options: &Options) -> List {
    list::read(file.as_ref(), options).unwrap()
}

#[track_caller]
pub fn assert_refused(file: impl AsRef<[u8]>, options: &Options, phrases: &[&str]) {
    let message = list::read(file.as_ref(), options).unwrap_err().to_string();
    for phrase in phrases {
        assert!(message.contains(phrase), "{message:?} should say {phrase:?}");
    }
}

pub fn paid(list: &List) -> Vec<String> {
    list.payments
        .iter()
        .map(|p| format!("{} {} {}", p.payee, p.amount.amount(), p.amount.currency()))
        .collect()
}

pub fn skipped(list: &List) -> Vec<(u32, &str)> {
    list.skipped.iter().map(|row| (row.line, row.reason.as_str())).collect()
}

pub fn identities(list: &List) -> Vec<String> {
    list.payments.iter().map(|payment| payment.identity.to_string()).collect()
}

const RUN: &str = "Supplier,Invoice No,Date,Amount\n\
    Café Noël,004711,31/01/2024,\"1,234.50\"\n\
    \"Acme, Ltd\",A-2,01/02/2024,20\n\
    \"Acme, Ltd\",A-2,01/02/2024,20\n";

#[test]
fn a_list_is_read_past_its_titles_notes_and_total() {
    let file = "Payment run, week 5\r\n\r\nSupplier,IBAN,Invoice,Paid date,Amount (£),Memo,Team\r\n\
        Acme,GB33BUKB20201555555555,A-1,31-Jan-24,\" 1,250.00 \",\"Desks,\r\n\"\"oak\"\"\",it\r\n\
        Bell,,B-1,31-Jan-24, - ,,\r\n,,,,,,\r\nCole,,C-1,31-Jan-24,,,\r\n,,,TOTAL,\"1,250.00\",,\r\nChecked by AB\r\n";
    let mut options = Options::default();
    options.labels.insert("cost_centre".into(), "team".into());

    let list = read(file, &options);

    let [payment] = &list.payments[..] else { panic!("{list:?}") };
    assert_eq!(paid(&list), ["Acme 1250.00 GBP"]);
    assert_eq!(payment.line(), 4);
    assert_eq!(payment.account.as_deref(), Some("GB33BUKB20201555555555"));
    assert_eq!(payment.reference.as_deref(), Some("A-1"));
    assert_eq!(payment.date, "2024-01-31".parse().ok());
    assert_eq!(payment.reason.as_deref(), Some("Desks,\n\"oak\""));
    assert_eq!(json!(payment.labels()), json!({"cost_centre": "it"}));
    assert_eq!(payment.source()[0]["Amount (£)"], "1,250.00");
    assert_eq!(list.skipped.iter().map(|row| row.line).collect::<Vec<_>>(), [1, 6, 8, 9, 10]);
    assert_eq!(list.notices, [""; 0]);
    assert!(list.layout.to_string().contains("amount     \"Amount (£)\" (column 5), decimal point"));
}

#[test]
fn a_copy_saved_in_another_way_has_the_same_payments() {
    let french = "sep=;\rMontant;Date;N° de facture;Fournisseur\r1 234,5;31.01.24;4711;CAFÉ  NOËL\r\
        20,00;01.02.24;a-2;Acme, Ltd\r20,00;01.02.24;a-2;Acme, Ltd";
    let american = "\u{FEFF}Vendor\tInvoice #\tDate\tAmount\nCafé Noël\t4711.0\t1/31/2024\t£1234.5\n\
        Acme, Ltd\tA-2\t2/1/2024\t£20\nAcme, Ltd\tA-2\t2/1/2024\t£20\n";
    let sheet = "Supplier|Invoice No|Date|Amount\nCafé Noël|#4711|@45322|#1234.5000000000002\n\
        Acme, Ltd|A-2|@45323|#20\nAcme, Ltd|A-2|1 Feb 2024|20.00";
    let copies: [Vec<u8>; 6] = [
        french.chars().map(|c| u8::try_from(c).unwrap()).collect(),
        american.into(),
        american.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        RUN.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        RUN.replace(",\"", ", \"").into(),
        workbook(&[("Notes", "Ask AB"), ("Run", sheet)]),
    ];

    let original = identities(&read(RUN, &pounds()));

    for copy in copies {
        assert_eq!(identities(&read(&copy, &pounds())), original, "{}", String::from_utf8_lossy(&copy));
    }
}

#[test]
fn identities_never_change() {
    assert_eq!(
        identities(&read(RUN, &pounds()))[0],
        "c907289fcf54267c601ac40cee872ec2fc190604ee59b857efbcc18129d5e2cd"
    );
}

#[test]
fn a_corrected_row_is_another_payment_and_the_others_are_not() {
    let before = identities(&read(RUN, &pounds()));
    for (old, new) in [("1,234.50", "1,243.50"), ("31/01", "30/01"), ("004711", "004712"), ("Noël", "Noé")]
    {
        let after = identities(&read(RUN.replace(old, new), &pounds()));

        assert_ne!(after[0], before[0]);
        assert_eq!(after[1..], before[1..]);
    }
}

#[test]
fn an_invoice_of_22_equal_lines_is_22_payments_and_one_notice() {
    let list = read(format!("Payee,Reference,Amount\n{}", "Acme,A-1,662.60\n".repeat(22)), &pounds());

    assert_eq!(identities(&list).into_iter().collect::<std::collections::BTreeSet<_>>().len(), 22);
    let notice = "lines 2, 3, 4, 5, 6 and 17 more: 22 equal rows of 662.60 GBP to \"Acme\"; every one counts";
    assert_eq!(list.notices, [notice]);
}

const WITH_CREDITS: &str = "Payee,Reference,Amount\nAcme,A-1,100.00\nBell,B-1,40\nACME ,a-1,(30.00)\n\
    Bell,B-1,40-\nCole,C-9,5.00 CR\n";

#[test]
fn credits_stop_a_list_until_someone_chooses() {
    assert_refused(WITH_CREDITS, &pounds_and(|o| o.skip_invalid = true), &["line 4", "(30.00)", "--credits"]);
}

#[test]
fn netted_credits_reduce_their_own_invoices() {
    let list = read(WITH_CREDITS, &pounds_and(|o| o.credits = Some(Credits::Net)));

    assert_eq!(paid(&list), ["Acme 70.00 GBP"]);
    assert_eq!(list.payments[0].lines().collect::<Vec<_>>(), [2, 4]);
    assert_eq!(list.skipped.iter().map(|row| row.line).collect::<Vec<_>>(), [3, 5, 6]);
    assert_eq!(list.notices, ["credits of 5.00 GBP are not set against any payment"]);
}

#[test]
fn skipped_credits_are_listed_and_summed() {
    let list = read(WITH_CREDITS, &pounds_and(|o| o.credits = Some(Credits::Skip)));

    assert_eq!(paid(&list), ["Acme 100.00 GBP", "Bell 40.00 GBP"]);
    assert_eq!(list.skipped.len(), 3);
    assert_eq!(list.notices, ["credits of 75.00 GBP are not set against any payment"]);
}

#[test]
fn rows_with_different_accounts_are_not_netted() {
    let file =
        "Payee,Reference,Account,Amount\nAcme,A-1,,9\nAcme,A-1,11 22,9\nAcme,A-1,1122,9\nAcme,A-1,3344,-1\n";

    assert_refused(file, &pounds_and(|o| o.credits = Some(Credits::Net)), &["line 5", "3344", "line 3"]);
}

#[test]
fn a_decimal_mark_is_proved_or_asked_for() {
    let file = "Payee;Amount\nAcme;1.234\nBell;7\n";

    assert_refused(file, &pounds(), &["line 2", "\"1.234\"", "--decimal comma"]);
    assert_eq!(
        paid(&read(file, &pounds_and(|o| o.decimal = Some(DecimalMark::Comma))))[0],
        "Acme 1234.00 GBP"
    );
    assert_eq!(paid(&read(format!("{file}Cole;0,5"), &pounds()))[0], "Acme 1234.00 GBP");
    assert_refused(format!("{file}Cole;0,5\nDale;0.5"), &pounds(), &["line 4", "line 5", "--decimal"]);
    assert_refused("Payee;Amount\nAcme;1.500\nBell;12.50\n", &pounds(), &["line 2", "--decimal"]);
}

#[test]
fn a_date_order_is_proved_or_asked_for() {
    let file = "Payee,Date,Amount\nAcme,03/04/2024,5\n";
    let date = |list: List| list.payments[0].date.unwrap().to_string();

    assert_refused(file, &pounds(), &["line 2", "03/04/2024", "--dates dmy"]);
    assert_eq!(date(read(file, &pounds_and(|o| o.dates = Some(DateOrder::MonthFirst)))), "2024-03-04");
    assert_eq!(date(read(format!("{file}Bell,13/04/2024,5"), &pounds())), "2024-04-03");
    assert_refused(format!("{file}Bell,13/04/2024,5\nCole,04/13/2024,5"), &pounds(), &["line 3", "line 4"]);
}

#[test]
fn a_date_that_names_no_day_still_tells_rows_apart() {
    let rent = |month| read(format!("Payee,Date,Amount\nAcme,{month} 2024,5\n"), &pounds());

    assert_ne!(identities(&rent("June")), identities(&rent("July")));
    assert_eq!(rent("June").notices, ["line 2: the date cannot be read, so the payment has none"]);
}

#[test]
fn two_amount_columns_need_a_choice() {
    let file = "Supplier ID,Supplier,Net,VAT amount,Total\n7,Acme,100,20,120\n";

    assert_refused(file, &pounds(), &["\"Net\" (column 3), \"Total\" (column 5)", "--map amount="]);
    assert_eq!(paid(&read(file, &mapping(&[(Field::Amount, "total")]))), ["Acme 120.00 GBP"]);
    assert_eq!(paid(&read(file, &mapping(&[(Field::Amount, "3")]))), ["Acme 100.00 GBP"]);
    assert_refused(file, &mapping(&[(Field::Amount, "Gross")]), &["\"Gross\"", "\"Total\" (column 5)"]);
}

#[test]
fn headers_are_known_in_six_languages() {
    for header in [
        "SupplierName;invoice_no;Date of Payment;Amount",
        "Nom du bénéficiaire;Référence;Date de paiement;Montant TTC",
        "Zahlungsempfänger;Rechnungs-Nr.;Buchungsdatum;Rechnungsbetrag",
        "Proveedor;Nº de factura;Fecha de pago;Importe",
        "Naam leverancier;Factuurnummer;Datum;Bedrag incl. btw",
        "Fornitore;Numero fattura;Data;Importo",
    ] {
        let list = read(format!("{header}\nAcme;A-1;2024-01-31;5\n"), &pounds());

        let columns: Vec<_> =
            list.layout.columns.iter().map(|(&field, column)| (field, column.number)).collect();
        assert_eq!(columns, [(Field::Amount, 4), (Field::Payee, 1), (Field::Reference, 2), (Field::Date, 3)]);
    }
}

#[test]
fn columns_given_by_number_need_no_known_header_and_no_header_at_all() {
    let by_number = mapping(&[(Field::Payee, "1"), (Field::Amount, "2")]);

    assert_refused("Odbiorca;Kwota\nAcme;5\n", &pounds(), &["\"Kwota\" (column 2)", "--map amount="]);
    for file in ["Odbiorca;Kwota\nAcme;5\nBell;6,5\n", "Acme;5\nBell;6,5\n", "Week 5\nAcme,5\nBell,6.5\n"] {
        assert_eq!(paid(&read(file, &by_number)), ["Acme 5.00 GBP", "Bell 6.50 GBP"]);
    }
}

#[test]
fn an_unreadable_amount_stops_the_list_and_is_never_rounded() {
    for amount in ["12.345", "0.001", "about 12", "#REF!", "12k"] {
        let file = format!("Payee,Amount\nAcme,1.50\nBell,{amount}\n");

        assert_refused(&file, &pounds(), &["line 3", amount, "--skip-invalid"]);
        let list = read(&file, &pounds_and(|o| o.skip_invalid = true));
        assert_eq!((paid(&list), list.skipped[0].line), (vec!["Acme 1.50 GBP".into()], 3));
    }
}

#[test]
fn the_currency_comes_from_the_file_and_may_not_be_contradicted() {
    let none = Options::default();
    let skipping = pounds_and(|o| o.skip_invalid = true);
    let mixed = read("Payee,Amount,Currency\nAcme,$5,usd\nBell,700,JPY\nCole,€1,\n", &none);

    assert_eq!(paid(&mixed), ["Acme 5.00 USD", "Bell 700 JPY", "Cole 1.00 EUR"]);
    assert_refused("Payee,Amount\nAcme,$5\n", &none, &["line 2", "--currency"]);
    assert_refused("Payee,Amount\nAcme,$5\n", &skipping, &["\"$5\" contradicts the currency GBP"]);
    assert_refused("Payee,Amount (EUR)\nAcme,5\n", &skipping, &["\"Amount (EUR)\" contradicts"]);
    assert_refused("Payee,Amount (£),Currency\nAcme,5,USD\n", &none, &["contradicts the currency USD"]);
}

#[test]
fn amounts_in_thousands_are_refused() {
    assert_refused("Payee,Amount (£'000)\nAcme,5\n", &pounds(), &["line 1", "whole units"]);
    assert_refused("Payee,Amount\n,£000\nAcme,5\n", &pounds(), &["line 2", "whole units"]);
    assert_eq!(paid(&read("Payee,\"Amount over £25,000\"\nAcme,5\n", &pounds())), ["Acme 5.00 GBP"]);
}

#[test]
fn totals_are_told_from_suppliers_called_total() {
    let file = "Supplier,Date,Amount\nAcme,2024-01-31,10\nAcme,2024-01-31,20\nAcme Total,,30\n\
        Total Produce Plc,,30\nTOTAL,2024-01-31,7\nSubtotal,,37\nGrand total:,,67\n";

    let list = read(file, &pounds());

    assert_eq!(paid(&list)[2..], ["Total Produce Plc 30.00 GBP", "TOTAL 7.00 GBP"]);
    assert_eq!(skipped(&list), [(4, "a total"), (7, "a total"), (8, "a total")]);
    assert_eq!(list.notices, ["line 6: read as a payment, though the payee's name suggests a total"]);
}

#[test]
fn a_row_that_could_be_a_total_or_a_payee_never_passes_in_silence() {
    let after_acme = |row: &str| format!("Payee,Date,Amount\nAcme,2024-01-31,10\n{row}\n");

    assert_refused(after_acme("Acme Total,,12"), &pounds(), &["line 3", "a payee or a total"]);
    assert_refused(after_acme("Total,2024-01-31,10"), &pounds(), &["line 3", "a payee or a total"]);
    let dated = read(after_acme("Acme Total,2024-01-31,10"), &pounds());
    assert_eq!(dated.notices, ["line 3: read as a payment, though the payee's name suggests a total"]);
    assert!(
        read(after_acme("Total Gas,,10"), &pounds()).notices[0].starts_with("line 3: skipped as a total")
    );
}

#[test]
fn a_total_that_the_rows_do_not_give_is_a_notice() {
    let list = read("Payee,Amount\nAcme,10.25\nBell,20\nTotal,35.25\n", &pounds());

    assert_eq!(list.payments.len(), 2);
    assert_eq!(list.notices, ["line 4: the stated total is 35.25, but the rows add up to 30.25"]);
}

#[test]
fn a_row_that_slipped_out_of_its_columns_is_not_misread() {
    for file in [
        "Payee,Amount\nAcme,1,250.00\n",
        "Payee,Amount,\nAcme,1,250.00\n",
        "Payee,Amount,Memo\nAcme,1,250.00,\n",
        "Payee,Invoice,Amount,Memo\nAcme, Ltd,1001,5,\nBell,1002,6,\n",
    ] {
        assert_refused(file, &pounds(), &["line 2", "more cells than the header"]);
    }
}

#[test]
fn a_stray_quotation_mark_swallows_no_payments() {
    assert_refused("Payee,Amount\n\"Acme,5\nBell,6\n", &pounds(), &["line 2", "quotation mark"]);
    assert_refused("Payee,Amount\n\"Acme,5\n\"Bell\",6\n", &pounds(), &["line 2", "quotation mark"]);
    assert_eq!(paid(&read("Payee,Amount\n\"Acme\" Ltd,5\n", &pounds())), ["\"Acme\" Ltd 5.00 GBP"]);
}

#[test]
fn a_repeated_header_is_skipped_and_a_different_one_is_refused() {
    let page = "Payee,Invoice,Amount\nAcme,1,5\n";

    assert_eq!(skipped(&read(page.repeat(2), &pounds())), [(3, "the header again")]);
    let skipping = pounds_and(|o| o.skip_invalid = true);
    assert_refused(
        format!("{page}Payee,Amount,Invoice\nBell,6,1002\n"),
        &skipping,
        &["line 3", "another table"],
    );
}

#[test]
fn what_may_cost_money_is_a_notice() {
    let list = read("Payee,Amount,Type\nAcme,5,Credit note\n,9,Invoice\nBell,6,Invoice\nCole,12", &pounds());

    assert_eq!(list.notices.len(), 3);
    for (notice, start) in
        list.notices.iter().zip(["line 3: an amount", "line 2: read as", "line 5: the file ends"])
    {
        assert!(notice.starts_with(start), "{notice}");
    }
}

#[test]
fn a_suppliers_number_is_not_taken_for_its_name() {
    let list = read("Supplier,Supplier(T),Amount\n202007,Acme,5\n", &pounds());

    assert_eq!(paid(&list), ["Acme 5.00 GBP"]);
}

#[test]
fn a_failed_export_is_an_error_and_not_an_empty_run() {
    assert_refused("\n,,\n", &pounds(), &["empty"]);
    assert_refused("Payee,Amount\n", &pounds(), &["no rows"]);
    assert_refused("Payee,Amount\n,5\n,6\n", &pounds(), &["the payee column is empty"]);
    assert_refused(&workbook(&[("Run", "Payee|Amount")])[..200], &pounds(), &["XLSX"]);
}

#[test]
fn damaged_files_never_panic_or_put_control_characters_in_a_message() {
    const DEBRIS: [&str; 14] =
        ["\"", ",", ";", "\n", "\r", "\0", "\x1B", "-", ".", "9", "e", "£", ":", "Total"];
    let mut random = StdRng::seed_from_u64(1);
    let options = pounds_and(|o| (o.skip_invalid, o.credits) = (true, Some(Credits::Net)));
    for _ in 0..500 {
        let mut file = RUN.as_bytes().to_vec();
        for _ in 0..4 {
            let at = random.random_range(0..file.len() - 1);
            file.splice(
                at..at + random.random_range(0..2),
                DEBRIS[random.random_range(0..DEBRIS.len())].bytes(),
            );
        }

        let messages = match list::read(&file, &options) {
            Ok(list) => list.skipped.into_iter().map(|row| row.reason).chain(list.notices).collect(),
            Err(error) => error.to_string(),
        };

        assert!(!messages.contains(char::is_control), "{messages:?}");
    }
}

#[test]
#[ignore = "needs the public data set"]
fn published_lists_give_their_known_figures() {
    let folder =
        PathBuf::from(std::env::var_os("COUNTERSIGN_TEST_DATA").expect("COUNTERSIGN_TEST_DATA is set"));
    let load = |name: &str| std::fs::read(folder.join("payments").join(name)).unwrap();
    let expected: Value = serde_json::from_slice(&load("expected.json")).unwrap();
    let files = expected["files"].as_object().unwrap();
    assert!(!files.is_empty());
    for (name, known) in files {
        let mut options = pounds_and(|o| o.credits = Some(Credits::Skip));
        options.currency = Some(known["currency"].as_str().unwrap().parse().unwrap());
        if known["lines_with_unreadable_amount"] != json!([]) {
            assert_refused(load(name), &options, &["could be in any of"]);
            options
                .map
                .insert(Field::Amount, known["columns"]["amount"].as_str().unwrap().replace('\n', " "));
            assert_refused(
                load(name),
                &options,
                &[&format!("line {}", known["lines_with_unreadable_amount"][0])],
            );
            options.skip_invalid = true;
        }

        let list = read(load(name), &options);

        assert_eq!(known["positive_rows"], list.payments.len(), "{name}");
        assert_eq!(known["sum_positive"], list.totals[&options.currency.unwrap()].to_string(), "{name}");
        assert_eq!(known["header_line"], json!(list.layout.header_line), "{name}");
        if let Format::Text { encoding, .. } = list.layout.format {
            assert_eq!(
                known["encoding"].as_str().unwrap().replace("ascii", "utf-8"),
                encoding.to_lowercase()
            );
        }
        assert_eq!(known["sha256"], list.sha256, "{name}");
        for (field, header) in known["columns"].as_object().unwrap() {
            let chosen =
                list.layout.columns.get(&field.parse().unwrap()).map(|column| column.header.as_str());
            assert_eq!(chosen, header.as_str().map(str::trim), "{name}");
        }
        assert!(
            list.payments.iter().all(|p| p.date.is_some() == known["columns"]["date"].is_string()),
            "{name}"
        );
        assert!(list.notices.iter().all(|n| n.contains("equal rows") || n.starts_with("credits")), "{name}");
    }
}
