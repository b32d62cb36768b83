//! Searches a bank's text for names and references, whatever it did to case, accents, spaces and line ends.

use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The longest name or reference that is looked for.
const MAX_PHRASE_BYTES: usize = 140;

/// A text's letters and digits in lower case, and where its words start and end among them.
pub struct Words {
    letters: String,
    breaks: Vec<usize>,
}

impl Words {
    pub fn of(text: &str) -> Self {
        let (mut letters, mut breaks, mut previous) = (String::new(), Vec::new(), ' ');
        // Upper case first, so that "ß" meets "SS".
        for c in text.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_uppercase) {
            if c.is_alphanumeric() {
                if !previous.is_alphanumeric() || previous.is_numeric() != c.is_numeric() {
                    breaks.push(letters.len());
                }
                letters.extend(c.to_lowercase());
            }
            previous = c;
        }
        breaks.push(letters.len());
        Self { letters, breaks }
    }

    pub fn letters(&self) -> &str {
        &self.letters
    }

    /// Where each word starts among the letters.
    pub fn starts(&self) -> impl Iterator<Item = usize> {
        self.breaks.windows(2).map(|ends| ends[0])
    }

    pub fn breaks_at(&self, offset: usize) -> bool {
        self.breaks.binary_search(&offset).is_ok()
    }

    /// A word ends where letters give way to digits, too.
    pub fn each(&self) -> impl Iterator<Item = &str> {
        self.breaks.windows(2).map(|ends| &self.letters[ends[0]..ends[1]])
    }

    /// Every run of whole words, so `inv1` is a phrase of `INV-1` but not of `INV-10`.
    pub fn phrases(&self) -> impl Iterator<Item = &str> {
        self.phrases_and_next_words().map(|(phrase, _)| phrase)
    }

    /// The next word is empty at the end of the text.
    pub fn phrases_and_next_words(&self) -> impl Iterator<Item = (&str, &str)> {
        self.breaks.iter().enumerate().flat_map(move |(index, &start)| {
            let ends = (index + 1..self.breaks.len())
                .take_while(move |&at| self.breaks[at] - start <= MAX_PHRASE_BYTES);
            ends.map(move |at| {
                let end = self.breaks[at];
                (&self.letters[start..end], &self.letters[end..*self.breaks.get(at + 1).unwrap_or(&end)])
            })
        })
    }
}

pub fn fold(text: &str) -> String {
    Words::of(text).letters
}

/// As much of a text as fits in so many bytes.
pub fn start_of(text: &str, bytes: usize) -> &str {
    (0..=bytes.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}

/// Text that marks a debit as needing no request. Make one with `.parse()`.
#[derive(Debug, Clone)]
pub struct Exclusion {
    pub(super) text: String,
    letters: String,
}

impl Exclusion {
    /// It must start where a word does: `fee` covers `FEES`, but not `COFFEE`.
    pub(super) fn covers(&self, words: &Words) -> bool {
        words.starts().any(|start| words.letters[start..].starts_with(&self.letters))
    }
}

impl FromStr for Exclusion {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match fold(text) {
            letters if letters.chars().count() < 2 => Err("give at least two letters or digits"),
            letters => Ok(Self { text: text.to_owned(), letters }),
        }
    }
}
