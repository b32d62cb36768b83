//! The work that is measured: a payment is submitted, approved, claimed and completed.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use countersign::{Claim, Command, Money, Request, Session, Submission};
use uuid::Uuid;

use crate::{
    Result,
    load::{Client, Tally},
};

pub const STEPS: usize = 4;
pub const PAYEES: u32 = 1000;

/// Whether payments have accounts. The options set it before anything is measured.
pub static HAS_ACCOUNTS: AtomicBool = AtomicBool::new(true);

/// 400 bytes.
pub fn payload() -> String {
    format!(r#"{{"memo":"{}"}}"#, "x".repeat(389))
}

/// A name and its account.
pub fn payee(among: u32) -> (String, Option<String>) {
    let number = rand::random_range(0..among);
    (format!("Supplier {number}"), HAS_ACCOUNTS.load(Relaxed).then(|| (10_000_000 + number).to_string()))
}

/// A payment list as a CSV file, with references that no other list has.
pub fn list(rows: usize) -> String {
    let (list, mut text) = (Uuid::new_v4().simple(), String::from("Payee,Amount,Reference,Account number\n"));
    for row in 0..rows {
        let (payee, account) = payee(PAYEES);
        text += &format!("{payee},250.00,INV-{list}-{row},{}\n", account.unwrap_or_default());
    }
    text
}

/// An endless supply, each with a reference of its own.
#[derive(Clone)]
pub struct Payments {
    template: Submission,
    payees: u32,
}

impl Payments {
    pub fn to(payees: u32) -> Result<Self> {
        let payment = Submission::new("spend_money").amount(Money::parse("250.00", "GBP")?);
        Ok(Self { template: payment.payload(payload().parse::<countersign::Json>()?), payees })
    }

    pub fn draw(&self) -> Submission {
        let (payee, account) = payee(self.payees);
        let payment = self.template.clone().payee(payee).reference(Uuid::new_v4());
        if let Some(account) = account { payment.account(account) } else { payment }
    }

    pub fn submissions(&self, count: usize) -> Vec<Command> {
        (0..count).map(|_| Command::submit(self.draw())).collect()
    }
}

pub fn completion(claimed: &Request) -> Result<Command> {
    Ok(Command::complete(claimed, claimed.attempt.as_ref().ok_or("a claim made no attempt")?.id, None))
}

/// Walks its own payments through the library, with sessions that come from tokens.
#[derive(Clone)]
pub struct Staff {
    pub ana: Session,
    pub ben: Session,
    pub payer: Session,
    pub payments: Payments,
}

impl Client for Staff {
    async fn work(&mut self, tally: &mut Tally) -> Result<()> {
        let submitted = self.ana.submit(self.payments.draw()).await?;
        let approved = self.ben.approve(&submitted).await?;
        let claimed = self.payer.claim(&approved, Claim::new()).await?;
        self.payer.run(completion(&claimed)?).await?;
        tally.commands += STEPS;
        Ok(())
    }
}
