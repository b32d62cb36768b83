//! The commands about credentials: `login`, `link`, `whoami` and `token`.

use std::path::PathBuf;

use clap::Subcommand;
use serde::Deserialize;
use serde_json::{Value, json};

use super::controls::{AdminCommand, OnPrincipal};
use super::options::ServerOptions;
use super::table::Table;
use super::{Console, Fault, text};
use crate::client::remote::login::Login;
use crate::client::{Client, Remote};
use crate::outbound::is_loopback;
use crate::server::web::{LINK_LIFETIME, SignInLink};
use crate::{CredentialId, Identity, Page, Proposal, TokenRecord};

/// With the token that was given, or else with one that is typed now. It is never a saved one.
pub fn given_or_typed(server: &ServerOptions, prompt: &str, console: &Console) -> Result<Remote, Fault> {
    let url = server.url()?;
    if url.scheme() == "http" && !is_loopback(&url) {
        console
            .note(format!("warning: {url} is not https, so your token will cross the network unencrypted"));
    }
    let token = match server.token() {
        Some(token) => token.into(),
        None => console.secret(&format!("{prompt} for {url}"))?,
    };
    Remote::new(url, &token)
}

pub async fn login(server: ServerOptions, console: &Console) -> Result<(), Fault> {
    let client = given_or_typed(&server, "Token", console)?;
    let me = client.identity().await?;
    let path = Login::of(&client).save()?;
    console.result(&me, || identity(&me, &client));
    console.hint(format!("The login is saved in {}.", path.display()));
    if me.kind == crate::Kind::Agent {
        console.note(
            "warning: this is an agent's token, which cannot approve; to answer it, log in with your own",
        );
    }
    Ok(())
}

pub async fn link(server: ServerOptions, console: &Console) -> Result<(), Fault> {
    let link: SignInLink = server.client()?.post(&["links"], &json!({}), None).await?;
    console.result(&link, || [&link.url]);
    let minutes = LINK_LIFETIME.as_secs() / 60;
    console.hint(format!("It works once, within {minutes} minutes. Whoever opens it acts as you."));
    Ok(())
}

pub async fn whoami(server: ServerOptions, console: &Console) -> Result<(), Fault> {
    let client = server.client()?;
    let me = client.identity().await?;
    console.result(&me, || identity(&me, &client));
    Ok(())
}

fn identity(me: &Identity, client: &Remote) -> Vec<String> {
    let mut table = Table::default();
    table.row(["name", me.name.as_str()]);
    table.row(["kind", &text::word(&me.kind)]);
    table.row(["roles", &text::list(&me.roles)]);
    table.row(["token id", &text::list(me.credential)]);
    table.row(["ledger", &me.ledger]);
    table.row(["server", client.url.as_str()]);
    table.lines()
}

#[derive(Subcommand)]
pub enum Token {
    /// List your tokens; for admins and auditors, everyone's
    List(ServerOptions),
    /// Exchange your token for a new one, and update your login
    Rotate(ServerOptions),
    /// End a token at once: your own, or as an admin anyone's
    Revoke {
        /// The token's id, from `token list`
        id: CredentialId,
        #[command(flatten)]
        admin: AdminCommand,
    },
    /// Ask for an enrolment code for a principal, which a second admin must approve
    Issue(OnPrincipal),
    /// Take the one-time enrolment code that your approved `token issue` granted
    Collect {
        /// The request's id, or the start of it
        request: String,
        #[command(flatten)]
        server: ServerOptions,
    },
    /// Exchange an enrolment code for a token of your own
    #[command(alias = "enroll")]
    Enrol {
        /// The code [default: read from standard input]
        code: Option<String>,
        #[command(flatten)]
        server: ServerOptions,
    },
}

impl Token {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        match self {
            Self::List(server) => list(&server.client()?, console).await,
            Self::Rotate(server) => {
                let client = server.client()?;
                let in_use = Login::of(&client);
                let saves = Login::load().is_ok_and(|saved| saved == Some(in_use));
                exchange(&client, "rotate", &json!({}), saves, console).await
            }
            Self::Revoke { id, admin } => {
                let done = format!("The token {id} is revoked");
                admin.take(&["tokens", &id.to_string(), "revoke"], &done, console).await
            }
            Self::Issue(command) => {
                command.propose(Proposal::token, console).await?;
                console
                    .hint("Then take the enrolment code with `countersign token collect` and the same id.");
                Ok(())
            }
            Self::Collect { request, server } => collect(&server.client()?, &request, console).await,
            Self::Enrol { code, server } => {
                let url = server.url()?;
                let code = code.map_or_else(|| console.secret("Enrolment code"), Ok)?;
                // A login that is there already may hold the only copy of another token.
                let saves = matches!(Login::load(), Ok(None));
                exchange(&Remote::new(url, code.trim())?, "rotate", &json!({}), saves, console).await
            }
        }
    }
}

async fn list(client: &Remote, console: &Console) -> Result<(), Fault> {
    let Page::<TokenRecord, String> { items, .. } = client.get(&["tokens"], &[]).await?;
    let mut table = Table::new(&["ID", "PRINCIPAL", "SOURCE", "ISSUED"]);
    for TokenRecord { id, principal, source, issued_at } in &items {
        table.row([id.to_string(), principal.to_string(), text::word(source), text::time(*issued_at)]);
    }
    console.result(&json!({ "items": items }), || table.lines());
    Ok(())
}

#[derive(Deserialize)]
pub struct Issued {
    pub token: String,
}

async fn collect(client: &Remote, request: &str, console: &Console) -> Result<(), Fault> {
    let id = client.resolve(request).await?.to_string();
    let Issued { token } = client.post(&["requests", &id, "collect"], &json!({}), None).await?;
    console.result(&json!({ "token": token }), || [&token]);
    console.hint(format!(
        "Its principal has seven days to run: countersign token enrol CODE --url {}",
        client.url
    ));
    Ok(())
}

/// The old secret is spent by now, so the new one is printed unless it is certainly saved.
pub async fn exchange(
    client: &Remote,
    route: &str,
    body: &Value,
    saves: bool,
    console: &Console,
) -> Result<(), Fault> {
    let Issued { token } = client.post(&["tokens", route], body, None).await?;
    let login = Login { url: client.url.to_string(), token };
    let saved: Result<Option<PathBuf>, Fault> = saves.then(|| login.save()).transpose();
    let path = saved.as_ref().ok().and_then(Option::as_ref);
    console.result(&json!({ "token": login.token, "saved": path.is_some() }), || {
        [path.map_or(login.token.clone(), |path| format!("Your new token is saved in {}.", path.display()))]
    });
    if path.is_none() {
        console.hint("This token is shown only once. `countersign login` saves it.");
    }
    saved.map(drop)
}
