//! The list of reports, and the current checkpoint.

use axum::http::header;
use axum::response::IntoResponse;
use maud::{Markup, html};

use super::{Access, report};
use crate::ReportKind;
use crate::audit::text::count;
use crate::server::web::layout::{Page, Section};
use crate::server::web::{PageError, Visitor, layout};

pub async fn show(visitor: Visitor) -> Result<Page, PageError> {
    let note = visitor.session.checkpoint(&visitor.site.app.keys).await?;
    let size = note.lines().nth(1).and_then(|size| size.parse::<u64>().ok()).unwrap_or_default();
    let key = visitor.session.identity().await?.verifier_key;
    let body = html! {
        (layout::heading("Audit", "Every report is made from the log, up to a signed checkpoint."))
        div.columns {
            @if visitor.access == Access::Other {
                (layout::empty("The reports are for admins and auditors", html! {
                    p {
                        "Anyone may keep a checkpoint. It holds the log's size, and nothing that is in the log."
                    }
                }))
            } @else {
                ul.rows.links {
                    @for &kind in ReportKind::ALL {
                        @let (title, about) = report::describe(kind);
                        li { div.what { a href={ "/audit/" (kind) } { (title) } p { (about) } } }
                    }
                }
            }
            div.stack { (export(&visitor)) (checkpoint_card(size, &note, &key)) }
        }
    };
    Ok(visitor.page("Audit", body).section(Section::Audit))
}

fn export(visitor: &Visitor) -> Markup {
    html! {
        @if visitor.oversees() {
            section.card {
                h2 { "The evidence" }
                p.small.muted {
                    "The whole log and a signed checkpoint, in one ZIP file. Unpack it, and "
                    code { "countersign verify" } " checks it with no server."
                }
                div.actions { a.button href="/audit/export" { "Download the export" } }
            }
        }
    }
}

fn checkpoint_card(size: u64, note: &str, key: &str) -> Markup {
    html! {
        section.card {
            h2 { "Checkpoint" }
            p.figure { (count(size, "event")) }
            p.small.muted {
                "Keep a copy somewhere else. With it, " code { "countersign verify --since" }
                " shows whether any of these events is ever changed or removed."
            }
            pre { (note) }
            div.actions { a.button href="/audit/checkpoint" { "Download the checkpoint" } }
            details {
                summary { "The key that checks it" }
                div.stack.close {
                    pre { (key) }
                    p.small.muted { "For an audit, get it from the ledger's owner and not from this page." }
                }
            }
        }
    }
}

pub async fn checkpoint(visitor: Visitor) -> Result<impl IntoResponse, PageError> {
    let note = visitor.session.checkpoint(&visitor.site.app.keys).await?;
    Ok(([(header::CONTENT_DISPOSITION, "attachment; filename=\"checkpoint.txt\"")], note))
}
