//! Payment lists: the totals are the payments' sums, and no row or identity is used twice. Read as a supplier
//! list, the same file uses no row twice either, and gives no blank name or account.
#![no_main]

use std::collections::{BTreeMap, BTreeSet};

use countersign::{
    Decimal,
    files::{
        list::{self, Credits, Field, List, Options},
        suppliers::{self, SupplierList},
    },
};
use countersign_fuzz::{COLUMNS, CURRENCIES, Choices, DATES, DECIMALS, ENCODINGS, SHEETS, packed};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((choices, file)) = Choices::split_off(input) else { return };
    let (file, options) = (packed(file), options(choices));
    match list::read(&file, &options) {
        Ok(list) => check(&list),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
    match suppliers::read(&file, &for_suppliers(options)) {
        Ok(list) => check_suppliers(&list),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});

fn options(mut choices: Choices) -> Options {
    let mut options = Options::default();
    options.currency = choices.one_of(&CURRENCIES).parse().ok();
    options.credits = choices.maybe(&[Credits::Net, Credits::NetByPayee, Credits::Skip]);
    options.skip_invalid = choices.flag();
    options.decimal = choices.maybe(&DECIMALS);
    options.dates = choices.maybe(&DATES);
    options.sheet = choices.maybe(&SHEETS).map(Into::into);
    options.encoding = choices.maybe(&ENCODINGS).map(Into::into);
    options.labels.extend(choices.maybe(&COLUMNS).map(|column| ("label".to_owned(), column.to_owned())));
    for field in [Field::Amount, Field::Payee, Field::Account, Field::Reference, Field::Date, Field::Currency]
    {
        options.map.extend(choices.maybe(&COLUMNS).map(|column| (field, column.to_owned())));
    }
    options
}

fn for_suppliers(list: Options) -> suppliers::Options {
    let mut options = suppliers::Options::default();
    (options.skip_invalid, options.sheet, options.encoding) = (list.skip_invalid, list.sheet, list.encoding);
    let shared = |(field, column): (Field, String)| {
        Some((field.to_string().parse::<suppliers::Field>().ok()?, column))
    };
    options.map = list.map.into_iter().filter_map(shared).collect();
    options
}

fn check_suppliers(list: &SupplierList) {
    let mut lines = BTreeSet::new();
    for supplier in &list.suppliers {
        let mut texts = [&supplier.name].into_iter().chain(&supplier.aliases).chain(&supplier.accounts);
        assert!(lines.insert(supplier.line) && texts.all(|text| !text.is_empty()));
    }
    assert!(list.skipped.iter().all(|row| lines.insert(row.line)));
}

fn check(list: &List) {
    let (mut totals, mut lines, mut identities) = (BTreeMap::new(), BTreeSet::new(), BTreeSet::new());
    for payment in &list.payments {
        assert!(payment.amount.amount() > Decimal::ZERO && !payment.payee.is_empty());
        assert!(identities.insert(payment.identity));
        assert!(payment.lines().all(|line| lines.insert(line)));
        assert_eq!(payment.source().len(), payment.lines().count());
        assert!(payment.labels().values().all(|value| !value.is_empty()));
        *totals.entry(payment.amount.currency()).or_insert(Decimal::ZERO) += payment.amount.amount();
    }
    assert_eq!(totals, list.totals);
    assert!(list.skipped.iter().all(|row| lines.insert(row.line)));
    assert!(!list.layout.to_string().is_empty());
}
