//! Which amounts and currencies are read, and how they are written.

use crate::domain::Money;

#[test]
fn an_amount_comes_back_with_the_decimals_of_its_currency() {
    for (amount, currency, written) in [
        ("250", "GBP", "250.00 GBP"),
        ("250", "ANG", "250.00 ANG"),
        ("250", "JPY", "250 JPY"),
        ("0.5", "KWD", "0.500 KWD"),
        ("007.1", "CLF", "7.1000 CLF"),
        (format!("{}7", "0".repeat(300_000)).as_str(), "GBP", "7.00 GBP"),
        ("999999999999999999.99", "USD", "999999999999999999.99 USD"),
    ] {
        assert_eq!(Money::parse(amount, currency).unwrap().to_string(), written);
    }
}

#[test]
fn anything_but_a_plain_positive_decimal_is_refused() {
    let too_long = "1".repeat(19);
    for amount in
        ["0", "0.00", "-5", "+5", "1.234", "1e3", "1,000", "1_0", " 5", "5.", ".5", "NaN", "", "٣", &too_long]
    {
        assert!(Money::parse(amount, "GBP").is_err(), "{amount}");
    }
    for currency in ["gbp", "XAU", "XXX", "HRK", "ZZZ", "£", ""] {
        assert!(Money::parse("5", currency).is_err(), "{currency}");
    }
}

#[test]
fn a_recorded_amount_is_read_without_the_currency_list() {
    assert_eq!("12.345 ZZZ".parse::<Money>().unwrap().to_string(), "12.345 ZZZ");
}
