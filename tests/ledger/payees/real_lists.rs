//! How many planted duplicates and changed accounts are warned of in real payment lists, and how many other rows are.
//!
//! The lists have no accounts, so each supplier gets one.

use std::{collections::HashMap, fs, path::PathBuf};

use chrono::Datelike;
use countersign::{
    Request,
    client::Client,
    files::list::{self, Credits, Field},
    payments::import::{Import, ImportOptions},
};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use crate::{office::Office, story::filter};

const PLANTED: usize = 100;

#[derive(Clone)]
struct Row {
    week: usize,
    payee: String,
    reference: Option<String>,
    amount: String,
    account: Option<u32>,
    is_planted: bool,
}

/// As the first release compared names and references.
fn plain(text: &str) -> String {
    text.to_lowercase().split_whitespace().collect()
}

/// Some lists have one supplier with and without its legal form.
fn supplier(name: &str) -> String {
    plain(name).trim_end_matches("ltd").trim_end_matches("limited").into()
}

/// A row's week is that of its date or, in a list with none, its quarter of the list.
fn read(file: &std::path::Path) -> Vec<Row> {
    let mut options = list::Options::default();
    (options.currency, options.credits) = (Some("GBP".parse().unwrap()), Some(Credits::Skip));
    if file.to_str().unwrap().contains("fr-sarthe") {
        (options.map, options.skip_invalid) = ([(Field::Amount, "5".into())].into(), true);
    }
    let (payments, mut accounts) =
        (list::read(&fs::read(file).unwrap(), &options).unwrap().payments, HashMap::new());
    let row = |(nth, payment): (usize, &list::Payment)| {
        let next = 10_000_000 + accounts.len() as u32;
        Row {
            week: payment.date.map_or(4 * nth / payments.len(), |date| (date.day0() as usize / 7).min(3)),
            payee: payment.payee.clone(),
            reference: payment.reference.clone(),
            amount: payment.amount.amount().to_string(),
            account: Some(*accounts.entry(supplier(&payment.payee)).or_insert(next)),
            is_planted: false,
        }
    };
    payments.iter().enumerate().map(row).collect()
}

fn respelt_name(name: &str, rng: &mut StdRng) -> String {
    let name = name.to_uppercase();
    let ways = [
        format!("{name}."),
        format!("{name} Ltd"),
        format!("The {name}"),
        name.replacen(' ', ", ", 1),
        name.replacen(' ', "-", 1),
        name.replace(" LTD", " Limited"),
        name.replace(" LIMITED", ", Ltd."),
        name.replace(" LTD", "").replace(" LIMITED", "").replace(" PLC", ""),
        name.replace('&', " and "),
        name.replace(" AND ", " & "),
        name.replace(['\'', '(', ')', '.', ','], ""),
        name.replace(['É', 'È'], "E"),
    ];
    Vec::from_iter(ways.into_iter().filter(|way| plain(way) != plain(&name))).choose(rng).unwrap().clone()
}

fn respelt_reference(reference: &str, rng: &mut StdRng) -> String {
    let (prefix, number) = reference.split_at(reference.find(|c: char| c.is_ascii_digit()).unwrap_or(0));
    let middle = reference.char_indices().nth(reference.chars().count() / 2).map_or(0, |(at, _)| at);
    let ways = [
        format!("INV-{reference}"),
        format!("Invoice no. {reference}"),
        format!("#{reference}"),
        format!("{prefix}00{number}"),
        format!("{}/{}", &reference[..middle], &reference[middle..]),
        number.trim_start_matches('0').into(),
    ];
    Vec::from_iter(ways.into_iter().filter(|way| way != reference)).choose(rng).unwrap().clone()
}

/// A later week gets an earlier row again, respelt: half as a duplicate with no account to give it away, and half as
/// another invoice for another account. A row with no reference can only be the second.
fn plant(rows: &mut Vec<Row>, rng: &mut StdRng) {
    let early = Vec::from_iter(rows.iter().filter(|row| row.week < 3).cloned());
    for nth in 0..PLANTED as u32 {
        let row = early.choose(rng).unwrap().clone();
        let (week, payee) = (rng.random_range(row.week + 1..4), respelt_name(&row.payee, rng));
        let (reference, account) = match &row.reference {
            Some(reference) if nth % 2 == 0 => (respelt_reference(reference, rng), None),
            _ => (format!("X{nth}X"), Some(90_000_000 + nth)),
        };
        rows.push(Row { week, payee, reference: Some(reference), account, is_planted: true, ..row });
    }
}

/// Imports each week as a run, and gives each row's request.
async fn import(rows: &[Row]) -> HashMap<usize, Request> {
    let office = Office::open().await;
    for week in 0..4 {
        let mut file = String::from("Supplier,Invoice,Amount,Bank account,Date,Description\n");
        for (nth, row) in rows.iter().enumerate().filter(|(_, row)| row.week == week) {
            let [payee, reference] =
                [&row.payee, row.reference.as_deref().unwrap_or("")].map(|it| it.replace('"', "\"\""));
            let account = row.account.map(|number| format!("20-00-00 {number}")).unwrap_or_default();
            file += &format!(
                "\"{payee}\",\"{reference}\",{},{account},2027-01-{:02},row {nth}\n",
                row.amount,
                1 + 7 * week
            );
        }
        let mut options = ImportOptions::default();
        options.list.currency = Some("GBP".parse().unwrap());
        if file.lines().count() > 1 {
            Import::plan("week.csv", file.as_bytes(), options)
                .unwrap()
                .execute(&office.ana, |_| {})
                .await
                .unwrap();
        }
    }
    let mut requests = HashMap::new();
    let keep = |request: Request| {
        drop(requests.insert(request.reason.as_ref().unwrap()[4..].parse().unwrap(), request))
    };
    office.eva.list_pages(&filter(|_| {})).for_each(keep).await.unwrap();
    office.assert_sound().await;
    requests
}

#[tokio::test]
#[ignore = "needs the public data set"]
async fn planted_duplicates_and_changed_accounts_are_warned_of_and_few_other_rows_are() {
    let data =
        PathBuf::from(std::env::var_os("COUNTERSIGN_TEST_DATA").expect("COUNTERSIGN_TEST_DATA is set"));
    let mut files =
        Vec::from_iter(fs::read_dir(data.join("payments")).unwrap().map(|entry| entry.unwrap().path()));
    files.retain(|file| !file.ends_with("expected.json"));
    files.sort();
    assert_eq!(files.len(), 8);

    let mut failures = Vec::new();
    for file in files {
        let mut rows = read(&file);
        plant(&mut rows, &mut StdRng::seed_from_u64(16));
        let requests = import(&rows).await;
        assert_eq!(requests.len(), rows.len());

        let invoice = |row: &Row| Some((plain(&row.payee), plain(row.reference.as_ref()?)));
        let mut first_weeks = HashMap::new();
        for row in &rows {
            first_weeks
                .entry(invoice(row))
                .and_modify(|week: &mut usize| *week = row.week.min(*week))
                .or_insert(row.week);
        }
        let was_always_warned = |row: &Row| invoice(row).is_some() && first_weeks[&invoice(row)] < row.week;
        let warned = || {
            rows.iter().enumerate().filter(|(nth, _)| !requests[nth].warnings.is_empty()).map(|(_, row)| row)
        };
        let caught = warned().filter(|row| row.is_planted).count();
        let (needless, untouched) =
            (warned().filter(|row| !row.is_planted && !was_always_warned(row)).count(), rows.len() - PLANTED);
        let figures = format!(
            "{:?}: {caught} of {PLANTED} planted, {needless} of {untouched} others",
            file.file_name().unwrap()
        );
        println!("{figures}");
        for (_, row) in
            rows.iter().enumerate().filter(|(nth, row)| row.is_planted && requests[nth].warnings.is_empty())
        {
            println!("    missed {:?}, {:?}", row.payee, row.reference);
        }
        failures.extend((caught < 95 || needless * 50 >= untouched).then_some(figures));
    }
    assert_eq!(failures, [""; 0]);
}
