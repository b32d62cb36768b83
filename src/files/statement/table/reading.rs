//! Chooses how a table's figures are to be read. Its balances come first, then the options, then the usual way.

use std::collections::BTreeMap;

use rust_decimal::Decimal;

use super::amounts::{Amounts, Figures};
use super::signs::{self, Convention};
use crate::domain::Currency;
use crate::files::columns::Columns;
use crate::files::header::has_word;
use crate::files::statement::{Debits, Field, Options, Statement, StatementError};

/// A balance that has a row of its own, such as an opening one.
pub(super) struct StatedBalance {
    pub line: u32,
    pub amount: Decimal,
}

/// A line, what it does to the balance, and the balance that it states.
type Step = (u32, Decimal, Option<Decimal>);

/// What a table's balances say of one way to read it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Proof {
    /// No currency has two balances to compare.
    None,
    AddsUp,
    /// They add up as a debt, which debits raise.
    AddsUpAsDebt,
    /// The first line whose balance does not follow.
    Breaks(u32),
}

pub(super) struct Reading {
    convention: Convention,
    /// The sign of the fees, if they left the account beside the amounts and not within them.
    separate_fees: Option<Debits>,
    pub proof: Proof,
}

pub(super) struct Evidence<'a> {
    pub columns: &'a Columns<Field>,
    pub amounts: &'a Amounts<'a>,
    pub rows: &'a [Figures<'a>],
    pub balances: &'a [StatedBalance],
    /// Unless the file does not show it.
    pub is_oldest_first: Option<bool>,
}

impl Reading {
    pub fn choose(
        evidence: &Evidence<'_>,
        options: &Options,
        statement: &mut Statement,
    ) -> Result<Self, StatementError> {
        let Evidence { columns, rows, .. } = *evidence;
        let (fees, are_fees_settled) = evidence.ways_to_read_fees(options);
        let mut readings = Vec::new();
        for convention in Convention::candidates(columns, rows, options) {
            for &separate_fees in &fees {
                let reading = Self { convention, separate_fees, proof: Proof::None };
                readings.push(Self { proof: reading.prove(evidence)?, ..reading });
            }
        }
        let with = |proof| readings.iter().position(|reading| reading.proof == proof);
        // Headers that say "debit" outweigh the guess that a balance is no debt.
        let proved = match columns.has(Field::Debit) {
            true => readings.iter().position(|it| matches!(it.proof, Proof::AddsUp | Proof::AddsUpAsDebt)),
            false => with(Proof::AddsUp).or(with(Proof::AddsUpAsDebt)),
        };
        let reading = readings.swap_remove(proved.unwrap_or(0));

        let is_given = options.debits.is_some_and(|given| reading.convention == Convention::Signed(given));
        // Positive charges raise a debt just as receipts raise a balance, so balances cannot prove a sign by themselves.
        if !is_given && (proved.is_none() || matches!(reading.convention, Convention::Signed(_))) {
            reading.convention.ensure_plausible(columns, rows)?;
        }
        let basis = match proved {
            _ if is_given => "as was given",
            Some(_) if reading.proof == Proof::AddsUpAsDebt => "and the balances add up as a debt",
            Some(_) => "and the balances add up",
            None => "which no balance proves",
        };
        reading.convention.describe(columns, rows, basis, statement);
        let with_fees =
            Vec::from_iter(rows.iter().filter(|it| !it.fee.value.is_zero()).map(|it| it.row.line()));
        statement.notice(&with_fees, match reading.separate_fees {
            Some(_) => "its fee is read as an entry of its own, since the amount does not include it",
            None if proved.is_some() || are_fees_settled => "its fee is read as part of its amount",
            None => "its fee is read as part of its amount, which nothing proves; --map fee=COLUMN counts it apart",
        });
        Ok(reading)
    }

    /// What a row's amount does to the balance, and what its fee does if that is apart.
    pub fn changes(&self, it: &Figures<'_>) -> Result<(Decimal, Option<Decimal>), StatementError> {
        let fee = self.separate_fees.map(|sign| signs::out_if(it.fee, sign)).filter(|fee| !fee.is_zero());
        Ok((self.convention.change(it)?, fee))
    }

    /// The opening and the closing balance of each currency whose balances add up. A debt is negative.
    pub fn balances(
        &self,
        evidence: &Evidence<'_>,
    ) -> Result<Vec<(Currency, Decimal, Decimal)>, StatementError> {
        let sign = if self.proof == Proof::AddsUpAsDebt { Decimal::NEGATIVE_ONE } else { Decimal::ONE };
        let ends = |(currency, mut steps): (Currency, Vec<Step>)| {
            steps.iter_mut().for_each(|step| step.2 = step.2.map(|balance| balance * sign));
            let adds_up = |steps: &[Step]| breaks(steps.iter().copied()).is_empty();
            if !evidence.is_oldest_first.unwrap_or_else(|| adds_up(&steps)) {
                steps.reverse();
            }
            // One balance among several rows does not show at which end they start.
            let is_proved = steps.len() == 1 || steps.iter().filter(|step| step.2.is_some()).count() > 1;
            let first =
                steps.iter().position(|step| step.2.is_some()).filter(|_| is_proved && adds_up(&steps))?;
            let change = |steps: &[Step]| steps.iter().map(|step| step.1).sum::<Decimal>();
            let opening = steps[first].2? - change(&steps[..=first]);
            Some((currency, opening, opening + change(&steps)))
        };
        Ok(self.steps(evidence)?.into_iter().filter_map(ends).collect())
    }

    /// The steps of each currency, in the file's order. Rows that only state a balance count if there is one currency.
    fn steps(
        &self,
        Evidence { rows, balances, .. }: &Evidence<'_>,
    ) -> Result<BTreeMap<Currency, Vec<Step>>, StatementError> {
        let mut accounts = BTreeMap::<_, Vec<_>>::new();
        for it in *rows {
            let (change, fee) = self.changes(it)?;
            accounts.entry(it.currency).or_default().push((
                it.row.line(),
                change + fee.unwrap_or_default(),
                it.balance,
            ));
        }
        if let (1, Some(steps)) = (accounts.len(), accounts.values_mut().next()) {
            steps.extend(balances.iter().map(|it| (it.line, Decimal::ZERO, Some(it.amount))));
            steps.sort_by_key(|step| step.0);
        }
        Ok(accounts)
    }

    /// Banks list entries oldest first or newest first, and some give a balance only once a day.
    fn prove(&self, evidence: &Evidence<'_>) -> Result<Proof, StatementError> {
        let mut accounts = self.steps(evidence)?;
        accounts.retain(|_, steps| steps.iter().filter(|step| step.2.is_some()).count() > 1);
        if accounts.is_empty() {
            return Ok(Proof::None);
        }
        let fewest_breaks = |sign: Decimal| {
            Vec::from_iter(accounts.values().flat_map(|steps| {
                let steps = steps.iter().map(|&(line, change, balance)| (line, change * sign, balance));
                match evidence.is_oldest_first {
                    Some(true) => breaks(steps),
                    Some(false) => breaks(steps.rev()),
                    None => std::cmp::min_by_key(breaks(steps.clone()), breaks(steps.rev()), Vec::len),
                }
            }))
        };
        Ok(match fewest_breaks(Decimal::ONE).into_iter().min() {
            None => Proof::AddsUp,
            Some(_) if fewest_breaks(Decimal::NEGATIVE_ONE).is_empty() => Proof::AddsUpAsDebt,
            Some(line) => Proof::Breaks(line),
        })
    }
}

impl Evidence<'_> {
    /// The likelier way first, and whether anything but the balances settles it.
    fn ways_to_read_fees(&self, options: &Options) -> (Vec<Option<Debits>>, bool) {
        let with_fees = Vec::from_iter(self.rows.iter().filter(|it| !it.fee.value.is_zero()));
        let apart = Some(signs::usual_sign(with_fees.iter().map(|it| it.fee)));
        let Some(first) = with_fees.first().filter(|_| !options.map.contains_key(&Field::Fee)) else {
            return (vec![apart], true);
        };
        if self.columns.column_of(Field::Amount).is_some_and(|amount| has_word(&amount.header, "net netto")) {
            return (vec![None, apart], true);
        }
        // A column with each amount less its fee shows that the amounts come before the fees.
        let is_net = |column: usize| {
            with_fees.iter().all(|it| {
                let net = it.row.cell(column).and_then(|cell| self.amounts.figure(cell, it.currency));
                net.is_some_and(|net| net.value == it.amount.value - it.fee.value.abs())
            })
        };
        match self.columns.others(first.row).any(|cell| is_net(cell.column)) {
            true => (vec![apart, None], true),
            false => (vec![None, apart], false),
        }
    }
}

/// The lines whose balance is not the one before, plus the changes since.
fn breaks(steps: impl Iterator<Item = Step>) -> Vec<u32> {
    let (mut lines, mut running) = (Vec::new(), None);
    for (line, change, stated) in steps {
        let reached = running.map(|balance: Decimal| balance + change);
        if reached.zip(stated).is_some_and(|(reached, stated)| reached != stated) {
            lines.push(line);
        }
        running = stated.or(reached);
    }
    lines
}
