//! The buttons that shut something off at once, and those that ask a second admin to undo that.

use axum::response::Redirect;
use maud::{Markup, Render, html};

use super::{PEOPLE, RULES, TOKENS};
use crate::server::web::{Form, PageError, Posted, Visitor};
use crate::{Act, Command, Error, Proposal, Refusal};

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
        let is_at_once = !matches!(self.name, "unfreeze" | "reinstate");
        html! {
            details.measure {
                summary { (self.label) }
                form.stack.close method="post" action="/controls/measure" {
                    (visitor.csrf_field())
                    (Form::key_field())
                    input type="hidden" name="target" value=(self.target);
                    p.small { (self.consequence) }
                    label.field {
                        span { "Reason " small { "optional" } } input name="reason" autocomplete="off";
                    }
                    div.actions {
                        button.danger[is_at_once] name="measure" value=(self.name) { span { (button) } }
                    }
                }
            }
        }
    }
}

pub async fn take(Posted { visitor, form }: Posted) -> Result<Redirect, PageError> {
    let (mut act, page) = match form.text("measure") {
        "freeze" => (Act::freeze(), RULES),
        "suspend" => (Act::suspend(form.value("target")?), PEOPLE),
        "revoke" => (Act::revoke_token(form.value("target")?), TOKENS),
        "unfreeze" => return Ok(propose(&visitor, &form, Proposal::unfreeze()).await?),
        "reinstate" => return Ok(propose(&visitor, &form, Proposal::reinstate(form.value("target")?)).await?),
        _ => return Err(Refusal::invalid("measure", "there is no such measure").into()),
    };
    act.body.reason = form.optional("reason")?;
    visitor.session.act(act.idempotency_key(form.idempotency_key()?)).await?;
    Ok(Redirect::to(page))
}

/// Makes the request, with the form's reason, and leads to its page.
pub async fn propose(visitor: &Visitor, form: &Form, proposal: Proposal) -> Result<Redirect, Error> {
    let reason = form.optional("reason")?;
    let command = Command::propose(Proposal { reason, ..proposal }).idempotency_key(form.idempotency_key()?);
    let made = visitor.session.run(command).await?;
    Ok(Redirect::to(&format!("/requests/{}?done=1", made.request.id)))
}
