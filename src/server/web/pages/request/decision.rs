//! The forms on a request's page. Each is offered only if the ledger would accept its command.

use maud::{Markup, html};

use super::timeline::Timeline;
use crate::domain::{Conflict, Transition, TransitionError};
use crate::server::web::layout::Tone;
use crate::server::web::pages::votes::{Seen, Verb};
use crate::server::web::pages::{amend, rows};
use crate::server::web::{Form, Visitor, layout, text};
use crate::{Accepted, Command, Error, Event, Refusal, Request, Session, State};

const APPROVE: Transition = Transition::Approve { reasoned: true, signature: None };
const RECONCILE: Transition = Transition::Reconcile { delivered: true };

/// Each form has a field of its own, so that a reason that comes back is shown where it was typed.
pub fn reason_field(verb: Verb) -> &'static str {
    match verb {
        Verb::Approve => "reason",
        Verb::Reject => "objection",
        Verb::Withdraw => "note",
        Verb::Delivered | Verb::NotDelivered => "finding",
    }
}

fn transition(verb: Verb) -> Transition {
    match verb {
        Verb::Approve => APPROVE,
        Verb::Reject => Transition::Reject,
        Verb::Withdraw => Transition::Withdraw,
        Verb::Delivered | Verb::NotDelivered => RECONCILE,
    }
}

/// Runs a click's command, unless the request has since moved out of its sender's reach. The ledger would record
/// that as a step that they had no right to, though the page had offered it.
pub async fn send(session: &Session, seen: Seen, verb: Verb, command: Command) -> Result<Accepted, Error> {
    let now = session.request(seen.id).await?;
    if now.version > seen.version && session.open_transitions(seen.id, &[transition(verb)]).await?.is_empty()
    {
        let is_my_click = |event: &Event| {
            event.version == seen.version.next() && event.actor.as_ref() == Some(session.name())
        };
        if !session.history(seen.id).await?.events.iter().any(is_my_click) {
            let conflict = Some(Conflict { expected_version: seen.version, actual_version: now.version });
            let (from, to) = (now.state, transition(verb).asks_for(now.state));
            return Err(Refusal::from(TransitionError { request_id: seen.id, from, to, conflict }).into());
        }
    }
    session.run(command).await
}

pub async fn of(
    visitor: &Visitor,
    request: &Request,
    timeline: &Timeline,
    typed: &Form,
) -> Result<Markup, Error> {
    let (session, forms) = (&visitor.session, Forms { visitor, request, typed });
    let open = session
        .open_transitions(request.id, &[APPROVE, Transition::Reject, Transition::Withdraw, RECONCILE])
        .await?;
    let is_awaited =
        request.state == State::Pending && timeline.explanation.could_approve.contains(session.name());
    let has_my_vote = request.approvals.iter().any(|vote| vote.by == *session.name());
    let is_gone = |verb: &Verb| !open.contains(&transition(*verb));
    let gone = [Verb::Approve, Verb::Reject, Verb::Withdraw, Verb::Delivered].into_iter().filter(is_gone);
    let unsent = Vec::from_iter(gone.filter_map(|verb| typed.filled(reason_field(verb))));
    Ok(html! {
        @for words in unsent { section.card { h2 { "What you typed, which was not sent" } p { (text::plain(words)) } } }
        @if is_awaited && !open.contains(&APPROVE) && request.sign_in.is_some() { (sign_on_first(visitor, request)) }
        @if !open.is_empty() {
            section.card.decision {
                @if open.contains(&APPROVE) {
                    h2 { "Your decision" } div.approving { (forms.approve()) }
                } @else if has_my_vote && open.contains(&Transition::Reject) {
                    p.small { "You have approved it. You can still stop it until it is released." }
                }
                @if open.contains(&Transition::Reject) { (forms.reject()) }
                (amend::offer(visitor, request).await?)
                @if open.contains(&Transition::Withdraw) { (forms.withdraw()) }
                @if open.contains(&RECONCILE) { (forms.reconcile()) }
            }
        }
    })
}

/// For someone whose turn it would be, had they not come in by a link.
fn sign_on_first(visitor: &Visitor, request: &Request) -> Markup {
    let next = rows::encoded(&rows::request_path(request.id));
    let ledger = rows::encoded(visitor.session.ledger().name());
    let body = html! {
        @if visitor.site.provider.is_some() {
            p { a href={ "/sign-in?next=" (next) "&ledger=" (ledger) } { "Use single sign-on" } ", and you come back here." }
        } @else {
            p { "It needs single sign-on, and this server has none. Tell whoever runs it." }
        }
    };
    layout::notice(Tone::Warn, "You came in by a link, so you cannot approve this", body)
}

struct Forms<'a> {
    visitor: &'a Visitor,
    request: &'a Request,
    typed: &'a Form,
}

impl Forms<'_> {
    fn address(&self, verb: &str) -> String {
        format!("{}/{verb}", rows::request_path(self.request.id))
    }

    fn form(&self, verb: &str, inside: Markup) -> Markup {
        html! {
            form.stack.close method="post" action=(self.address(verb)) {
                (self.visitor.csrf_field())
                input type="hidden" name="version" value=(self.request.version);
                (inside)
            }
        }
    }

    fn approve(&self) -> Markup {
        let field = |label| self.typed.field(reason_field(Verb::Approve), label);
        let reason = match self.request.warnings.is_empty() {
            true => field("Note with your approval").hint("optional"),
            false => field("Why it is right, despite the warning").required(),
        };
        let inside = html! {
            (reason.area())
            button.primary { @if self.request.signed { "Approve and sign" } @else { "Approve" } }
            @if self.request.command().is_some() {
                a.small href={ "/agents#entry-" (self.request.id) } { "Answer for the whole session" }
            }
        };
        self.form("approve", inside)
    }

    fn reject(&self) -> Markup {
        let name = reason_field(Verb::Reject);
        let inside = html! { (self.typed.field(name, "Why you reject it").required().area()) button.danger { "Reject" } };
        let is_begun = self.typed.problem(name).is_some() || self.typed.filled(name).is_some();
        // While this is open the stylesheet hides Approve, so the only button near the reason is its own.
        html! { details.rejecting open[is_begun] { summary { "Reject it" } (self.form("reject", inside)) } }
    }

    fn withdraw(&self) -> Markup {
        let name = reason_field(Verb::Withdraw);
        let note = self.typed.field(name, "Why").hint("optional").area();
        let inside = html! { (note) button.danger { "Withdraw" } };
        html! { details open[self.typed.filled(name).is_some()] { summary { "Withdraw it" } (self.form("withdraw", inside)) } }
    }

    fn reconcile(&self) -> Markup {
        let (name, done) = (
            reason_field(Verb::Delivered),
            if self.request.amount.is_some() { "paid" } else { "carried out" },
        );
        let inside = html! {
            p.small { "The ledger does not know whether it was " (done) ". If it was not, it can be released again." }
            (self.typed.field(name, "How you know").required().area())
            button { "It was " (done) }
            button formaction=(self.address("not-delivered")) { "It was not " (done) }
        };
        let form = self.form("delivered", inside);
        match self.request.state {
            State::ReconciliationRequired => html! { h2 { "Was it " (done) "?" } (form) },
            // It is in a bank's file, and a statement will usually settle it.
            _ => {
                html! { details open[self.typed.problem(name).is_some() || self.typed.filled(name).is_some()] { summary { "Settle it by hand" } (form) } }
            }
        }
    }
}
