//! The seeds of the property tests. `COUNTERSIGN_TEST_SEEDS=17` runs one, and `0..300` many.

use std::{env, ops::Range};

pub fn seeds(usual: Range<u64>) -> Range<u64> {
    let Ok(text) = env::var("COUNTERSIGN_TEST_SEEDS") else { return usual };
    let number = |text: &str| text.parse().expect("COUNTERSIGN_TEST_SEEDS is N or FROM..TO");
    match text.split_once("..") {
        Some((from, to)) => number(from)..number(to),
        None => number(&text)..number(&text) + 1,
    }
}

/// What a seeded run did. It is printed if the run fails.
pub struct Trace {
    seed: u64,
    steps: Vec<String>,
}

impl Trace {
    pub fn of(seed: u64) -> Self {
        Self { seed, steps: Vec::new() }
    }

    pub fn push(&mut self, step: String) {
        self.steps.push(step);
    }
}

impl Drop for Trace {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!(
                "{}\nto run this again, set COUNTERSIGN_TEST_SEEDS={}",
                self.steps.join("\n"),
                self.seed
            );
        }
    }
}
