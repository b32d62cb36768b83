//! Makes sure that what several files of a ZIP report counts once, or refuses them where that is not certain.

use std::collections::{HashMap, HashSet};

use chrono::NaiveDate;
use rust_decimal::Decimal;

use crate::domain::Currency;
use crate::files::statement::page::{AccountKey, Page, compact, is_iban};
use crate::files::statement::{Entry, Period, Statement, StatementError};

/// Entries of one day and amount are compared in pairs, and so are the pages of one account.
const MAX_COMPARISONS: usize = 50_000_000;

/// A page that is kept.
struct Kept {
    format: &'static str,
    account: String,
    page: Page,
}

/// An entry's page and its place on it.
type Place = (usize, usize);

#[derive(Default)]
struct Counter {
    kept: Vec<Kept>,
    alike: HashMap<(Currency, NaiveDate, Decimal), Vec<Place>>,
    by_id: HashMap<(String, String, Decimal), Place>,
    /// The pages with both balances, by their account and currency.
    balanced: HashMap<AccountKey, Vec<(usize, Period)>>,
    /// The entries that a file has been found to repeat. Each stands for one of that file's.
    repeated: HashSet<(Place, Option<String>)>,
    comparisons: usize,
}

/// The pages, each with its format, must be in the order of their dates, and stay so.
pub(super) fn count_once(
    mut pages: Vec<(&'static str, Page)>,
    statement: &mut Statement,
) -> Result<Vec<Page>, StatementError> {
    // Of two reports of one entry, that between balances is kept, and then that in a statement.
    pages.sort_by_key(|(_, page)| (page.partial.is_some(), !is_balanced(page)));
    let mut counter = Counter::default();
    for (format, page) in pages {
        let page = Kept { format, account: compact(&page.account), page };
        if is_balanced(&page.page) {
            counter.add_balanced(page, statement)?;
        } else {
            counter.add_loose(page, statement)?;
        }
    }
    let mut pages = Vec::from_iter(counter.kept.into_iter().map(|kept| kept.page));
    pages.sort_by_cached_key(Page::closing_day);
    Ok(pages)
}

fn is_balanced(page: &Page) -> bool {
    page.partial.is_none() && page.adds_up().is_some()
}

fn overlap(page: &Page, line: u32, problem: &'static str, other: &Page) -> StatementError {
    StatementError::Overlap {
        place: page.place(line),
        problem,
        other: other.file.clone().unwrap_or_default(),
    }
}

impl Kept {
    /// The three kinds of camt spell accounts and ids alike.
    fn is_spelled_like(&self, other: &Self) -> bool {
        self.format.split('.').next() == other.format.split('.').next()
    }

    /// Other formats spell one account in other ways, so only two IBANs are sure to differ.
    fn may_share_account(&self, other: &Self) -> bool {
        let are_comparable = is_iban(&self.account) && is_iban(&other.account)
            || (self.is_spelled_like(other) && !self.account.is_empty() && !other.account.is_empty());
        !are_comparable || self.account == other.account
    }

    fn is_copy_of(&self, other: &Self) -> bool {
        let (own, others) = (&self.page, &other.page);
        let balances =
            |page: &Page| (page.opening.map(|it| it.amount), page.closing.map(|it| (it.amount, it.date)));
        let is_same = |(a, b): (&Entry, &Entry)| {
            (a.date, a.change()) == (b.date, b.change())
                && (!self.is_spelled_like(other) || says_the_same(a, b))
        };
        own.file != others.file
            && balances(own) == balances(others)
            && own.entries.len() == others.entries.len()
            && own.entries.iter().zip(&others.entries).all(is_same)
    }
}

/// Whether two entries of one day and amount have the same id or, for want of ids, the same words.
fn says_the_same(a: &Entry, b: &Entry) -> bool {
    fn words(entry: &Entry) -> impl Iterator<Item = (&str, Option<&str>, Option<&str>)> {
        entry.transactions.iter().map(|it| (it.text.as_str(), it.party.as_deref(), it.account.as_deref()))
    }
    a.bank_id.as_ref().zip(b.bank_id.as_ref()).map_or_else(|| words(a).eq(words(b)), |(a, b)| a == b)
}

impl Counter {
    fn entry(&self, (page, entry): Place) -> &Entry {
        &self.kept[page].page.entries[entry]
    }

    fn spend(&mut self, comparisons: usize) -> Result<(), StatementError> {
        self.comparisons += comparisons;
        if self.comparisons > MAX_COMPARISONS {
            return Err(StatementError::Archive("has too many entries or pages alike to compare".into()));
        }
        Ok(())
    }

    /// The entries of other files with its day and amount, on what may be its account.
    fn lookalikes(&mut self, new: &Kept, entry: &Entry) -> Result<Vec<Place>, StatementError> {
        let key = (entry.currency, entry.date, entry.change());
        self.spend(self.alike.get(&key).map_or(0, Vec::len))?;
        let places = self.alike.get(&key).into_iter().flatten().copied();
        let is_candidate = |kept: &Kept| kept.page.file != new.page.file && kept.may_share_account(new);
        Ok(places.filter(|&(page, _)| is_candidate(&self.kept[page])).collect())
    }

    /// A page between balances is kept or left out whole.
    fn add_balanced(&mut self, new: Kept, statement: &mut Statement) -> Result<(), StatementError> {
        let (page, key) = (&new.page, new.page.key());
        self.spend(self.balanced.get(&key).map_or(0, Vec::len))?;
        let earlier = self.balanced.get(&key).map_or(&[][..], Vec::as_slice);
        let mut earlier = earlier.iter().map(|&(at, _)| &self.kept[at]);
        let previous = earlier.clone().next_back().and_then(|previous| previous.page.closing);
        if let Some(first) = earlier.find(|kept| new.is_copy_of(kept)) {
            let file = first.page.file.as_deref().unwrap_or_default();
            statement.notices.push(format!(
                "{}: left out, because {file:?} has the same statement",
                page.place(page.line)
            ));
            return Ok(());
        }
        // A page that starts where the last one ended holds new entries, however like the old they look.
        let starts = page.opening.map(|opening| opening.amount);
        let follows_on = previous.is_some_and(|previous| {
            Some(previous.amount) == starts && page.entries.iter().all(|entry| entry.date >= previous.date)
        });
        for entry in &page.entries {
            for place in self.lookalikes(&new, entry)? {
                let (kept, other) = (&self.kept[place.0], self.entry(place));
                let is_repeat = if kept.is_spelled_like(&new) && kept.account == new.account {
                    says_the_same(entry, other)
                        && (!follows_on || entry.bank_id.is_some() && kept.page.sequence == page.sequence)
                } else {
                    !follows_on
                };
                if is_repeat {
                    return Err(overlap(page, entry.line, "this entry seems to be also in", &kept.page));
                }
            }
        }
        self.balanced.entry(key).or_default().extend(page.period().map(|period| (self.kept.len(), period)));
        self.keep(new);
        Ok(())
    }

    /// A page without balances loses the entries that another file has.
    fn add_loose(&mut self, mut new: Kept, statement: &mut Statement) -> Result<(), StatementError> {
        self.spend(self.balanced.get(&new.page.key()).map_or(0, Vec::len))?;
        let (mut repeats, mut doubtful) = (Vec::new(), Vec::new());
        for entry in std::mem::take(&mut new.page.entries) {
            self.spend(self.balanced.get(&(new.account.clone(), Some(entry.currency))).map_or(0, Vec::len))?;
            let lookalikes = self.lookalikes(&new, &entry)?;
            let Some(place) = self.original(&new, &entry, &lookalikes)? else {
                let is_unpaired = |&place: &Place| !self.repeated.contains(&(place, new.page.file.clone()));
                doubtful.extend(lookalikes.iter().any(is_unpaired).then_some(entry.line));
                new.page.entries.push(entry);
                continue;
            };
            self.repeated.insert((place, new.page.file.clone()));
            repeats.push((entry.line, place.0));
            // A notification often lists the transactions of a batch that the statement only totals.
            let original = &mut self.kept[place.0].page.entries[place.1];
            let named = |entry: &Entry| entry.transactions.iter().filter(|it| it.party.is_some()).count();
            if (entry.transactions.len(), named(&entry)) > (original.transactions.len(), named(original)) {
                let bank_id = original.bank_id.take();
                *original = Entry { file: new.page.file.clone(), date: original.date, bank_id, ..entry };
            }
        }
        if let Some(&(line, page)) = repeats.first() {
            let more =
                if repeats.len() > 1 { format!(" and {} more", repeats.len() - 1) } else { String::new() };
            let file = self.kept[page].page.file.as_deref().unwrap_or_default();
            statement
                .notices
                .push(format!("{}{more}: counted once, because {file:?} has it too", new.page.place(line)));
        }
        for line in doubtful {
            let place = new.page.place(line);
            statement
                .notices
                .push(format!("{place}: counted, though another file has an entry of its day and amount"));
        }
        // A notification or an interim report that adds nothing to the statements leaves no gap.
        let is_spent = new.page.partial.is_some() && new.page.entries.is_empty();
        let is_covered =
            || new.page.period().is_some_and(|period| self.statement_of(&new, period.to).is_some());
        if !(is_spent && (!repeats.is_empty() || is_covered())) {
            self.keep(new);
        }
        Ok(())
    }

    /// The page between balances that covers a day of this page's account.
    fn statement_of(&self, new: &Kept, day: NaiveDate) -> Option<&Page> {
        let currency = new.page.currency();
        let pages = self.balanced.get(&(new.account.clone(), currency))?;
        pages.iter().find(|(_, period)| period.contains(day)).map(|&(at, _)| &self.kept[at].page)
    }

    /// The entry of another file that this one repeats.
    fn original(
        &self,
        new: &Kept,
        entry: &Entry,
        lookalikes: &[Place],
    ) -> Result<Option<Place>, StatementError> {
        let is_free = |place: &Place| !self.repeated.contains(&(*place, new.page.file.clone()));
        let is_announced =
            |place: &Place| new.page.partial.is_some() && self.kept[place.0].page.partial.is_none();
        let free = || lookalikes.iter().copied().filter(is_free);
        let is_comparable = |place: &Place| {
            self.kept[place.0].is_spelled_like(new) && self.kept[place.0].account == new.account
        };
        let same = free().filter(is_comparable).find(|&place| says_the_same(entry, self.entry(place)));
        let has_ids = |place: &Place| entry.bank_id.is_some() && self.entry(*place).bank_id.is_some();
        // A notification may bear another day than the booking.
        let same_id =
            entry.bank_id.clone().and_then(|id| self.by_id.get(&(new.account.clone(), id, entry.change())));
        let is_near = |place: &Place| (self.entry(*place).date - entry.date).num_days().abs() <= 5;
        let moved = same_id.copied().filter(|it| is_free(it) && is_announced(it) && is_near(it));
        if let Some(place) = same.filter(|it| has_ids(it) || is_announced(it)).or(moved) {
            return Ok(Some(place));
        }
        // The balances of a statement show that it has every entry of its days.
        let key = (new.account.clone(), Some(entry.currency));
        let covering =
            self.balanced.get(&key).into_iter().flatten().find(|(_, period)| period.contains(entry.date));
        if let Some(&(at, _)) = covering.filter(|&&(at, _)| self.kept[at].page.file != new.page.file) {
            let mut booked =
                free().filter(|place| self.kept[place.0].account == new.account && is_announced(place));
            return match (booked.next(), booked.next()) {
                (Some(only), None) => Ok(Some(only)),
                _ => Err(overlap(
                    &new.page,
                    entry.line,
                    "this entry is not found as it is among those of its day in",
                    &self.kept[at].page,
                )),
            };
        }
        match same.or_else(|| {
            free().find(|place| !is_comparable(place) || (is_announced(place) && !has_ids(place)))
        }) {
            Some(place) => Err(overlap(
                &new.page,
                entry.line,
                "this entry seems to be also in",
                &self.kept[place.0].page,
            )),
            None => Ok(None),
        }
    }

    fn keep(&mut self, new: Kept) {
        for (at, entry) in new.page.entries.iter().enumerate() {
            let place = (self.kept.len(), at);
            self.alike.entry((entry.currency, entry.date, entry.change())).or_default().push(place);
            self.by_id
                .extend(entry.bank_id.clone().map(|id| ((new.account.clone(), id, entry.change()), place)));
        }
        self.kept.push(new);
    }
}
