//! The work that is measured: a payment is submitted, approved, claimed and completed.

use countersign::{Claim, Command, Money, Request, Session, Submission};
use uuid::Uuid;

use crate::{
    Result,
    load::{Client, Tally},
};

pub const STEPS: usize = 4;
pub const PAYEES: u32 = 1000;

/// 400 bytes.
pub fn payload() -> String {
    format!(r#"{{"memo":"{}"}}"#, "x".repeat(389))
}

/// A name and its account.
pub fn payee(among: u32) -> (String, String) {
    let number = rand::random_range(0..among);
    (format!("Supplier {number}"), format!("{}", 10_000_000 + number))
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
        self.template.clone().payee(payee).account(account).reference(Uuid::new_v4())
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
