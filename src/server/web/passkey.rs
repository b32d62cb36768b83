//! The step between a click and its commands, in which a passkey signs them. One touch covers them all.
//!
//! The form comes back as it was sent, with the time of the statement and the browser's assertion added. So the server
//! keeps nothing between the two steps.

use maud::{Markup, html};
use url::{Host, Url};

use super::layout::{Page, Tone};
use super::{Form, Site, Visitor, layout};
use crate::domain::{Assertion, Deed, PublicKey, Signature, SshSig, Statement};

const SIGNED_AT: &str = "signed_at";
/// `passkey.js` fills these in, in hex.
const ASSERTION: [&str; 3] = ["authenticator_data", "client_data", "assertion"];

impl Site {
    /// The name to which passkeys are tied. Browsers tie none to a numeric address.
    pub(super) fn passkey_host(&self) -> Option<String> {
        match Url::parse(&self.public_url).ok()?.host()? {
            Host::Domain(name) => Some(name.into()),
            Host::Ipv4(_) | Host::Ipv6(_) => None,
        }
    }
}

impl Visitor {
    fn passkeys(&self) -> impl Iterator<Item = &PublicKey> {
        let host = self.site.passkey_host().unwrap_or_default();
        self.authority.keys_of(self.session.name()).filter(move |key| key.is_passkey_of(&host))
    }
}

/// What a click is to sign.
pub struct Signing<'a> {
    pub visitor: &'a Visitor,
    pub form: &'a Form,
    /// Where the form was sent, and the page that it was on.
    pub address: String,
    pub back: String,
    /// Such as "Approve 12 payments".
    pub title: String,
    pub summary: Markup,
}

/// Whether the form has been through this step.
pub fn is_in(form: &Form) -> bool {
    form.filled(SIGNED_AT).is_some()
}

impl Signing<'_> {
    /// A signature for each deed, or the page that asks for them.
    pub fn of(self, deeds: &[Deed]) -> Result<Vec<Signature>, Box<Page>> {
        let Self { visitor, form, .. } = self;
        let statement = |at| Statement::new(&visitor.authority.origin, visitor.session.name(), at, deeds);
        let problem = match form.value(SIGNED_AT).map(|at| self.signatures(&statement(at))) {
            Ok(Ok(signatures)) => return Ok(signatures),
            Ok(Err(problem)) => Some(problem),
            Err(_) => None,
        };
        Err(self.page(&statement(visitor.session.ledger().now()), problem).into())
    }

    fn signatures(&self, statement: &Statement) -> Result<Vec<Signature>, &'static str> {
        let [authenticator_data, client_data, signature] =
            ASSERTION.map(|name| hex::decode(self.form.text(name)).unwrap_or_default());
        let assertion = Assertion { authenticator_data, client_data, signature };
        if !statement.is_fresh(self.visitor.session.ledger().now()) {
            return Err("This page was open for over an hour. Sign again.");
        }
        if !assertion.is_verified() {
            return Err("Your device did not check that it was you. Use its PIN, your finger or your face.");
        }
        let mut candidates = self.visitor.passkeys().filter_map(|key| SshSig::of_assertion(key, &assertion));
        let sshsig = candidates.find(|sshsig| sshsig.signer_of(statement.text()).is_some());
        Ok(statement.signatures(&sshsig.ok_or("That passkey is not one of yours in the controls.")?))
    }

    fn page(self, statement: &Statement, problem: Option<&str>) -> Page {
        let Self { visitor, form, address, back, title, summary } = self;
        let kept = form.fields().filter(|(name, _)| *name != SIGNED_AT && !ASSERTION.contains(name));
        let has_a_passkey = visitor.passkeys().next().is_some();
        let body = html! {
            (layout::heading(&title, "The controls want this signed. Nothing is done until you sign."))
            @if !has_a_passkey {
                (layout::notice(Tone::Warn, "The controls give you no passkey for this site", html! {
                    p { a href="/keys" { "Your keys" } " shows whether one waits for the admins, and lets you add one." }
                    p { "With an SSH key you can sign in a terminal, with " code { "--sign" } "." }
                }))
            } @else if let Some(problem) = problem {
                (layout::notice(Tone::Bad, "Nothing was done", html! { p { (problem) } }))
            }
            form.card method="post" action=(address) data-passkey="sign" data-host=[visitor.site.passkey_host()]
                data-challenge=(hex::encode(SshSig::message(statement.text())))
            {
                @for (name, value) in kept { input type="hidden" name=(name) value=(value); }
                input type="hidden" name=(SIGNED_AT) value=(statement.at());
                @for name in ASSERTION { input type="hidden" name=(name); }
                (summary)
                p.small.muted { "Your device's prompt names this site, and does not show what you sign." }
                (trouble())
                div.actions.fill {
                    @if has_a_passkey { button.primary disabled { "Sign with your passkey" } }
                    a.button href=(back) { "Back" }
                }
            }
        };
        visitor.page(title, body).narrow()
    }
}

/// The script of a form that uses a passkey, and the place where that says what went wrong. It enables the button.
pub fn trouble() -> Markup {
    html! {
        script type="module" src=(layout::asset("passkey.js")) {}
        noscript { p { "A passkey needs scripts, and they are off in this browser." } }
        p.error role="alert" hidden {}
    }
}
