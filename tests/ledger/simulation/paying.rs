//! The firm's week of paying: invoices become requests, those are approved and released, and the bank answers.

use chrono::NaiveDate;
use countersign::{
    Command, Filter, Money, Name, ReleaseOrder, Request, RequestId, State, Submission,
    client::Client,
    payments::releases::{StatusEffect, StatusReport},
};

use super::{
    Branch, Event, LAST_INVOICE_DAY,
    world::{Cents, SUPPLIERS, date, decimal},
};

pub struct Invoice {
    pub supplier: usize,
    pub number: String,
    pub amount: Cents,
    /// The latest that is to pay it.
    pub request: Option<RequestId>,
}

impl Branch<'_> {
    pub async fn pay(&mut self, today: NaiveDate) {
        if today <= date(LAST_INVOICE_DAY) {
            self.receive_invoices();
        }
        for index in 0..self.invoices.len() {
            if self.invoices[index].request.is_none() {
                self.submit(index, None).await;
            }
        }
        self.follow_returns().await;
        self.approve().await;

        let mut order = ReleaseOrder::default();
        order.account = Some(self.name());
        let released = self.office.payer.release(order).await.unwrap();
        assert_eq!(released.left_out, []);
        if let Some(made) = released.made {
            self.thief.carry(&made.file, &mut self.bank, today);
        }
    }

    /// Two of a week's are for the same amount, and one supplier may send two.
    fn receive_invoices(&mut self) {
        let mut suppliers = self.dice.shuffled(&Vec::from_iter(0..SUPPLIERS.len()));
        suppliers.truncate(self.dice.within(3..=5) as usize);
        suppliers.extend(self.dice.chance(40).then_some(suppliers[0]));
        let shared = self.dice.within(1_000..=900_000);
        for (place, supplier) in suppliers.into_iter().enumerate() {
            let amount = if place < 2 { shared } else { self.dice.within(1_000..=900_000) };
            let number = format!("{:.1}-{}", self.account.name.to_uppercase(), 1001 + self.invoices.len());
            self.invoices.push(Invoice { supplier, number, amount, request: None });
        }
    }

    pub async fn submit(&mut self, index: usize, follows: Option<RequestId>) {
        let Invoice { supplier, number, amount, .. } = &self.invoices[index];
        let mut submission = Submission::new("spend_money")
            .amount(Money::parse(&decimal(*amount), self.account.currency).unwrap())
            .payee(SUPPLIERS[*supplier])
            .account(self.account.payable(*supplier))
            .reference(number)
            .pay_from(self.name());
        if let Some(earlier) = follows {
            submission = submission.follows(earlier);
        }
        self.invoices[index].request = Some(self.office.ana.submit(submission).await.unwrap().id);
    }

    /// A payment that comes back after it is done takes a new request.
    async fn follow_returns(&mut self) {
        for request in self.requests(State::Done).await.into_iter().filter(|it| it.returned.is_some()) {
            if let Some(index) = self.invoice_of(request.id) {
                self.bank.happened.insert(Event::ReturnedAfterDone);
                self.submit(index, Some(request.id)).await;
            }
        }
    }

    /// One that comes back sooner, or is rejected, waits for its vote again.
    async fn approve(&mut self) {
        let pending = self.requests(State::Pending).await;
        self.bank
            .happened
            .extend(pending.iter().find(|it| it.attempt.is_some()).map(|_| Event::ReleasedAgain));
        let votes =
            pending.iter().map(|request| Command::approve(request).reason("checked against the invoice"));
        for answer in self.office.ben.run_all(votes.collect()).await.unwrap() {
            answer.unwrap();
        }
    }

    pub async fn load_reports(&mut self, today: NaiveDate) {
        let payer = &self.office.payer;
        for report in self.bank.fetch_reports(today) {
            let planned = StatusReport::plan(payer, report.as_bytes()).await.unwrap();
            let summary = planned.execute(payer).await.unwrap();
            if !summary.is_clean() {
                self.fault(format!("on {today}, an honest report is not taken: {summary:?}"));
            }
            let settled = summary.payments.iter().find(|payment| payment.effect == StatusEffect::Paid);
            self.bank.happened.extend(settled.map(|_| Event::SettledByReport));
        }
    }

    pub fn invoice_of(&self, request: RequestId) -> Option<usize> {
        self.invoices.iter().position(|invoice| invoice.request == Some(request))
    }

    pub async fn requests(&self, state: State) -> Vec<Request> {
        let (mut filter, mut requests) = (Filter::default(), Vec::new());
        filter.states = vec![state];
        Client::list_pages(&self.office.eva, &filter)
            .for_each(|request| requests.push(request))
            .await
            .unwrap();
        requests.retain(|request| request.pay_from == Some(self.name()));
        requests
    }

    pub fn name(&self) -> Name {
        self.account.name.parse().unwrap()
    }
}
