//! The register and the proposals that have not changed it, read once so that a whole list can be compared with them.

use std::collections::HashMap;

use super::comparison::forms;
use crate::api::{Filter, Payee, Request};
use crate::client::{Client, ClientError};
use crate::domain::{RequestId, State, likeness, own_action};
use crate::evidence::PayeeText;

#[derive(Default)]
pub struct Register {
    payees: Vec<Payee>,
    /// Where in `payees` each name is, by its likeness.
    places: HashMap<String, usize>,
    /// By the likeness of the name that they propose, the oldest first.
    proposals: HashMap<String, Vec<EarlierProposal>>,
    /// How many proposals came to nothing or were erased. It is part of each idempotency key, so that a request that
    /// ended can be made again.
    pub undone: usize,
}

/// A request for a change to the register that is pending, or that ended without effect.
pub struct EarlierProposal {
    pub id: RequestId,
    pub state: State,
    pub run: Option<String>,
    pub payee: PayeeText,
}

impl Register {
    /// The proposals are read first. One that is approved meanwhile is then found twice, and not missed.
    pub async fn read(client: &dyn Client) -> Result<Self, ClientError> {
        let mut register = Self::default();
        let filter = Filter { action: Some(own_action::PAYEE.into()), ..Filter::default() };
        client.list_pages(&filter).for_each(|request| register.add_proposal(request)).await?;
        client.all_payees().await?.into_iter().for_each(|payee| register.add_payee(payee));
        Ok(register)
    }

    fn add_proposal(&mut self, request: Request) {
        self.undone += usize::from(request.state.is_void() || request.erased);
        let Some(payee) = request.proposed_payee().filter(|_| request.state != State::Done) else { return };
        let (key, payee) = (likeness::payee(&payee.name), PayeeText { was: None, ..payee });
        let Request { id, state, run, .. } = request;
        self.proposals.entry(key).or_default().push(EarlierProposal { id, state, run, payee });
    }

    fn add_payee(&mut self, payee: Payee) {
        self.places.extend(payee.names().map(|name| (likeness::payee(name), self.payees.len())));
        self.payees.push(payee);
    }

    /// The payee that has a name with this likeness.
    pub fn find(&self, key: &str) -> Option<&Payee> {
        self.places.get(key).map(|&place| &self.payees[place])
    }

    /// Those that the caller may see, for any of its names and from the same version.
    pub fn proposals_beside(&self, payee: &PayeeText) -> impl Iterator<Item = &EarlierProposal> {
        let keys = forms(payee.names(), likeness::payee);
        let of_its_names = keys.into_iter().filter_map(|key| self.proposals.get(&key)).flatten();
        of_its_names.filter(|earlier| earlier.payee.replaces == payee.replaces)
    }
}
