//! The options that commands share: above all, which server or which database they reach.

use std::ffi::OsStr;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use chrono::NaiveDate;
use clap::Args;
use clap::builder::TypedValueParser;
use clap::error::ErrorKind;
use reqwest::Url;

use super::{Console, Fault, describe};
use crate::client::remote::login::{Login, user_folder};
use crate::client::{Client, Remote, Signer, remote};
use crate::payments::Trust;
use crate::{Command, Database, Json, Keys, Request, VerifierKey, bounded};

pub const DEFAULT_ADDRESS: &str = "127.0.0.1:8470";

#[derive(Args)]
#[command(next_help_heading = "Server")]
pub struct ServerOptions {
    /// The server [default: what `login` saved, or else http://127.0.0.1:8470]
    #[arg(long, env = "COUNTERSIGN_URL", hide_env_values = true, global = true)]
    url: Option<String>,
    /// Your token [default: what `login` saved for that server]
    #[arg(long, env = "COUNTERSIGN_TOKEN", hide_env_values = true, global = true)]
    token: Option<String>,
}

impl ServerOptions {
    pub fn client(&self) -> Result<Remote, Fault> {
        let url = self.url()?;
        if let Some(token) = self.token() {
            return Remote::new(url, token);
        }
        let how = "run `countersign login`, or pass --token or COUNTERSIGN_TOKEN";
        self.client_of(&Login::load()?.ok_or_else(|| Fault::usage(format!("there is no token; {how}")))?)
    }

    /// A saved token goes only to the server that it was saved for.
    pub fn client_of(&self, saved: &Login) -> Result<Remote, Fault> {
        match given(&self.url).map(parse_url).transpose()? {
            Some(url) if url.as_str() != saved.url => Err(Fault::usage(format!(
                "your login is for {}, not {url}; pass a token for that server in --token or COUNTERSIGN_TOKEN",
                saved.url
            ))),
            _ => saved.client(),
        }
    }

    pub fn url(&self) -> Result<Url, Fault> {
        match given(&self.url) {
            Some(url) => parse_url(url),
            None => parse_url(&Login::load()?.map_or(format!("http://{DEFAULT_ADDRESS}"), |saved| saved.url)),
        }
    }

    /// The token that was given, and not a saved one.
    pub fn token(&self) -> Option<&str> {
        given(&self.token)
    }
}

/// The options of a command that changes something on a server.
#[derive(Args)]
pub struct Sending {
    /// Makes it safe to run again: the same command under the same key has no second effect
    #[arg(long, value_name = "KEY")]
    idempotency_key: Option<String>,
    #[command(flatten)]
    server: ServerOptions,
}

impl Sending {
    pub fn client(&self) -> Result<Remote, Fault> {
        self.server.client()
    }

    pub fn key(&self) -> Option<&str> {
        self.idempotency_key.as_deref()
    }

    pub fn keyed(&self, command: Command) -> Command {
        if let Some(key) = self.key() { command.idempotency_key(key) } else { command }
    }

    /// Sends a command that makes a request, and shows that in full.
    pub async fn submit(&self, command: Command, console: &Console) -> Result<Request, Fault> {
        let accepted = self.client()?.run(self.keyed(command)).await?;
        describe::show_in_full(&accepted, console);
        Ok(accepted.request)
    }
}

/// An argument that is a JSON object, or `@` and the name of a file that holds one.
pub fn json_object(argument: &str) -> Result<Json, Box<dyn std::error::Error + Send + Sync>> {
    Ok(match argument.strip_prefix('@') {
        Some(path) => bounded::read_text(path)?.trim_start_matches('\u{feff}').parse()?,
        None => argument.parse()?,
    })
}

pub fn day(text: &str) -> Result<NaiveDate, &'static str> {
    text.parse().map_err(|_| "write a day of the calendar as YYYY-MM-DD, such as 2027-01-31")
}

/// Reads a verifier key. It never repeats what it was given, which may be a token or the signing key.
#[derive(Clone)]
pub struct KeyParser;

impl TypedValueParser for KeyParser {
    type Value = VerifierKey;

    fn parse_ref(
        &self,
        command: &clap::Command,
        option: Option<&clap::Arg>,
        given: &OsStr,
    ) -> Result<VerifierKey, clap::Error> {
        let text = given.to_string_lossy();
        text.parse().map_err(|_| {
            let cause = match text.trim() {
                _ if Path::new(given).is_file() => "this names a file; pass the key itself",
                text if text.starts_with("countersign/") => "this one is cut short or mistyped",
                _ => "that is a ledger's public key, which starts with countersign/",
            };
            let option = option.and_then(clap::Arg::get_long).unwrap_or_default();
            let message = format!("--{option} takes a verifier key of the form NAME+ID+BASE64: {cause}\n");
            clap::Error::raw(ErrorKind::ValueValidation, message).with_cmd(command)
        })
    }
}

/// An empty variable counts as one that is not set.
fn given(value: &Option<String>) -> Option<&str> {
    value.as_deref().map(str::trim).filter(|value| !value.is_empty())
}

pub fn parse_url(text: &str) -> Result<Url, Fault> {
    let wrong = "--url takes a server's address, such as https://ledger.example.com or http://127.0.0.1:8470";
    remote::parse_url(text).ok_or_else(|| Fault::usage(wrong))
}

#[derive(Args)]
#[command(next_help_heading = "Database")]
pub struct DatabaseOptions {
    /// The folder for the signing keys and the embedded database [default: ~/.local/share/countersign]
    #[arg(long, value_name = "DIR", env = "COUNTERSIGN_DATA")]
    data: Option<PathBuf>,
    /// A PostgreSQL database of your own, in place of the embedded one
    #[arg(long, value_name = "URL", env = "COUNTERSIGN_DATABASE_URL", hide_env_values = true)]
    database_url: Option<String>,
    /// Which ledger. A server serves them all
    #[arg(long, value_name = "NAME", default_value = "main")]
    pub ledger: String,
}

impl DatabaseOptions {
    pub fn folder(&self) -> Result<PathBuf, Fault> {
        let folder = self.data.clone().or_else(|| user_folder("XDG_DATA_HOME", ".local/share"));
        folder.ok_or_else(|| Fault::usage("there is no home folder; pass --data DIR"))
    }

    /// The data folder, for a command that works on the embedded database alone.
    pub fn embedded(&self, instead: &str) -> Result<PathBuf, Fault> {
        let detail = format!("this is for the embedded database; for one of your own, {instead}");
        if given(&self.database_url).is_some() { Err(Fault::usage(detail)) } else { self.folder() }
    }

    pub fn keys(&self) -> Result<Keys, Fault> {
        self.folder().map(Keys::in_data_dir)
    }

    /// Does some work on a database that exists, and closes it whatever comes of that.
    pub async fn with<T>(&self, work: impl AsyncFnOnce(&Database) -> Result<T, Fault>) -> Result<T, Fault> {
        let folder = self.folder()?;
        // A mistyped folder must not quietly become a new, empty database.
        if given(&self.database_url).is_none() && matches!(folder.join("postgres").try_exists(), Ok(false)) {
            let folder = folder.display();
            let detail = format!(
                "{folder} holds no database; run `countersign init`, or `countersign serve` on an empty folder, or pass --data or --database-url"
            );
            return Err(Fault::other("not_found", detail));
        }
        self.with_new(work).await
    }

    /// Whether the data folder is yet to be used: it is empty, or it is the usual one and is not there. One that was
    /// named and is not there may be mistyped.
    pub fn is_untouched(&self) -> Result<bool, Fault> {
        Ok(match std::fs::read_dir(self.folder()?) {
            Ok(mut entries) => entries.all(|entry| entry.is_ok_and(|it| it.file_name() == "lost+found")),
            Err(error) => error.kind() == std::io::ErrorKind::NotFound && self.data.is_none(),
        })
    }

    /// Like `with`, but makes the embedded database if there is none.
    pub async fn with_new<T>(
        &self,
        work: impl AsyncFnOnce(&Database) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let database = match given(&self.database_url) {
            Some(url) => Database::connect(url).await?,
            None => Database::embedded(self.folder()?).await?,
        };
        let outcome = work(&database).await;
        database.close().await;
        outcome
    }
}

#[derive(Args)]
pub struct Signing {
    /// Sign with this OpenSSH key: its private file, or its .pub file if ssh-agent holds it
    #[arg(long, value_name = "PRIVATE_KEY_FILE", env = "COUNTERSIGN_SIGN")]
    pub sign: Option<PathBuf>,
}

impl Signing {
    /// A signature is for one ledger, so this says which.
    pub async fn signer(&self, client: &Remote, console: &Console) -> Result<Option<Signer>, Fault> {
        let Some(file) = &self.sign else { return Ok(None) };
        let signer = client.identity().await?;
        console.note(format!("You sign as {}, on the ledger {}.", signer.name, signer.origin()));
        Ok(Some(Signer::ssh(file)))
    }
}

#[derive(Args)]
pub struct Trusting {
    /// Pay only what these witnesses have seen claimed. The file is a C2SP tlog-policy that names the ledger
    #[arg(long, value_name = "FILE")]
    witnesses: Option<PathBuf>,
}

impl Trusting {
    pub fn trust(&self) -> Result<Option<Trust>, Fault> {
        self.witnesses.as_deref().map(|path| Trust::new(parse_file(path)?)).transpose()
    }
}

pub fn parse_file<T: FromStr<Err: Display>>(path: &Path) -> Result<T, Fault> {
    bounded::read_text(path).map_err(Fault::in_file(path))?.parse().map_err(Fault::in_file(path))
}
