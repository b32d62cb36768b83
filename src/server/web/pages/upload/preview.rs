//! How a list was read, or what must be settled before it can be.

use maud::{Markup, html};

use super::options::Setting;
use super::{Reading, options, profiles};
use crate::audit::text::{count, number};
use crate::files::columns::ColumnError;
use crate::files::list::{Field, Layout, List, ListError, Payment};
use crate::server::web::layout::Tone;
use crate::server::web::pages::request::terms::fact;
use crate::server::web::pages::rows;
use crate::server::web::{Form, layout, text};

const SAMPLE_ROWS: usize = 10;
/// Of the skipped rows, and of the notices.
const MAX_LISTED: usize = 1000;

pub fn of(Reading { form, profiles, file, run, .. }: &Reading) -> Markup {
    html! {
        (layout::heading("Check the list", html! { (text::plain(&file.name)) " · nothing has been asked for yet" }))
        @match run {
            Ok(run) => (read(form, profiles.choice(form), &run.list)),
            Err(error) => (unread(form, profiles.choice(form), error)),
        }
    }
}

fn unread(form: &Form, profile: Markup, error: &ListError) -> Markup {
    let (asked, message) = (Setting::asked_by(error), error.to_string());
    // The end of the message names an option of the command line, which the field below stands in for.
    let advice =
        ["; pass ", "; mend ", "; export "].into_iter().filter_map(|start| message.find(start)).min();
    let cause = match error {
        ListError::Profile(misfit) => misfit.cause(),
        _ => &message[..advice.filter(|_| asked.is_some()).unwrap_or(message.len())],
    };
    let columns = match error {
        ListError::Columns(ColumnError::Missing { columns, .. } | ColumnError::Several { columns, .. }) => {
            &columns[..]
        }
        _ => &[],
    };
    let (tone, title) = match asked {
        Some(_) => (Tone::Warn, "One thing must be settled first"),
        None if matches!(error, ListError::Profile(_)) => (Tone::Warn, "The profile does not fit this list"),
        None => (Tone::Bad, "This list cannot be read"),
    };
    html! {
        (layout::notice(tone, title, html! { p.sentence { (text::plain(cause)) } }))
        div.card {
            @if let Some(asked) = asked { (asked.control(form, columns)) }
            (profile)
            details { summary { "Other options" } (options::others(form, &[], asked)) }
            div.actions { button.primary { "Preview again" } a.small href="/upload" { "Choose another file" } }
        }
    }
}

fn read(form: &Form, profile: Markup, list: &List) -> Markup {
    let payments = count(list.payments.len(), "payment");
    html! {
        div.halves {
            section.card {
                h2 { "Totals" }
                div.figure { (rows::totals(&list.totals)) }
                p.muted { (payments) ", and " (count(list.skipped.len(), "row")) " skipped." }
            }
            section.card { h2 { "Columns" } (columns(&list.layout)) }
        }
        @if !list.notices.is_empty() {
            (layout::notice(Tone::Warn, "Worth a look", html! {
                @for notice in list.notices.iter().take(MAX_LISTED) { p.sentence { (text::plain(notice)) } }
                (unlisted(list.notices.len()))
            }))
        }
        section.card { h2 { "Profile" } div.stack { (profile) (profiles::name_field(form)) } }
        details.card {
            summary { "Read it another way" }
            div.stack {
                (options::others(form, &list.layout.headers, None))
                div.actions { button { "Preview again" } }
            }
        }
        @if !list.skipped.is_empty() { (skipped(list)) }
        @if !list.payments.is_empty() {
            h2 { @if list.payments.len() > SAMPLE_ROWS { "The first " (SAMPLE_ROWS) " payments" } @else { "Payments" } }
            ul.rows { @for payment in list.payments.iter().take(SAMPLE_ROWS) { (row(payment)) } }
        }
        div.bar {
            a href="/upload" { "Choose another file" }
            @if !list.payments.is_empty() { button.primary formaction="/upload/import" { "Import " (payments) } }
        }
    }
}

fn columns(layout: &Layout) -> Markup {
    html! {
        dl.facts {
            @for (field, column) in &layout.columns {
                dt.sentence { (options::label(*field)) }
                dd {
                    (text::plain(&column.header)) " "
                    small {
                        "column " (column.number)
                        @match (field, layout.dates) {
                            (Field::Amount, _) => { ", decimal " (layout.decimal) ", payments are " (layout.debits) },
                            (Field::Date | Field::Due, Some(order)) => { ", " (order) },
                            _ => {},
                        }
                    }
                }
            }
            @if !layout.columns.contains_key(&Field::Reference) { (fact("Reference", [html! { (Layout::NO_REFERENCE) }])) }
            (fact("Format", [text::plain(&layout.format.to_string())]))
        }
    }
}

fn skipped(list: &List) -> Markup {
    html! {
        section.card {
            h2 { "Skipped rows" }
            table {
                thead { tr { th { "Line" } th { "Why it makes no payment" } } }
                tbody {
                    @for row in list.skipped.iter().take(MAX_LISTED) {
                        tr { td.line { (number(row.line)) } td.sentence { (text::plain(&row.reason)) } }
                    }
                }
            }
            (unlisted(list.skipped.len()))
        }
    }
}

fn unlisted(total: usize) -> Markup {
    html! {
        @if total > MAX_LISTED {
            p { "And " (number(total - MAX_LISTED)) " more. " code { "countersign import --dry-run --json" } " lists all." }
        }
    }
}

fn row(payment: &Payment) -> Markup {
    let date = payment.date.map(|date| date.format("%-d %b %Y").to_string());
    html! {
        li {
            div.what {
                span { (text::plain(&payment.payee)) }
                small {
                    "line " (payment.line())
                    @for detail in [&payment.reference, &payment.account, &date, &payment.reason].into_iter().flatten() {
                        " · " (text::plain(detail))
                    }
                }
            }
            div.much { (text::money(payment.amount.amount(), payment.amount.currency())) }
        }
    }
}
