//! Flags and changes to a payee, in plain words.

use crate::api::Rejection;
use crate::audit::text::list;
use crate::domain::{Flag, Request, RequestId, Warning, WarningKind};
use crate::evidence::PayeeText;

/// What a flag says about its request.
pub fn flag_in_words(flag: Flag) -> &'static str {
    match flag {
        Flag::Duplicate => "an earlier request has this reference and amount, for this payee or account",
        Flag::AmountChanged => "this reference had another amount before, for this payee or account",
        Flag::AccountChanged => "this payee had another account before",
        Flag::NewPayee => "this payee is not in the register, and no payment to it has been approved",
        Flag::SharedAccount => "another payee has this account",
        Flag::InvalidAccount => "the account fails its check digits",
        Flag::RejectedBefore => "this payment was rejected or held before",
        Flag::Unregistered => "the register does not have this payee with this account",
    }
}

/// How the request `own` resembles an earlier one, as it follows "it has".
pub fn warning_in_words(Warning { kind, request_id }: &Warning, own: RequestId) -> String {
    let likeness = match kind {
        _ if *request_id == own => return "come with more than one account, as its history shows".into(),
        WarningKind::Duplicate => "the same payee or account, reference and amount as",
        WarningKind::AmountChanged => "the same payee or account and reference, but another amount than",
        WarningKind::AccountChanged => "the same payee, but another account than",
    };
    format!("{likeness} {request_id}")
}

/// As it follows "this payment was rejected or held before,".
pub fn rejection_in_words(Rejection { request_id, by, reason }: &Rejection) -> String {
    let by = by.as_ref().map(|name| format!(", by {name}")).unwrap_or_default();
    let reason = reason.as_ref().map(|reason| format!(": {reason:?}")).unwrap_or_default();
    format!("as request {request_id}{by}{reason}")
}

/// A sentence for each flag of a request, the warnings first. `rejection` is what the reader may know of the earlier
/// request behind `rejected_before`.
pub(super) fn flags_of(request: &Request, rejection: Option<&Rejection>) -> Vec<String> {
    let routing = &request.routing;
    let warnings =
        routing.warnings.iter().map(|it| format!("Warning: it has {}.", warning_in_words(it, request.id)));
    let bare = routing.rejected_before.map(|request_id| Rejection { request_id, by: None, reason: None });
    let flags = routing.flags.iter().map(|flag| {
        let earlier = rejection.or(bare.as_ref()).filter(|_| *flag == Flag::RejectedBefore);
        let earlier = earlier.map(|it| format!(", {}", rejection_in_words(it))).unwrap_or_default();
        format!("Flag {flag}: {}{earlier}.", flag_in_words(*flag))
    });
    warnings.chain(flags).collect()
}

/// A sentence for each field that a change to the register sets, or changes.
pub(super) fn payee_changes(payee: &PayeeText) -> Vec<String> {
    let sentence = |PayeeField { name, value, was }| match (name, was) {
        ("blocked", Some(_)) if !payee.blocked => Some("It lifts the payee's block.".into()),
        ("blocked", was) => (was.is_some() || payee.was.is_none()).then(|| "It blocks the payee.".into()),
        ("name" | "address", Some(was)) => Some(format!("It changes the {name} from {was:?} to {value:?}.")),
        (_, Some(was)) => Some(format!("It changes the {name} from {was} to {value}.")),
        (_, None) if name == "name" || payee.was.is_some() => None,
        ("address", None) => Some(format!("It gives the {name} {value:?}.")),
        (_, None) => Some(format!("It gives the {name} {value}.")),
    };
    payee.fields().into_iter().filter_map(sentence).collect()
}

/// One field of a proposed payee.
pub struct PayeeField {
    pub name: &'static str,
    pub value: String,
    /// What it was, if the proposal changes it.
    pub was: Option<String>,
}

impl PayeeText {
    /// What the approver reads. A field that is empty, and was, is left out.
    pub fn fields(&self) -> Vec<PayeeField> {
        let values = |payee: &Self| {
            let quoted = |texts: &[String]| list(texts.iter().map(|text| format!("{text:?}")));
            let (address, blocked) =
                (payee.address.clone().unwrap_or_default(), if payee.blocked { "yes" } else { "" });
            [payee.name.clone(), quoted(&payee.aliases), quoted(&payee.accounts), address, blocked.into()]
        };
        let names =
            [("name", ""), ("aliases", "none"), ("accounts", "none"), ("address", "none"), ("blocked", "no")];
        let both = values(self).into_iter().zip(values(self.was.as_deref().unwrap_or(self)));
        let fields =
            names.into_iter().zip(both).filter(|(_, (new, old))| !(new.is_empty() && old.is_empty()));
        let field = |((name, blank), (new, old)): ((_, &str), (String, String))| {
            let shown = |text: String| if text.is_empty() { blank.into() } else { text };
            PayeeField { name, was: (old != new).then(|| shown(old)), value: shown(new) }
        };
        fields.map(field).collect()
    }
}
