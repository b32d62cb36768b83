//! The few lines that lead a story: what a reader in a hurry must know of the request as the story leaves it.

use super::bank::{debit_in_words, return_in_words};
use super::{Episode, demand_in_words, events, flags, why_denied, why_stuck};
use crate::api::Rejection;
use crate::audit::text::{list, time};
use crate::domain::{Authority, Ballot, Name, Request, State, Verdict};
use crate::evidence::Content;

pub(super) struct Summary<'a> {
    pub request: &'a Request,
    /// The free text of its terms.
    pub text: &'a Content,
    pub authority: &'a Authority,
    pub episodes: &'a [Episode],
    /// The reason that was given with the event that brought it to its state.
    pub reason: Option<&'a str>,
    pub rejection: Option<&'a Rejection>,
    /// Whether the story stops before today.
    pub is_past: bool,
}

impl Summary<'_> {
    pub fn lines(&self) -> Vec<String> {
        let mut lines = vec![self.what()];
        let payee = self.request.terms.registration().and_then(|_| self.text.payee_text());
        lines.extend(payee.iter().flat_map(flags::payee_changes));
        lines.push(self.standing());
        lines.extend(self.rule());
        lines.extend(flags::flags_of(self.request, self.rejection));
        lines.extend(self.votes());
        lines.extend(self.proof());
        lines.extend(self.at_the_bank());
        lines.extend(why_stuck(self.request, self.authority).map(|why| format!("It is stuck, since {why}.")));
        lines
    }

    fn what(&self) -> String {
        let Self { request, text, .. } = self;
        let source = if request.terms.account_from_register { " from the register" } else { "" };
        let mut parts =
            vec![format!("{} asked {}", request.requested_by, events::asked(&request.terms, text))];
        parts.extend(text.account.iter().map(|account| format!("account {account:?}{source}")));
        parts.extend(text.reference.iter().map(|reference| format!("reference {reference:?}")));
        parts.extend(request.was_amended().then(|| format!("as amended at {}", time(request.terms_at))));
        parts.extend(request.handed_to.iter().map(|clerk| format!("and it was handed over to {clerk}")));
        format!("{}.", list(parts))
    }

    /// Its state, since when, and what brought it there.
    fn standing(&self) -> String {
        let Self { request, episodes, .. } = self;
        let moves = episodes.iter().rev().filter(|episode| episode.state.is_some());
        let entered = moves.take_while(|episode| episode.state == Some(request.state)).last();
        let since = entered.map(|episode| format!(", since {}", time(episode.at))).unwrap_or_default();
        let state = format!("It {} {}{since}", if self.is_past { "was" } else { "is" }, request.state);
        let cause = match entered.filter(|episode| episode.position != request.position) {
            _ if request.state == State::Rejected && request.resolution.is_none() => {
                format!(": {}.", why_denied(request))
            }
            Some(episode) => format!(". {}", episode.text),
            None => ".".into(),
        };
        let reason = self.reason.map(|reason| format!(" Reason: {reason:?}")).unwrap_or_default();
        let successor = request.superseded_by.map(|id| format!(" Request {id} has since taken its place."));
        format!("{state}{cause}{reason}{}", successor.unwrap_or_default())
    }

    /// A line for each attempt that went into a file, or that the bank has spoken of.
    fn at_the_bank(&self) -> impl Iterator<Item = String> {
        let reference = self.request.id.bank_reference();
        self.request.attempts.iter().filter_map(move |attempt| {
            let steps = [
                attempt
                    .release
                    .map(|release| format!("sent to the bank as {reference}, in release {release}")),
                attempt.debit.map(|debit| format!("booked {}", debit_in_words(debit))),
                attempt.returned.as_ref().map(|back| format!("returned {}", return_in_words(back))),
            ];
            let steps = Vec::from_iter(steps.into_iter().flatten());
            (!steps.is_empty()).then(|| format!("It was {}.", steps.join("; ")))
        })
    }

    fn rule(&self) -> Option<String> {
        let routing = &self.request.routing;
        let mut trails = self.episodes.iter().rev().map(|episode| &episode.rules);
        let matched = trails.find(|rules| !rules.is_empty()).and_then(|rules| rules.last());
        let needs = format!("needs {}", demand_in_words(routing));
        match (matched.filter(|rule| Some(&rule.name) == routing.rule.as_ref()), &routing.verdict) {
            (Some(rule), Verdict::Deny) => Some(format!("Its rule is {:?}: {}.", rule.name, rule.why)),
            (Some(rule), _) => Some(format!("Its rule is {:?}, which {needs}: {}.", rule.name, rule.why)),
            (None, Verdict::Deny) => None,
            (None, _) => Some(format!("It falls under no rule, and {needs}.")),
        }
    }

    fn votes(&self) -> Option<String> {
        let mut votes = Vec::from_iter(self.request.votes.iter().map(|vote| {
            let Ballot { seat, on_behalf_of, fallback_in } = &vote.ballot;
            format!("{} {}", vote.by, events::capacity(seat, on_behalf_of.as_ref(), fallback_in.as_ref()))
        }));
        let has_a_grant = !self.request.routing.grants.is_empty();
        votes.extend(has_a_grant.then(|| "its agent's owner, through a grant".into()));
        let lead = if self.request.state == State::Pending { "Approved so far by" } else { "Approved by" };
        (!votes.is_empty()).then(|| format!("{lead} {}.", votes.join("; ")))
    }

    fn proof(&self) -> Option<String> {
        let (signed, unsigned): (Vec<_>, Vec<_>) = self.request.votes.iter().partition(|vote| vote.is_signed);
        let [signed, unsigned] = [signed, unsigned].map(|votes| list(votes.iter().map(|vote| &vote.by)));
        let signed =
            (!signed.is_empty()).then(|| format!("Signed by {signed}, which `verify --signers` can prove."));
        let unsigned =
            (!unsigned.is_empty()).then(|| format!("Not signed, and so the server's word: {unsigned}."));
        signed.into_iter().chain(unsigned).reduce(|first, second| format!("{first} {second}"))
    }
}

/// What a request lacks, and who could cast the next vote.
pub fn outlook(missing: &[String], could_approve: &[Name]) -> Vec<String> {
    let missing = (!missing.is_empty()).then(|| format!("Still missing: {}.", missing.join("; ")));
    let voters = (!could_approve.is_empty()).then(|| format!("Could approve: {}.", list(could_approve)));
    missing.into_iter().chain(voters).collect()
}
