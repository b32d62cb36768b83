//! Checks a caller's command and gets it ready for the writer: ids drawn, free text set apart and sealed.
//!
//! This runs in the caller's task, so the one writer is left with as little as possible to do.

use std::sync::Arc;

use serde::Serialize;
use uuid::Uuid;

use super::split::{ensure_name, split, split_submission};
use crate::api::command::Body;
use crate::api::{Amendment, Command, MAX_BODY_BYTES};
use crate::domain::{
    self, AdminCommand, Authority, CredentialId, Digest, Expected, Idempotency, Intent, Name, OWN_ACTIONS,
    Pseudonym, Refusal, RequestId, SignIn, Terms, Transition, Version,
};
use crate::evidence::call::Reading;
use crate::evidence::{Attachment, Content, Pepper, Sealed};
use crate::ledger::stored_request::StoredRequest;

/// Who is acting.
#[derive(Debug, Clone)]
pub struct Caller {
    pub name: Name,
    pub credential: Option<CredentialId>,
    pub sign_in: Option<SignIn>,
}

/// A command as the writer takes it.
#[derive(Clone)]
pub struct Prepared {
    pub command: domain::Command,
    pub sealed: Option<Sealed>,
    /// Merged by the writer, into the request as it then stands.
    pub amendment: Option<Box<Amendment>>,
    /// Matched by the writer, against the controls that are then in force.
    pub call: Option<Arc<Reading>>,
    /// Its idempotency key comes from one that was given for its whole call.
    pub shares_a_key: bool,
    /// The hashes of the tokens that the command issues.
    pub tokens: Vec<(CredentialId, Digest)>,
    /// The caller's own uploads of the files that it names.
    pub uploads: Vec<(Digest, Uuid)>,
}

impl Prepared {
    pub fn new(caller: Option<&Caller>, intent: Intent, content: Content) -> Self {
        let sealed = (content != Content::default()).then(|| content.seal(Pseudonym(rand::random())));
        let command = domain::Command {
            actor: caller.map(|caller| caller.name.clone()),
            credential: caller.and_then(|caller| caller.credential),
            sign_in: caller.and_then(|caller| caller.sign_in),
            idempotency: None,
            content: sealed.as_ref().map(|sealed| sealed.commitment),
            intent,
        };
        Self {
            command,
            sealed,
            amendment: None,
            call: None,
            shares_a_key: false,
            tokens: Vec::new(),
            uploads: Vec::new(),
        }
    }

    /// A command of the ledger's operator, who is no principal.
    pub fn by_operator(command: AdminCommand, reason: Option<&str>) -> Result<Self, Refusal> {
        let content = Content { reason: reason.map(Into::into), ..Content::default() };
        Self::new(None, Intent::Admin(command), content).ensure_fits()
    }

    /// `in_force` is needed for a proposal alone. Where the caller gave no version, the command has version
    /// 0 until the session has read the real one.
    pub fn prepare(
        mut command: Command,
        caller: &Caller,
        pepper: &Pepper,
        in_force: Option<(&Authority, &str)>,
    ) -> Result<Self, Refusal> {
        // A vote that is signed a second time is still the same vote.
        let signature =
            if let Body::Approve(vote) = &mut command.body { vote.signature.take() } else { None };
        let idempotency =
            idempotency(command.idempotency_key.take(), &(&command, command.group), caller, pepper)?;
        let command = command.signed(signature.map(|boxed| *boxed));
        let id = command.id.unwrap_or_else(|| RequestId(Uuid::new_v4()));
        let amendment = if let Body::Amend(changes) = &command.body { Some(changes.clone()) } else { None };
        let is_admin = in_force.is_some_and(|(authority, _)| authority.is_admin(&caller.name));
        let (intent, mut content) = match command.body {
            // Reading controls takes work, and `decide` will refuse whatever they say.
            Body::Propose(proposal) if proposal.payee.is_none() && !is_admin => {
                let terms = Terms { action: format!("{OWN_ACTIONS}proposal"), ..Terms::default() };
                (Intent::Submit { id, terms: terms.into() }, Content::default())
            }
            body => split(id, body, pepper, in_force)?,
        };
        let call = intent.terms().and_then(|terms| content.read_call(terms, pepper)).map(Arc::new);
        let mut prepared = Self {
            amendment,
            call,
            shares_a_key: command.group.is_some(),
            ..Self::new(Some(caller), intent, content)
        };
        prepared.command.idempotency = idempotency;
        prepared.ensure_fits()
    }

    pub fn ensure_fits(self) -> Result<Self, Refusal> {
        // The slack is for the salts, so that whatever fits in a body fits here.
        if self.weight() > MAX_BODY_BYTES + 1024 {
            return Err(Refusal::TooLarge("the text of a command may be at most 1 MiB".into()));
        }
        Ok(self)
    }

    pub fn weight(&self) -> usize {
        self.sealed.as_ref().map_or(0, |sealed| sealed.text.len())
    }

    /// The command with its amendment merged into the request.
    pub fn merged(
        &self,
        changes: &Amendment,
        stored: &StoredRequest,
        pepper: &Pepper,
    ) -> Result<Self, Refusal> {
        let (terms, content) = split_submission(stored.submission().amended(changes.clone()), pepper)?;
        self.with_terms(terms, content, pepper).ensure_fits()
    }

    /// The command with the account of its payee's version in the register, if it is a payment that left that out.
    pub fn with_account_from(&self, registered: &StoredRequest, pepper: &Pepper) -> Option<Self> {
        let (terms, sealed) = self.command.intent.terms().zip(self.sealed.as_ref())?;
        let account = registered.payee_in_force()?.sole_account_for(sealed.content.payee.as_ref()?)?.into();
        let mut terms = Terms { account_from_register: true, ..terms.clone() };
        let mut content = Content { account: Some(account), ..Content::clone(&sealed.content) };
        content.disguise(&mut terms, pepper);
        Some(self.with_terms(terms, content, pepper))
    }

    /// The command with the patterns that match its call, if it is one.
    pub fn matched(&self, authority: &Authority) -> Option<Self> {
        let (reading, mut matched) = (self.call.as_ref()?, self.clone());
        let content = self.sealed.as_ref().map(|sealed| sealed.content.clone()).unwrap_or_default();
        if let Intent::Submit { terms, .. }
        | Intent::Transition { transition: Transition::Amend { terms: Some(terms) }, .. } =
            &mut matched.command.intent
        {
            terms.call = Some(reading.matched(&content, authority));
        }
        Some(matched)
    }

    fn with_terms(&self, new: Terms, mut content: Content, pepper: &Pepper) -> Self {
        let call = content.read_call(&new, pepper).map(Arc::new);
        let mut intent = self.command.intent.clone();
        match &mut intent {
            Intent::Submit { terms, .. } => **terms = new,
            Intent::Transition { transition, .. } => {
                *transition = Transition::Amend { terms: Some(new.into()) }
            }
            _ => {}
        }
        let Self { command, sealed, .. } = Self::new(None, intent, content);
        let command =
            domain::Command { intent: command.intent, content: command.content, ..self.command.clone() };
        let uploads = self.uploads.clone();
        Self { command, sealed, amendment: None, call, shares_a_key: false, tokens: Vec::new(), uploads }
    }

    /// The files that it names.
    pub fn attachments(&self) -> &[Attachment] {
        match (&self.amendment, &self.sealed) {
            (Some(changes), _) => changes.attachments.as_ref().and_then(Option::as_deref).unwrap_or_default(),
            (None, Some(sealed)) => &sealed.content.attachments,
            (None, None) => &[],
        }
    }

    /// The uploads that it gives to its request, which has had these files so far.
    pub fn new_uploads(&self, before: Option<&StoredRequest>) -> Result<Vec<(Digest, Uuid)>, Refusal> {
        let is_held = |file: &Attachment| {
            before.is_some_and(|stored| stored.attachments().any(|held| held.is_same_file(file)))
        };
        let upload_of = |file: &Attachment| {
            self.uploads.iter().copied().find(|(sha256, _)| *sha256 == file.sha256).ok_or_else(|| {
                let problem =
                    format!("you have no such upload as {:?}; upload it, and pass on the answer", file.name);
                Refusal::invalid("attachments", problem)
            })
        };
        self.attachments().iter().filter(|file| !is_held(file)).map(upload_of).collect()
    }

    /// The requests that it names.
    pub fn requests(&self) -> impl Iterator<Item = RequestId> {
        let intent = &self.command.intent;
        let target = intent.request().filter(|_| !matches!(intent, Intent::Submit { .. }));
        let follows = self.amendment.as_ref().and_then(|changes| changes.follows.flatten());
        target.into_iter().chain(follows).chain(intent.other_requests())
    }

    /// The request and the place for its version, if the caller gave none.
    pub fn unstated_version(&mut self) -> Option<(RequestId, &mut Version)> {
        match &mut self.command.intent {
            Intent::Transition { id, expected: Expected::Read(version), .. } => Some((*id, version)),
            _ => None,
        }
    }

    /// Whether its answer lets the caller act.
    pub fn is_claim(&self) -> bool {
        matches!(
            self.command.intent,
            Intent::Transition { transition: Transition::Claim { .. }, .. }
                | Intent::Release(_)
                | Intent::Download { .. }
        )
    }

    pub fn key(&self) -> Option<(Name, String)> {
        Some((self.command.actor.clone()?, self.command.idempotency.as_ref()?.key.clone()))
    }
}

/// The fingerprint is of the parsed command, so spacing and the order of fields make no difference.
pub fn idempotency(
    key: Option<String>,
    command: &impl Serialize,
    caller: &Caller,
    pepper: &Pepper,
) -> Result<Option<Idempotency>, Refusal> {
    let Some(key) = key else { return Ok(None) };
    ensure_name("idempotency_key", &key)?;
    let whole = serde_json::to_vec(&(&caller.name, &key, command)).expect("a command has only string keys");
    Ok(Some(Idempotency { key, fingerprint: pepper.derive("fingerprint", &whole) }))
}
