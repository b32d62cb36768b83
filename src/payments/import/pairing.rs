//! Pairs the rows of a corrected list with the requests of the run that it replaces. It writes nothing.

use std::collections::{HashMap, VecDeque};

use serde::Serialize;

use super::importer::Row;
use super::{Difference, Import, Origin, difference};
use crate::api::{Filter, Request};
use crate::audit::text;
use crate::client::{Client, ClientError};
use crate::domain::{Digest, RequestId, State};
use crate::files::list::{Invoice, Payment};

/// The amendments, withdrawals and new requests that would make a run match a corrected list.
#[derive(Debug)]
pub struct Replacement<'a> {
    pub(super) import: &'a Import,
    pub(super) unchanged: usize,
    /// Rows that are as they were when their request ended unpaid.
    pub(super) unpaid: Vec<(&'a Payment, Request)>,
    pub(super) amended: Vec<Correction<'a>>,
    pub(super) withdrawn: Vec<Request>,
    pub(super) new: Vec<Row<'a>>,
}

#[derive(Debug)]
pub(super) struct Correction<'a> {
    pub payment: &'a Payment,
    pub request: Request,
    pub differences: Vec<Difference>,
}

impl<'a> Replacement<'a> {
    /// Compares a list with the run that its [`ImportOptions::run`](super::ImportOptions::run) names. A row is
    /// paired with the request that was made from it, or else with one of its payee and reference.
    pub async fn plan(client: &dyn Client, import: &'a Import) -> Result<Self, ClientError> {
        let mut unpaired: HashMap<_, _> =
            import.list.payments.iter().map(|payment| (payment.identity.to_string(), payment)).collect();
        let (unpaid, amended, withdrawn, new) = Default::default();
        let mut plan = Self { import, unchanged: 0, unpaid, amended, withdrawn, new };
        let (mut ended, mut left_over, mut exists) = (HashMap::new(), Vec::new(), false);
        let sort = |request: Request| {
            let request = Origin::without_cells(request);
            exists = true;
            let identity = Origin::of(&request).source.identity;
            if request.ended_unpaid() {
                ended.extend(unpaired.contains_key(&identity).then_some((identity, request)));
            } else if let Some(payment) = unpaired.remove(&identity) {
                plan.pair(payment, request);
            } else {
                left_over.push(request);
            }
        };
        let filter = Filter { run: Some(import.run.clone()), ..Filter::default() };
        client.list_pages(&filter).for_each(sort).await?;
        if !exists {
            let detail =
                format!("no request that you may see is in the run {:?}; check --replaces", import.run);
            return Err(ClientError::other("not_found", detail));
        }
        for (identity, request) in ended {
            let Some(payment) = unpaired.remove(&identity) else { continue };
            // A row that was mended after its rejection is meant to be asked for again.
            let is_mended = !difference::in_anything(&request, payment, &import.options).is_empty();
            if is_mended || import.options.resubmit {
                plan.new.push(Row::new(payment, true));
            } else {
                plan.unpaid.push((payment, request));
            }
        }
        let mut payments = Vec::from_iter(unpaired.into_values());
        payments.sort_by_key(|payment| payment.line());
        plan.pair_by_invoice(payments, left_over);
        plan.amended.sort_by_key(|correction| correction.payment.line());
        plan.new.sort_by_key(|row| row.payment.line());
        Ok(plan)
    }

    /// Among an invoice's lines, equal amounts are paired first, and the rest in their order.
    fn pair_by_invoice(&mut self, mut payments: Vec<&'a Payment>, mut requests: Vec<Request>) {
        for by_amount in [true, false] {
            let mut waiting = HashMap::<_, VecDeque<_>>::new();
            for payment in payments {
                let invoice = Invoice::new(&payment.payee, payment.reference.as_deref().unwrap_or_default());
                let amount = by_amount.then(|| payment.amount.amount());
                waiting.entry((invoice, amount)).or_default().push_back(payment);
            }
            for request in std::mem::take(&mut requests) {
                let [payee, reference] =
                    [&request.payee, &request.reference].map(|text| text.as_deref().unwrap_or_default());
                let key = (Invoice::new(payee, reference), request.amount.filter(|_| by_amount));
                match waiting.get_mut(&key).and_then(VecDeque::pop_front) {
                    Some(payment) => self.pair(payment, request),
                    None => requests.push(request),
                }
            }
            payments = waiting.into_values().flatten().collect();
            payments.sort_by_key(|payment| payment.line());
        }
        self.withdrawn = requests;
        self.new.extend(payments.into_iter().map(|payment| Row::new(payment, self.import.options.resubmit)));
    }

    fn pair(&mut self, payment: &'a Payment, request: Request) {
        let differences = difference::in_anything(&request, payment, &self.import.options);
        if differences.is_empty() {
            self.unchanged += 1;
        } else {
            self.amended.push(Correction { payment, request, differences });
        }
    }

    /// Whether it would change anything.
    pub fn has_work(&self) -> bool {
        !self.new.is_empty() || self.touched().next().is_some()
    }

    /// The requests that it would amend or withdraw.
    pub(crate) fn touched(&self) -> impl Iterator<Item = &Request> {
        self.amended.iter().map(|correction| &correction.request).chain(&self.withdrawn)
    }

    /// Two plans for one list have the same digest if they do the same, to the same versions.
    pub(crate) fn digest(&self) -> Digest {
        let touched = Vec::from_iter(self.touched().map(|request| (request.id, request.version)));
        let new = Vec::from_iter(self.new.iter().map(|row| row.payment.line()));
        Digest::of(format!("{} {touched:?} {new:?}", self.amended.len()).as_bytes())
    }

    /// Every change that it would make.
    pub fn changes(&self) -> Changes {
        let amended = |Correction { payment, request, differences }: &Correction<'_>| Change {
            line: Some(payment.line()),
            differences: differences.clone(),
            ..Change::to(request)
        };
        let new = |Row { payment, .. }: &Row<'_>| Change {
            line: Some(payment.line()),
            request_id: None,
            state: None,
            payee: Some(payment.payee.clone()),
            reference: payment.reference.clone(),
            amount: text::money_of(payment.amount),
            differences: Vec::new(),
        };
        Changes {
            unchanged: self.unchanged + self.unpaid.len(),
            amended: self.amended.iter().map(amended).collect(),
            withdrawn: self.withdrawn.iter().map(Change::to).collect(),
            new: self.new.iter().map(new).collect(),
        }
    }
}

/// A replacement, as it is shown to the person who is to agree to it.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Changes {
    /// How many rows need no change.
    pub unchanged: usize,
    /// The requests whose rows have changed.
    pub amended: Vec<Change>,
    /// The requests whose rows have gone.
    pub withdrawn: Vec<Change>,
    /// The rows that have no request.
    pub new: Vec<Change>,
}

/// One row or request of a replacement.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// The row's line, unless it has gone.
    pub line: Option<u32>,
    /// The request, unless the row is new.
    pub request_id: Option<RequestId>,
    /// Where the request stands.
    pub state: Option<State>,
    /// Who is paid, before any amendment.
    pub payee: Option<String>,
    /// The reference, before any amendment.
    pub reference: Option<String>,
    #[serde(skip)]
    pub(crate) amount: String,
    /// What an amendment changes.
    pub differences: Vec<Difference>,
}

impl Change {
    fn to(request: &Request) -> Self {
        Self {
            line: None,
            request_id: Some(request.id),
            state: Some(request.state),
            payee: request.payee.clone(),
            reference: request.reference.clone(),
            amount: text::amount(request),
            differences: Vec::new(),
        }
    }
}
