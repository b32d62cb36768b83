//! Bank statements: transactions add up to their entry, and entries to the totals.
#![no_main]

use countersign::{
    Decimal,
    files::statement::{self, Debits, Field, Options, Side, Statement},
};
use countersign_fuzz::{COLUMNS, CURRENCIES, Choices, DATES, DECIMALS, ENCODINGS, SHEETS, packed};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((choices, file)) = Choices::split_off(input) else { return };
    let options = options(choices);
    match statement::read(&packed(file), &options) {
        Ok(statement) => check(&statement, &options),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});

fn options(mut choices: Choices) -> Options {
    let mut options = Options::default();
    options.currency = choices.one_of(&CURRENCIES).parse().ok();
    options.debits = choices.maybe(&[Debits::Negative, Debits::Positive]);
    options.decimal = choices.maybe(&DECIMALS);
    options.dates = choices.maybe(&DATES);
    options.from = choices.flag().then(|| "2027-01-01".parse().unwrap());
    options.to = choices.flag().then(|| "2027-01-31".parse().unwrap());
    options.sheet = choices.maybe(&SHEETS).map(Into::into);
    options.encoding = choices.maybe(&ENCODINGS).map(Into::into);
    for field in [Field::Date, Field::Amount, Field::Debit, Field::Credit, Field::Side, Field::Balance] {
        options.map.extend(choices.maybe(&COLUMNS).map(|column| (field, column.to_owned())));
    }
    options
}

fn check(statement: &Statement, options: &Options) {
    let signed = |side: Side, amount: Decimal| if side == Side::Debit { -amount } else { amount };
    for entry in &statement.entries {
        assert!(entry.amount >= Decimal::ZERO && entry.amount.scale() == entry.currency.minor_units());
        let parts: Decimal = entry.transactions.iter().map(|part| signed(part.side, part.amount)).sum();
        assert_eq!(parts, signed(entry.side, entry.amount));
        let period = statement.periods[&entry.currency];
        assert!(period.contains(entry.date) || options.from.or(options.to).is_some());
    }
    for side in [Side::Debit, Side::Credit] {
        let amounts = statement.entries.iter().filter(|entry| entry.side == side).map(|entry| entry.amount);
        assert_eq!(amounts.sum::<Decimal>(), statement.totals(side).into_values().sum::<Decimal>());
    }
    assert!(statement.balances_add_up != Some(false) || !statement.gaps.is_empty());
}
