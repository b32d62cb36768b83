//! The sections of the site, and who has a use for each.

use maud::{Markup, html};

use super::Visitor;

/// A place in the navigation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Inbox,
    Requests,
    Runs,
    New,
    Upload,
    Payees,
    Releases,
    Statements,
    Agents,
    Cover,
    Controls,
    Audit,
}

/// A section, its label, its path, and who is shown it. Leaving a link out forbids nothing: the ledger does that.
type Row = (Section, &'static str, &'static str, fn(&Visitor) -> bool);

const NAVIGATION: &[Row] = &[
    (Section::Inbox, "Inbox", "/", |_| true),
    (Section::Requests, "Requests", "/requests", |_| true),
    (Section::Runs, "Runs", "/runs", Visitor::deals_with_payments),
    (Section::New, "New", "/new", Visitor::asks),
    (Section::Upload, "Upload", "/upload", Visitor::prepares_lists),
    (Section::Payees, "Payees", "/payees", Visitor::deals_with_payments),
    (Section::Releases, "Releases", "/releases", |visitor| visitor.releases_payments() || visitor.oversees()),
    (Section::Statements, "Statements", "/statements", Visitor::oversees),
    (Section::Agents, "Agents", "/agents", Visitor::answers_agents),
    (Section::Cover, "Cover", "/cover", Visitor::has_or_is_a_deputy),
    (Section::Controls, "Controls", "/controls", Visitor::oversees),
    (Section::Audit, "Audit", "/audit", Visitor::oversees),
];

/// The visitor's sections, and the one that they are in.
pub fn links(visitor: &Visitor, here: Option<Section>) -> Markup {
    html! {
        nav aria-label="Main" {
            @for (section, label, path, is_for) in NAVIGATION {
                @let is_here = here == Some(*section);
                @if is_here || is_for(visitor) { a href=(path) aria-current=[is_here.then_some("page")] { (label) } }
            }
        }
    }
}
