//! The commands that read and change who may do what: `controls`, `suspend`, `reinstate`, `freeze`, `unfreeze`.

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use encoding_rs::UTF_8;
use serde_json::json;

use super::options::{Sending, ServerOptions};
use super::{Console, Fault, describe, text};
use crate::api::MAX_BODY_BYTES;
use crate::files::table::detect_encoding;
use crate::{Command, ControlsInForce, Name, Proposal, Recorded, State, Version, bounded};

#[derive(Subcommand)]
pub enum Controls {
    /// Print the controls in force
    Show(ServerOptions),
    /// Say what other controls would change: for past requests, for open ones, and in who can do what
    Backtest {
        /// The whole other document, in TOML
        file: PathBuf,
        #[command(flatten)]
        server: ServerOptions,
    },
    /// Ask for new controls, which a second admin must approve
    Propose {
        /// The whole new document, in TOML
        file: PathBuf,
        /// The version that the file was written against [default: the one in force]
        #[arg(long, value_name = "VERSION")]
        replaces: Option<u64>,
        #[command(flatten)]
        admin: AdminCommand,
    },
}

impl Controls {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        match self {
            Self::Show(server) => {
                show(&server.client()?.get(&["controls"], &[]).await?, console);
                Ok(())
            }
            Self::Backtest { file, server } => {
                let body = json!({ "controls": read(&file, console)? });
                let backtest = server.client()?.post(&["controls", "backtest"], &body, None).await?;
                console.result(&backtest, || describe::backtest(&backtest));
                Ok(())
            }
            Self::Propose { file, replaces, admin } => {
                let mut proposal = Proposal::controls(read(&file, console)?);
                if let Some(version) = replaces {
                    proposal = proposal.replaces(Version(version));
                }
                admin.propose(proposal, console).await
            }
        }
    }
}

/// The document is alone on standard output, so that it can be saved, edited and proposed.
fn show(in_force: &ControlsInForce, console: &Console) {
    console.document(in_force, in_force.controls.trim_start_matches('\u{feff}'));
    console.hint(format!("These are the controls of version {}.", in_force.version));
    if in_force.frozen {
        console.hint("All claims are frozen.");
    }
    if !in_force.suspended.is_empty() {
        console.hint(format!("Suspended: {}.", text::list(&in_force.suspended)));
    }
}

/// The text of a controls file, however an editor saved it.
pub fn read(path: &Path, console: &Console) -> Result<String, Fault> {
    let bytes = bounded::read_file(path, MAX_BODY_BYTES).map_err(Fault::in_file(path))?;
    let (text, encoding, is_malformed) = detect_encoding(&bytes).decode(&bytes);
    if is_malformed {
        return Err(Fault::in_file(path)(format!("this is not {} text; save it as UTF-8", encoding.name())));
    }
    if encoding.output_encoding() != UTF_8 {
        console.note(format!("{} is not in UTF-8, and was read as {}.", path.display(), encoding.name()));
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// How an admin's act or proposal is sent.
#[derive(Args)]
pub struct AdminCommand {
    /// Why
    #[arg(long)]
    reason: Option<String>,
    #[command(flatten)]
    pub sending: Sending,
}

impl AdminCommand {
    /// Does something that takes effect at once.
    pub async fn take(&self, path: &[&str], done: &str, console: &Console) -> Result<(), Fault> {
        let body = json!({ "reason": self.reason });
        let recorded: Recorded = self.sending.client()?.post(path, &body, self.sending.key()).await?;
        let position = recorded.position;
        let line = if recorded.replayed {
            format!("Nothing new: this idempotency key was used for it at position {position}.")
        } else {
            format!("{done}, on record at position {position}.")
        };
        console.result(&recorded, || [line]);
        Ok(())
    }

    /// Asks for something that needs an approval, and prints the request.
    pub async fn propose(&self, proposal: Proposal, console: &Console) -> Result<(), Fault> {
        let command = Command::propose(proposal).optional_reason(self.reason.as_deref());
        let request = self.sending.submit(command, console).await?;
        if request.state == State::Pending {
            console.hint(format!("It takes effect when an admin runs: countersign approve {}", request.id));
        }
        Ok(())
    }
}

/// An admin's command that is about one principal.
#[derive(Args)]
pub struct OnPrincipal {
    /// The principal
    name: Name,
    #[command(flatten)]
    admin: AdminCommand,
}

impl OnPrincipal {
    pub async fn suspend(self, console: &Console) -> Result<(), Fault> {
        let name = self.name.as_str();
        // Read first, since an admin who suspends themselves can read nothing afterwards. It must not stop the act.
        let before: Option<ControlsInForce> = self.admin.sending.client()?.get(&["controls"], &[]).await.ok();
        self.admin.take(&["principals", name, "suspend"], &format!("{name} is suspended"), console).await?;
        let spare = before.and_then(|before| {
            let controls = crate::domain::Controls::parse(&before.controls).ok()?;
            Some(controls.admins_to_spare(|admin| *admin == self.name || before.suspended.contains(admin)))
        });
        if spare == Some(None) {
            console.note(
                "warning: too few admins are left to change or undo anything; the way out is `countersign recover NAME`, \
                 where the server's data is",
            );
        }
        Ok(())
    }

    pub async fn propose(self, proposal: fn(Name) -> Proposal, console: &Console) -> Result<(), Fault> {
        self.admin.propose(proposal(self.name), console).await
    }
}
