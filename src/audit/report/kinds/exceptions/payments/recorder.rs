//! Writes the file while the log is read.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufWriter, Write};

use super::hindsight::Hindsight;
use super::{BankDetails, Item, Payment, Payments, Text, hash, read};
use crate::audit::replay::AppliedEvent;
use crate::audit::report::context::{Context, Outcome};
use crate::audit::report::kinds::exceptions::splits::tiers;
use crate::audit::report::kinds::new_payee_version;
use crate::domain::{Change, Event, Money, Registration, Request, Spelling, likeness};
use crate::evidence::Content;

pub struct Recorder {
    file: BufWriter<File>,
    items: usize,
    claims_of_runs: HashMap<String, usize>,
    hindsight: Hindsight,
}

impl Recorder {
    pub fn new() -> io::Result<Self> {
        let file = BufWriter::new(tempfile::tempfile()?);
        Ok(Self { file, items: 0, claims_of_runs: HashMap::new(), hindsight: Hindsight::default() })
    }

    pub fn take(&mut self, applied: &AppliedEvent, context: &mut Context<'_>) -> Outcome {
        let AppliedEvent { event, content, before, after: Some(request) } = applied else { return Ok(()) };
        if let Some((request, payee)) = new_payee_version(applied) {
            return self.take_payee(event, request, payee, context);
        }
        if let (Change::Claimed { release, .. }, Some(run)) = (&event.change, &request.terms.run) {
            *self.claims_of_runs.entry(run.clone()).or_default() += 1;
            if let Some(release) = release {
                self.hindsight.note_release(request.terms_position, *release);
            }
        }
        let has_new_terms = request.terms_position == event.position;
        if let Some(before) = before.as_ref().filter(|_| has_new_terms || request.ended_unpaid()) {
            self.hindsight.void(before.terms_position);
        } else if before.as_ref().is_some_and(|before| before.ended_unpaid()) {
            self.hindsight.restore(request.terms_position);
        }
        match request.terms.amount {
            Some(amount) if has_new_terms && !request.state.is_void() => {
                Ok(self.take_payment(request, amount, content.as_ref(), context)?)
            }
            _ => Ok(()),
        }
    }

    fn take_payment(
        &mut self,
        request: &Request,
        amount: Money,
        content: Option<&Content>,
        context: &Context<'_>,
    ) -> io::Result<()> {
        let (terms, blank) = (&request.terms, Content::default());
        let Content { payee, account, reference, .. } = content.unwrap_or(&blank);
        let payment = Payment {
            request: request.id,
            position: request.terms_position,
            at: request.terms_at,
            action: terms.action.clone(),
            amount,
            requester: request.requested_by.clone(),
            authors: request.authors.iter().cloned().collect(),
            payee: terms.payee_spelling().map(|it| self.text(it, payee.as_ref(), likeness::payee)),
            account: terms.account_spelling().map(|it| self.text(it, account.as_ref(), likeness::account)),
            reference: terms
                .reference_spelling()
                .map(|it| self.text(it, reference.as_ref(), likeness::reference)),
            run: terms.run.clone().map(|run| {
                let claims = self.claims_of_runs.get(&run).copied().unwrap_or(0);
                (run, claims)
            }),
            release: None,
            tiers: tiers(request, amount, &context.replay.authority().controls),
        };
        self.write(&Item::Payment(payment))
    }

    fn take_payee(
        &mut self,
        event: &Event,
        request: &Request,
        payee: &Registration,
        context: &mut Context<'_>,
    ) -> Outcome {
        let history = context.history(request.id)?;
        let text = history.text(request.position).and_then(Content::payee_text).unwrap_or_default();
        self.hindsight.follow_aliases(&text);
        let replaced = payee.replaces.map(|id| context.request(id)).transpose()?;
        let replaced = replaced.as_ref().and_then(|request| request.terms.registration());
        let Some(name) = payee.names.first() else { return Ok(()) };
        let name = self.text(*name, Some(&text.name).filter(|name| !name.is_empty()), likeness::payee);
        for (place, account) in payee.accounts.iter().enumerate() {
            if replaced.is_none_or(|old| !old.has_account(account.key())) {
                let details = BankDetails {
                    request: request.id,
                    proposed: request.position,
                    position: event.position,
                    at: event.at,
                    maker: request.requested_by.clone(),
                    approvers: request.votes.iter().map(|vote| vote.by.clone()).collect(),
                    payee: name,
                    account: self.text(*account, text.accounts.get(place), likeness::account),
                };
                self.write(&Item::BankDetails(details))?;
            }
        }
        Ok(())
    }

    fn text(&mut self, spelling: Spelling, plain: Option<&String>, likeness: fn(&str) -> String) -> Text {
        let text = Text { spelling, likeness: plain.map(|plain| hash(&likeness(plain))) };
        if plain.is_none() {
            self.hindsight.note_erased(text);
        }
        text
    }

    fn write(&mut self, item: &Item) -> io::Result<()> {
        self.items += 1;
        serde_json::to_writer(&mut self.file, item)?;
        self.file.write_all(b"\n")
    }

    pub fn finish(self) -> io::Result<Payments> {
        let Self { file, items, mut hindsight, .. } = self;
        let file = file.into_inner()?;
        if hindsight.has_erased_text() {
            for item in read(&file)? {
                item?.texts().for_each(|text| hindsight.learn(*text));
            }
        }
        Ok(Payments { file, items, hindsight })
    }
}
