//! What the ledger found about a request, which its approver must see before its terms.

use maud::{Markup, html};

use crate::audit::explain::flag_in_words;
use crate::server::web::layout::{self, Tone};
use crate::server::web::pages::rows;
use crate::server::web::{Visitor, text};
use crate::{Error, Flag, Refusal, Request};

/// A notice for each flag that makes it stand out, with the earlier request if the visitor may see that.
pub async fn of(visitor: &Visitor, request: &Request) -> Result<Markup, Error> {
    let mut notices = Vec::new();
    for flag in request.flags.iter().copied().filter(|flag| flag.stands_out()) {
        let warning = request.warnings.iter().find(|warning| flag == warning.kind.into());
        let body = match (warning, &request.earlier_rejection) {
            (Some(warning), _) if warning.request_id == request.id => html! {
                p { "It has come with more than one account. The timeline has each." }
            },
            (Some(warning), _) => match visitor.session.request(warning.request_id).await {
                Err(Error::Refused(Refusal::NotFound)) => html! {
                    (sentence(flag)) p { "You may not see the earlier request." }
                },
                earlier => html! { (sentence(flag)) (in_brief(&earlier?)) },
            },
            (None, Some(rejection)) if flag == Flag::RejectedBefore => html! {
                p {
                    a href=(rows::request_path(rejection.request_id)) { "An earlier request" } " for this payment was stopped"
                    @if let Some(name) = &rejection.by { " by " (name) }
                    @if let Some(reason) = &rejection.reason { ": " (text::plain(reason)) } @else { "." }
                }
            },
            _ => sentence(flag),
        };
        notices.push(layout::notice(Tone::Warn, rows::flag_name(flag), body));
    }
    Ok(html! {
        @if let Some(why) = &request.stuck {
            (layout::notice(Tone::Bad, "It cannot be approved as it stands", html! { p.sentence { (text::plain(why)) "." } }))
        }
        @for notice in notices { (notice) }
    })
}

fn sentence(flag: Flag) -> Markup {
    html! { p.sentence { (flag_in_words(flag)) "." } }
}

fn in_brief(earlier: &Request) -> Markup {
    let accounts =
        earlier.proposed_payee().map_or(Vec::from_iter(earlier.account.clone()), |payee| payee.accounts);
    html! {
        p {
            a href=(rows::request_path(earlier.id)) { "An earlier request" } ": "
            (text::plain(&rows::title(earlier))) ", "
            @if let Some(amount) = rows::amount(earlier) { (amount) " " }
            @if let Some(reference) = &earlier.reference { "for " (text::plain(reference)) " " }
            @for account in &accounts { "to " (text::plain(account)) " " }
            "on " (text::time(earlier.created_at)) " " (rows::state_badge(earlier))
        }
    }
}
