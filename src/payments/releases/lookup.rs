//! Finds the release and the payment that a bank's report speaks of.

use std::collections::{BTreeMap, HashMap};

use crate::api::{ReleaseContents, ReleasedPayment};
use crate::client::{Client, ClientError};
use crate::domain::{FileFormat, ReleaseId, RequestId};
use crate::files::status::Payment;

/// How much of a bank reference fits into a NACHA entry.
const PREFIX_CHARS: usize = 15;
/// How many of the latest releases are searched for a trace number that comes with nothing else.
const MAX_SEARCHED: usize = 200;

/// One payment of one release, and so one attempt.
pub type Found = (ReleaseId, ReleasedPayment);

/// Reads each release at most once.
pub struct Lookup<'a> {
    client: &'a dyn Client,
    /// `None` for one that is not there, or that the caller may not see.
    releases: BTreeMap<ReleaseId, Option<Index>>,
    latest_nacha: Option<Vec<ReleaseId>>,
}

pub struct Index {
    pub payments: Vec<ReleasedPayment>,
    by_prefix: HashMap<String, usize>,
    by_trace: HashMap<String, usize>,
}

impl<'a> Lookup<'a> {
    pub fn new(client: &'a dyn Client) -> Self {
        Self { client, releases: BTreeMap::new(), latest_nacha: None }
    }

    pub async fn release(&mut self, id: ReleaseId) -> Result<Option<&Index>, ClientError> {
        if !self.releases.contains_key(&id) {
            let contents = if_found(self.client.release_contents(id).await)?;
            self.releases.insert(id, contents.map(Index::new));
        }
        Ok(self.releases.get(&id).and_then(Option::as_ref))
    }

    /// The attempt that a listed payment is, or why that cannot be told. `named` is the release of its batch.
    pub async fn payment(
        &mut self,
        named: Option<ReleaseId>,
        payment: &Payment,
    ) -> Result<Result<Found, &'static str>, ClientError> {
        Ok(match (named, our_reference(payment)) {
            (Some(id), _) => self.within(id, payment).await?.ok_or("its release has no such payment"),
            (None, Some(reference)) => self.by_reference(&reference, payment).await?,
            (None, None) => self.by_trace(payment).await?,
        })
    }

    /// Our reference decides where there is one, since some banks number the entries afresh.
    async fn within(&mut self, id: ReleaseId, payment: &Payment) -> Result<Option<Found>, ClientError> {
        let Some(index) = self.release(id).await? else { return Ok(None) };
        let at = |place: Option<&usize>| index.payments.get(*place?);
        let found = match our_reference(payment) {
            Some(reference) => at(index.by_prefix.get(prefix(&reference)))
                .filter(|found| found.id.bank_reference().starts_with(&reference)),
            None => payment.trace.as_ref().and_then(|trace| at(index.by_trace.get(trace))),
        };
        Ok(found.map(|found| (id, found.clone())))
    }

    /// Every attempt of a request has the same reference, so that alone will do only where there is one attempt.
    async fn by_reference(
        &mut self,
        reference: &str,
        payment: &Payment,
    ) -> Result<Result<Found, &'static str>, ClientError> {
        let Some(id) = if_found(self.client.resolve(reference).await)? else {
            return Ok(Err("no request that you may see has this reference"));
        };
        let request = self.client.request(id).await?;
        let mut candidates = Vec::new();
        let mut has_one_attempt = true;
        for attempt in request.attempt.iter().chain(&request.other_attempts) {
            has_one_attempt &= attempt.number == 1;
            if let Some(release) = attempt.release {
                candidates.extend(self.within(release, payment).await?);
            }
        }
        if candidates.is_empty() {
            return Ok(Err("it is in no release that you may see"));
        }
        candidates.retain(|(_, it)| {
            (has_one_attempt && !it.is_superseded) || (it.trace.is_some() && it.trace == payment.trace)
        });
        Ok(only(candidates).ok_or("it was released more than once, and the report does not say which time"))
    }

    async fn by_trace(&mut self, payment: &Payment) -> Result<Result<Found, &'static str>, ClientError> {
        let mut candidates = Vec::new();
        if payment.trace.is_some() {
            for id in self.latest_nacha().await? {
                candidates.extend(self.within(id, payment).await?);
            }
        }
        Ok(only(candidates).ok_or("it names no one payment of a release that you may see"))
    }

    async fn latest_nacha(&mut self) -> Result<Vec<ReleaseId>, ClientError> {
        if let Some(known) = &self.latest_nacha {
            return Ok(known.clone());
        }
        let mut page = self.client.releases(None).await?;
        let mut releases = page.items;
        while let Some(cursor) = page.next.filter(|_| releases.len() < MAX_SEARCHED) {
            page = self.client.releases(Some(&cursor)).await?;
            releases.extend(page.items);
        }
        let nacha = releases.iter().take(MAX_SEARCHED).filter(|release| release.format == FileFormat::Nacha);
        Ok(self.latest_nacha.insert(nacha.map(|release| release.id).collect()).clone())
    }
}

impl Index {
    fn new(ReleaseContents { items: payments, .. }: ReleaseContents) -> Self {
        let (mut by_prefix, mut by_trace) = (HashMap::new(), HashMap::new());
        for (place, payment) in payments.iter().enumerate() {
            by_prefix.insert(prefix(&payment.id.bank_reference()).to_owned(), place);
            by_trace.extend(payment.trace.clone().map(|trace| (trace, place)));
        }
        Self { payments, by_prefix, by_trace }
    }
}

/// In capitals, if it has the form of our bank reference or of its prefix.
fn our_reference(payment: &Payment) -> Option<String> {
    let is_ours = |text: &&str| text.len() >= PREFIX_CHARS && RequestId::start_for(text).is_some();
    payment.reference.as_deref().filter(is_ours).map(str::to_ascii_uppercase)
}

fn prefix(reference: &str) -> &str {
    reference.get(..PREFIX_CHARS).unwrap_or(reference)
}

fn only(candidates: Vec<Found>) -> Option<Found> {
    <[Found; 1]>::try_from(candidates).ok().map(|[only]| only)
}

fn if_found<T>(answer: Result<T, ClientError>) -> Result<Option<T>, ClientError> {
    match answer {
        Err(error) if error.code() == "not_found" => Ok(None),
        answer => answer.map(Some),
    }
}
