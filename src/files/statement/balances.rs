//! Checks pages against their balances and numbers, which is how a missing entry or page shows.

use std::collections::{BTreeMap, HashMap};

use super::page::{Balance, Page, PageNumber, place};
use super::{Entry, Statement};

/// An account's latest closing balance, and the member of an archive that gave it.
struct Closed {
    balance: Balance,
    file: Option<String>,
}

impl Statement {
    pub(super) fn add_pages(&mut self, pages: Vec<Page>) {
        self.report_partial(&pages);
        let mut latest = HashMap::new();
        for page in pages {
            if page.partial.is_none() {
                let key = page.key();
                self.check_balances(&page, latest.remove(&key));
                latest.extend(page.closing.map(|balance| (key, Closed { balance, file: page.file.clone() })));
            }
            self.cover_page(&page);
            let account = Some(page.account).filter(|account| !account.is_empty());
            for entry in page.entries {
                let account = entry.account.or_else(|| account.clone());
                self.push(Entry { account, file: entry.file.or_else(|| page.file.clone()), ..entry });
            }
        }
        let mut unfinished = Vec::from_iter(latest.into_values().filter(|last| last.balance.is_intermediate));
        unfinished.sort_by_key(|last| (last.file.clone(), last.balance.line));
        for Closed { balance, file } in unfinished {
            let place = place(file.as_deref(), balance.line);
            self.gaps.push(format!("{place}: the last balance is an intermediate one"));
        }
    }

    /// One gap for each file that holds less than a statement.
    fn report_partial(&mut self, pages: &[Page]) {
        let mut files = BTreeMap::new();
        for (page, kind) in pages.iter().filter_map(|page| Some((page, page.partial?))) {
            files.entry(&page.file).or_insert_with(|| {
                format!(
                    "{}: {kind} cannot show that nothing else was paid; compare its statement too",
                    page.place(page.line)
                )
            });
        }
        self.gaps.extend(files.into_values());
    }

    fn check_balances(&mut self, page: &Page, previous: Option<Closed>) {
        // A page with only a closing balance starts from that of an earlier day.
        let carried = previous.as_ref().map(|previous| previous.balance);
        let carried = carried.filter(|carried| page.closing.is_some_and(|own| carried.date < own.date));
        if let Some((opening, closing)) = page.opening.or(carried).zip(page.closing) {
            self.check_sum(page, opening, closing);
        }
        match (page.opening, previous) {
            (Some(opening), Some(previous)) => self.check_sequence(page, &previous, opening),
            (Some(opening), None) if opening.is_intermediate => self.gaps.push(format!(
                "{}: the first balance is an intermediate one, so an earlier page is missing",
                page.place(opening.line)
            )),
            _ => {}
        }
    }

    fn check_sum(&mut self, page: &Page, opening: Balance, closing: Balance) {
        let adds_up = opening.currency == closing.currency && page.reached(opening) == closing.amount;
        self.balances_add_up = Some(adds_up && self.balances_add_up != Some(false));
        if !adds_up {
            let Balance { line, amount, currency, .. } = closing;
            self.gaps.push(format!(
                "{}: the closing balance is {amount} {currency}, but the entries lead to {} {}",
                page.place(line),
                page.reached(opening),
                opening.currency
            ));
        }
    }

    fn check_sequence(&mut self, page: &Page, previous: &Closed, opening: Balance) {
        let Closed { balance: closing, file } = previous;
        // One file may list its statements newest first. An archive's have been sorted.
        let follows = closing.date <= opening.date || file.is_some();
        let is_repeat =
            page.closing.is_some_and(|own| (own.date, own.amount) == (closing.date, closing.amount));
        if (follows || is_repeat) && closing.amount != opening.amount {
            let of_file = file.as_ref().map(|file| format!(" of {file:?}")).unwrap_or_default();
            self.gaps.push(format!(
                "{}: the opening balance is {}, but the account closed at {} on line {}{of_file}",
                page.place(opening.line),
                opening.amount,
                closing.amount,
                closing.line
            ));
        }
    }

    /// Each page but a first needs one before it, and each but a last one after it.
    pub(super) fn check_page_numbers(&mut self, pages: &[PageNumber]) {
        let (mut all, mut continued) = (HashMap::new(), HashMap::new());
        for page in pages {
            let key = (&page.series, u64::from(page.number));
            *all.entry(key).or_insert(0) += 1;
            *continued.entry(key).or_insert(0) += usize::from(!page.is_last);
        }
        for page in pages {
            let number = u64::from(page.number);
            let count = |pages: &HashMap<_, usize>, n| pages.get(&(&page.series, n)).copied().unwrap_or(0);
            let place = place(page.file.as_deref(), page.line);
            if number > 1 && count(&all, number) > count(&all, number - 1) {
                self.gaps.push(format!("{place}: this is page {number}, and the page before it is missing"));
            }
            if !page.is_last && count(&continued, number) > count(&all, number + 1) {
                self.gaps.push(format!("{place}: the bank marks this page of the statement as not the last"));
            }
        }
    }
}
