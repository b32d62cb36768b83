//! Turns requests into rows of the tables in `projections/`. The writer and a rebuild both use this.

use chrono::{DateTime, Utc};
use rust_decimal::Decimal;
use uuid::Uuid;

use super::parameter::{Parameter, bigint, key, time};
use crate::domain::{Event, IndexChanges, IndexEntry, Request};
use crate::evidence::Content;

/// Some rows of one table, as one array for each column: PostgreSQL reads that fastest.
pub struct Columns<'a> {
    pub table: &'static str,
    /// The columns of its primary key, less the ledger.
    pub key: &'static str,
    pub names: &'static [&'static str],
    pub arrays: Vec<Parameter<'a>>,
    pub is_empty: bool,
}

/// Declares a table's row, and a list of such rows that is kept by column. The columns are in the order in
/// which `countersign.commit` takes them.
macro_rules! table {
    ($table:literal by $key:literal, $list:ident of $row:ident { $($column:ident: $type:ty,)* }) => {
        struct $row {
            $($column: $type,)*
        }

        #[derive(Default)]
        struct $list {
            $($column: Vec<$type>,)*
        }

        impl $list {
            fn push(&mut self, row: $row) {
                $(self.$column.push(row.$column);)*
            }

            fn columns(&self) -> Columns<'_> {
                Columns {
                    table: $table,
                    key: $key,
                    names: &[$(stringify!($column)),*],
                    arrays: vec![$(&self.$column),*],
                    is_empty: $(self.$column.is_empty())&&*,
                }
            }
        }
    };
}

table!("request_states" by "position", States of StateRow {
    position: i64,
    request: Uuid,
    version: i64,
    controls_version: i64,
    updated_at: DateTime<Utc>,
    due_at: Option<DateTime<Utc>>,
    state: &'static str,
    rule: Option<String>,
    resolved_by: Option<String>,
    audience: String,
    unbooked_at: Option<DateTime<Utc>>,
});

table!("request_terms" by "position", Terms of TermsRow {
    position: i64,
    request: Uuid,
    created_at: DateTime<Utc>,
    requested_by: String,
    action: String,
    amount: Option<Decimal>,
    currency: Option<String>,
    payee: Option<String>,
    payee_key: Option<Uuid>,
    reference: Option<String>,
    reference_key: Option<Uuid>,
    subject: Option<String>,
    run: Option<String>,
    session: Option<String>,
});

table!("marks" by "key, position", Marks of MarkRow {
    key: Uuid,
    at: DateTime<Utc>,
    position: i64,
    request: Uuid,
    run: Option<String>,
});

table!("marks" by "key, position", OldMarks of OldMark {
    key: Uuid,
    position: i64,
});

table!("hourly_totals" by "key, hour", Amounts of AddedAmount {
    key: Uuid,
    hour: DateTime<Utc>,
    at: DateTime<Utc>,
    amount: Decimal,
});

table!("idempotency_keys" by "actor, key", Keys of KeyRow {
    actor: String,
    key: String,
    fingerprint: Uuid,
    position: i64,
    request: Option<Uuid>,
});

#[derive(Default)]
pub struct Rows {
    states: States,
    terms: Terms,
    old_marks: OldMarks,
    marks: Marks,
    amounts: Amounts,
    keys: Keys,
}

impl Rows {
    /// Adds what differs from `before`, and returns what that changes for the rules' queries. `text` is the content
    /// of the request's terms.
    pub fn add_request(
        &mut self,
        before: Option<&Request>,
        request: &Request,
        text: Option<&Content>,
    ) -> IndexChanges {
        self.states.push(state_row(request));
        let terms_of = |request: &Request| (request.terms_position, request.erased);
        if before.map(terms_of) != Some(terms_of(request)) {
            self.terms.push(terms_row(request, text));
        }
        let changes = request.index_changes_since(before);
        self.change_index(&changes);
        changes
    }

    pub fn change_index(&mut self, IndexChanges { removed, added }: &IndexChanges) {
        for entry in removed {
            match entry.amount {
                Some(amount) => self.amounts.push(added_amount(entry, -amount)),
                None => {
                    self.old_marks.push(OldMark { key: key(entry.key), position: bigint(entry.position.0) })
                }
            }
        }
        for entry in added {
            match entry.amount {
                Some(amount) => self.amounts.push(added_amount(entry, amount)),
                None => self.marks.push(mark_row(entry)),
            }
        }
    }

    /// Adds what an event leaves apart from its request.
    pub fn add_event(&mut self, event: &Event) {
        for entry in event.index_entries().iter().chain(&event.noteworthy_entry()) {
            self.marks.push(mark_row(entry));
        }
        if let Some((actor, idempotency)) = event.actor.as_ref().zip(event.idempotency.as_ref()) {
            self.keys.push(KeyRow {
                actor: actor.to_string(),
                key: idempotency.key.clone(),
                fingerprint: key(idempotency.fingerprint),
                position: bigint(event.position.0),
                request: event.stream.about().map(Uuid::from),
            });
        }
    }

    /// The marks that no longer hold.
    pub(super) fn removed(&self) -> Columns<'_> {
        self.old_marks.columns()
    }

    /// What is added to running totals.
    pub(super) fn amounts(&self) -> Columns<'_> {
        self.amounts.columns()
    }

    /// The rows that are new, or that replace others.
    pub(super) fn put(&self) -> [Columns<'_>; 4] {
        [self.states.columns(), self.terms.columns(), self.marks.columns(), self.keys.columns()]
    }
}

fn state_row(request: &Request) -> StateRow {
    StateRow {
        position: bigint(request.position.0),
        request: request.id.into(),
        version: bigint(request.version.0),
        controls_version: bigint(request.routing.controls.0),
        updated_at: time(request.updated_at),
        due_at: request.due_at().map(time),
        state: request.state.as_str(),
        rule: request.routing.rule.clone(),
        resolved_by: request.resolution.as_ref().and_then(|it| Some(it.by.as_ref()?.to_string())),
        audience: Vec::from_iter(request.audience()).join("\n"),
        unbooked_at: request.unbooked_at().map(time),
    }
}

fn terms_row(request: &Request, text: Option<&Content>) -> TermsRow {
    let terms = &request.terms;
    // Otherwise a filter could test a guess at an erased text.
    let is_findable = request.erased.is_none();
    TermsRow {
        position: bigint(request.position.0),
        request: request.id.into(),
        created_at: time(request.created_at),
        requested_by: request.requested_by.to_string(),
        action: terms.action.clone(),
        amount: terms.amount.map(|money| money.amount()),
        currency: terms.amount.map(|money| money.currency().to_string()),
        payee: text.and_then(|text| text.payee.clone()),
        payee_key: terms.payee.filter(|_| is_findable).map(key),
        reference: text.and_then(|text| text.reference.clone()),
        reference_key: terms.reference.filter(|_| is_findable).map(key),
        subject: terms.subject.clone(),
        run: terms.run.clone(),
        session: terms.session.clone(),
    }
}

fn mark_row(entry: &IndexEntry) -> MarkRow {
    let (at, position, request) = (time(entry.at), bigint(entry.position.0), entry.request.into());
    MarkRow { key: key(entry.key), at, position, request, run: entry.run.clone() }
}

fn added_amount(entry: &IndexEntry, amount: Decimal) -> AddedAmount {
    AddedAmount { key: key(entry.key), hour: time(entry.at.hour()), at: time(entry.at), amount }
}
