//! `gateway`: stands in front of an MCP server, and passes on only the calls that are approved.

use std::ffi::OsString;
use std::time::Duration;
use std::{env, io};

use clap::{ArgGroup, Args};
use futures_util::FutureExt;
use serde_json::json;

use super::agent::AgentOptions;
use super::execute::{add_headers, span};
use super::serve::{TlsOptions, stop_signal};
use super::{Console, Fault};
use crate::agents::gateway::listener::{self, Listener};
use crate::agents::gateway::{self, Field, Options, Payments, Target, stdio};
use crate::domain::Span;
use crate::payments::execute::Upstream;
use crate::server::{Limits, connections};

/// The secret is not an option, since other processes can read a process's arguments.
const SECRET_VARIABLE: &str = "COUNTERSIGN_GATEWAY_SECRET";
/// How long the last answers have to reach their clients.
const FLUSH_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Args)]
#[command(group(ArgGroup::new("target").required(true).args(["command", "to"])))]
#[command(mut_arg("tls_cert", |certificate| certificate.requires("listen")))]
#[command(override_usage = "countersign gateway [OPTIONS] <-- COMMAND...|--to <URL>>")]
pub struct Gateway {
    /// The command that starts the MCP server
    #[arg(last = true)]
    command: Vec<OsString>,
    /// The address of an MCP server that speaks Streamable HTTP
    #[arg(long, value_name = "URL")]
    to: Option<String>,
    /// A header to send to that address
    #[arg(long, value_name = "NAME: VALUE", conflicts_with = "command")]
    header: Vec<String>,
    /// A header whose value is a secret, read from an environment variable
    #[arg(long, value_name = "NAME=VARIABLE", conflicts_with = "command")]
    header_env: Vec<String>,
    /// The server's name in an action, mcp__NAME__TOOL [default: the name that it gives itself]
    #[arg(long, value_parser = clap::builder::NonEmptyStringValueParser::new())]
    name: Option<String>,
    /// How long to wait for a decision. Then the request is withdrawn, and the call denied
    #[arg(long, value_name = "DURATION", default_value = "9m", value_parser = span)]
    timeout: Span,
    /// How long the server may take to answer. Then the call's outcome is unknown
    #[arg(long, value_name = "DURATION", default_value = "5m", value_parser = span)]
    call_timeout: Span,
    /// Serve HTTP on this address, and not standard input. Callers present COUNTERSIGN_GATEWAY_SECRET
    #[arg(long, value_name = "ADDR")]
    listen: Option<String>,
    #[command(flatten)]
    tls: TlsOptions,
    #[command(flatten)]
    agent: AgentOptions,
    #[command(flatten)]
    payments: PaymentOptions,
}

#[derive(Args)]
#[command(next_help_heading = "For a tool that pays")]
struct PaymentOptions {
    /// The argument that holds its amount. Dots lead into objects, as in pay=total.value
    #[arg(long, value_name = "TOOL=ARGUMENT")]
    amount: Vec<String>,
    /// The same, for an amount in minor units, such as cents
    #[arg(long, value_name = "TOOL=ARGUMENT")]
    minor_amount: Vec<String>,
    /// The argument that holds its currency, or a code such as EUR
    #[arg(long, value_name = "TOOL=ARGUMENT")]
    currency: Vec<String>,
    /// The argument that says who is paid
    #[arg(long, value_name = "TOOL=ARGUMENT")]
    payee: Vec<String>,
    /// The argument that says where the money goes
    #[arg(long, value_name = "TOOL=ARGUMENT")]
    account: Vec<String>,
}

impl PaymentOptions {
    fn read(&self) -> Result<Payments, Fault> {
        let options = [
            (Field::Amount, &self.amount),
            (Field::MinorAmount, &self.minor_amount),
            (Field::Currency, &self.currency),
            (Field::Payee, &self.payee),
            (Field::Account, &self.account),
        ];
        Payments::new(
            options
                .into_iter()
                .flat_map(|(field, texts)| texts.iter().map(move |text| (field, text.as_str()))),
        )
    }
}

impl Gateway {
    /// SIGINT or SIGTERM lets the calls that were forwarded finish. A SIGINT after that stops at once.
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let (gateway, stop) = (self.gateway().await?, stop_signal()?.shared());
        let serve = async {
            match &self.listen {
                Some(address) => self.listen(gateway, address, stop.clone(), console).await,
                None => stdio::serve(gateway, io::stdin(), io::stdout(), stop.clone()).await,
            }
        };
        tokio::select! {
            outcome = serve => outcome,
            _ = stop.clone().then(|()| tokio::signal::ctrl_c()) => {
                Err(Fault::other("interrupted", "a call in hand will need reconciling"))
            }
        }
    }

    async fn gateway(&self) -> Result<gateway::Gateway, Fault> {
        let (payments, ledger) = (self.payments.read()?, self.agent.client().await?);
        let target = match &self.to {
            Some(url) => {
                let mut upstream = Upstream::new(url)?;
                upstream.timeout = self.call_timeout.into();
                add_headers(&mut upstream, &self.header, &self.header_env)?;
                Target::endpoint(upstream, &ledger.token)?
            }
            None => Target::command(self.command.clone(), &ledger.token)?,
        };
        let (decision_timeout, call_timeout) = (self.timeout.into(), self.call_timeout.into());
        let options = Options { target, name: self.name.clone(), payments, decision_timeout, call_timeout };
        Ok(gateway::Gateway::new(ledger, options))
    }

    async fn listen(
        &self,
        gateway: gateway::Gateway,
        address: &str,
        stop: impl Future<Output = ()> + Clone + Send + 'static,
        console: &Console,
    ) -> Result<(), Fault> {
        let missing =
            |_| Fault::usage(format!("--listen needs a secret for its callers, in {SECRET_VARIABLE}"));
        let listener = Listener::new(gateway, env::var(SECRET_VARIABLE).map_err(missing)?.trim())?;
        let (socket, tls, origin) = self.tls.listen(address).await?;
        let url = origin + listener::PATH;
        console.result(&json!({ "url": url }), || [format!("listening on {url}")]);
        let serving =
            tokio::spawn(connections::serve(socket, tls, listener.router(), Limits::default(), stop.clone()));
        stop.await;
        listener.close().await;
        let _ = tokio::time::timeout(FLUSH_TIMEOUT, serving).await;
        Ok(())
    }
}
