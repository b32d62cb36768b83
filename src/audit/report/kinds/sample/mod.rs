//! Requests drawn from the population by a seed, each with all that happened to it.

mod by_value;

use chrono_tz::Tz;
use sha2::{Digest as _, Sha256};

use super::population::{AT_THE_BANK, Population};
use crate::audit::explain::{actor, attempted, remarks, sentence};
use crate::audit::replay::{AppliedEvent, ROOM, Spill};
use crate::audit::report::cell::cells;
use crate::audit::report::context::{Context, Fold, Outcome};
use crate::audit::report::period::with_offset;
use crate::audit::report::statement::{Draw, Measure};
use crate::audit::report::survey::Plot;
use crate::domain::{Change, Digest, Request, RequestId};
use crate::evidence::Content;

pub struct Sample {
    population: Population,
    /// A line for each event and refusal, by request. Which requests are drawn is known only at the end.
    timelines: Spill,
}

impl Default for Sample {
    fn default() -> Self {
        Self { population: Population::default(), timelines: Spill::within(ROOM) }
    }
}

impl Fold for Sample {
    const PLOTS: &[Plot] = Population::PLOTS;

    fn columns() -> Vec<&'static str> {
        [Population::columns_around(&["draw", "draw_key", "timeline"]), vec!["hits"], AT_THE_BANK.to_vec()]
            .concat()
    }

    fn take(&mut self, applied: &AppliedEvent, context: &mut Context<'_>) -> Outcome {
        if let Some(request) = &applied.after {
            self.timelines
                .add(request.id.0.into_bytes(), &[line(applied, request, context.period.zone).as_bytes()])?;
        }
        self.population.take(applied, context)
    }

    fn finish(mut self, context: &mut Context<'_>) -> Outcome {
        let (size, seed) =
            (context.query.size.unwrap_or_default(), context.query.seed.as_deref().unwrap_or_default());
        let (members, mut ids) = (self.population.members(context)?, Vec::new());
        for id in &members {
            context.step(members.len());
            if context.selects_id(*id)? {
                ids.push(*id);
            }
        }
        let (population_size, population_digest) = (ids.len(), digest_of(&mut ids));
        let key = |id: &RequestId| Digest::of(format!("{seed}:{id}").as_bytes());
        ids.sort_by_cached_key(key);
        let Drawn { hits, method, command, by_value } = match context.query.by_value {
            true => by_value::draw(&ids, size, seed, context)?,
            false => draw_evenly(&ids, size, seed, context),
        };
        let method = format!(
            "The population is the population report for the same period, filters and position. Its digest is \
             the SHA-256 of its ids in ascending order, each followed by a newline. A request's key is the \
             SHA-256 of \"{seed}:\" and its id, with no newline. {method}"
        );
        context.statement.sample =
            Some(Draw { population_size, population_digest, method, command, by_value });
        for (place, (id, hits)) in (1_usize..).zip(hits) {
            let lines = self.timelines.records(id.0.into_bytes())?;
            let timeline =
                Vec::from_iter(lines.iter().map(|line| String::from_utf8_lossy(line).into_owned()));
            let draw = cells![place, key(&id), timeline];
            let history = context.history(id)?;
            let row = self.population.row_around(draw, &history, context.replay.authority());
            context.rows.put(
                Default::default(),
                &[row, cells![hits], Population::at_the_bank(&history.request)].concat(),
            )?;
        }
        Ok(())
    }
}

/// What one method drew, and what the statement says of it.
struct Drawn {
    /// Each request that was drawn, and how often.
    hits: Vec<(RequestId, usize)>,
    method: String,
    command: String,
    by_value: Option<Measure>,
}

/// The bytes of a UUID sort as its text does.
fn digest_of(ids: &mut [RequestId]) -> Digest {
    ids.sort_unstable();
    let digest = ids.iter().fold(Sha256::new(), |digest, id| digest.chain_update(format!("{id}\n")));
    Digest(digest.finalize().into())
}

/// Gives every request the same chance. `ids` are in the order of their keys.
fn draw_evenly(ids: &[RequestId], size: usize, seed: &str, context: &mut Context<'_>) -> Drawn {
    if ids.len() < size {
        context.note("The population is smaller than the sample, so all of it was drawn.");
    }
    Drawn {
        hits: ids.iter().take(size).map(|id| (*id, 1)).collect(),
        method: format!(
            "The {size} lowest keys are drawn, the lowest first. The command below reads the ids, one to a \
             line, from the file \"ids\"."
        ),
        command: format!(
            "while read -r id; do printf '%s %s\\n' \"$(printf '%s' \"{seed}:$id\" | sha256sum)\" \"$id\"; \
             done < ids | LC_ALL=C sort | head -n {size} | sed 's/.* //'"
        ),
        by_value: None,
    }
}

/// `2027-01-04 12:00:00 +00:00, position 7, approved: ben approved it, as manager.`
fn line(AppliedEvent { event, content, .. }: &AppliedEvent, request: &Request, zone: Tz) -> String {
    let (time, blank) = (with_offset(event.at, zone), Content::default());
    let text = content.as_ref().unwrap_or(&blank);
    let what = match &event.change {
        Change::Refused { code, command, .. } => {
            format!("{} tried to {}, and was refused with {code}.", actor(event), attempted(command))
        }
        _ => sentence(event, request, text),
    };
    let words = Vec::from_iter([what].into_iter().chain(remarks(text))).join(" ");
    format!("{time}, position {}, {}: {words}", event.position, request.state)
}
