//! The other payments that the report of exceptions compares its own with. The index finds them.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::mem;

use super::scope::Scope;
use crate::audit::report::SPLIT_WINDOW;
use crate::domain::{
    Change, Event, Money, Pseudonym, RequestId, Rules, Spelling, State, Stream, Terms, Timestamp, keys,
    own_action,
};
use crate::ledger::queries::replay::extractor::{AT_A_TIME, Extractor, Stop};
use crate::store::list::Selection;
use crate::store::lookup;

pub async fn add(extractor: &mut Extractor<'_>, scope: &Scope<'_>) -> Result<(), Stop> {
    let unknown_or_failed = &[State::Executing, State::ReconciliationRequired, State::Failed];
    extractor.add_listed(Selection { states: unknown_or_failed, ..Selection::default() }).await?;
    let (states, action) = (&[State::Done], Some(own_action::PAYEE));
    extractor.add_listed(Selection { states, action, ..Selection::default() }).await?;
    if scope.began_in_the_first_format {
        // Its events have no likenesses for the index to go by.
        let end = extractor.first_position(|event| event.format > Rules::FIRST.version).await?;
        extractor.add_positions(0..end)?;
    }
    let (mut seen, mut head) = (Seen::default(), scope.end);
    loop {
        head = extractor.add_what_has_moved(head).await?;
        if !extractor.complete(|event| seen.take(event, scope)).await? {
            return Ok(());
        }
        // An erased name is known as an alias only by way of some other payment that still has it.
        if seen.has_an_erasure && !seen.aliases.is_empty() {
            return Err(Stop::TooMuch);
        }
        seen.add_neighbours_in_time(extractor).await?;
        seen.add_repeats(extractor, scope)?;
        seen.add_alike(extractor).await?;
        seen.add_runs_with_equal_lines(extractor).await?;
    }
}

/// What the report compares a payment's terms by.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Features {
    payee: Option<Pseudonym>,
    account: Option<Pseudonym>,
    reference: Option<Pseudonym>,
    amount: Option<Money>,
}

/// What the events so far have shown. The report's *own* terms are those of its period and its run.
#[derive(Default)]
struct Seen {
    /// Of its own terms and of its period's bank details, while they have not been looked up.
    unasked: Vec<Features>,
    /// The first and the last time of those terms.
    times: Option<(Timestamp, Timestamp)>,
    /// Each name in the register that shares a version with others, and those names.
    aliases: HashMap<Pseudonym, HashSet<Pseudonym>>,
    /// The accounts that each version of a payee has, and the versions that took effect in the period.
    bank_details: HashMap<RequestId, Vec<Features>>,
    registered: Vec<RequestId>,
    terms: HashMap<RequestId, Vec<Features>>,
    /// The first request with each reference and amount in a run, and the runs in which a second one has them.
    lines: HashMap<(String, Pseudonym, Option<Money>), RequestId>,
    runs_with_equal_lines: HashSet<String>,
    released: HashSet<RequestId>,
    failures: Vec<(RequestId, u64)>,
    claimed_in_the_period: HashSet<RequestId>,
    downloads: Vec<Stream>,
    has_an_erasure: bool,
}

impl Seen {
    fn take(&mut self, event: &Event, scope: &Scope<'_>) {
        let is_in_the_period = scope.positions.contains(&event.position.0);
        if let (Change::Downloaded { release }, true) = (&event.change, is_in_the_period) {
            self.downloads.push(Stream::Release(*release));
        }
        let Stream::Request(id) = event.stream else { return };
        match &event.change {
            Change::Submitted { terms, .. } | Change::Amended { terms, .. } => {
                let is_of_its_run = scope.query.run.is_none() || scope.query.run == terms.run;
                self.take_terms(id, terms, Some(event.at).filter(|_| is_in_the_period && is_of_its_run));
            }
            Change::Claimed { release, .. } => {
                self.released.extend(release.map(|_| id));
                self.claimed_in_the_period.extend(is_in_the_period.then_some(id));
            }
            Change::Erased { .. } => self.has_an_erasure = true,
            _ => {}
        }
        match event.state {
            Some(State::Failed) => self.failures.push((id, event.position.0)),
            Some(State::Done) if is_in_the_period => self.registered.push(id),
            _ => {}
        }
    }

    /// `at` is given for the report's own terms.
    fn take_terms(&mut self, id: RequestId, terms: &Terms, at: Option<Timestamp>) {
        if let Some(payee) = terms.registration() {
            let names = Vec::from_iter(payee.names.iter().map(|name| name.key()));
            for name in names.iter().filter(|_| names.len() > 1) {
                self.aliases.entry(*name).or_default().extend(&names);
            }
            let payee_with = |account: &Spelling| Features {
                payee: names.first().copied(),
                account: Some(account.key()),
                reference: None,
                amount: None,
            };
            self.bank_details.insert(id, payee.accounts.iter().map(payee_with).collect());
        } else if terms.amount.is_some() {
            let (payee, account, reference) = (terms.payee_key(), terms.account_key(), terms.reference_key());
            let features = Features { payee, account, reference, amount: terms.amount };
            self.terms.entry(id).or_default().push(features);
            if let Some((run, reference)) = terms.run.as_ref().zip(reference)
                && *self.lines.entry((run.clone(), reference, terms.amount)).or_insert(id) != id
            {
                self.runs_with_equal_lines.insert(run.clone());
            }
            if let Some(at) = at {
                self.unasked.push(features);
                self.times = Some(self.times.map_or((at, at), |(first, last)| (first.min(at), last.max(at))));
            }
        }
    }

    /// A split is of payments that lie close together.
    async fn add_neighbours_in_time(&mut self, extractor: &mut Extractor<'_>) -> Result<(), Stop> {
        let Some((first, last)) = self.times.take() else { return Ok(()) };
        let (start, end) = (first - SPLIT_WINDOW, last + SPLIT_WINDOW);
        extractor.add_positions(extractor.position_at(start).await?..extractor.position_at(end).await?)
    }

    /// A claim repeats a payment that failed after its release, unless another claim has done so since. A download
    /// repeats the earlier ones of its file.
    fn add_repeats(&mut self, extractor: &mut Extractor<'_>, scope: &Scope<'_>) -> Result<(), Stop> {
        let likenesses = |id: &RequestId| {
            self.terms
                .get(id)
                .into_iter()
                .flatten()
                .map(|it| (it.payee.or(it.account), it.reference, it.amount))
        };
        let claimed = HashSet::<_>::from_iter(self.claimed_in_the_period.iter().flat_map(likenesses));
        let is_repeated =
            |id: &RequestId| self.released.contains(id) && likenesses(id).any(|it| claimed.contains(&it));
        if let Some(first) = self.failures.iter().filter(|(id, _)| is_repeated(id)).map(|(_, at)| *at).min() {
            extractor.add_positions(first..scope.positions.end)?;
        }
        if !self.downloads.is_empty() {
            extractor.add_streams("record:".into());
            self.downloads.drain(..).for_each(|release| extractor.add_streams(release.to_string()));
        }
        Ok(())
    }

    /// Adds the requests with the same invoice and amount, and those of other payees with the same account.
    async fn add_alike(&mut self, extractor: &mut Extractor<'_>) -> Result<(), Stop> {
        let registered = self.registered.drain(..).filter_map(|id| self.bank_details.get(&id));
        self.unasked.extend(registered.flatten());
        let mut holders = HashSet::new();
        for chunk in mem::take(&mut self.unasked).chunks(AT_A_TIME) {
            let mut ranges = Vec::new();
            for Features { payee, account, reference, amount } in chunk {
                let recipients = payee.iter().flat_map(|name| self.names_of(*name)).chain(*account);
                let invoices =
                    recipients.filter_map(|recipient| Some(keys::invoice(recipient, (*reference)?)));
                ranges.extend(invoices.map(keys::payment(*amount)).map(|key| key..=key));
                if let Some((account, payee)) = account.zip(*payee).filter(|pair| holders.insert(*pair)) {
                    ranges.extend(keys::other_holders(account, &[payee]));
                }
            }
            let found = lookup::under_keys(extractor.sql, &ranges, extractor.room + 1).await?;
            extractor.ensure_room_for(found.len() as u64)?;
            found.into_iter().for_each(|id| extractor.add_request(id));
        }
        Ok(())
    }

    /// Two equal lines of a run are no duplicates, unless the run had a claim between them.
    async fn add_runs_with_equal_lines(&mut self, extractor: &mut Extractor<'_>) -> Result<(), Stop> {
        for run in self.runs_with_equal_lines.drain() {
            extractor.add_listed(Selection { run: Some(&run), ..Selection::default() }).await?;
        }
        Ok(())
    }

    /// Two aliases of one name may be of different versions.
    fn names_of(&self, name: Pseudonym) -> BTreeSet<Pseudonym> {
        let beside = |name| self.aliases.get(&name).into_iter().flatten().copied();
        beside(name).flat_map(beside).chain([name]).collect()
    }
}
