//! A link by mail. The answer is given before the address is looked up, so neither its words nor its timing
//! say who is known.

use std::collections::HashMap;
use std::error::Error;
use std::sync::{Arc, Weak};

use axum::response::Response;
use maud::html;
use tokio::sync::{Mutex, OwnedMutexGuard, Semaphore};

use super::stranger::AnonymousForm;
use super::{Destination, LINK_LIFETIME, link};
use crate::api::Problem;
use crate::ledger::auth::directory::Directory;
use crate::ledger::auth::sign_in::Proof;
use crate::server::notify::Mailer;
use crate::server::web::{PageError, text};
use crate::{Name, Refusal};

const MAX_WAITING: usize = 100;
const MINUTES: u64 = LINK_LIFETIME.as_secs() / 60;

/// Mails links: one at a time to each address, and to different addresses side by side.
pub struct MailQueue {
    mailer: Mailer,
    public_url: String,
    permits: Arc<Semaphore>,
    /// The addresses that a link is on its way to.
    turns: parking_lot::Mutex<HashMap<String, Weak<Mutex<()>>>>,
}

impl MailQueue {
    pub fn new(mailer: Mailer, public_url: String) -> Arc<Self> {
        let permits = Semaphore::new(MAX_WAITING).into();
        Arc::new(Self { mailer, public_url, permits, turns: Default::default() })
    }

    /// Mails a person a link that signs them in, at their address in the controls. `body` is given its URL.
    /// A link that the relay does not take is withdrawn, so it does not count towards their limit.
    pub async fn send_link(
        &self,
        directory: &Directory,
        name: &Name,
        destination: &Destination,
        subject: &str,
        body: impl FnOnce(&str) -> String,
    ) -> Result<(), Box<dyn Error + Send + Sync>> {
        let address = directory.address(name).ok_or("the controls have no `email` for this person")?;
        let _turn = self.turn_of(address).await;
        let link = directory.link(name, Proof::Mailbox, LINK_LIFETIME).await?;
        let body = body(&format!("{}{}", self.public_url, destination.after(&link::path(&link))));
        if let Err(error) = self.mailer.send(address, subject, &body).await {
            directory.withdraw(link).await?;
            return Err(error.into());
        }
        Ok(())
    }

    /// Waits until each earlier link for this address is sent or withdrawn, so that the count of them is exact.
    async fn turn_of(&self, address: &str) -> OwnedMutexGuard<()> {
        let turn = {
            let mut turns = self.turns.lock();
            turns.retain(|_, turn| turn.strong_count() > 0);
            let entry = turns.entry(address.to_ascii_lowercase()).or_default();
            let turn = entry.upgrade().unwrap_or_default();
            *entry = Arc::downgrade(&turn);
            turn
        };
        turn.lock_owned().await
    }
}

pub async fn ask(AnonymousForm(stranger, form): AnonymousForm) -> Result<Response, PageError> {
    let (site, destination) = (stranger.site.clone(), Destination::of(&form));
    let mail_queue =
        site.mail_queue.clone().ok_or_else(|| Refusal::forbidden("this server mails no links"))?;
    let address: String = form.value("email")?;
    let busy = |_| Problem::rate_limited("too many links are waiting to be mailed");
    let permit = mail_queue.permits.clone().try_acquire_owned().map_err(busy)?;
    let body = html! {
        p {
            "If " strong { (text::plain(&address)) } " is someone's address here, we will try to mail it a link. "
            "The link works once, within " (MINUTES) " minutes."
        }
        p.muted {
            "No mail? If you have three unused links already, use one of those. "
            "Otherwise ask again, or tell whoever runs this server."
        }
        div.actions { a.button href=(destination.after("/sign-in")) { "Ask again" } }
    };
    tokio::spawn(async move {
        let _permit = permit;
        let directories = site.app.database.directories(destination.ledger.as_deref()).await;
        for directory in directories.inspect_err(|error| not_mailed(error)).unwrap_or_default() {
            let Some(name) = directory.person_at(&address) else { continue };
            let body = |url: &str| words(directory.ledger.name(), name, url);
            let sent = mail_queue.send_link(&directory, name, &destination, "Sign in to Countersign", body);
            if let Err(error) = sent.await {
                not_mailed(&*error);
            }
        }
    });
    Ok(stranger.page("Check your mail", body))
}

fn words(ledger: &str, name: &Name, url: &str) -> String {
    format!(
        "This link signs you in to the ledger {ledger} as {name}. It works once, within {MINUTES} minutes.\n\n\
         {url}\n\nIf you did not ask for it, you need do nothing. Do not pass it on.\n"
    )
}

fn not_mailed(error: &dyn Error) {
    tracing::warn!(%error, "a sign-in link was not mailed");
}
