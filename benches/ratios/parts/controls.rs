//! How the time to check a controls document grows with its principals.

use std::time::Instant;

use countersign::Setup;

use crate::{
    Options, Result,
    figures::{MS, Series, Sheet, Target::AtMost, ms_since},
};

const PEOPLE: [usize; 2] = [500, 5_000];
const RULES: usize = 100;
/// Ten times the people should take about ten times as long. Work on each pair of them would take a hundred.
const MOST_GROWTH: f64 = 20.0;

pub fn run(options: &Options) -> Result<Sheet> {
    let mut times = PEOPLE.map(|people| Series::new(format!("checking controls with {people} people"), MS));
    for _ in 0..options.rounds {
        for (people, times) in PEOPLE.into_iter().zip(&mut times) {
            let setup = Setup::new("main", controls(people));
            let started = Instant::now();
            setup.check()?;
            times.push(ms_since(started));
        }
    }
    let mut sheet = Sheet::default();
    sheet.ratio(
        "checking controls with ten times the people",
        &times[1],
        &times[0],
        Some(AtMost(MOST_GROWTH)),
    );
    sheet.list(times);
    Ok(sheet)
}

/// Each rule has an owner's seat, so its check asks of every person whether they own an agent.
fn controls(people: usize) -> String {
    let person = |n| format!("p{n} = {{ kind = 'person', roles = ['admin'] }}\n");
    let rule = |n| format!("[[rules]]\nname = 'r{n}'\naction = 'a{n}'\napprovals = [{{ role = 'owner' }}]\n");
    let (people, rules): (String, String) =
        ((0..people).map(person).collect(), (0..RULES).map(rule).collect());
    format!("[principals]\nzed = {{ kind = 'agent', owner = 'p0' }}\n{people}{rules}")
}
