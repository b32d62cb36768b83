//! The rules saw only pseudonyms and flags. This checks that those told the truth about the free text.

use std::io;

use crate::{
    audit::{
        Finding,
        replay::{Entry, Spill},
    },
    domain::{Digest, Event, Intent, Pseudonym, Step, normalise},
    evidence::Content,
};

pub struct Texts {
    /// The pseudonym that each text had first, under a hash of the text.
    pseudonyms: Spill,
}

impl Texts {
    pub fn within(room: usize) -> Self {
        Self { pseudonyms: Spill::within(room) }
    }

    pub fn check(&mut self, Entry { event, content, .. }: &Entry) -> io::Result<Option<Finding>> {
        let problem = match content {
            Some(content) => self.disagreement(event, content)?,
            None if event.content.is_none() => self.disagreement(event, &Content::default())?,
            // The log has already said that it does not open.
            None => None,
        };
        Ok(problem.map(|problem| Finding::at(event.position, problem)))
    }

    fn disagreement(&mut self, event: &Event, content: &Content) -> io::Result<Option<String>> {
        let Some(command) = event.command() else { return Ok(None) };
        if let Intent::Step { step: Step::Approve { reasoned }, .. } = command.intent
            && reasoned == normalise(content.reason.as_deref().unwrap_or_default()).is_empty()
        {
            return Ok(Some("its content does not agree on whether a reason was given".into()));
        }
        let Some(terms) = command.intent.terms() else { return Ok(None) };
        for (text, recorded) in content.disguised().iter().zip([terms.payee, terms.account, terms.reference])
        {
            let field = text.field;
            if text.pseudonym() != recorded || text.normalised.is_some() != recorded.is_some() {
                return Ok(Some(format!("its {field} is not the one that its pseudonym stands for")));
            }
            if let Some((plain, recorded)) = text.normalised.as_ref().zip(recorded)
                && !self.is_stable(field, plain, recorded)?
            {
                let harm = "which would hide it from the controls";
                return Ok(Some(format!("its {field} had another pseudonym before, {harm}")));
            }
        }
        Ok(None)
    }

    fn is_stable(&mut self, field: &str, plain: &str, pseudonym: Pseudonym) -> io::Result<bool> {
        let key = Digest::of_parts(&[field.as_bytes(), plain.as_bytes()]).shorten().0;
        match self.pseudonyms.records(key)?.first() {
            Some(first) => Ok(*first == pseudonym.0),
            None => self.pseudonyms.add(key, &[&pseudonym.0]).map(|()| true),
        }
    }
}
