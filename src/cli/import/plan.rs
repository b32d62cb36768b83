//! Pairs the rows of a corrected list with the requests of the run that it replaces. It writes nothing.

use std::collections::{HashMap, VecDeque};

use serde::Serialize;

use super::summary::short;
use crate::{
    Filter, Request, RequestId, State,
    cli::{Fault, client::Client, table::Table, text},
    files::list::{Invoice, Payment},
    payments::import::{Origin, Row, Run, difference, difference::Difference},
};

/// What would make a run match a corrected list.
#[derive(Default)]
pub struct Plan<'a> {
    pub(super) unchanged: usize,
    /// Rows that are as they were when their request ended unpaid.
    pub(super) unpaid: Vec<(&'a Payment, Request)>,
    pub(super) amended: Vec<Correction<'a>>,
    pub(super) withdrawn: Vec<Request>,
    pub(super) new: Vec<Row<'a>>,
}

pub(super) struct Correction<'a> {
    pub payment: &'a Payment,
    pub request: Request,
    pub differences: Vec<Difference>,
}

impl<'a> Plan<'a> {
    /// A row is paired with the request that was made from it, or else with one of its payee and reference.
    pub async fn draw_up(client: &Client, run: &'a Run, resubmit: bool) -> Result<Self, Fault> {
        let mut unpaired: HashMap<_, _> =
            run.list.payments.iter().map(|payment| (payment.identity.to_string(), payment)).collect();
        let (mut plan, mut ended, mut left_over, mut exists) =
            (Self::default(), HashMap::new(), Vec::new(), false);
        let sort = |request: Request| {
            exists = true;
            let identity = Origin::of(&request).source.identity;
            if request.state.is_void() {
                ended.extend(unpaired.contains_key(&identity).then_some((identity, request)));
            } else if let Some(payment) = unpaired.remove(&identity) {
                plan.pair(payment, request, run);
            } else {
                left_over.push(request);
            }
        };
        client.for_each(&Filter { run: Some(run.name.clone()), ..Filter::default() }, sort).await?;
        if !exists {
            let detail =
                format!("no request that you may see is in the run {:?}; check --replaces", run.name);
            return Err(Fault::local("not_found", detail));
        }
        for (identity, request) in ended {
            let Some(payment) = unpaired.remove(&identity) else { continue };
            // A row that was mended after its rejection is meant to be asked for again.
            if resubmit || !difference::in_anything(&request, payment, run).is_empty() {
                plan.new.push(Row::new(payment, true));
            } else {
                plan.unpaid.push((payment, request));
            }
        }
        let mut payments = Vec::from_iter(unpaired.into_values());
        payments.sort_by_key(|payment| payment.line());
        plan.pair_by_invoice(payments, left_over, run, resubmit);
        plan.amended.sort_by_key(|correction| correction.payment.line());
        plan.new.sort_by_key(|row| row.payment.line());
        Ok(plan)
    }

    /// Among an invoice's lines, equal amounts are paired first, and the rest in their order.
    fn pair_by_invoice(
        &mut self,
        payments: Vec<&'a Payment>,
        requests: Vec<Request>,
        run: &Run,
        resubmit: bool,
    ) {
        let (mut payments, mut requests) = (payments, requests);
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
                    Some(payment) => self.pair(payment, request, run),
                    None => requests.push(request),
                }
            }
            payments = waiting.into_values().flatten().collect();
            payments.sort_by_key(|payment| payment.line());
        }
        self.withdrawn = requests;
        self.new.extend(payments.into_iter().map(|payment| Row::new(payment, resubmit)));
    }

    fn pair(&mut self, payment: &'a Payment, request: Request, run: &Run) {
        let differences = difference::in_anything(&request, payment, run);
        if differences.is_empty() {
            self.unchanged += 1;
        } else {
            self.amended.push(Correction { payment, request, differences });
        }
    }

    pub fn has_work(&self) -> bool {
        !self.new.is_empty() || self.touched().next().is_some()
    }

    /// The requests that it would amend or withdraw.
    pub(super) fn touched(&self) -> impl Iterator<Item = &Request> {
        self.amended.iter().map(|correction| &correction.request).chain(&self.withdrawn)
    }

    pub fn preview(&self) -> Preview {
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
            amount: text::money(payment.amount.amount(), payment.amount.currency()),
            differences: Vec::new(),
        };
        Preview {
            unchanged: self.unchanged + self.unpaid.len(),
            amended: self.amended.iter().map(amended).collect(),
            withdrawn: self.withdrawn.iter().map(Change::to).collect(),
            new: self.new.iter().map(new).collect(),
        }
    }
}

/// A plan, as it is shown.
#[derive(Serialize)]
pub struct Preview {
    unchanged: usize,
    amended: Vec<Change>,
    withdrawn: Vec<Change>,
    new: Vec<Change>,
}

#[derive(Serialize)]
struct Change {
    line: Option<u32>,
    request_id: Option<RequestId>,
    state: Option<State>,
    payee: Option<String>,
    reference: Option<String>,
    #[serde(skip)]
    amount: String,
    differences: Vec<Difference>,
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

impl Preview {
    /// Every change, since a person is about to agree to them all.
    pub fn lines(&self, run: &str) -> Vec<String> {
        let headings = ["", "LINE", "REQUEST", "STATE", "PAYEE", "REFERENCE", "AMOUNT", "CHANGE"];
        let mut table = Table::new(&headings).right(1).right(6);
        for (verb, changes) in [("amend", &self.amended), ("withdraw", &self.withdrawn), ("new", &self.new)] {
            for change in changes {
                table.row([
                    verb.into(),
                    change.line.map(|line| line.to_string()).unwrap_or_default(),
                    change.request_id.map(short).unwrap_or_default(),
                    change.state.map(|state| state.to_string()).unwrap_or_default(),
                    change.payee.clone().unwrap_or_default(),
                    change.reference.clone().unwrap_or_default(),
                    change.amount.clone(),
                    text::list(&change.differences),
                ]);
            }
        }
        let [unchanged, amended, withdrawn, new] =
            [self.unchanged, self.amended.len(), self.withdrawn.len(), self.new.len()].map(text::number);
        let counts = format!(
            "against {run}: {unchanged} unchanged, {amended} to amend, {withdrawn} to withdraw, {new} new"
        );
        table.lines().into_iter().chain([counts]).collect()
    }
}
