//! `hook`.

use clap::Args;

use super::{Console, Fault};

#[derive(Args)]
pub struct Hook {}

impl Hook {
    pub async fn run(self, _console: &Console) -> Result<(), Fault> {
        Err(Fault::usage("PLACEHOLDER"))
    }
}
