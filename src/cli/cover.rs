//! `delegate` and `hand-over`: somebody stands in for a colleague who is away.

use chrono::{DateTime, NaiveDate, NaiveTime, TimeDelta, Utc};
use clap::Args;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::options::{Sending, ServerOptions, Signing};
use super::table::Table;
use super::{Console, Fault, text};
use crate::client::{Client, Remote};
use crate::payments::runs;
use crate::{Delegation, Name, Recorded, Timestamp};

#[derive(Args)]
pub struct Delegate {
    /// The first day, in UTC, such as 2027-08-02; or a time
    #[arg(long, value_name = "DATE", value_parser = start_of, requires = "until")]
    from: Option<Timestamp>,
    /// The last day, in UTC; or the time at which it ends
    #[arg(long, value_name = "DATE", value_parser = end_of, requires = "from")]
    until: Option<Timestamp>,
    /// End the delegation now. The votes that were cast stand
    #[arg(long, conflicts_with_all = ["from", "until"])]
    end: bool,
    /// Who is away, if it is not you. That takes an admin
    #[arg(long = "for", value_name = "NAME")]
    principal: Option<Name>,
    /// Why
    #[arg(long)]
    reason: Option<String>,
    #[command(flatten)]
    signing: Signing,
    #[command(flatten)]
    sending: Sending,
}

fn start_of(text: &str) -> Result<Timestamp, &'static str> {
    instant(text, TimeDelta::zero())
}

fn end_of(text: &str) -> Result<Timestamp, &'static str> {
    instant(text, TimeDelta::days(1))
}

fn instant(text: &str, into_the_day: TimeDelta) -> Result<Timestamp, &'static str> {
    let day = NaiveDate::parse_from_str(text, "%Y-%m-%d").ok().filter(|_| text.len() == "2027-08-02".len());
    let time = day.map(|day| (day.and_time(NaiveTime::MIN).and_utc() + into_the_day).into());
    time.or(text.parse().ok()).ok_or("write it as 2027-08-02, or as 2027-08-02T17:00:00Z")
}

#[derive(Serialize, Deserialize)]
struct Delegations {
    items: Vec<Delegation>,
}

impl Delegate {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let client = self.sending.client()?;
        if self.from.is_none() && !self.end {
            return self.list(&client, console).await;
        }
        let name = match self.principal {
            Some(name) => name,
            None => client.identity().await?.name,
        };
        let (route, body) = match self.from.zip(self.until) {
            Some((from, until)) => {
                let signature = match self.signing.signer(&client, console).await? {
                    Some(signer) => signer.delegation(&client, &name, from, until).await?,
                    None => None,
                };
                (
                    "delegate",
                    json!({ "from": from, "until": until, "reason": self.reason, "signature": signature }),
                )
            }
            None => ("end_delegation", json!({ "reason": self.reason })),
        };
        let recorded: Recorded =
            client.post(&["principals", name.as_str(), route], &body, self.sending.key()).await?;
        let Delegations { items } = client.get(&["delegations"], &[]).await?;
        let line = match items.iter().find(|cover| cover.principal == name) {
            Some(Delegation { deputy, from, until, .. }) => {
                format!(
                    "{deputy} stands in for {name} from {} to {}.",
                    text::time(*from),
                    last_second(*until)
                )
            }
            None => format!("Nobody stands in for {name}."),
        };
        console.result(&recorded, || [line]);
        Ok(())
    }

    async fn list(&self, client: &Remote, console: &Console) -> Result<(), Fault> {
        let mut all: Delegations = client.get(&["delegations"], &[]).await?;
        all.items.retain(|cover| self.principal.as_ref().is_none_or(|name| cover.principal == *name));
        let mut table = Table::new(&["AWAY", "DEPUTY", "FROM", "TO"]);
        for Delegation { principal, deputy, from, until } in &all.items {
            table.row([principal.to_string(), deputy.to_string(), text::time(*from), last_second(*until)]);
        }
        console.result(&all, || table.lines());
        if all.items.is_empty() {
            console.hint("There is no delegation. To start one, pass --from and --until.");
        }
        Ok(())
    }
}

fn last_second(until: Timestamp) -> String {
    text::time((DateTime::<Utc>::from(until) - TimeDelta::seconds(1)).into())
}

#[derive(Args)]
pub struct HandOver {
    /// The payment run
    #[arg(long)]
    run: String,
    /// The clerk who takes it over
    #[arg(long, value_name = "NAME")]
    to: Name,
    /// Why
    #[arg(long)]
    reason: Option<String>,
    #[command(flatten)]
    server: ServerOptions,
}

impl HandOver {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let client = self.server.client()?;
        let plan = runs::HandOver::plan(&client, &self.run, self.to.clone()).await?;
        let done = plan
            .execute(&client, self.reason.as_deref(), console.observer())
            .await
            .map_err(|cut| cut.error)?;
        console.result(&done, || {
            [format!("Handed {} to {}.", text::count(done.handed_over, "request"), self.to)]
        });
        if done.left > 0 {
            console.note(format!(
                "{} had {} already, or another clerk has them.",
                self.to,
                text::number(done.left)
            ));
        }
        Ok(())
    }
}
