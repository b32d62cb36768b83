//! How a list was read and what it would do, or what must be settled before it can be read.

use maud::{Markup, html};

use super::correction::Plan;
use super::options::Setting;
use super::{Reading, Unread, options, profiles, result};
use crate::audit::text::{count, number, sums};
use crate::files::columns::ColumnError;
use crate::files::list::{Field, Layout, List, ListError, Payment};
use crate::payments::import::{Import, Outlook};
use crate::server::web::layout::Tone;
use crate::server::web::pages::request::terms::fact;
use crate::server::web::pages::rows;
use crate::server::web::{Form, layout, text};

const SAMPLE_ROWS: usize = 10;
/// Of any one kind of row or notice.
pub const MAX_LISTED: usize = 1000;

pub fn unread(Reading { form, profiles, .. }: &Reading, unread: &Unread) -> Markup {
    match unread {
        Unread::List(error) => unreadable(form, profiles.choice(form), error),
        Unread::Options => html! {
            @if let Some(refusal) = &form.refusal { (layout::refused("One option must be put right first", refusal)) }
            div.card {
                (options::others(form, &[], None))
                (profiles.choice(form))
                (again(form))
            }
        },
    }
}

/// The end of a form for a list that was not read. It keeps what the form has no field for.
fn again(form: &Form) -> Markup {
    html! {
        (profiles::kept_name(form))
        details { summary { "Use another file" } (another_file()) }
        div.actions { button.primary { "Preview again" } }
    }
}

/// So that nobody needs to go back, and lose the options.
fn another_file() -> Markup {
    html! { label.field { span { "Another file " small { "read with the same options" } } input type="file" name="file"; } }
}

fn unreadable(form: &Form, profile: Markup, error: &ListError) -> Markup {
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
            (again(form))
        }
    }
}

pub fn of_an_import(reading: &Reading, import: &Import, outlook: &Outlook, already_in: Markup) -> Markup {
    let Outlook { summary, new, new_totals } = outlook;
    let noun = if summary.reused > 0 { "new payment" } else { "payment" };
    let sample =
        import.list.payments.iter().filter(|payment| new.contains(&payment.line())).take(SAMPLE_ROWS);
    html! {
        (already_in)
        (result::doubts(summary))
        (read(reading, &import.list))
        @if !new.is_empty() {
            h2.sentence { @if new.len() > SAMPLE_ROWS { "The first " (count(SAMPLE_ROWS, noun)) } @else { (noun) "s" } }
            ul.rows { @for payment in sample { (row(payment)) } }
        }
        div.bar.ticking {
            @if new.is_empty() {
                p { "It has no new payment." }
            } @else {
                p { "To be asked for: " (sums(new_totals)) }
            }
            div.actions {
                @if !new.is_empty() {
                    button.primary formaction="/upload/import" { "Import " (count(new.len(), noun)) }
                } @else if summary.differing.iter().flat_map(|row| &row.differences).any(|it| it.field == "account") {
                    button formaction="/upload/import" { "Only warn the approvers" }
                } @else {
                    a.button href="/runs" { "See the runs" }
                }
            }
        }
    }
}

pub fn of_a_correction(reading: &Reading, import: &Import, plan: Plan) -> Markup {
    html! {
        (plan.summary)
        (plan.rows)
        h2 { "The corrected list" }
        (read(reading, &import.list))
        div.bar {
            a href=(rows::run_path(&import.run)) { "Leave the run as it is" }
            @if plan.is_offered { button.primary formaction="/upload/import" { "Correct the run" } }
        }
    }
}

fn read(Reading { form, profiles, .. }: &Reading, list: &List) -> Markup {
    let (payments, profile) = (count(list.payments.len(), "payment"), profiles.choice(form));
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
            summary { "Read it another way, or use another file" }
            div.stack {
                (options::others(form, &list.layout.headers, None))
                (another_file())
                div.actions { button { "Preview again" } }
            }
        }
        @if !list.skipped.is_empty() { (skipped(list)) }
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

pub fn unlisted(total: usize) -> Markup {
    html! {
        @if total > MAX_LISTED {
            p { "And " (number(total - MAX_LISTED)) " more." }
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
