//! `colleague`: adding a person, and letting them in.

use clap::Subcommand;
use serde_json::json;

use super::options::{Sending, ServerOptions};
use super::token::{Issued, exchange};
use super::{Console, Fault, describe};
use crate::client::Remote;
use crate::client::remote::login::Login;
use crate::ledger::auth::token::code_in;
use crate::server::web::invitation_link;
use crate::{Accepted, Name};

#[derive(Subcommand)]
pub enum Colleague {
    /// Propose the controls with one more person in them, which a second admin must approve
    Add {
        /// Their name in the ledger
        name: Name,
        /// A role of theirs. Give it once for each
        #[arg(long = "role", value_name = "ROLE")]
        roles: Vec<Name>,
        /// Their mail address
        #[arg(long, value_name = "ADDRESS")]
        email: Option<String>,
        /// Who may stand in for them
        #[arg(long, value_name = "NAME")]
        deputy: Option<Name>,
        /// Why
        #[arg(long)]
        reason: Option<String>,
        #[command(flatten)]
        sending: Sending,
    },
    /// Print your half of an invitation, for a person who has no token or has lost it
    Invite {
        /// The person
        name: Name,
        #[command(flatten)]
        server: ServerOptions,
    },
    /// Exchange the halves of your invitation for a token, in place of any that you had
    Join {
        /// One admin's link
        half: String,
        /// The other's
        other_half: Option<String>,
        #[command(flatten)]
        server: ServerOptions,
    },
}

impl Colleague {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        match self {
            Self::Add { name, roles, email, deputy, reason, sending } => {
                let colleague = crate::Colleague { name, roles, email, deputy, reason };
                let request = sending.client()?.post(&["colleagues"], &colleague, sending.key()).await?;
                let made = Accepted { request, replayed: false };
                describe::show_in_full(&made, console);
                console.hint(format!(
                    "It takes effect when an admin runs: countersign approve {}",
                    made.request.id
                ));
                console.hint(
                    "Unless the server then mails them, two admins each run `countersign colleague invite`.",
                );
                Ok(())
            }
            Self::Invite { name, server } => {
                let client = server.client()?;
                let Issued { token } =
                    client.post(&["principals", name.as_str(), "invite"], &json!({}), None).await?;
                let url = invitation_link(client.url.as_str().trim_end_matches('/'), &token);
                console.result(&json!({ "token": token, "url": url }), || [&url]);
                console.hint(format!(
                    "Give it to {name} yourself, and never to another admin. With a second admin's, it works for seven days."
                ));
                Ok(())
            }
            Self::Join { half, other_half, server } => {
                let (client, body) =
                    (Remote::new(server.url()?, code_in(&half))?, json!({ "other_half": other_half }));
                // A login that is there already may hold the only copy of another token.
                exchange(&client, "join", &body, matches!(Login::load(), Ok(None)), console).await
            }
        }
    }
}
