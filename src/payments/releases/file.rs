//! Orders a release, and puts its file on disk.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;

use rust_decimal::Decimal;

use super::draft::{self, Draft};
use super::journal::Journal;
use crate::api::{LeftOut, Release, ReleaseFile, ReleaseOrder, Released, ReleasedPayment};
use crate::atomic_file;
use crate::client::{Client, ClientError};
use crate::domain::{Currency, Digest, Refusal, ReleaseId, add_to_totals};
use crate::evidence::Json;
use crate::payments::Trust;

/// A bank file that is planned. While this lives, nobody else can write a file of that name.
#[derive(Debug)]
pub struct BankFile {
    order: ReleaseOrder,
    work: Work,
    due: Option<Released>,
    trust: Option<Trust>,
}

#[derive(Debug)]
enum Work {
    Release(Draft),
    Journal(Box<Journal>),
}

/// What a bank file holds. Its payments stay `executing` until the bank's answer or its statement settles them.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Written {
    /// Its release. A CSV with no account joins as many as its payments need.
    pub releases: Vec<Release>,
    /// How many payments it has. If that is none, there is no file.
    pub payments: usize,
    /// Their sum in each currency.
    pub totals: BTreeMap<Currency, Decimal>,
    /// What is due, and is not in the file.
    pub left_out: Vec<LeftOut>,
    /// How many payments wait for their `pay_on`.
    pub not_due: usize,
    /// How many rows have an empty cell for the account.
    pub without_account: usize,
    /// The release was full, and more is due.
    pub has_more: bool,
    /// An earlier try wrote the file, which may since have been sent or moved.
    pub already_written: bool,
}

impl BankFile {
    /// Finds whatever would stop the file, before anything is claimed. If an earlier try at the same file was cut
    /// short, this takes it up.
    pub async fn plan(client: &dyn Client, order: ReleaseOrder, path: &Path) -> Result<Self, ClientError> {
        let (caller, order) = (client.identity().await?, ReleaseOrder { dry_run: false, ..order });
        if let Some(journal) = Journal::beside(path, &caller, &order)? {
            return Ok(Self { order, work: Work::Journal(journal.into()), due: None, trust: None });
        }
        let scope = Digest::of(Json::holding(&(caller.origin(), &caller.name, &order)).as_str().as_bytes());
        let draft = Draft::beside(path, &scope.to_string()[..8])?;
        let due = match draft.is_resumed {
            true => None,
            false => Some(client.release(ReleaseOrder { dry_run: true, ..order.clone() }).await?),
        };
        Ok(Self { order, work: Work::Release(draft), due, trust: None })
    }

    /// What is due now. It is `None` when this goes on from an earlier try.
    pub fn due(&self) -> Option<&Released> {
        self.due.as_ref()
    }

    /// The file is published only if it is just what these witnesses have seen claimed.
    #[must_use]
    pub fn trusting(self, trust: Trust) -> Self {
        Self { trust: Some(trust), ..self }
    }

    /// Claims the payments, and publishes the file. After an error they may be claimed: plan and execute the same file
    /// again to finish it.
    pub async fn execute(self, client: &dyn Client) -> Result<Written, ClientError> {
        let mut draft = match self.work {
            Work::Release(draft) => draft,
            Work::Journal(_) if self.trust.is_some() => {
                return Err(ClientError::usage("this file was begun with no witnesses; finish it that way"));
            }
            Work::Journal(journal) => {
                return journal.finish(client, &self.order.columns.unwrap_or_default()).await;
            }
        };
        let (mut written, mut text) = (Written::default(), String::new());
        if let Some(trust) = &self.trust {
            trust.ensure_they_cosign(client).await?;
        }
        draft.ensure_trust_is_kept(self.trust.is_some())?;
        draft.is_in_use = true;
        loop {
            let key = format!("release:{}:{}", draft.key, written.releases.len());
            let order = ReleaseOrder { idempotency_key: Some(key), ..self.order.clone() };
            let Released { made, left_out, not_due, without_account, has_more, replayed, .. } =
                release_whole(client, order.clone(), &mut draft).await?;
            (written.left_out, written.not_due, written.has_more) = (left_out, not_due, has_more);
            let Some(made) = made else { break };
            if let Some(trust) = &self.trust {
                trust.check_release(client, (&order, draft.begun_at), &made).await?;
            }
            let ReleaseFile { release, file } = made;
            // A later part of a CSV goes without its line of headers.
            text += file.split_once('\n').filter(|_| !text.is_empty()).map_or(&file, |(_, rows)| rows);
            written.add(release, without_account);
            // A replayed release does not say whether it was full.
            if self.order.account.is_some() || !(has_more || replayed) {
                break;
            }
        }
        draft.is_in_use = !written.releases.is_empty();
        if draft.is_in_use {
            let columns = self.order.columns.unwrap_or_default();
            columns.ensure_they_tell_apart(written.totals.len()).map_err(ClientError::invalid)?;
            draft.publish(&text)?;
        }
        Ok(written)
    }
}

/// A file that is finished after a crash must not pay what has meanwhile been given up.
async fn release_whole(
    client: &dyn Client,
    order: ReleaseOrder,
    draft: &mut Draft,
) -> Result<Released, ClientError> {
    let why = match client.release(order).await {
        Ok(released) => match released.made.as_ref().filter(|_| released.replayed) {
            Some(made) if !no_longer_open(client, made.release.id).await?.is_empty() => {
                format!("a payment of its release {} has since been settled or given up", made.release.id)
            }
            _ => return Ok(released),
        },
        Err(error) => match error.refusal() {
            Some(Refusal::Forbidden(why)) if draft.is_resumed => why,
            _ => return Err(error),
        },
    };
    draft.is_in_use = false;
    let advice = "find it with `release list`, and give up the rest with `release cancel`";
    Err(ClientError::other("stale_release", format!("the file cannot be finished: {why}; {advice}")))
}

async fn no_longer_open(client: &dyn Client, id: ReleaseId) -> Result<Vec<ReleasedPayment>, ClientError> {
    let mut payments = client.release_contents(id).await?.items;
    payments.retain(|payment| !payment.is_open());
    Ok(payments)
}

impl Written {
    fn add(&mut self, release: Release, without_account: usize) {
        self.payments += release.payments;
        self.without_account += without_account;
        for (currency, amount) in &release.totals {
            add_to_totals(&mut self.totals, *currency, *amount);
        }
        self.releases.push(release);
    }
}

/// Saves another copy of a release's file, at a path that must be free. Also returns those of its payments that the
/// bank should not get now, since they were paid or given up.
pub async fn download(
    client: &dyn Client,
    id: ReleaseId,
    path: &Path,
) -> Result<(Release, Vec<ReleasedPayment>), ClientError> {
    draft::name_of(path).and_then(|_| draft::ensure_is_free(path))?;
    let copy = atomic_file::Draft::new(path, 0o666).map_err(ClientError::in_file(path))?;
    let closed = no_longer_open(client, id).await?;
    let ReleaseFile { release, file } = client.download(id).await?;
    copy.file()
        .write_all(file.as_bytes())
        .and_then(|()| copy.create())
        .map_err(ClientError::in_file(path))?;
    Ok((release, closed))
}
