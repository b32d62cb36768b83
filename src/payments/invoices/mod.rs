//! Attaches a ZIP of invoices to a run's payments, by the references in the files' names.

mod names;
mod summary;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use names::References;
pub use summary::{Ambiguous, Left, Matched, Payment, Summary};

use super::runs::no_such_run;
use super::{Progress, Unfinished};
use crate::api::{Amendment, Command, Filter, Request};
use crate::bounded::MAX_DATA_BYTES;
use crate::client::{Client, ClientError};
use crate::domain::{Name, Refusal, Version};
use crate::evidence::Attachment;
use crate::files::archive::{ArchiveError, Member, unpack};

/// The files of a ZIP.
pub struct Invoices(Vec<Invoice>);

struct Invoice {
    path: String,
    bytes: Vec<u8>,
    attachment: Result<Attachment, Refusal>,
}

/// The amendments that a ZIP comes to.
#[must_use]
pub struct Plan {
    summary: Summary,
    amendments: Vec<Amending>,
}

/// A payment as it was read, with the files that it is to get.
struct Amending {
    payment: Payment,
    version: Version,
    votes: usize,
    passes_unasked: bool,
    /// Why it cannot be amended, if it cannot.
    obstacle: Option<&'static str>,
    had_none: bool,
    attachments: Vec<Attachment>,
    files: Vec<(Attachment, Vec<u8>)>,
}

impl Invoices {
    /// Unpacks a ZIP of up to 256 MiB, in memory. That can take seconds.
    pub fn read(zip: &[u8]) -> Result<Self, ClientError> {
        let members = unpack(zip, MAX_DATA_BYTES).map_err(|error| match error {
            ArchiveError::TooLarge(limit) => {
                ClientError::other("too_large", format!("the ZIP holds more than {limit}; send it in parts"))
            }
            ArchiveError::Flawed(problem) => ClientError::invalid(format!("the ZIP {problem}")),
        })?;
        if members.is_empty() {
            return Err(ClientError::invalid("the ZIP holds no files"));
        }
        let invoice = |Member { name: path, bytes }| {
            let attachment = Attachment::of(path.rsplit('/').next().unwrap_or_default(), &bytes);
            Invoice { path, bytes, attachment }
        };
        Ok(Self(members.into_iter().map(invoice).collect()))
    }

    /// Finds each file's payment. Nothing is sent yet. An attachment voids its payment's votes, so one that has
    /// any is passed over unless `may_void_votes`.
    pub async fn plan(
        self,
        client: &dyn Client,
        run: &str,
        may_void_votes: bool,
    ) -> Result<Plan, ClientError> {
        let caller = client.identity().await?.name;
        let (mut payments, mut references, mut exists) = (Vec::new(), References::default(), false);
        let take = |request: Request| {
            exists = true;
            if !request.ended_unpaid() {
                let row = Amending::of(request, &caller, may_void_votes);
                references.add(payments.len(), &row.payment.reference, &row.payment.payee);
                payments.push(row);
            }
        };
        client.list_pages(&Filter { run: Some(run.into()), ..Filter::default() }).for_each(take).await?;
        if !exists {
            return Err(no_such_run(run));
        }
        let mut summary = Summary::default();
        for invoice in self.0 {
            match references.named_by(&invoice.path)[..] {
                [] => summary
                    .leave(invoice.path, "its name has the reference of no payment that stands in this run"),
                [only] => payments[only].offer(invoice, &mut summary),
                ref several => {
                    let payments =
                        several.iter().take(10).map(|row| payments[*row].payment.clone()).collect();
                    summary.ambiguous.push(Ambiguous { file: invoice.path, payments });
                }
            }
        }
        summary.payments_without = payments.iter().filter(|row| row.attachments.is_empty()).count();
        payments.retain(|row| !row.files.is_empty());
        Ok(Plan { summary, amendments: payments })
    }
}

impl Amending {
    fn of(request: Request, caller: &Name, may_void_votes: bool) -> Self {
        let votes = request.approvals.len();
        let obstacles = [
            (!request.state.is_unclaimed(), "its payment has been released, and can no longer change"),
            (request.clerk() != caller, "its payment is another clerk's"),
            (votes > 0 && !may_void_votes, "its payment has votes, which attaching it would void"),
        ];
        let passes_unasked = votes == 0 && request.state.is_claimable();
        let Request { id, version, payee, reference, attachments, .. } = request;
        Self {
            payment: Payment {
                id,
                payee: payee.unwrap_or_default(),
                reference: reference.unwrap_or_default(),
            },
            version,
            votes,
            passes_unasked,
            obstacle: obstacles.into_iter().find_map(|(holds, why)| holds.then_some(why)),
            had_none: attachments.is_empty(),
            attachments,
            files: Vec::new(),
        }
    }

    fn offer(&mut self, Invoice { path, bytes, attachment }: Invoice, summary: &mut Summary) {
        let file = match attachment {
            Ok(file) => file,
            Err(refusal) => return summary.leave(path, refusal),
        };
        if self.files.iter().any(|(other, _)| other.clashes_with(&file)) {
            return summary.leave(path, "its payment gets another file of the same name or the same bytes");
        }
        let payment = self.payment.clone();
        let matched =
            Matched { file: path, payment, replaces: false, voids_votes: 0, no_longer_passes: false };
        if self.attachments.iter().any(|held| held.sha256 == file.sha256) {
            return summary.already_attached.push(matched);
        }
        let mut attachments = self.attachments.clone();
        file.clone().put_among(&mut attachments);
        let too_many = Attachment::check_all(&attachments).err().map(|refusal| refusal.to_string());
        if let Some(why) = self.obstacle.map(String::from).or(too_many) {
            return summary.leave(matched.file, why);
        }
        let replaces = attachments.len() == self.attachments.len();
        summary.matched.push(Matched { replaces, voids_votes: self.votes, ..matched });
        self.attachments = attachments;
        self.files.push((file, bytes));
    }

    /// Says whether the payment has stopped passing with no vote.
    async fn send(self, client: &dyn Client) -> Result<bool, ClientError> {
        for (file, bytes) in self.files {
            client.upload(&file.name, bytes).await?;
        }
        let changes = Amendment::new().attachments(self.attachments);
        let amended = client.run(Command::amend((self.payment.id, self.version), changes)).await?.request;
        Ok(self.passes_unasked && !amended.state.is_claimable())
    }
}

impl Plan {
    /// What executing it would do.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// Amends each payment at the version that was read, so no vote that has come since is voided unseen. The files
    /// of a payment that has changed are left. Any other failure stops it.
    pub async fn execute(
        self,
        client: &dyn Client,
        mut progress: impl FnMut(Progress) + Send,
    ) -> Result<Summary, Unfinished<Summary>> {
        let Self { mut summary, amendments } = self;
        let mut step = Progress::steps(&mut progress, "attaching", amendments.len());
        let (mut failure, mut not_done, mut set_back) = (None, BTreeMap::new(), BTreeSet::new());
        for amending in amendments {
            let (id, had_none) = (amending.payment.id, amending.had_none);
            let sent = if failure.is_none() { Some(amending.send(client).await) } else { None };
            step();
            let why = match sent {
                Some(Ok(no_longer_passes)) => {
                    set_back.extend(no_longer_passes.then_some(id));
                    continue;
                }
                Some(Err(error)) if matches!(error.refusal(), Some(Refusal::Transition(_))) => {
                    "its payment changed meanwhile"
                }
                stopped => {
                    failure = failure.or(stopped.and_then(Result::err));
                    "the work stopped before it was known to be attached"
                }
            };
            summary.payments_without += usize::from(had_none);
            not_done.insert(id, why);
        }
        for matched in std::mem::take(&mut summary.matched) {
            match not_done.get(&matched.payment.id) {
                Some(why) => summary.leave(matched.file, why),
                None => {
                    let no_longer_passes = set_back.contains(&matched.payment.id);
                    summary.matched.push(Matched { no_longer_passes, ..matched })
                }
            }
        }
        Unfinished::unless(failure.map_or(Ok(()), Err), summary)
    }
}

impl fmt::Debug for Invoices {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.0.iter().map(|invoice| &invoice.path)).finish()
    }
}

impl fmt::Debug for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Plan").field("summary", &self.summary).finish_non_exhaustive()
    }
}
