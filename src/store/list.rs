//! Lists requests from the projection, each list by way of one index.

use tokio_postgres::Row;

use super::lookup::{ensure_projected, rows};
use super::parameter::{Parameter, bigint, key, time};
use super::sql::count;
use super::{Scoped, Sql, StoreError, log};
use crate::domain::{OWN_ACTIONS, Position, Pseudonym, RequestId, State, Stream, Timestamp, Version};

/// Which requests to list. What is `None` or empty does not narrow the list.
#[derive(Clone, Default)]
pub struct Selection<'a> {
    pub states: &'a [State],
    pub action: Option<&'a str>,
    pub subject: Option<&'a str>,
    pub run: Option<&'a str>,
    pub outside_runs: &'a [String],
    pub session: Option<&'a str>,
    pub payee: Option<Pseudonym>,
    /// The [leading words](leading_words) of other payees that `payee` stands for.
    pub payee_words: Option<&'a str>,
    pub reference: Option<Pseudonym>,
    pub ids: &'a [RequestId],
    /// Or a bank reference.
    pub id_prefix: Option<&'a str>,
    pub standings: Option<Vec<String>>,
    /// The list is then in the order of these times, and takes no cursor.
    pub due_by: Option<Timestamp>,
    pub made_before: Option<Position>,
    /// Only those made by this time. One that has moved since is listed whatever its state and terms are now.
    pub as_of: Option<Timestamp>,
    pub newest_first: bool,
    /// Go on from beyond this position.
    pub cursor: Option<Position>,
    pub limit: u64,
}

#[derive(Debug, Clone, Copy)]
pub struct Listed {
    pub request: RequestId,
    pub position: Position,
    pub version: Version,
}

/// A shorter start of an id fits so many requests that they are quicker to meet on a walk than to gather by their streams.
const TELLING_ID_START: usize = 3;

/// The index that a list walks, and the values that it walks.
enum Lead<'a> {
    Nothing,
    DueAt,
    Positions(Vec<u64>),
    States(Vec<String>),
    /// And the payees that start with the selection's words.
    Payee(Pseudonym),
    Reference(Pseudonym),
    Action(&'a str),
    Subject(&'a str),
    Run(&'a str),
    Session(&'a str),
}

impl Lead<'_> {
    /// `led_by` and `leads`, as `list_requests` takes them.
    fn arguments(self) -> (&'static str, Vec<String>) {
        match self {
            Self::Nothing => ("nothing", vec![String::new()]),
            Self::DueAt => ("due_at", vec![String::new()]),
            Self::Positions(positions) => ("position", positions.iter().map(u64::to_string).collect()),
            Self::States(names) => ("state", names),
            Self::Payee(payee) => ("payee_key", vec![key(payee).to_string()]),
            Self::Reference(reference) => ("reference_key", vec![key(reference).to_string()]),
            Self::Action(action) => ("action", vec![action.into()]),
            Self::Subject(subject) => ("subject", vec![subject.into()]),
            Self::Run(run) => ("run", vec![run.into()]),
            Self::Session(session) => ("session", vec![session.into()]),
        }
    }
}

/// A name's words, each followed by one space. A payee is found by any that its own start with.
pub fn leading_words(name: &str) -> String {
    let words = name.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
    words.flat_map(|word| [word, " "]).collect()
}

pub async fn requests(
    sql: Scoped<'_, impl Sql>,
    selection: &Selection<'_>,
) -> Result<Vec<Listed>, StoreError> {
    let lead = match selection.streams() {
        Some(prefixes) => Lead::Positions(log::beginnings(sql, &prefixes).await?),
        None => selection.lead(),
    };
    let mut listed = walk(sql, selection, lead).await?;
    listed.dedup_by_key(|row| row.position);
    if listed.is_empty() {
        ensure_projected(sql).await?;
    }
    let has_the_id = |id: RequestId| selection.id_prefix.is_none_or(|prefix| id.answers_to(prefix));
    listed.retain(|row| has_the_id(row.request));
    Ok(listed)
}

/// The requests that were made before a position and have moved since a time: `limit` at most. It looks at every request
/// before that position.
pub async fn moved_since(
    sql: Scoped<'_>,
    made_before: Position,
    since: Timestamp,
    limit: u64,
) -> Result<Vec<RequestId>, StoreError> {
    let statement = "SELECT request FROM countersign.request_states
                     WHERE ledger = $1 AND position < $2 AND updated_at >= $3 LIMIT $4";
    let found = rows(sql, statement, &[&bigint(made_before.0), &time(since), &bigint(limit)]).await?;
    found.iter().map(|row| Ok(RequestId(row.try_get("request")?))).collect()
}

impl Selection<'_> {
    fn words(&self) -> Option<String> {
        self.payee_words.map(leading_words).filter(|words| !words.is_empty())
    }

    fn id_start(&self) -> Option<String> {
        self.id_prefix.map(|text| RequestId::start_for(text).unwrap_or_else(|| text.to_ascii_lowercase()))
    }

    /// What the names of the requests' streams start with, if it names requests by id.
    fn streams(&self) -> Option<Vec<String>> {
        match self.ids {
            [] => self
                .id_start()
                .filter(|it| it.len() >= TELLING_ID_START)
                .map(|it| vec![format!("request:{it}")]),
            ids => Some(ids.iter().map(|id| Stream::Request(*id).to_string()).collect()),
        }
    }

    fn state_names(&self) -> Vec<String> {
        let mut names = Vec::from_iter(self.states.iter().map(|state| state.as_str().to_owned()));
        names.sort_unstable();
        names.dedup();
        names
    }

    /// The filter that is likely to leave the fewest requests. Ended requests pile up, and open ones do not.
    fn lead(&self) -> Lead<'_> {
        let by_states = || (!self.states.is_empty()).then(|| Lead::States(self.state_names()));
        let lead = match (self.due_by, self.as_of) {
            (Some(_), _) => Some(Lead::DueAt),
            // Only a request's session never changes.
            (_, Some(_)) => self.session.map(Lead::Session),
            _ => (self.reference.map(Lead::Reference))
                .or(self.run.map(Lead::Run))
                .or(self.session.map(Lead::Session))
                .or(self.payee.map(Lead::Payee))
                .or(self.action.filter(|action| action.starts_with(OWN_ACTIONS)).map(Lead::Action))
                .or(by_states().filter(|_| !self.states.iter().any(|state| state.has_ended())))
                .or(self.subject.map(Lead::Subject))
                .or_else(by_states),
        };
        lead.unwrap_or(Lead::Nothing)
    }
}

async fn walk(
    sql: Scoped<'_, impl Sql>,
    selection: &Selection<'_>,
    lead: Lead<'_>,
) -> Result<Vec<Listed>, StoreError> {
    let (column, values) = lead.arguments();
    let Selection { newest_first, cursor, made_before, .. } = *selection;
    let above = cursor.filter(|_| !newest_first).map_or(-1, |position| bigint(position.0));
    let below = cursor.filter(|_| newest_first).into_iter().chain(made_before).min();
    let if_any = |texts: Vec<String>| Some(texts).filter(|texts| !texts.is_empty());
    let parameters: &[Parameter<'_>] = &[
        &column,
        &values,
        &newest_first,
        &bigint(selection.limit),
        &above,
        &below.map_or(i64::MAX, |position| bigint(position.0)),
        &if_any(selection.state_names()),
        &selection.action,
        &selection.subject,
        &selection.run,
        &selection.session,
        &selection.payee.map(key),
        &selection.words(),
        &selection.reference.map(key),
        &if_any(selection.outside_runs.to_vec()),
        &selection.standings,
        &selection.due_by.map(time),
        &selection.as_of.map(time),
        &selection.id_start(),
    ];
    let statement = "SELECT * FROM countersign.list_requests(
        $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20)";
    let read = |row: &Row| {
        let (position, version) = (Position(count(row, "made_at")?), Version(count(row, "at_version")?));
        Ok(Listed { request: RequestId(row.try_get("listed")?), position, version })
    };
    rows(sql, statement, parameters).await?.iter().map(read).collect()
}
