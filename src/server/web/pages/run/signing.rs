//! Signs the votes for a run's ticked rows, if the controls want any of them signed.

use maud::html;

use super::REASON;
use super::ticks::Tick;
use crate::Command;
use crate::audit::text::count;
use crate::server::summary::Tally;
use crate::server::web::layout::Page;
use crate::server::web::pages::{rows, votes};
use crate::server::web::passkey::{self, Signing};
use crate::server::web::{Form, PageError, Visitor};

/// Gives the commands their signatures, or returns the page that asks for those.
pub async fn sign(
    visitor: &Visitor,
    run: &str,
    form: &Form,
    commands: &mut [(Tick, Command)],
) -> Result<Option<Page>, PageError> {
    if !visitor.authority.controls.ask_for_signatures() {
        return Ok(None);
    }
    let requests =
        visitor.session.several(&Vec::from_iter(commands.iter().map(|(tick, _)| tick.seen.id))).await?;
    if !passkey::is_in(form) && !requests.iter().any(|request| request.signed) {
        return Ok(None);
    }
    let mut tally = Tally::default();
    requests.iter().for_each(|request| tally.add(request));
    let back = rows::run_path(run);
    let signing = Signing {
        visitor,
        form,
        address: format!("{back}/approve"),
        back,
        title: format!("Sign your approval of {}", count(commands.len(), super::noun(run))),
        summary: html! { p { "They belong to " (super::link(&visitor.session, run).await?) "." } div.figure { (rows::totals(&tally.totals)) } },
    };
    let reason = |tick: &Tick| form.filled(REASON).filter(|_| tick.is_warned);
    let votes = Vec::from_iter(commands.iter().map(|(tick, _)| (tick.seen, reason(tick))));
    match signing.of(&votes::deeds(visitor, &votes).await?) {
        Err(page) => Ok(Some(*page)),
        Ok(signatures) => {
            for ((_, command), signature) in commands.iter_mut().zip(signatures) {
                *command = command.clone().signed(Some(signature));
            }
            Ok(None)
        }
    }
}
