//! `payee propose`, `payee block` and `payee unblock`.

use clap::Args;
use serde_json::json;

use crate::cli::options::Sending;
use crate::cli::text::short;
use crate::cli::{Console, Fault};
use crate::client::Client;
use crate::payments::payees::not_registered;
use crate::{Command, Payee, PayeeChange, Proposal, Request, State};

#[derive(Args)]
pub struct Propose {
    /// One of its accounts. Give them all, since they replace those that it has
    #[arg(long = "account", value_name = "ACCOUNT")]
    accounts: Vec<String>,
    /// Take all its accounts away
    #[arg(long, conflicts_with = "accounts")]
    no_accounts: bool,
    /// One of its other names. Give them all, since they replace those that it has
    #[arg(long = "alias", value_name = "NAME")]
    aliases: Vec<String>,
    /// Take all its other names away
    #[arg(long, conflicts_with = "aliases")]
    no_aliases: bool,
    /// Its postal address. An empty one takes it away
    #[arg(long, value_name = "TEXT")]
    address: Option<String>,
    /// A new name. The old one becomes an alias
    #[arg(long, value_name = "NAME")]
    rename: Option<String>,
    #[command(flatten)]
    payee: OnPayee,
}

#[derive(Args)]
pub struct OnPayee {
    /// The payee's name, or any of those that it has in the register
    name: String,
    /// Why
    #[arg(long)]
    reason: Option<String>,
    #[command(flatten)]
    sending: Sending,
}

impl Propose {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let list = |texts: Vec<String>, is_cleared: bool| (is_cleared || !texts.is_empty()).then_some(texts);
        let change = PayeeChange {
            rename: self.rename,
            aliases: list(self.aliases, self.no_aliases),
            accounts: list(self.accounts, self.no_accounts),
            address: self.address,
            ..PayeeChange::new(&self.payee.name)
        };
        let registered = self.payee.look_up(console).await?;
        let request = self.payee.send(change, registered, "the register has it so already", console).await?;
        if let Some(request) = request.filter(|request| request.state == State::Pending) {
            console.hint(format!("The register changes once this is approved: {}", how_to_approve(&request)));
        }
        Ok(())
    }
}

impl OnPayee {
    pub async fn block(self, console: &Console) -> Result<(), Fault> {
        let (change, name) = (PayeeChange::new(&self.name).blocked(true), &self.name);
        let registered = self.look_up(console).await?;
        let is_new = registered.is_none();
        let Some(request) = self.send(change, registered, "it is blocked already", console).await? else {
            return Ok(());
        };
        console.note(match request.state {
            State::Done if is_new => format!(
                "{name:?} is blocked, by its name alone: it was not in the register, so check the spelling."
            ),
            State::Done => format!("{name:?} is blocked. Payments to its names and accounts are rejected."),
            State::Pending => format!(
                "warning: {name:?} is NOT blocked yet, and can still be paid. An admin can block it at once, or this \
                 can be approved: {}",
                how_to_approve(&request)
            ),
            state => format!("warning: {name:?} is NOT blocked, since the request is {state}. An admin can block it."),
        });
        Ok(())
    }

    pub async fn unblock(self, console: &Console) -> Result<(), Fault> {
        let Some(payee) = self.look_up(console).await? else {
            return Err(not_registered(&self.sending.client()?, &self.name).await);
        };
        let change = PayeeChange::new(&self.name).blocked(false);
        let request = self.send(change, Some(payee), "it is not blocked", console).await?;
        if let Some(request) = request.filter(|request| request.state == State::Pending) {
            console.hint(format!("It stays blocked until this is approved: {}", how_to_approve(&request)));
        }
        Ok(())
    }

    async fn look_up(&self, console: &Console) -> Result<Option<Payee>, Fault> {
        let registered = self.sending.client()?.payee(&self.name).await?;
        if let Some(payee) = registered.as_ref().filter(|payee| !payee.is_known_as(&self.name)) {
            console.note(format!(
                "notice: {:?} shares the entry of {:?}, since their names are alike",
                self.name, payee.name
            ));
        }
        Ok(registered)
    }

    /// Makes the request and prints it, or says that none is needed.
    async fn send(
        &self,
        change: PayeeChange,
        registered: Option<Payee>,
        why_not: &str,
        console: &Console,
    ) -> Result<Option<Request>, Fault> {
        if let Some(payee) = registered.filter(|payee| payee.is_unchanged_by(&change)) {
            let line = format!("Nothing would change for {:?}: {why_not}. No request was made.", payee.name);
            console.result(&json!({ "unchanged": true, "registered": payee }), || [line]);
            return Ok(None);
        }
        let command = Command::propose(Proposal::payee(change)).optional_reason(self.reason.as_deref());
        self.sending.submit(command, console).await.map(Some)
    }
}

fn how_to_approve(request: &Request) -> String {
    format!("countersign approve {}", short(request.id))
}
