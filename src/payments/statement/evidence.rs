//! Reads all that could bear on a statement's entries, and little else.
//!
//! A debit with the ledger's reference needs only its request. One without it needs the history of the payees whom it
//! may name. A return without it could undo any payment, and so needs them all.

use std::collections::{BTreeSet, HashSet};

use chrono::NaiveDate;

use super::StatementOptions;
use super::intake::Part;
use super::matching::HABIT_SAMPLE;
use super::names::spellings;
use super::requests::{References, release_names, short_reference, short_references};
use super::sections::{self, Section};
use super::snapshot::{Reader, Snapshot, days_before};
use super::words::Words;
use crate::api::{BookedEntry, EntryText, Filter, to_the_end};
use crate::audit::books::days_to_add_up;
use crate::client::{Client, ClientError};
use crate::domain::{Booking, Refusal, ReleaseId, RequestId, Side, likeness};
use crate::files::statement::Statement;

/// Anyone who pays us can fill a text with would-be references. Past this many, all is read in one go.
const MAX_LOOK_UPS: usize = 1000;

/// What the bank says of an entry that is to be matched.
struct Wording {
    words: Words,
    side: Side,
    is_return: bool,
    names_a_party: bool,
}

impl Wording {
    fn of(booking: &Booking, text: &EntryText) -> Self {
        let words =
            Words::of(&format!("{} {}", text.in_full(), text.end_to_end_id.as_deref().unwrap_or_default()));
        Self { words, side: booking.side, is_return: booking.is_return, names_a_party: text.party.is_some() }
    }
}

/// `register` has the names of each registered payee.
pub async fn gather(
    client: &dyn Client,
    statement: &Statement,
    register: &[Vec<String>],
    options: &StatementOptions,
) -> Result<Snapshot, ClientError> {
    let mut reader = Reader::open(client, options.action.as_deref()).await?;
    let days = statement
        .entries
        .iter()
        .map(|it| it.date)
        .chain(statement.accounts().into_iter().map(|it| it.0.period.from));
    let first = days.min();
    // A debit may repeat one that was booked up to the clearing days before it.
    let before = |day| days_before(day, options.clearing_days.saturating_add(1));
    reader.add_days(Vec::from_iter(first.map(|first| before(first)..=NaiveDate::MAX))).await?;
    let sections = sections::divide(
        statement,
        &reader.accounts,
        &reader.books,
        options.account.as_ref(),
        &mut Vec::new(),
    )?;
    reader
        .add_days(days_to_add_up(reader.books.coverages().chain(sections.iter().map(|it| &it.coverage))))
        .await?;
    for section in &sections {
        add_enough_for_its_habits(&mut reader, statement, section).await?;
    }
    if let Some(first) = first.into_iter().chain(reader.books.first_day()).min() {
        reader.add_open_payments(before(first)).await?;
    }
    reader.follow_links().await?;

    let wordings = Vec::from_iter(sections.iter().flat_map(|it| wordings(statement, it, &reader)));
    let unreferenced = add_what_they_refer_to(&mut reader, &wordings).await?;
    if unreferenced.iter().any(|it| it.is_return && it.side == Side::Credit) {
        reader.add_everything().await?;
    } else {
        let debits = Vec::from_iter(unreferenced.into_iter().filter(|it| it.side == Side::Debit));
        for payee in payees_named(client, &debits, register).await? {
            reader.add_listed(Filter { payee: Some(payee), ..Filter::default() }).await?;
        }
    }
    Ok(reader.finish())
}

/// Goes back statement by statement, until there are enough entries to tell how the bank writes them.
async fn add_enough_for_its_habits(
    reader: &mut Reader<'_>,
    statement: &Statement,
    section: &Section<'_>,
) -> Result<(), ClientError> {
    // A debit that has our reference and no party is judged by how the others without a party are described.
    let is_only_described = |it: &Wording| {
        it.side == Side::Debit
            && !it.names_a_party
            && short_references(&it.words).any(|(_, it)| RequestId::start_for(it).is_some())
    };
    let needs_descriptions = wordings(statement, section, reader).iter().any(is_only_described);
    let is_a_sample = |entry: &&BookedEntry| {
        entry.booking.side == Side::Debit
            && !(needs_descriptions && entry.text.as_ref().is_none_or(|it| it.party.is_some()))
    };
    let (book, mut until) = (&section.coverage.book, section.coverage.from);
    let earlier = reader.books.coverages().filter(|it| it.book == *book && it.from < until);
    for start in BTreeSet::from_iter(earlier.map(|it| it.from)).into_iter().rev() {
        let known = reader.books.entries().filter(|it| it.booking.book == *book && until <= it.booking.date);
        if known.filter(is_a_sample).count() >= HABIT_SAMPLE {
            break;
        }
        reader.add_days(vec![start..=until]).await?;
        until = start;
    }
    Ok(())
}

/// Of the section's entries, and of the earlier ones in its book that may yet be matched.
fn wordings(statement: &Statement, section: &Section<'_>, reader: &Reader<'_>) -> Vec<Wording> {
    let book = &section.coverage.book;
    let parts = section.entries.iter().flat_map(|entry| Part::all_of(entry, book, statement.format));
    let open = reader.books.entries().filter(|it| it.booking.book == *book && it.disposition.is_none());
    let earlier = open.filter_map(|entry| Some(Wording::of(&entry.booking, entry.text.as_ref()?)));
    parts.map(|part| Wording::of(&part.booking, &part.text)).chain(earlier).collect()
}

/// Adds the requests and the releases that entries name, and returns the entries for which that is not enough.
async fn add_what_they_refer_to<'w>(
    reader: &mut Reader<'_>,
    wordings: &'w [Wording],
) -> Result<Vec<&'w Wording>, ClientError> {
    let said =
        BTreeSet::from_iter(wordings.iter().flat_map(|it| short_references(&it.words)).map(|(_, it)| it));
    let known = References::of(reader.payments());
    let unknown =
        Vec::from_iter(said.iter().filter(|it| !known.has(it) && RequestId::start_for(it).is_some()));
    if unknown.len() > MAX_LOOK_UPS {
        return reader.add_everything().await.map(|()| Vec::new());
    }
    for reference in unknown {
        reader.add_listed(Filter { id_prefix: Some(reference.to_string()), ..Filter::default() }).await?;
    }
    let known = References::of(reader.payments());
    let unreferenced = Vec::from_iter(wordings.iter().filter(|it| known.found_in(&it.words).is_empty()));

    // Such a debit may be the sum of a release that it names, or of one whose payments other debits refer to.
    let named =
        unreferenced.iter().flat_map(|it| release_names(&it.words)).filter_map(|name| name.parse().ok());
    let mut releases = BTreeSet::<ReleaseId>::from_iter(named);
    if unreferenced.iter().any(|it| it.side == Side::Debit) {
        releases.extend(
            reader
                .payments()
                .filter(|it| said.contains(short_reference(it.id).as_str()))
                .filter_map(|it| it.release),
        );
    }
    if releases.len() > MAX_LOOK_UPS {
        return reader.add_everything().await.map(|()| Vec::new());
    }
    for release in releases {
        match reader.client.release_contents(release).await {
            Err(error) if error.refusal() == Some(Refusal::NotFound) => {}
            contents => reader.add_requests(contents?.items.iter().map(|it| it.id).collect()).await?,
        }
    }
    reader.follow_links().await?;
    Ok(unreferenced)
}

/// The payees of the ledger's requests that these debits may name, by that name or by another in the register.
async fn payees_named(
    client: &dyn Client,
    debits: &[&Wording],
    register: &[Vec<String>],
) -> Result<Vec<String>, ClientError> {
    let (mut payees, phrases) =
        (Vec::new(), HashSet::<_>::from_iter(debits.iter().flat_map(|it| it.words.phrases())));
    if phrases.is_empty() {
        return Ok(payees);
    }
    let read = |at: Option<String>| async move { client.payee_names(at.as_deref()).await };
    to_the_end(read, |name| payees.push(name)).await?;
    let is_said = |name: &String| spellings(name).keys().any(|spelling| phrases.contains(spelling.as_str()));
    let mut said =
        HashSet::<_>::from_iter(payees.iter().filter(|name| is_said(name)).map(|name| likeness::payee(name)));
    for names in register {
        if names.iter().any(|name| is_said(name) || said.contains(&likeness::payee(name))) {
            said.extend(names.iter().map(|name| likeness::payee(name)));
        }
    }
    payees.retain(|name| said.contains(&likeness::payee(name)));
    Ok(payees)
}
