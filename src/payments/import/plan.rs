//! A list that has been checked whole, and the request that each of its payments becomes.

use chrono::{NaiveDate, Utc};
use serde_json::json;

use super::importer::Importer;
use super::origin::{Origin, Source};
use super::{PAYMENT, Summary};
use crate::api::{ImportedFile, MAX_BODY_BYTES, Submission};
use crate::client::{Client, ClientError, FileRecord};
use crate::domain::{Digest, Name, OWN_ACTIONS, Record, Refusal, Timestamp};
use crate::evidence::Json;
use crate::files::list::{self, List, ListError, Payment};
use crate::files::{FileError, Format, profile};
use crate::payments::{Progress, Unfinished};

/// 40 bits: two lists that shared a name would get no warnings against each other.
const NAME_DIGITS: usize = 10;
/// Room in a call for what is sent around a submission, as when it becomes an amendment.
const ENVELOPE_BYTES: usize = 2048;

/// How a list is read, and what its requests have in common.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct ImportOptions {
    /// How the file is read.
    pub list: list::Options,
    /// The action of each request. By default it is `spend_money`.
    pub action: String,
    /// The deadline of each request.
    pub expires_at: Option<Timestamp>,
    /// Which of our accounts pays them.
    pub pay_from: Option<Name>,
    /// The first day, in UTC, on which they can be paid.
    pub pay_on: Option<NaiveDate>,
    /// The run that they go into. By default its name is made from the rows.
    pub run: Option<String>,
    /// Submit again the rows whose requests ended unpaid.
    pub resubmit: bool,
}

impl Default for ImportOptions {
    fn default() -> Self {
        Self {
            list: Default::default(),
            action: PAYMENT.into(),
            expires_at: None,
            pay_from: None,
            pay_on: None,
            run: None,
            resubmit: false,
        }
    }
}

impl ImportOptions {
    /// Finds the options that would spoil every request.
    pub(crate) fn check(&self) -> Result<(), FileError> {
        if self.action.starts_with(OWN_ACTIONS) {
            return Err(FileError("--action may not be one of the ledger's own actions".into()));
        }
        if self.expires_at.is_some_and(|deadline| deadline <= Utc::now().into()) {
            return Err(FileError("--expires-at has passed, so every request would expire at once".into()));
        }
        let labelled = self.list.labels.keys().fold(self.template(), |all, name| all.label(name, ""));
        labelled.check().map_err(|refusal| FileError(refusal.to_string()))
    }

    fn template(&self) -> Submission {
        let (expires_at, run) = (self.expires_at, self.run.clone());
        let (pay_from, pay_on) = (self.pay_from.clone(), self.pay_on);
        Submission { expires_at, pay_from, pay_on, run, ..Submission::new(&self.action).channel("import") }
    }
}

/// A payment list that has been read and checked whole, ready to become a run.
#[derive(Debug)]
#[non_exhaustive]
pub struct Import {
    /// The name of its run.
    pub run: String,
    /// The file's name, without its folder.
    pub file: String,
    /// Its payments, and an account of every other row.
    pub list: List,
    pub(crate) options: ImportOptions,
}

impl Import {
    /// Reads a list. It finds the rows that a ledger would refuse, so that no import stops
    /// half way on bad input.
    pub fn plan(file: &str, bytes: &[u8], options: ImportOptions) -> Result<Self, FileError> {
        options.check()?;
        let expected = options.list.expected.clone();
        Self::parse(file, bytes, options).map_err(|error| profile::refusal(expected.as_ref(), error))
    }

    /// As [`Self::plan`] with sound options, and with an error that tells a form which option to ask for.
    pub(crate) fn parse(file: &str, bytes: &[u8], options: ImportOptions) -> Result<Self, ListError> {
        let list = list::parse(bytes, &options.list)?;
        let mut import = Self { run: String::new(), file: file.into(), list, options };
        let mut flaws =
            import.list.payments.iter().filter_map(|payment| Some((payment.line(), import.flaw(payment)?)));
        if !import.options.list.skip_invalid
            && let Some((line, problem)) = flaws.next()
        {
            return Err(ListError::Unreadable { line, problem });
        }
        let flaws = flaws.collect();
        import.list.leave_out(&flaws);
        import.run = import.options.run.get_or_insert_with(|| name_of(&import.list)).clone();
        Ok(import)
    }

    /// Makes the requests that are missing, and puts the file on record. The ledger takes each row once, so it
    /// is safe to do this again.
    pub async fn execute(
        &self,
        client: &dyn Client,
        mut progress: impl FnMut(Progress) + Send,
    ) -> Result<Summary, Unfinished<Summary>> {
        let mut importer = Importer::new(client, self, &mut progress);
        Unfinished::unless(importer.import().await, importer.summary.finished())
    }

    fn flaw(&self, payment: &Payment) -> Option<String> {
        let submission = self.submission(payment);
        let is_too_large = |json: Vec<u8>| json.len() + ENVELOPE_BYTES > MAX_BODY_BYTES;
        match submission.check() {
            Err(refusal) => Some(refusal.to_string()),
            Ok(()) if serde_json::to_vec(&submission).is_ok_and(is_too_large) => {
                Some("its text is more than the 1 MiB that a request may hold".into())
            }
            Ok(()) => None,
        }
    }

    pub(super) fn submission(&self, payment: &Payment) -> Submission {
        let identity = payment.identity.to_string();
        let source = Source {
            file: self.file.clone(),
            lines: payment.lines().collect(),
            rows: payment.source(),
            identity: identity.clone(),
        };
        let [date, due] = [payment.date, payment.due].map(|day| day.map(|day| day.to_string()));
        let origin = Origin { date, due, notices: payment.notices().map(String::from).collect(), source };
        Submission {
            payee: Some(payment.payee.clone()),
            account: payment.account.clone(),
            reference: payment.reference.clone(),
            reason: payment.reason.clone(),
            subject: payment.subject.clone(),
            labels: Some(payment.labels()),
            payload: Some(Json::holding(&origin)),
            row: Some(identity),
            ..self.options.template().amount(payment.amount)
        }
    }

    /// The latest import of this very file, if every import of it gave other rows than it gives now.
    pub(super) async fn read_otherwise_before(
        &self,
        client: &dyn Client,
    ) -> Result<Option<ImportedFile>, ClientError> {
        let mut imports = client.imports_of(self.sha256()?).await?;
        // Each sheet of a workbook is a list of its own.
        imports.retain(|it| it.sheet.is_none() || it.sheet.as_deref() == self.sheet());
        let own_name = name_of(&self.list);
        Ok(if imports.iter().any(|it| it.run == own_name) { None } else { imports.pop() })
    }

    pub(super) async fn is_on_record(&self, client: &dyn Client) -> Result<bool, ClientError> {
        Ok(client.imports_of(self.sha256()?).await?.iter().any(|it| it.run == self.run))
    }

    fn sha256(&self) -> Result<Digest, ClientError> {
        self.list.sha256.parse().map_err(ClientError::invalid)
    }

    fn sheet(&self) -> Option<&str> {
        if let Format::Workbook { sheet, .. } = &self.list.layout.format { Some(sheet) } else { None }
    }

    /// Puts the file on record, once for each caller and key. Returns false if the key stands for another record.
    pub(super) async fn record(&self, client: &dyn Client, key: &[&str]) -> Result<bool, ClientError> {
        let List { payments, totals, skipped, .. } = &self.list;
        let mut details = json!({ "file": self.file, "payments": payments.len(), "totals": totals, "skipped": skipped.len() });
        if let Some(sheet) = self.sheet() {
            details["sheet"] = sheet.into();
        }
        let record = Record::Run { run: self.run.clone(), sha256: self.sha256()? };
        let key = format!("import:{}", Digest::of(key.join("\n").as_bytes()));
        match client.record(FileRecord { record, details: Json::holding(&details), key }).await {
            // The key was used for a copy of the file with another name, or for another file of the run.
            Err(error) if error.refusal() == Some(Refusal::IdempotencyMismatch) => Ok(false),
            recorded => recorded.map(|_| true),
        }
    }
}

/// The same for every copy of a list, whatever the order of its rows, so that importing it again goes on
/// with the same run.
fn name_of(list: &List) -> String {
    let mut identities: Vec<_> = list.payments.iter().map(|payment| payment.identity.as_bytes()).collect();
    identities.sort_unstable();
    format!("run-{}", &Digest::of_parts(&identities).to_string()[..NAME_DIGITS])
}
