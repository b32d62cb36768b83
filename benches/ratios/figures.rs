//! What was measured, how it compares with its target, and the Markdown tables that say so.

use std::{fmt, time::Instant};

pub const RATE: &str = "/s";
pub const MS: &str = "ms";
pub const MB: &str = "MB";

/// One quantity, with a value for each round.
pub struct Series {
    name: String,
    unit: &'static str,
    values: Vec<f64>,
}

impl Series {
    pub fn new(name: impl Into<String>, unit: &'static str) -> Self {
        Self::of(name, unit, Vec::<f64>::new())
    }

    pub fn of(name: impl Into<String>, unit: &'static str, values: impl Into<Vec<f64>>) -> Self {
        Self { name: name.into(), unit, values: values.into() }
    }

    pub fn push(&mut self, value: f64) {
        eprintln!("{}: {} {}", self.name, rounded(value), self.unit);
        self.values.push(value);
    }

    /// Chosen by median, since the best of each round would be partly luck.
    pub fn best(candidates: &[Self]) -> Option<&Self> {
        candidates.iter().max_by(|a, b| quantile(&a.values, 0.5).total_cmp(&quantile(&b.values, 0.5)))
    }

    fn median(&self) -> String {
        format!("{} {}", rounded(quantile(&self.values, 0.5)), self.unit)
    }
}

/// Not a number, if there are no values.
pub fn quantile(values: &[f64], share: f64) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = (sorted.len() as f64 * share).ceil() as usize;
    sorted.get(rank.saturating_sub(1)).copied().unwrap_or(f64::NAN)
}

pub fn ms_since(started: Instant) -> f64 {
    started.elapsed().as_secs_f64() * 1e3
}

fn rounded(value: f64) -> String {
    let decimals = [100.0, 10.0, 0.1].into_iter().filter(|bound| value < *bound).count();
    format!("{value:.decimals$}")
}

pub struct Spread {
    pub low: f64,
    pub median: f64,
    pub high: f64,
}

impl Spread {
    fn of(values: &[f64]) -> Self {
        let [low, median, high] = [0.0, 0.5, 1.0].map(|share| quantile(values, share));
        Self { low, median, high }
    }
}

impl fmt::Display for Spread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [low, median, high] = [self.low, self.median, self.high].map(rounded);
        if low == high { write!(f, "{median}") } else { write!(f, "{median} ({low} to {high})") }
    }
}

#[derive(Clone, Copy)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
}

impl Target {
    /// 1 for a value that just meets it, and more for a better one.
    pub fn score(self, value: f64) -> f64 {
        match self {
            Self::AtLeast(bound) => value / bound,
            Self::AtMost(bound) => bound / value,
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AtLeast(bound) => write!(f, "≥ {bound}"),
            Self::AtMost(bound) => write!(f, "≤ {bound}"),
        }
    }
}

pub struct Verdict {
    pub work: String,
    measured: String,
    baseline: String,
    pub result: Spread,
    pub target: Option<Target>,
}

/// The results of one part. It passes over a series with no values, which is that of a skipped side.
#[derive(Default)]
pub struct Sheet {
    figures: Vec<Series>,
    pub verdicts: Vec<Verdict>,
}

impl Sheet {
    pub fn list(&mut self, figures: impl IntoIterator<Item = Series>) {
        self.figures.extend(figures.into_iter().filter(|series| !series.values.is_empty()));
    }

    /// Divides round by round.
    pub fn ratio(&mut self, work: &str, measured: &Series, baseline: &Series, target: Option<Target>) {
        let ratios = Vec::from_iter(measured.values.iter().zip(&baseline.values).map(|(a, b)| a / b));
        if !ratios.is_empty() {
            self.verdicts.push(Verdict {
                work: work.into(),
                measured: measured.median(),
                baseline: format!("{}: {}", baseline.name, baseline.median()),
                result: Spread::of(&ratios),
                target,
            });
        }
    }

    /// For a target that has no baseline.
    pub fn limit(&mut self, measured: &Series, most: f64) {
        self.verdicts.push(Verdict {
            work: format!("{}, in {}", measured.name, measured.unit),
            measured: measured.median(),
            baseline: String::new(),
            result: Spread::of(&measured.values),
            target: Some(Target::AtMost(most)),
        });
    }

    pub fn print(&self) {
        println!("\n| measured | figure | unit |\n|---|---|---|");
        for Series { name, unit, values } in &self.figures {
            println!("| {name} | {} | {unit} |", Spread::of(values));
        }
        print_verdicts(&self.verdicts);
    }
}

pub fn print_verdicts(verdicts: &[Verdict]) {
    if !verdicts.is_empty() {
        println!("\n| work | ledger | against | result | target | |\n|---|---|---|---|---|---|");
    }
    for Verdict { work, measured, baseline, result, target } in verdicts {
        let (target, word) = match target {
            Some(target) if target.score(result.median) >= 1.0 => (target.to_string(), "met"),
            Some(target) => (target.to_string(), "**missed**"),
            None => (String::new(), ""),
        };
        println!("| {work} | {measured} | {baseline} | {result} | {target} | {word} |");
    }
}
