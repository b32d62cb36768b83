//! What waits for the visitor besides their vote. Each kind is one group of rows in the inbox.

use maud::{Markup, html};

use super::request::comments;
use super::rows;
use crate::audit::text::{count, number, totals};
use crate::domain::ADMIN;
use crate::server::web::finding_counts::Count;
use crate::server::web::{Access, Visitor, text};
use crate::{Digest, Error};

const MAX_UNKNOWN: u64 = 20;
const MAX_DUE: u64 = 1000;

pub struct Group {
    pub id: &'static str,
    title: &'static str,
    rows: Vec<Markup>,
}

/// The groups that have something in them, the most urgent first.
pub async fn of(visitor: &Visitor) -> Result<Vec<Group>, Error> {
    let groups = [
        Group { id: "unknown", title: "Outcome unknown", rows: unknown_outcomes(visitor).await? },
        Group { id: "questions", title: "Questions and holds", rows: questions(visitor).await? },
        Group { id: "findings", title: "Bank statements", rows: findings(visitor).await },
        Group { id: "due", title: "To send to the bank", rows: due(visitor).await? },
        Group { id: "keys", title: "Colleagues' keys", rows: keys(visitor).await? },
    ];
    Ok(groups.into_iter().filter(|group| !group.rows.is_empty()).collect())
}

impl Group {
    pub fn markup(&self) -> Markup {
        let list = html! { ul.rows.links { @for row in &self.rows { li { (row) } } } };
        html! {
            section.stack.close id=(self.id) data-live data-stamp=(Digest::of(list.0.as_bytes())) {
                h2 { (self.title) }
                (list)
            }
        }
    }
}

async fn unknown_outcomes(visitor: &Visitor) -> Result<Vec<Markup>, Error> {
    if visitor.access == Access::Auditor {
        return Ok(Vec::new());
    }
    let unknown = visitor.session.to_reconcile(MAX_UNKNOWN).await?;
    let more = unknown
        .next
        .map(|_| link("/requests?show=unknown", "There are more", html! { "These are the oldest." }));
    let listed = unknown.items.into_iter().map(rows::abridged).map(|request| {
        let question = if request.amount.is_some() { "Was it paid?" } else { "Was it carried out?" };
        rows::row(&request, html! { small { (question) } })
    });
    Ok(listed.chain(more).collect())
}

async fn questions(visitor: &Visitor) -> Result<Vec<Markup>, Error> {
    Ok(visitor.session.questions().await?.iter().map(comments::question).collect())
}

async fn findings(visitor: &Visitor) -> Vec<Markup> {
    if !visitor.acts_as(ADMIN) {
        return Vec::new();
    }
    let (title, note) = match visitor.site.finding_counts.of(visitor).await {
        Some(Count { open: 0, as_of: None }) => return Vec::new(),
        Some(Count { open, as_of: None }) => {
            (count(open, "open finding"), html! { "Where the bank's entries and the ledger differ" })
        }
        Some(Count { open, as_of: Some(at) }) => {
            (count(open, "open finding"), html! { "As counted " (text::relative(at)) })
        }
        None => ("Findings".into(), html! { "They have not been counted yet" }),
    };
    vec![link("/statements", &title, note)]
}

async fn due(visitor: &Visitor) -> Result<Vec<Markup>, Error> {
    if !visitor.releases_payments() {
        return Ok(Vec::new());
    }
    let due = visitor.session.to_release(MAX_DUE).await?;
    let (payments, note) =
        (count(due.items.len(), "payment"), html! { "Approved, and ready for the bank's file" });
    Ok(match due.next {
        _ if due.items.is_empty() => Vec::new(),
        Some(_) => {
            vec![link("/releases", &format!("More than {} payments due", number(due.items.len())), note)]
        }
        None => vec![html! {
            (link("/releases", &format!("{payments} due"), note))
            div.much { (rows::totals(&totals(&due.items))) }
        }],
    })
}

async fn keys(visitor: &Visitor) -> Result<Vec<Markup>, Error> {
    if !visitor.acts_as(ADMIN) {
        return Ok(Vec::new());
    }
    let offers = visitor.session.offered_keys().await?;
    let note = html! { "Not in force until the admins have approved it" };
    let row = |by| link("/keys", &format!("A key of {by}"), note.clone());
    Ok(offers.iter().map(|offer| row(&offer.by)).collect())
}

/// A row that leads to another page.
fn link(path: &str, title: &str, note: Markup) -> Markup {
    html! { div.what { a href=(path) { (title) } small { (note) } } }
}
