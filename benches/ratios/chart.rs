//! Draws each result as a bar, scaled so that all targets fall on one line.

use crate::figures::{Spread, Target, Verdict};

/// Middle tones, which can be read on white and on black.
const INK: &str = "#737c87";
const MET: &str = "#4c9be8";
const MISSED: &str = "#e8923c";

const TOP: usize = 28;
const ROW: usize = 24;
/// Where the bars start, and the length of one that just meets its target.
const LEFT: f64 = 340.0;
const UNIT: f64 = 120.0;
/// A bar is cut off at this many times its target.
const LONGEST: f64 = 2.5;

pub fn draw(verdicts: &[Verdict]) -> String {
    let judged = verdicts.iter().filter_map(|verdict| Some((verdict, verdict.target?)));
    let bars = Vec::from_iter(judged.enumerate().map(|(row, (verdict, target))| bar(row, verdict, target)));
    let (line, height, bars) = (LEFT + UNIT, TOP + ROW * bars.len(), bars.concat());
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 850 {height}" width="850" role="img" font-family="sans-serif" font-size="13" fill="{INK}">
<title>Each result relative to its target, with its range. Longer is better.</title>
{bars}<text x="{line}" y="14" text-anchor="middle">target (longer is better)</text>
<path d="M{line} 20V{height}" stroke="{INK}" stroke-dasharray="4 3"/>
</svg>
"#
    )
}

fn bar(row: usize, Verdict { work, result, .. }: &Verdict, target: Target) -> String {
    let Spread { low, median, high } = *result;
    let length = |value| UNIT * target.score(value).min(LONGEST);
    let (width, from, to) = (length(median), LEFT + length(low), LEFT + length(high));
    let colour = if width >= UNIT { MET } else { MISSED };
    let (y, label, figure) = (TOP + ROW * row, LEFT - 8.0, LEFT + UNIT * LONGEST + 10.0);
    format!(
        r#"<g transform="translate(0 {y})">
<text x="{label}" y="13" text-anchor="end">{work}</text>
<rect x="{LEFT}" width="{width:.1}" height="16" rx="2" fill="{colour}" fill-opacity="0.7"/>
<path d="M{from:.1} 4v8m0 -4H{to:.1}m0 -4v8" fill="none" stroke="{INK}" stroke-width="1.5"/>
<text x="{figure}" y="13">{result}; {target}</text>
</g>
"#
    )
}
