//! People's keys, each of which is made from its name, and commands that are signed with them.

use super::*;
use crate::domain::{Deed, PublicKey, Signature, SshSig, Statement};

fn sign(key: &str, text: &str) -> SshSig {
    SshSig::by_seed(&Digest::of(key.as_bytes()).0, text)
}

pub fn public_key(key: &str) -> PublicKey {
    sign(key, "").key().unwrap()
}

pub fn with_key(controls: &str, who: &str, key: &str) -> String {
    let start = format!("{who:<5} = {{ ");
    edited(controls, &start, &format!("{start}keys = ['{}'], ", public_key(key)))
}

fn signature_in(intent: &mut Intent) -> &mut Option<Box<Signature>> {
    match intent {
        Intent::Transition { transition: Transition::Approve { signature, .. }, .. }
        | Intent::Admin(AdminCommand::Delegate { signature, .. }) => signature,
        other => panic!("{other:?} is not signed"),
    }
}

impl Command {
    pub fn signed_with(self, key: &str) -> Self {
        Self { key: Some(key.into()), ..self }
    }

    /// With a signature that was made for whatever it was.
    pub fn bearing(mut self, signature: &Signature) -> Self {
        *signature_in(&mut self.inner.intent) = Some(signature.clone().into());
        self
    }

    /// For a recovery.
    pub fn with_the_key(mut self, who: &str, key: &str) -> Self {
        let Intent::Admin(AdminCommand::Recover { keys, .. }) = &mut self.inner.intent else {
            panic!("not a recovery")
        };
        keys.insert(name(who), public_key(key));
        self
    }
}

impl Story {
    /// What the command would carry if it were sent now.
    pub fn signature_for(&self, command: Command) -> Signature {
        *signature_in(&mut self.fill_in_and_sign(command, self.current).intent).take().unwrap()
    }

    pub(super) fn fill_in_and_sign(&self, command: Command, request: RequestId) -> domain::Command {
        let (key, mut command) = (command.key.clone(), self.fill_in(command, request));
        let Some(key) = key else { return command };
        let deed = match &command.intent {
            Intent::Admin(AdminCommand::Delegate { principal, from, until, .. }) => {
                Deed::delegation(principal, *from, *until)
            }
            Intent::Transition { transition: Transition::Approve { reasoned, .. }, .. } => {
                let request = &self.facts.requests[&request];
                Deed::vote(request.id, request.version, request.digest, *reasoned)
            }
            other => panic!("{other:?} is not signed"),
        };
        let statement =
            Statement::new(&self.facts.authority.origin, command.actor.as_ref().unwrap(), self.now, &[deed]);
        *signature_in(&mut command.intent) =
            statement.signatures(&sign(&key, statement.text())).pop().map(Box::new);
        command
    }
}
