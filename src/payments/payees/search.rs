//! Finds payees in the register, and the payments to one of them. Free text has no index, so both read as they go.

use std::collections::BTreeMap;

use super::comparison::forms;
use crate::api::{Filter, Page, Payee, Request, to_the_end};
use crate::client::{Client, ClientError};
use crate::domain::{PAYMENT, likeness, normalise};

/// How many requests are read at a time, and how many times, before a search for payments stops and gives a cursor.
const STEP: u64 = 250;
const MAX_STEPS: usize = 40;

/// A part of the register, in the order of the alphabet.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct PayeeSearch {
    /// This part.
    pub payees: Vec<Payee>,
    /// How many payees have the words, in all parts.
    pub found: usize,
    /// Whether another part follows.
    pub has_more: bool,
}

impl PayeeSearch {
    /// The first `limit` payees after the one named `after` that have each of the words, in any case, in a name, an
    /// account or their address.
    pub async fn of(
        client: &dyn Client,
        words: &str,
        after: &str,
        limit: usize,
    ) -> Result<Self, ClientError> {
        let form = |text: &str| normalise(text).replace('-', "");
        let (words, after) = (Vec::from_iter(words.split_whitespace().map(form)), normalise(after));
        let (mut search, mut first) = (Self::default(), BTreeMap::new());
        let keep = |payee: Payee| {
            let texts =
                Vec::from_iter(payee.names().chain(&payee.accounts).chain(&payee.address).map(|it| form(it)));
            if !words.iter().all(|word| texts.iter().any(|text| text.contains(word))) {
                return;
            }
            search.found += 1;
            let key = normalise(&payee.name);
            if key > after {
                first.insert(key, payee);
            }
            if first.len() > limit {
                first.pop_last();
                search.has_more = true;
            }
        };
        to_the_end(|at: Option<String>| async move { client.payees(at.as_deref()).await }, keep).await?;
        Ok(Self { payees: first.into_values().collect(), ..search })
    }
}

/// About `limit` of the payments to any of a payee's names, however they are spelt, the latest first. It reads at most
/// 10,000 of those that the caller may see, so a page may be short, or empty, and not be the last.
pub async fn payments_to(
    client: &dyn Client,
    payee: &Payee,
    cursor: Option<&str>,
    limit: usize,
) -> Result<Page<Request, String>, ClientError> {
    let names = forms(payee.names(), likeness::payee);
    let is_to_it =
        |it: &Request| it.payee.as_deref().is_some_and(|name| names.contains(&likeness::payee(name)));
    let filter = Filter {
        action: Some(PAYMENT.into()),
        newest_first: true,
        limit: Some(STEP),
        cursor: cursor.map(String::from),
        ..Filter::default()
    };
    let (mut pages, mut items) = (client.list_pages(&filter), Vec::new());
    for _ in 0..MAX_STEPS {
        let Some(requests) = pages.next().await? else { break };
        items.extend(requests.into_iter().filter(is_to_it));
        if items.len() >= limit {
            break;
        }
    }
    Ok(Page { items, next: pages.cursor().map(String::from) })
}
