//! The limits that an operator can set.

use std::num::NonZeroU32;
use std::time::Duration;

use serde::Deserialize;

use crate::Span;

/// The `[limits]` of the operator's settings. Each holds for one server.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    /// For a handshake, a call's headers, its body, the next call, and a reader that has stopped.
    #[serde(rename = "patience")]
    pub timeout: Span,
    pub connections: NonZeroU32,
    /// Streams and waits together. Fewer than the connections, so that commands still get in.
    pub streams: u32,
    pub streams_per_principal: u32,
    /// How many of a principal's refusals may be unforgiven before their commands are turned away.
    pub refusals: u32,
}

impl Limits {
    /// A file gets four times as long to arrive as a call's body does.
    pub(crate) fn timeout_for_a_file(&self) -> Duration {
        Duration::from(self.timeout) * 4
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            timeout: Span::seconds(30),
            connections: const { NonZeroU32::new(10_000).unwrap() },
            streams: 8000,
            streams_per_principal: 4000,
            refusals: 100_000,
        }
    }
}
