//! A statement is compared with a part of the ledger. What is old, and still bears on it, must be in that part.

use chrono::{DateTime, Utc};
use countersign::files::statement;
use countersign::payments::statement::{Reconciliation, StatementOptions};
use countersign::{Amendment, Clock, Request, RequestId};

use super::bank::{Bank, controls, invoice};
use crate::{office::Office, story::span};

struct Company {
    office: Office,
    clock: Clock,
}

impl Company {
    async fn open() -> Self {
        let (office, clock) = Office::on_a_clock(&controls()).await;
        Self { office, clock }
    }

    async fn release_to_acme(&self, reference: &str) -> Request {
        let bank = Bank(&self.office);
        let request = bank.approved(invoice("250").payee("Acme").reference(reference)).await;
        bank.release().await;
        self.office.request(request.id).await
    }

    /// Loads a statement of today with a debit of 250 for each party and description. Returns what it settles.
    async fn load(&self, debits: &[(&str, String)]) -> Vec<RequestId> {
        let today = DateTime::<Utc>::from(self.clock.now()).date_naive();
        let rows = debits.iter().map(|(party, words)| format!("{today},-250.00,GBP,{party},{words}\n"));
        let text = format!("Date,Amount,Currency,Counterparty,Description\n{}", String::from_iter(rows));
        let statement = statement::read(text.as_bytes(), &statement::Options::default()).unwrap();
        let mut options = StatementOptions::default();
        options.exclusions.push("wages".parse().unwrap());
        let mut compared = Reconciliation::plan(&self.office.ben, &statement, options).await.unwrap();
        compared.record(&self.office.ben, |_| {}).await.unwrap();
        let settled = compared.to_settle().to_vec();
        compared.settle(&self.office.ben, |_| {}).await.unwrap();
        self.clock.advance(span("30d"));
        settled
    }

    /// Pays Acme twice by name, and then more wages than it takes to learn a bank's habits.
    async fn with_a_history() -> (Self, Request) {
        let this = Self::open().await;
        let paid = [this.release_to_acme("INV-6").await, this.release_to_acme("INV-7").await];
        let debits = paid.each_ref().map(|it| ("", format!("ACME {}", it.bank_reference)));
        assert_eq!(this.load(&debits).await.len(), 2);
        this.load(&vec![("Staff", "Wages".into()); 200]).await;
        let [_, last] = paid;
        (this, last)
    }
}

#[tokio::test]
async fn a_garbled_reference_does_not_hide_that_an_invoice_was_paid_long_ago() {
    let (company, old) = Company::with_a_history().await;
    company.release_to_acme("INV-8").await;

    let garbled = format!("{}ZZ ACME INV-7", &old.bank_reference[..16]);
    assert_eq!(company.load(&[("Acme", garbled)]).await, []);
}

#[tokio::test]
async fn a_missing_name_is_judged_by_descriptions_however_old_they_are() {
    let (company, _) = Company::with_a_history().await;
    let new = company.release_to_acme("INV-8").await;

    assert_eq!(company.load(&[("", new.bank_reference)]).await, []);
}

#[tokio::test]
async fn an_attempt_is_known_by_its_own_payee_after_the_request_has_got_another() {
    let company = Company::open().await;
    let (first, other) = (company.release_to_acme("INV-1").await, company.release_to_acme("INV-2").await);
    let given_up = company.office.ben.reconcile(&first, false, "the bank refused it").await.unwrap();
    company.office.ana.amend(&given_up, Amendment::new().payee("Zenith")).await.unwrap();

    assert!(!company.load(&[("Acme", "INV-1".into())]).await.contains(&other.id));
    let first = company.office.request(first.id).await;
    assert!(first.attempt.iter().chain(&first.other_attempts).any(|it| it.debit.is_some()));
    company.office.assert_sound().await;
}
