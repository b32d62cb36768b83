//! The changes to the ledger that wait for a second admin.

use maud::{Markup, html};
use serde::Deserialize;

use crate::audit::text::count;
use crate::domain::own_action::{CONTROLS, REINSTATE, TOKEN, UNFREEZE};
use crate::ledger::OfferedKey;
use crate::server::web::layout::{self, Tone};
use crate::server::web::{Visitor, text};
use crate::{Error, Filter, Name, Request, State};

/// The oldest page of each kind.
pub struct Waiting(Vec<Request>);

fn principal_of(request: &Request) -> Option<Name> {
    #[derive(Deserialize)]
    struct About {
        principal: Name,
    }

    Some(request.payload.as_ref()?.decode::<About>().ok()?.principal)
}

impl Waiting {
    pub async fn read(visitor: &Visitor) -> Result<Self, Error> {
        let mut all = Vec::new();
        for action in [UNFREEZE, REINSTATE, TOKEN, CONTROLS] {
            let filter =
                Filter { action: Some(action.into()), states: vec![State::Pending], ..Filter::default() };
            all.extend(visitor.session.list(&filter).await?.items);
        }
        Ok(Self(all))
    }

    pub fn unfreeze(&self) -> Option<&Request> {
        self.0.iter().find(|request| request.action == UNFREEZE)
    }

    pub fn reinstatement_of(&self, name: &Name) -> Option<&Request> {
        self.0
            .iter()
            .find(|request| request.action == REINSTATE && principal_of(request).as_ref() == Some(name))
    }

    /// A change of the controls that has all of these keys in it.
    pub fn giving(&self, offers: &[OfferedKey]) -> Option<&Request> {
        let has_all = |text: &str| offers.iter().all(|offer| text.contains(&offer.key.to_string()));
        let mut changes = self.0.iter().filter(|request| request.action == CONTROLS);
        changes.find(|request| request.payload.as_ref().is_some_and(|payload| has_all(payload.as_str())))
    }

    pub fn notice(&self) -> Markup {
        let title = format!("{} waiting for approval", count(self.0.len(), "change"));
        html! {
            @if !self.0.is_empty() {
                (layout::notice(Tone::Info, title, html! { @for request in &self.0 { p { (link(request)) } } }))
            }
        }
    }

    /// For a form that changes the controls.
    pub fn rivals(&self) -> Markup {
        let rival = self.0.iter().find(|request| request.action == CONTROLS);
        html! {
            @if let Some(rival) = rival {
                (layout::notice(Tone::Warn, "Another change is waiting", html! {
                    p { (link(rival)) }
                    p { "Whichever is approved first ends the other, so have that one decided first." }
                }))
            }
        }
    }
}

pub fn link(request: &Request) -> Markup {
    let whom = principal_of(request).map(|name| name.to_string()).unwrap_or_default();
    let what = match request.action.as_str() {
        UNFREEZE => "Lifting the freeze".into(),
        REINSTATE => format!("Reinstating {whom}"),
        TOKEN => format!("A token for {whom}"),
        _ => "New controls".into(),
    };
    html! {
        a href={ "/requests/" (request.id) } { (text::plain(&what)) }
        ", asked by " (request.requested_by) " " (text::relative(request.created_at))
    }
}
