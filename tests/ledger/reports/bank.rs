//! A bank for these tests: it takes releases, and its entries go straight into the books.

use countersign::{Booking, Coverage, EntryId, Proposal, Release, ReleaseOrder, Request, Submission};
use serde_json::{Value, json};

use crate::{
    office::{Office, payment},
    story::{attempt, name},
};

pub const ACCOUNT: &str = r#"
[accounts.main]
currency = "GBP"
holder   = "Example Ltd"
account  = "11-22-33 44556677"
"#;

/// The office's controls, with an account of ours.
pub fn controls() -> String {
    format!("{}{ACCOUNT}", crate::office::controls())
}

/// The same, where a routine payment that comes back needs its vote again.
pub fn cautious(controls: &str) -> String {
    controls.replace(r#""routine payment""#, "\"routine payment\"\nrelease_again = \"approve\"")
}

pub fn invoice(amount: &str) -> Submission {
    payment(amount).account("30-00-00 22220000")
}

fn book() -> Value {
    json!({ "account": "11223344556677", "currency": "GBP" })
}

/// A negative change is a debit.
pub fn booking(date: &str, change: &str) -> Booking {
    let (side, amount) = change.strip_prefix('-').map_or(("credit", change), |amount| ("debit", amount));
    serde_json::from_value(json!({ "book": book(), "date": date, "side": side, "amount": amount, "nth": 0 }))
        .unwrap()
}

pub struct Bank<'a>(pub &'a Office);

impl Bank<'_> {
    pub async fn approved(&self, submission: Submission) -> Request {
        self.0.ben.approve(&self.0.ana.submit(submission).await.unwrap()).await.unwrap()
    }

    /// Of all that is approved.
    pub async fn release(&self) -> Release {
        let mut order = ReleaseOrder::default();
        order.account = Some(name("main"));
        self.0.payer.release(order).await.unwrap().made.unwrap().release
    }

    /// A payment in a release of its own.
    pub async fn released(&self, amount: &str) -> Request {
        let request = self.approved(invoice(amount)).await;
        self.release().await;
        self.0.request(request.id).await
    }

    /// Ben posts them.
    pub async fn post(&self, posts: impl IntoIterator<Item = Value>) {
        let posts = Vec::from_iter(posts.into_iter().map(|post| serde_json::from_value(post).unwrap()));
        for some in posts.chunks(countersign::MAX_BATCH) {
            for result in self.0.ben.post(some.into()).await.unwrap() {
                result.unwrap();
            }
        }
    }

    /// A whole statement of these days, with those of its entries that are new.
    pub async fn statement(
        &self,
        [from, to]: [&str; 2],
        balances: Option<[&str; 2]>,
        entries: &[(&Booking, &str)],
    ) -> EntryId {
        let (opening, closing) = balances.map(|[opening, closing]| (opening, closing)).unzip();
        let coverage: Coverage = serde_json::from_value(json!({
            "book": book(), "from": from, "to": to, "opening": opening, "closing": closing, "change": "0",
            "states_its_period": true, "is_whole": true, "sha256": format!("{:064x}", self.0.log_size().await),
        }))
        .unwrap();
        let entry = |(booking, text): &(&Booking, &str)| {
            let posting = json!({ "entry": { "booking": booking, "statement": coverage.id() } });
            json!({ "posting": posting, "text": { "text": text } })
        };
        self.post(entries.iter().map(entry).chain([json!({ "posting": { "statement": coverage } })])).await;
        coverage.id()
    }

    /// Matches an entry to a request's attempt. A debit then settles it.
    pub async fn matches(&self, booking: &Booking, request: &Request) {
        let matching =
            json!({ "booking": booking, "attempts": [[request.id, attempt(request)]], "by": "reference" });
        self.post([json!({ "posting": { "match": matching } })]).await;
        if booking.side == countersign::Side::Debit {
            self.0.ben.reconcile(request.id, true, "it is on the statement").await.unwrap();
        }
    }

    pub async fn exclude(&self, booking: &Booking, text: &str) {
        self.post([json!({ "posting": { "exclusion": { "entry": booking.id() } }, "reason": text })]).await;
    }

    pub async fn dispute(&self, booking: &Booking, statement: EntryId) {
        self.post([json!({ "posting": { "dispute": { "entry": booking.id(), "statement": statement } } })])
            .await;
    }

    /// Ben proposes, and cho approves.
    pub async fn agree(&self, proposal: Proposal, reason: &str) {
        let proposed = self.0.ben.run(countersign::Command::propose(proposal).reason(reason)).await.unwrap();
        self.0.cho.approve(&proposed.request).await.unwrap();
    }
}
