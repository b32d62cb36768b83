//! The buttons that shut something off at once, and those that ask a second admin to undo that.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, Render, html};

use super::waiting::Waiting;
use super::{Access, PEOPLE, RULES, TOKENS, lock_out};
use crate::server::web::layout::Section;
use crate::server::web::{Form, PageError, Posted, Visitor, layout, text};
use crate::{Act, Command, Error, Name, Proposal, Refusal, Request};

/// A form that is folded away, so that it takes two clicks.
pub struct Measure<'a> {
    pub name: &'static str,
    /// The principal or token that it is about.
    pub target: &'a str,
    pub label: &'a str,
    pub consequence: Markup,
}

impl Measure<'_> {
    pub fn form(&self, visitor: &Visitor, button: impl Render) -> Markup {
        self.folded(self.unfolded(visitor, &Form::default(), None, button))
    }

    fn folded(&self, form: Markup) -> Markup {
        html! { details.measure { summary { (self.label) } (form) } }
    }

    fn unfolded(
        &self,
        visitor: &Visitor,
        typed: &Form,
        warning: Option<Markup>,
        button: impl Render,
    ) -> Markup {
        let is_at_once = !matches!(self.name, "unfreeze" | "reinstate");
        html! {
            form.stack.close method="post" action="/controls/measure" {
                (visitor.csrf_field())
                (Form::key_field())
                input type="hidden" name="target" value=(self.target);
                p.small { (self.consequence) }
                @if let Some(warning) = warning {
                    (warning)
                    label.choice { input type="checkbox" name="understood" required; "I understand, and it cannot wait" }
                }
                (typed.field("reason", "Reason").hint("optional").line())
                div.actions {
                    button.danger[is_at_once] name="measure" value=(self.name) { span { (button) } }
                }
            }
        }
    }
}

/// With what was typed, it is the form that came back, and is not folded.
pub fn suspension(visitor: &Visitor, name: &Name, typed: Option<&Form>) -> Markup {
    let shown = text::plain(name.as_str());
    let consequence =
        html! { (shown) " is shut out at once, and their votes stop counting. It takes two admins to undo." };
    let measure = Measure { name: "suspend", target: name.as_str(), label: "Suspend", consequence };
    let (warning, button) = (lock_out::warning(visitor, name), html! { "Suspend " (shown) });
    match typed {
        Some(typed) => measure.unfolded(visitor, typed, warning, button),
        None => measure.folded(measure.unfolded(visitor, &Form::default(), warning, button)),
    }
}

pub async fn take(Posted { visitor, form }: Posted) -> Result<Response, PageError> {
    let (mut act, page) = match form.text("measure") {
        "freeze" => (Act::freeze(), RULES),
        "revoke" => (Act::revoke_token(form.value("target")?), TOKENS),
        "suspend" => {
            let name = form.value("target")?;
            // The page may be older than the suspension of another admin.
            let is_unwarned =
                form.filled("understood").is_none() && lock_out::warning(&visitor, &name).is_some();
            if is_unwarned && visitor.access == Access::Admin {
                let body = html! {
                    (layout::heading("Nobody was suspended yet", "Read this first."))
                    div.card { (suspension(&visitor, &name, Some(&form))) }
                };
                let page = visitor.page("Suspend", body).section(Section::Controls).narrow();
                return Ok(page.status(StatusCode::CONFLICT).into_response());
            }
            (Act::suspend(name), PEOPLE)
        }
        "unfreeze" => {
            let waiting = Waiting::read(&visitor).await?;
            return ask_once(&visitor, &form, waiting.unfreeze(), Proposal::unfreeze()).await;
        }
        "reinstate" => {
            let (name, waiting) = (form.value("target")?, Waiting::read(&visitor).await?);
            return ask_once(&visitor, &form, waiting.reinstatement_of(&name), Proposal::reinstate(name))
                .await;
        }
        _ => return Err(Refusal::invalid("measure", "there is no such measure").into()),
    };
    act.body.reason = form.optional("reason")?;
    visitor.session.act(act.idempotency_key(form.idempotency_key()?)).await?;
    Ok(Redirect::to(page).into_response())
}

/// Whoever asks for what has been asked for already is led to that request, which they may be able to approve.
async fn ask_once(
    visitor: &Visitor,
    form: &Form,
    waiting: Option<&Request>,
    proposal: Proposal,
) -> Result<Response, PageError> {
    let led_to = match waiting {
        Some(request) => Redirect::to(&format!("/requests/{}", request.id)),
        None => propose(visitor, form, proposal).await?,
    };
    Ok(led_to.into_response())
}

/// Makes the request, with the form's reason, and leads to its page.
pub async fn propose(visitor: &Visitor, form: &Form, proposal: Proposal) -> Result<Redirect, Error> {
    let reason = form.optional("reason")?.or_else(|| proposal.reason.clone());
    let command = Command::propose(Proposal { reason, ..proposal }).idempotency_key(form.idempotency_key()?);
    let made = visitor.session.run(command).await?;
    Ok(Redirect::to(&format!("/requests/{}?done=1", made.request.id)))
}
