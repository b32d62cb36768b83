//! A proposed version of a payee, beside the one that it replaces.

use maud::{Markup, html};

use crate::Request;
use crate::evidence::PayeeText;
use crate::server::web::text;

const FIELDS: [&str; 5] = ["Name", "Other names", "Accounts", "Address", "Blocked"];

/// A field that is empty, and was, is left out.
pub fn old_beside_new(request: &Request) -> Markup {
    let Some(payee) = request.proposed_payee() else { return html! {} };
    let (new, old) = (values(&payee), payee.was.as_deref().map(values));
    html! {
        table.beside {
            @if old.is_some() { thead { tr { td {} th scope="col" { "Before" } th scope="col" { "After" } } } }
            tbody {
                @for (index, (name, new)) in FIELDS.iter().zip(&new).enumerate() {
                    @let old = old.as_ref().map(|old| &old[index]);
                    @if !new.is_empty() || old.is_some_and(|old| !old.is_empty()) {
                        tr {
                            th scope="row" { (name) }
                            @if let Some(old) = old { (cell(name, old, new, |gone| html! { del { (gone) } })) }
                            (cell(name, new, old.unwrap_or(new), |added| html! { ins { (added) } }))
                        }
                    }
                }
            }
        }
    }
}

fn values(payee: &PayeeText) -> [Vec<String>; 5] {
    let PayeeText { name, aliases, accounts, address, blocked, .. } = payee.clone();
    [vec![name], aliases, accounts, Vec::from_iter(address), Vec::from_iter(blocked.then(|| "yes".into()))]
}

/// Marks each value that the other version lacks.
fn cell(field: &str, values: &[String], others: &[String], mark: fn(Markup) -> Markup) -> Markup {
    html! {
        td {
            @if values.is_empty() { span.muted { @if field == "Blocked" { "no" } @else { "none" } } }
            @for value in values {
                div { @if others.contains(value) { (text::plain(value)) } @else { (mark(text::plain(value))) } }
            }
        }
    }
}
