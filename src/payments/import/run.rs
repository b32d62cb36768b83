//! A list that has been checked whole, and the request that each of its payments becomes.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{Door, Record};
use crate::{
    Digest, Json, Request, Submission,
    api::MAX_BODY_BYTES,
    files::list::{List, ListError, Payment},
};

/// 40 bits: two lists that shared a name would get no warnings against each other.
const NAME_DIGITS: usize = 10;
/// Room in a call for what is sent around a submission, as when it becomes an amendment.
const ENVELOPE_BYTES: usize = 2048;

pub struct Run {
    pub name: String,
    /// The file's name, without its folder.
    pub file: String,
    pub list: List,
    template: Submission,
}

/// The payload of an imported request.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Origin {
    pub date: Option<String>,
    pub source: Source,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Source {
    file: String,
    lines: Vec<u32>,
    rows: Vec<Map<String, Value>>,
    /// The ledger keeps a row's identity only as a pseudonym, and a corrected list must find its rows again.
    pub identity: String,
}

impl Origin {
    /// Whether a payload has exactly the shape that an import writes. Its cells may still say anything.
    pub fn is_all_of(payload: &Json) -> bool {
        let (Ok(origin), Ok(whole)) = (payload.decode::<Self>(), payload.decode::<Value>()) else {
            return false;
        };
        origin.source.rows.iter().flat_map(|row| row.values()).all(Value::is_string)
            && serde_json::to_value(&origin).is_ok_and(|understood| understood == whole)
    }

    /// Empty, if the request was not made by an import.
    pub fn of(request: &Request) -> Self {
        request.payload.as_ref().and_then(|payload| payload.decode().ok()).unwrap_or_default()
    }
}

impl Run {
    /// Finds the rows that the ledger would refuse, so that no import stops half way on bad input.
    pub fn new(
        file: String,
        list: List,
        template: Submission,
        skip_invalid: bool,
    ) -> Result<Self, ListError> {
        let mut run = Self { name: String::new(), file, list, template };
        let mut flaws =
            run.list.payments.iter().filter_map(|payment| Some((payment.line(), run.flaw(payment)?)));
        if !skip_invalid && let Some((line, problem)) = flaws.next() {
            return Err(ListError::Unreadable { line, problem });
        }
        let flaws = flaws.collect();
        run.list.leave_out(&flaws);
        run.name = run.template.run.clone().unwrap_or_else(|| name_of(&run.list));
        run.template.run = Some(run.name.clone());
        Ok(run)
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

    /// What every request of the run has in common.
    pub fn template(&self) -> &Submission {
        &self.template
    }

    pub fn submission(&self, payment: &Payment) -> Submission {
        let identity = payment.identity.to_string();
        let source = Source {
            file: self.file.clone(),
            lines: payment.lines().collect(),
            rows: payment.source(),
            identity: identity.clone(),
        };
        let origin = Origin { date: payment.date.map(|date| date.to_string()), source };
        Submission {
            payee: Some(payment.payee.clone()),
            account: payment.account.clone(),
            reference: payment.reference.clone(),
            reason: payment.reason.clone(),
            labels: Some(payment.labels()),
            payload: Some(Json::holding(&origin)),
            row: Some(identity),
            ..self.template.clone().amount(payment.amount)
        }
    }

    /// Puts the file on record, unless the caller has done so before under this key.
    pub async fn record<D: Door>(&self, door: &D, key: &[&str]) -> Result<(), D::Error> {
        let List { payments, totals, skipped, sha256, .. } = &self.list;
        let details = json!({ "file": self.file, "payments": payments.len(), "totals": totals, "skipped": skipped.len() });
        let sha256 = sha256.parse().expect("a list's hash is a digest in hex");
        let key = format!("import:{}", Digest::of(key.join("\n").as_bytes()));
        door.record(Record { run: &self.name, sha256, details: Json::holding(&details) }, &key).await
    }
}

/// The same for every copy of a list, whatever the order of its rows, so that importing it again goes on
/// with the same run.
fn name_of(list: &List) -> String {
    let mut identities: Vec<_> = list.payments.iter().map(|payment| payment.identity.as_bytes()).collect();
    identities.sort_unstable();
    format!("run-{}", &Digest::of_parts(&identities).to_string()[..NAME_DIGITS])
}
