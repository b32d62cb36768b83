//! A link by mail. The answer is given before the address is looked up, so neither its words nor its timing
//! say who is known.

use std::error::Error;
use std::sync::Arc;

use axum::response::Response;
use maud::html;
use tokio::sync::{Mutex, Semaphore};

use super::stranger::AnonymousForm;
use super::{Destination, LINK_LIFETIME, link};
use crate::Refusal;
use crate::api::Problem;
use crate::ledger::auth::directory::Directory;
use crate::ledger::auth::sign_in::Proof;
use crate::server::notify::Mailer;
use crate::server::web::{PageError, Site, text};

const MAX_WAITING: usize = 100;
const MINUTES: u64 = LINK_LIFETIME.as_secs() / 60;

/// Sends one link at a time, so that concurrent calls cannot exceed the limit of links for one person.
pub struct MailQueue {
    mailer: Mutex<Mailer>,
    permits: Arc<Semaphore>,
}

impl MailQueue {
    pub fn new(mailer: Mailer) -> Arc<Self> {
        Arc::new(Self { mailer: mailer.into(), permits: Semaphore::new(MAX_WAITING).into() })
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
        p { "If " strong { (text::plain(&address)) } " is someone's address here, a link is on its way to it." }
        p.muted { "It works once, within " (MINUTES) " minutes." }
    };
    tokio::spawn(async move {
        let (_permit, mailer) = (permit, mail_queue.mailer.lock().await);
        let directories = site.app.database.directories(destination.ledger.as_deref()).await;
        for directory in directories.inspect_err(|error| not_mailed(error)).unwrap_or_default() {
            if let Err(error) = send(&site, &mailer, &directory, &address, &destination).await {
                not_mailed(&*error);
            }
        }
    });
    Ok(stranger.page("Check your mail", body))
}

async fn send(
    site: &Site,
    mailer: &Mailer,
    directory: &Directory,
    typed: &str,
    destination: &Destination,
) -> Result<(), Box<dyn Error + Send + Sync>> {
    let Some(name) = directory.person_at(typed) else { return Ok(()) };
    // It goes to the address in the controls, which may differ in case from what was typed.
    let Some(address) = directory.address(name) else { return Ok(()) };
    let link = directory.link(name, Proof::Mailbox, LINK_LIFETIME).await?;
    let body = format!(
        "This link signs you in to the ledger {} as {name}. It works once, within {MINUTES} minutes.\n\n{}{}\n\n\
         If you did not ask for it, you need do nothing. Do not pass it on.\n",
        directory.ledger.name(),
        site.public_url,
        destination.after(&link::path(&link)),
    );
    Ok(mailer.send(address, "Sign in to Countersign", &body).await?)
}

fn not_mailed(error: &dyn Error) {
    tracing::warn!(%error, "a sign-in link was not mailed");
}
