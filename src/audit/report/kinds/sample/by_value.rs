//! Monetary-unit sampling: every penny has the same chance, and draws the request that it is part of.

use std::collections::BTreeMap;

use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;

use super::Drawn;
use crate::audit::report::cell::cells;
use crate::audit::report::context::{Context, Outcome};
use crate::audit::report::statement::{Figure, Measure};
use crate::audit::text::{count, list};
use crate::domain::{Controls, Currency, Digest, Money, Refusal, RequestId};

/// How many requests the population has in each currency, and their sum. `None` is for those with no amount.
type Holdings = BTreeMap<Option<Currency>, (usize, Decimal)>;

/// `ids` are in the order of their keys.
pub fn draw(ids: &[RequestId], size: usize, seed: &str, context: &mut Context<'_>) -> Outcome<Drawn> {
    let (mut amounts, mut holdings) = (Vec::new(), Holdings::new());
    for id in ids {
        context.step_of("reading amounts", ids.len());
        let amount = context.request(*id)?.terms.amount;
        let (count, sum) = holdings.entry(amount.map(|money| money.currency())).or_default();
        (*count, *sum) = (*count + 1, sum.saturating_add(amount.map_or(Decimal::ZERO, |it| it.amount())));
        amounts.push(amount);
    }
    let controls = context.replay.authority().controls.clone();
    let currency = context.query.currency.map_or_else(|| common_currency(&holdings, &controls), Ok)?;
    let rates = BTreeMap::from_iter(
        controls.rates_into(currency).filter(|(of, _)| holdings.contains_key(&Some(*of))),
    );
    let units = amounts.iter().map(|amount| amount.map_or(0, |money| units(money, currency, &controls)));
    let total = units.clone().fold(0, u128::saturating_add);
    let measure = measure(total, size, currency)?;
    let hits = ids.iter().copied().zip(hits(units, total, size, seed)).filter(|(_, hits)| *hits > 0);

    let drawn = Drawn {
        hits: hits.collect(),
        method: format!(
            "The sample is by monetary unit. A request's value is its amount times its currency's rate, in minor \
             units of {currency}, rounded up. The values are laid end to end in the order of the keys, and their \
             T units are numbered from 0. S is the first 32 hex digits of the SHA-256 of \"{seed}:start\", modulo \
             T. For k from 0 to {last}, the unit (S + k × T) / {size}, rounded down, draws its request. The \
             command below reads the population from the file \"population.csv\".",
            last = size - 1,
        ),
        command: command(&rates, currency, size, seed),
        by_value: Some(measure),
    };
    state_coverage(&holdings, &rates, currency, context);
    if drawn.hits.len() < size {
        context.note(
            "A request that was hit more than once has one row, so there are fewer rows than the size.",
        );
    }
    Ok(drawn)
}

/// The population's only currency, or else the one base currency that has a rate for each of the others.
fn common_currency(holdings: &Holdings, controls: &Controls) -> Result<Currency, Refusal> {
    let present = Vec::from_iter(holdings.keys().flatten().copied());
    let covers_all =
        |base: &Currency| present.iter().all(|one| controls.rates_into(*base).any(|(of, _)| of == *one));
    let bases = Vec::from_iter(controls.rates.keys().copied().filter(covers_all));
    match (&present[..], &bases[..]) {
        ([], _) => Err(Refusal::invalid("by_value", "no request of the population has an amount")),
        ([only], _) | (_, [only]) => Ok(*only),
        _ => {
            let advice = "name the currency to measure in; amounts with no rate into it are left out";
            Err(Refusal::invalid("currency", format!("the population is in {}: {advice}", list(&present))))
        }
    }
}

/// An amount in minor units of the currency. It is rounded up, so that each amount with a rate has a chance.
fn units(money: Money, currency: Currency, controls: &Controls) -> u128 {
    let per_major = Decimal::from(10_u64.pow(currency.minor_units()));
    let value = controls.convert(money, currency).unwrap_or_default();
    value.saturating_mul(per_major).ceil().to_u128().unwrap_or_default()
}

/// A total that passes fits in 96 bits, so [`hits`] cannot overflow.
fn measure(total: u128, size: usize, currency: Currency) -> Result<Measure, Refusal> {
    if total == 0 {
        return Err(Refusal::invalid(
            "currency",
            format!("no amount of the population counts in {currency}"),
        ));
    }
    let in_major_units = |units: u128| {
        let amount = i128::try_from(units).ok();
        let amount =
            amount.and_then(|units| Decimal::try_from_i128_with_scale(units, currency.minor_units()).ok());
        amount.ok_or_else(|| Refusal::invalid("by_value", "the population's value is too large; narrow it"))
    };
    Ok(Measure {
        currency,
        total: in_major_units(total)?,
        interval: in_major_units(total.div_ceil(size as u128))?,
    })
}

/// For each value in turn, how many of the `size` evenly spaced units fall in it.
fn hits(
    values: impl Iterator<Item = u128>,
    total: u128,
    size: usize,
    seed: &str,
) -> impl Iterator<Item = usize> {
    let start = u128::from_be_bytes(Digest::of(format!("{seed}:start").as_bytes()).shorten().0) % total;
    let mut units = (0..size as u128).map(move |k| (start + k * total) / size as u128).peekable();
    let mut end = 0;
    values.map(move |value| {
        end += value;
        std::iter::from_fn(|| units.next_if(|unit| *unit < end)).count()
    })
}

/// Says what the population holds, and how much of that could not be drawn.
fn state_coverage(
    holdings: &Holdings,
    rates: &BTreeMap<Currency, Decimal>,
    currency: Currency,
    context: &mut Context<'_>,
) {
    let mut rows = Vec::new();
    for (of, &(requests, sum)) in holdings {
        let rate = of.and_then(|of| rates.get(&of).copied());
        rows.push(cells![*of, requests, of.map(|_| sum), rate, rate.is_some()]);
        let requests = count(requests, "request");
        match of {
            None => context.note(format!("{requests} with no amount had no chance.")),
            Some(of) if rate.is_none() => context.note(format!(
                "{requests} in {of} had no chance: the controls have no rate into {currency}."
            )),
            Some(_) => {}
        }
    }
    context.statement.figures.push(Figure {
        name: "currencies",
        title: "The population, by currency",
        columns: &["currency", "requests", "amount", "rate", "could_be_drawn"],
        rows,
    });
}

/// The same draw in Python, whose whole numbers are exact at any size, as those of a shell are not. It is one line,
/// so that it still runs when it is copied from an indented statement.
fn command(rates: &BTreeMap<Currency, Decimal>, currency: Currency, size: usize, seed: &str) -> String {
    let rates = list(rates.iter().map(|(of, rate)| format!("\"{of}\": \"{rate}\"")));
    let per_major = 10_u64.pow(currency.minor_units());
    let statements = [
        "import bisect, csv, decimal, hashlib, itertools, math",
        &format!(r#"seed, size, rates, per_major = "{seed}", {size}, {{{rates}}}, {per_major}"#),
        "csv.field_size_limit(1 << 30)",
        r#"key = lambda text: hashlib.sha256((seed + ":" + text).encode()).hexdigest()"#,
        r#"value = lambda row: decimal.Decimal(row["amount"]) * decimal.Decimal(rates[row["currency"]])"#,
        r#"rows = csv.DictReader(open("population.csv", encoding="utf-8"))"#,
        r#"rows = [row for row in rows if row["currency"] in rates]"#,
        r#"rows.sort(key=lambda row: key(row["id"]))"#,
        "ends = list(itertools.accumulate(math.ceil(value(row) * per_major) for row in rows))",
        r#"start = int(key("start")[:32], 16) % ends[-1]"#,
        "drawn = {bisect.bisect(ends, (start + k * ends[-1]) // size) for k in range(size)}",
        r#"print(*(rows[place]["id"] for place in sorted(drawn)), sep="\n")"#,
    ];
    format!("python3 -c '{}'", statements.join("; "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hits_are_in_proportion_to_value() {
        let (values, mut sums) = ([1, 9, 90, 400, 500], [0; 5]);
        for seed in 0..10_000 {
            let hits = Vec::from_iter(hits(values.into_iter(), 1000, 3, &seed.to_string()));
            assert_eq!(hits.iter().sum::<usize>(), 3);
            assert!(hits[3] > 0 && hits[4] > 0, "a value above the interval was missed");
            sums.iter_mut().zip(hits).for_each(|(sum, hits)| *sum += hits);
        }

        for (value, sum) in values.into_iter().zip(sums) {
            let expected = 30.0 * value as f64;
            assert!((sum as f64 - expected).abs() < 4.0 * expected.sqrt(), "{sums:?}");
        }
    }
}
