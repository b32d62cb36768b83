//! The choice of a profile to read a list with, and of a name to save its answers under.

use maud::{Markup, html};

use crate::audit::text::visible;
use crate::client::ClientError;
use crate::files::Profile;
use crate::files::list::{List, Options};
use crate::payments::profiles::{self, Answers};
use crate::server::web::{Form, text};
use crate::{Position, SavedProfile, Session};

const CHOSEN: &str = "profile";
pub const SAVE_AS: &str = "save_profile";

pub struct Profiles<O = Options> {
    names: Vec<String>,
    chosen: Option<(Profile<O>, SavedProfile)>,
}

impl<O: Answers> Profiles<O> {
    pub async fn of(session: &Session, form: &Form) -> Result<Self, ClientError> {
        let names = session.profiles(O::KIND, None).await?.into_iter().map(|saved| saved.name).collect();
        let chosen = match form.text(CHOSEN) {
            "" => None,
            name => Some(profiles::load(session, name).await?),
        };
        Ok(Self { names, chosen })
    }

    pub fn chosen(&self) -> Option<&Profile<O>> {
        self.chosen.as_ref().map(|(profile, _)| profile)
    }

    /// Where the chosen one was saved. It changes if somebody saves it again.
    pub fn position(&self) -> Option<Position> {
        self.chosen.as_ref().map(|(_, saved)| saved.position)
    }

    /// Nothing, until a profile has been saved.
    pub fn choice(&self, form: &Form) -> Markup {
        let names = self.names.iter().map(|name| (name.as_str(), visible(name).to_string()));
        let choices = Vec::from_iter([("", "None".into())].into_iter().chain(names));
        html! {
            @if !self.names.is_empty() { (form.field(CHOSEN, "Profile").hint("the answers that were saved for its source").select(&choices)) }
            @if let Some((_, saved)) = &self.chosen { p.muted { "Saved by " (saved.saved_by) ", " (text::time(saved.saved_at)) "." } }
        }
    }
}

pub fn name_field(form: &Form) -> Markup {
    form.field(SAVE_AS, "Save these answers as a profile")
        .hint("a name, such as that of the system that made the file")
        .line()
}

/// For a page that does not ask for the name.
pub fn kept_name(form: &Form) -> Markup {
    html! { @if let Some(name) = form.filled(SAVE_AS) { input type="hidden" name=(SAVE_AS) value=(name); } }
}

/// Saves the list's answers, if the form gives a name for them.
pub async fn save(session: &Session, form: &Form, list: &List) -> Result<(), ClientError> {
    let Some(name) = form.filled(SAVE_AS) else { return Ok(()) };
    profiles::save(session, &list.profile(name)).await.map(drop)
}
