//! pain.002, of any version. Banks' reports often fail the schema, so elements are found by their local names.

use roxmltree::Node;

use super::{Answer, Batch, Payment, Status, given};
use crate::files::FileError;
use crate::files::amount::{Amount, DecimalMark};
use crate::files::statement::camt::xml::{self, children, text_at, within};

/// The reasons that say that a message, a batch or a payment is not the first with its id or its details.
const DUPLICATE_CODES: [&str; 8] = ["AM05", "DU01", "DU02", "DU03", "DU04", "DU05", "DUPL", "RF01"];
/// Some banks give the code `NARR`, and say it in words.
const DUPLICATE_WORDS: [&str; 8] =
    ["dupli", "already", "not unique", "doppel", "bereits", "doublon", "dubbel", "dublet"];

/// What a file, a batch or a payment says of itself, or else takes from the level above it.
#[derive(Clone, Default)]
struct Level {
    code: String,
    reason: String,
    /// Whether this level or one above it speaks of a duplicate.
    is_duplicate: bool,
}

pub fn read(text: &str) -> Result<Vec<Batch>, FileError> {
    let document = xml::parse(text).map_err(|error| FileError(error.to_string()))?;
    let mut batches = Vec::new();
    for report in within(document.root(), "CstmrPmtStsRpt") {
        let mut groups = children(report, "OrgnlGrpInfAndSts");
        let (Some(group), None) = (groups.next(), groups.next()) else {
            return Err(FileError("the report does not have exactly one OrgnlGrpInfAndSts".into()));
        };
        let (file, message_id) = (Level::default().below(group, "GrpSts"), id(group, "OrgnlMsgId"));
        let first = batches.len();
        for node in children(report, "OrgnlPmtInfAndSts") {
            let ids = id(node, "OrgnlPmtInfId").into_iter().chain(message_id.clone()).collect();
            let mut batch = batch(node, ids, file.below(node, "PmtInfSts"));
            // Some banks wrap each payment in a batch of its own status. A mixed file shows that it is not everyone's.
            batch.rest.take_if(|rest| {
                file.code == "PART" && !batch.payments.is_empty() && rest.status != Status::Duplicate
            });
            batches.push(batch);
        }
        if batches.len() == first {
            batches.push(batch(report, Vec::from_iter(message_id), file));
        }
    }
    if batches.is_empty() {
        return Err(FileError(
            "the XML is not a pain.002 status report: it has no CstmrPmtStsRpt; load a camt file with `statement`".into(),
        ));
    }
    Ok(batches)
}

fn batch(node: Node<'_, '_>, ids: Vec<String>, level: Level) -> Batch {
    let payments = Vec::from_iter(children(node, "TxInfAndSts").map(|node| payment(node, &level)));
    let any_is = |status| payments.iter().any(|payment| payment.answer.status == status);
    let mut rest = level.answer();
    if rest.status == Status::Rejected && any_is(Status::Duplicate) {
        rest.status = Status::Duplicate;
    }
    // A rejected batch in which some payment goes through was not rejected whole.
    let is_mixed = rest.status == Status::Rejected && (any_is(Status::Accepted) || any_is(Status::Settled));
    let says_nothing = (level.code.is_empty() || level.code == "PART") && !payments.is_empty();
    Batch { ids, payments, rest: (!is_mixed && !says_nothing).then_some(rest) }
}

fn payment(node: Node<'_, '_>, batch: &Level) -> Payment {
    Payment {
        reference: id(node, "OrgnlEndToEndId"),
        trace: None,
        amount: text_at(node, "OrgnlTxRef/Amt/InstdAmt")
            .and_then(|amount| Amount::parse(amount)?.value(DecimalMark::Point)),
        answer: batch.below(node, "TxSts").answer(),
    }
}

fn id(node: Node<'_, '_>, name: &str) -> Option<String> {
    text_at(node, name).filter(|id| *id != "NOTPROVIDED").and_then(given)
}

impl Level {
    fn below(&self, node: Node<'_, '_>, status: &str) -> Self {
        let reasons = children(node, "StsRsnInf").flat_map(|reason| reason.descendants());
        let reasons = reasons.filter(|it| matches!(it.tag_name().name(), "Cd" | "Prtry" | "AddtlInf"));
        let reasons = Vec::from_iter(reasons.map(xml::all_text).filter(|text| text != "NARR"));
        let code = text_at(node, status).and_then(given).map(|code| code.to_ascii_uppercase());
        let inherited = Some(&self.reason).filter(|_| code.iter().all(|code| *code == self.code));
        Self {
            reason: given(&reasons.join(" ")).or(inherited.cloned()).unwrap_or_default(),
            code: code.unwrap_or_else(|| self.code.clone()),
            is_duplicate: self.is_duplicate || reasons.iter().any(|reason| tells_of_a_duplicate(reason)),
        }
    }

    fn answer(&self) -> Answer {
        let status = match self.code.as_str() {
            "RCVD" | "ACTC" | "ACCP" | "ACFC" | "ACSP" | "ACWC" | "PATC" | "PDNG" | "RCVC" => {
                Status::Accepted
            }
            "ACSC" | "ACCC" => Status::Settled,
            "RJCT" if self.is_duplicate => Status::Duplicate,
            "RJCT" => Status::Rejected,
            "RVMC" | "RVNM" | "RVNA" | "RVCM" => Status::PayeeInDoubt,
            _ => Status::Unknown,
        };
        Answer { status, code: self.code.clone(), reason: self.reason.clone() }
    }
}

fn tells_of_a_duplicate(reason: &str) -> bool {
    let small = reason.to_lowercase();
    let mut words = small.split(|c: char| !c.is_ascii_alphanumeric());
    words.any(|word| DUPLICATE_CODES.iter().any(|code| code.eq_ignore_ascii_case(word)))
        || DUPLICATE_WORDS.iter().any(|word| small.contains(word))
}
