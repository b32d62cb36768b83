//! `witness`: cosigns a ledger's checkpoints, and audits it, until a signal ends it.

use std::path::PathBuf;
use std::sync::Arc;

use clap::{ArgGroup, Args};
use serde_json::json;

use super::options::{KeyParser, parse_file};
use super::serve::{TlsOptions, stop_signal};
use super::{Console, Fault};
use crate::VerifierKey;
use crate::client::Remote;
use crate::server::{Limits, connections};
use crate::witness::{self, Auditor};

#[derive(Args)]
#[command(group = ArgGroup::new("job").args(["listen", "accept_restore", "clear_alarm"]).required(true))]
pub struct Witness {
    /// The witness's own folder, out of the reach of whoever runs the ledger. It is made the first time
    #[arg(long, value_name = "DIR")]
    data: PathBuf,
    /// The ledger's key, as `init` printed it. Later keys are followed
    #[arg(long, value_name = "VERIFIER_KEY", value_parser = KeyParser)]
    log: VerifierKey,
    /// The address to listen on. Port 0 takes a free one
    #[arg(long, value_name = "ADDR")]
    listen: Option<String>,
    /// Also read the log from this server, and cosign only what passes `verify`
    #[arg(long, value_name = "URL", requires_all = ["token", "listen"])]
    audit: Option<String>,
    /// With --audit: an auditor's token
    #[arg(long, env = "COUNTERSIGN_TOKEN", hide_env_values = true)]
    token: Option<String>,
    /// With --audit: people's keys, as you got them from those people, in OpenSSH's format for allowed signers
    #[arg(long, value_name = "FILE", requires = "audit")]
    signers: Option<PathBuf>,
    /// Go on from this export of a ledger that was restored from a backup, and exit
    #[arg(long, value_name = "DIR")]
    accept_restore: Option<PathBuf>,
    /// Forget the alarm, and exit. It comes back if its cause is still there
    #[arg(long)]
    clear_alarm: bool,
    #[command(flatten)]
    tls: TlsOptions,
}

impl Witness {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let signers = self.signers.as_deref().map(parse_file).transpose()?;
        let server =
            self.audit.as_ref().zip(self.token.as_ref()).map(|(url, token)| Remote::new(url, token.trim()));
        let auditor = server.transpose()?.map(|server| Auditor::new(server, &self.log, signers));
        if self.listen.is_none() && !witness::Witness::is_in(&self.data) {
            return Err(Fault::usage(format!("{} is not a witness's folder", self.data.display())));
        }
        let witness = witness::Witness::open(&self.data, &self.log)?;
        if let Some(export) = &self.accept_restore {
            let accepted = witness.accept_restore(export)?;
            console.result(&accepted, || [format!("The witness has accepted {accepted}.")]);
        } else if let Some(address) = &self.listen {
            return self.serve(witness.with(auditor)?.into(), address, console).await;
        } else {
            let alarm = witness.clear_alarm()?;
            let told =
                alarm.as_ref().map_or("There was no alarm.".into(), |alarm| format!("Cleared: {alarm}"));
            console.result(&json!({ "cleared": alarm }), || [told]);
        }
        Ok(())
    }

    async fn serve(
        &self,
        witness: Arc<witness::Witness>,
        address: &str,
        console: &Console,
    ) -> Result<(), Fault> {
        let ((listener, tls, url), stop) = (self.tls.listen(address).await?, stop_signal()?);
        let key = witness.key().to_string();
        console.result(&json!({ "url": url, "verifier_key": key }), || [format!("witness NAME {key} {url}")]);
        console.hint(match (&self.audit, &self.signers) {
            (None, _) => "That is its line for a policy. Without --audit it stops a rewritten past, and no forged vote.",
            (_, None) => "That is its line for a policy. Without --signers it takes the keys in the controls on trust.",
            _ => "That is its line for a policy.",
        });
        let following = tokio::spawn(witness.clone().follow());
        connections::serve(listener, tls, witness::router(witness), Limits::default(), stop).await;
        following.abort();
        Ok(())
    }
}
