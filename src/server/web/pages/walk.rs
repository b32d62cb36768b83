//! Goes through a long list of requests, with one page of it in memory at a time.

use crate::{Error, Filter, Page, Request, Session};

const PAGE_SIZE: u64 = 1000;

#[derive(Clone, Copy)]
pub enum Among {
    /// All that the visitor may see.
    Visible,
    /// Those that wait for the visitor's vote.
    Inbox,
}

pub async fn walk(
    session: &Session,
    among: Among,
    filter: &Filter,
    mut each: impl FnMut(Request),
) -> Result<(), Error> {
    let mut filter = Filter { limit: Some(PAGE_SIZE), ..filter.clone() };
    loop {
        let Page { items, next } = match among {
            Among::Visible => session.list(&filter).await?,
            Among::Inbox => session.inbox(&filter).await?,
        };
        items.into_iter().for_each(&mut each);
        if next.is_none() {
            return Ok(());
        }
        filter.cursor = next;
    }
}
