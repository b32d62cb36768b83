//! A payee's versions, and the changes to it that wait for approval.

use serde::Serialize;

use super::comparison::forms;
use crate::api::{Filter, Payee, Request};
use crate::audit::text::{self, short};
use crate::client::{Client, ClientError};
use crate::domain::{Refusal, RequestId, State, likeness, own_action};

/// A payee, and the requests about it that the caller may see.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct PayeeHistory {
    /// As the register has it.
    #[serde(flatten)]
    pub payee: Payee,
    /// The requests that made its versions, the latest first. They end at one that was erased.
    pub versions: Vec<Request>,
    /// The version before those, if the caller may not see it.
    pub unseen: Option<RequestId>,
    /// The pending requests that would change it, the oldest first.
    pub pending: Vec<Request>,
}

impl PayeeHistory {
    /// For the payee that has this name or alias. It is an error if the register has none.
    pub async fn of(client: &dyn Client, name: &str) -> Result<Self, ClientError> {
        let Some(payee) = client.payee(name).await? else { return Err(not_registered(client, name).await) };
        let pending = pending_for(client, payee.names()).await?;
        let (mut versions, mut next) = (Vec::new(), Some(payee.request_id));
        while let Some(id) = next {
            let version = match client.request(id).await {
                Err(error) if error.refusal() == Some(Refusal::NotFound) => break,
                version => version?,
            };
            next = version.proposed_payee().and_then(|text| text.replaces);
            versions.push(version);
        }
        Ok(Self { payee, versions, unseen: next, pending })
    }
}

/// The error for a name that the register does not have. It names the requests that would add it.
pub async fn not_registered(client: &dyn Client, name: &str) -> ClientError {
    let pending = match pending_for(client, [&name.to_owned()]).await {
        Ok(pending) if pending.is_empty() => String::new(),
        Ok(pending) => {
            format!("; it waits for approval in {}", text::list(pending.iter().map(|it| short(it.id))))
        }
        Err(error) => return error,
    };
    ClientError::Part {
        refusal: Refusal::NotFound,
        detail: format!("the register has no payee {name:?}{pending}"),
    }
}

async fn pending_for<'a>(
    client: &dyn Client,
    names: impl IntoIterator<Item = &'a String>,
) -> Result<Vec<Request>, ClientError> {
    let (keys, mut found) = (forms(names, likeness::payee), Vec::new());
    let keep = |request: Request| {
        let has_a_name =
            request.proposed_payee().is_some_and(|it| !forms(it.names(), likeness::payee).is_disjoint(&keys));
        found.extend(has_a_name.then_some(request));
    };
    let filter =
        Filter { states: vec![State::Pending], action: Some(own_action::PAYEE.into()), ..Filter::default() };
    client.list_pages(&filter).for_each(keep).await?;
    Ok(found)
}
