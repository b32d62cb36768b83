//! A report's first rows, in words.

use maud::{Markup, html};

use super::rules::without_codes;
use crate::State;
use crate::audit::report::{Excerpt, heading};
use crate::audit::text::{count, number};
use crate::domain::{OWN_ACTIONS, PAYMENT};
use crate::server::summary::state_name;
use crate::server::web::{layout, text};

/// A longer text wraps.
const LONGEST_UNBROKEN: usize = 40;

/// Other columns hold names or what users wrote, which stay as they are.
pub fn in_words(column: &str, code: &str) -> Option<String> {
    let words = match (column, code) {
        ("state", _) => state_name(*State::ALL.iter().find(|state| state.as_str() == code)?),
        ("action", PAYMENT) => "Payment",
        ("action", _) => return code.strip_prefix(OWN_ACTIONS).map(|own| format!("Ledger: {own}")),
        ("may_approve", _) => return Some(without_codes(code)),
        ("sign_in", "oidc") => "Single sign-on",
        ("kind", "init_token_vote") => "Vote by a token that the operator saw",
        ("kind", "split_under_tier") => "Split to stay under a limit",
        ("code", "version_conflict") => "Changed while it was read",
        ("code", "invalid_transition") => "Not possible at that stage",
        (
            "kind" | "requester_kind" | "control" | "code" | "change" | "since" | "vote" | "sign_in" | "bank"
            | "flags" | "matched_by" | "line" | "movement",
            _,
        ) => return Some(heading(code)),
        _ => return None,
    };
    Some(words.into())
}

pub fn table(Excerpt { headings, rows }: &Excerpt, all: usize) -> Markup {
    if rows.is_empty() {
        return layout::empty("No rows", html! { p { "Nothing in the log fits this question." } });
    }
    html! {
        section.card {
            h2 #rows {
                @if rows.len() < all { "The first " (number(rows.len())) " of " } (count(all, "row"))
            }
            div.excerpt role="region" aria-labelledby="rows" tabindex="0" {
                table {
                    thead { tr { @for (words, is_number) in headings { th scope="col" .number[*is_number] { (words) } } } }
                    tbody {
                        @for row in rows {
                            tr {
                                @for (cell, (_, is_number)) in row.iter().zip(headings) {
                                    td .number[*is_number] .long[cell.text.len() > LONGEST_UNBROKEN] {
                                        @match cell.request {
                                            Some(id) => a href={ "/requests/" (id) } { code { (cell.text) } },
                                            None => (text::plain(&cell.text)),
                                        }
                                    }
                                }
                            }
                        }
                    }
                }
            }
            p.small.muted { "Ids and long texts are cut short, and empty columns left out. The downloads have everything." }
        }
    }
}
