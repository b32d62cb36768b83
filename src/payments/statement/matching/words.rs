//! Searches a bank's text for names and references, whatever it did to case, accents, spaces and line ends.

use std::collections::BTreeSet;
use std::str::FromStr;

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The longest name or reference that is looked for.
const MAX_PHRASE_BYTES: usize = 140;

/// The widths at which payment systems cut a name: Bacs, ACH, DTA, OFX and SWIFT.
const NAME_WIDTHS: [usize; 5] = [18, 22, 27, 32, 35];

const LEGAL_FORMS: &str =
    "ltd limited plc llp llc inc corp co gmbh ag kg sa sas sarl srl spa bv nv ab oy pty";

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

    pub fn breaks_at(&self, offset: usize) -> bool {
        self.breaks.binary_search(&offset).is_ok()
    }

    /// Every run of whole words, so `inv1` is a phrase of `INV-1` but not of `INV-10`.
    pub fn phrases(&self) -> impl Iterator<Item = &str> {
        self.breaks.iter().enumerate().flat_map(move |(index, &start)| {
            let ends =
                self.breaks[index + 1..].iter().take_while(move |&&end| end - start <= MAX_PHRASE_BYTES);
            ends.map(move |&end| &self.letters[start..end])
        })
    }
}

pub fn fold(text: &str) -> String {
    Words::of(text).letters
}

/// The ways in which a bank may write a name: whole, without its legal form, cut short, or with its umlauts
/// spelled out.
pub fn spellings(name: &str) -> BTreeSet<String> {
    let name = name.trim();
    let is_legal_form = |word: &str| LEGAL_FORMS.split(' ').any(|form| form == fold(word));
    let bare = name.rsplit_once(' ').filter(|(_, last)| is_legal_form(last)).map_or(name, |(bare, _)| bare);
    let spelled_out = bare.to_lowercase().replace('ä', "ae").replace('ö', "oe").replace('ü', "ue");
    let cut = NAME_WIDTHS.iter().filter_map(|&width| Some(&name[..name.char_indices().nth(width)?.0]));
    [name, bare, &spelled_out].into_iter().chain(cut).map(fold).collect()
}

/// Text that marks a debit as needing no request. Make one with `.parse()`.
#[derive(Debug, Clone, Serialize)]
#[serde(transparent)]
pub struct Exclusion {
    pub(super) text: String,
    #[serde(skip)]
    letters: String,
}

impl Exclusion {
    /// It must start where a word does: `fee` covers `FEES`, but not `COFFEE`.
    pub(super) fn covers(&self, words: &Words) -> bool {
        words.breaks.iter().any(|&start| words.letters[start..].starts_with(&self.letters))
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
