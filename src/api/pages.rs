//! Reads a list to its end, with one page in memory at a time.

use std::fmt;

use futures_util::future::BoxFuture;

use super::{Filter, Page, Request};

/// The most that a ledger puts on one page.
pub const MAX_PAGE: u64 = 1000;
/// The most ids that one call names. They make an address that any proxy takes.
pub const MAX_IDS: usize = 100;

type Read<'a, E> = dyn Fn(Filter) -> BoxFuture<'a, Result<Page<Request, String>, E>> + Send + 'a;

/// The pages of a list, from the filter's cursor on. The filter's limit is the size of a page.
///
/// A page of large requests may be short, or even empty, and still not be the last.
pub struct Pages<'a, E> {
    read: Box<Read<'a, E>>,
    /// `None` after the last page.
    next: Option<Filter>,
    wanted: u64,
}

impl<'a, E> Pages<'a, E> {
    pub(crate) fn new<F>(filter: &Filter, read: impl Fn(Filter) -> F + Send + 'a) -> Self
    where
        F: Future<Output = Result<Page<Request, String>, E>> + Send + 'a,
    {
        let read: Box<Read<'a, E>> = Box::new(move |filter| Box::pin(read(filter)));
        Self { read, next: Some(filter.clone()), wanted: u64::MAX }
    }

    /// Stops after this many requests in all.
    #[must_use]
    pub fn at_most(self, wanted: u64) -> Self {
        Self { wanted, ..self }
    }

    /// The requests of the next page, or `None` at the end.
    pub async fn next(&mut self) -> Result<Option<Vec<Request>>, E> {
        let Some(filter) = self.next.clone().filter(|_| self.wanted > 0) else { return Ok(None) };
        let limit = Some(filter.limit.unwrap_or(MAX_PAGE).min(self.wanted));
        let Page { items, next } = (self.read)(Filter { limit, ..filter.clone() }).await?;
        self.wanted = self.wanted.saturating_sub(items.len() as u64);
        self.next = next.map(|cursor| Filter { cursor: Some(cursor), ..filter });
        Ok(Some(items))
    }

    /// Hands over every request that is left.
    pub async fn for_each(&mut self, mut each: impl FnMut(Request)) -> Result<(), E> {
        while let Some(requests) = self.next().await? {
            requests.into_iter().for_each(&mut each);
        }
        Ok(())
    }

    /// The cursor at which the list goes on after what has been read, if it does.
    pub fn cursor(&self) -> Option<&str> {
        self.next.as_ref()?.cursor.as_deref()
    }
}

impl<E> fmt::Debug for Pages<'_, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pages").field("next", &self.next).finish_non_exhaustive()
    }
}

/// Hands over every item of a list that is read by a cursor alone.
pub async fn to_the_end<T, E, F>(read: impl Fn(Option<String>) -> F, mut each: impl FnMut(T)) -> Result<(), E>
where
    F: Future<Output = Result<Page<T, String>, E>>,
{
    let mut cursor = None;
    loop {
        let Page { items, next } = read(cursor).await?;
        items.into_iter().for_each(&mut each);
        cursor = next;
        if cursor.is_none() {
            return Ok(());
        }
    }
}
