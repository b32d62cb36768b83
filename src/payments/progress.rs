//! How far a long use case has got: while it runs, and when it is cut short.

use crate::client::ClientError;

/// What a long use case tells its caller after each step. Pass `|_| {}` to ignore it.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Progress {
    /// What it is doing, such as `importing`.
    pub activity: &'static str,
    /// How many steps of that are done.
    pub done: usize,
    /// How many there are.
    pub total: usize,
}

pub(crate) type Observer<'a> = &'a mut (dyn FnMut(Progress) + Send);

impl Progress {
    /// What to call after each of `total` steps.
    pub(crate) fn steps(observer: Observer<'_>, activity: &'static str, total: usize) -> impl FnMut() + Send {
        let mut done = 0;
        move || {
            done += 1;
            observer(Self { activity, done, total });
        }
    }
}

/// A use case that stopped before its end. Planned and executed again, it does only what is missing.
#[derive(Debug, thiserror::Error)]
#[error("{error}")]
#[non_exhaustive]
pub struct Unfinished<T> {
    /// What it is known to have done.
    pub done: Box<T>,
    /// Why it stopped.
    pub error: ClientError,
}

impl<T> Unfinished<T> {
    pub(super) fn unless(outcome: Result<(), ClientError>, done: T) -> Result<T, Self> {
        match outcome {
            Ok(()) => Ok(done),
            Err(error) => Err(Self { done: done.into(), error }),
        }
    }
}
