//! `key`.

use clap::Args;

use super::{Console, Fault};

#[derive(Args)]
pub struct Key {}

impl Key {
    pub async fn run(self, _console: &Console) -> Result<(), Fault> {
        Err(Fault::usage("PLACEHOLDER"))
    }
}
