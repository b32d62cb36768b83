//! `notifications`.

use clap::Args;

use super::{Console, Fault};

#[derive(Args)]
pub struct Notifications {}

impl Notifications {
    pub async fn run(self, _console: &Console) -> Result<(), Fault> {
        Err(Fault::usage("PLACEHOLDER"))
    }
}
