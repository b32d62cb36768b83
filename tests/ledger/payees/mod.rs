//! Who is paid, and who signs: on a real ledger, and through its doors.

mod doors;
mod matrix;
mod real_lists;
mod register;

use countersign::{PayeeChange, Proposal, Request};

use crate::office::Office;

impl Office {
    /// Ana proposes, and cho approves.
    pub async fn register(&self, change: PayeeChange) -> Request {
        self.cho.approve(&self.ana.propose(Proposal::payee(change)).await.unwrap()).await.unwrap()
    }

    /// Ben blocks.
    pub async fn block(&self, name: &str) -> Request {
        self.ben.propose(Proposal::payee(PayeeChange::new(name).blocked(true))).await.unwrap()
    }
}
