//! Tells a payee's name, as a bank cuts and transliterates it, from a stranger's.

use std::collections::BTreeMap;

use super::vocabulary::{is_commonplace, is_legal_form, starts_a_legal_form};
use super::words::{Words, fold};

/// The widths at which payment systems cut a name: Bacs, ACH, DTA, OFX and SWIFT.
const WIDTHS: [usize; 6] = [16, 18, 22, 27, 32, 35];

/// The start of a name that has fewer letters than this was not cut by a bank.
const MIN_CUT: usize = 10;

/// The rest of a longer text is an address, or no name at all.
const MAX_WORDS: usize = 24;

/// Letters that have no accent to lose, or that are spelt out, each with its short and its long form in plain Latin.
const LETTERS: [(char, &str, &str); 12] = [
    ('ä', "a", "ae"),
    ('ö', "o", "oe"),
    ('ü', "u", "ue"),
    ('å', "a", "aa"),
    ('ø', "o", "oe"),
    ('æ', "a", "ae"),
    ('œ', "oe", "oe"),
    ('ł', "l", "l"),
    ('đ', "d", "dj"),
    ('ð', "d", "d"),
    ('þ', "t", "th"),
    ('ß', "s", "ss"),
];

/// A name in the forms that are left of it in a system that has only plain letters.
fn transliterations(name: &str) -> Vec<String> {
    let name = name.trim().to_lowercase();
    let spelt = |is_long: bool| {
        LETTERS.iter().fold(name.clone(), |name, &(it, short, long)| {
            name.replace(it, if is_long { long } else { short })
        })
    };
    let dropped = name.replace(|c: char| !c.is_ascii(), " ");
    let mut forms = vec![name.clone(), spelt(false), spelt(true), name.replace('&', "and")];
    forms.extend(Some(dropped).filter(|it| fold(it).len() * 2 > name.chars().count()));
    forms.sort();
    forms.dedup();
    forms
}

/// The folded phrases by which a text may name a payee, each with whether it has lost its legal form. Such a one may
/// be only the start of another name.
pub fn spellings(name: &str) -> BTreeMap<String, bool> {
    let mut spellings = BTreeMap::new();
    for form in transliterations(name) {
        spellings.entry(Name::of(&form).core().concat()).or_insert(true);
        let cuts = WIDTHS.iter().filter_map(|&width| Some(&form[..form.char_indices().nth(width)?.0]));
        spellings.extend(cuts.chain([form.as_str()]).map(|text| (fold(text), false)));
    }
    spellings.remove("");
    spellings
}

/// A name's folded words.
#[derive(Debug, Clone, PartialEq)]
pub struct Name(Vec<String>);

impl Name {
    pub fn of(text: &str) -> Self {
        let (mut words, mut follows_a_letter) = (Vec::<String>::new(), false);
        let pieces = text.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation()).map(fold);
        for word in pieces.filter(|word| !matches!(word.as_str(), "" | "and" | "und" | "the")).take(MAX_WORDS)
        {
            let is_a_letter = word.len() == 1;
            // "B.V." is one word.
            match words.last_mut().filter(|_| is_a_letter && follows_a_letter) {
                Some(last) => last.push_str(&word),
                None => words.push(word),
            }
            follows_a_letter = is_a_letter;
        }
        Self(words)
    }

    /// Each way in which a bank may write it.
    pub fn forms(text: &str) -> Vec<Self> {
        transliterations(text).iter().map(|form| Self::of(form)).collect()
    }

    /// The words that could not be said of any payment.
    pub fn telling_words(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str).filter(|word| !is_commonplace(word))
    }

    /// Whether a bank's Latin letters can be compared with it.
    pub fn is_latin(&self) -> bool {
        self.core().iter().all(|word| word.chars().all(|c| c < '\u{250}'))
    }

    /// Whether a text has its first word, which is what is left of it wherever it is cut. A letter or two, as of
    /// "O'Brien", is in any text, and so is passed over.
    pub fn shows_in(&self, words: &Words) -> bool {
        let first = self.core().iter().find(|word| word.len() > 2).or(self.0.first());
        first.is_none_or(|first| words.letters().contains(first.as_str()))
    }

    fn core(&self) -> &[String] {
        let forms = self.0.iter().skip(1).rev().take_while(|word| is_legal_form(word)).count();
        &self.0[..self.0.len() - forms]
    }

    /// Whether the bank's name for a party is this one. `beside` is other text that may stand with it.
    pub fn is_meant_by(&self, party: &Self, beside: &str) -> bool {
        let is_filler =
            |word: &String| word.len() <= 2 || is_commonplace(word) || beside.contains(word.as_str());
        let words = &party.0;
        // A factor's name may come before that of the payee whom it collects for.
        let may_start = |&at: &usize| words[..at].iter().all(is_filler) || is_legal_form(&words[at - 1]);
        (0..words.len()).filter(may_start).any(|at| self.starts(&words[at..], is_filler))
            || self.is_rearranged_in(party)
    }

    /// Whether the words are this name, whole or cut, and then nothing that makes another name of it.
    fn starts(&self, words: &[String], is_filler: impl Fn(&String) -> bool) -> bool {
        let (core, whole, mut read) = (self.core().concat(), self.0.concat(), String::new());
        for (at, word) in words.iter().enumerate() {
            read.push_str(word);
            if !whole.starts_with(&read) {
                return false;
            }
            let rest = &words[at + 1..];
            let has_a_form = match rest {
                [last] => starts_a_legal_form(last),
                _ => rest.first().is_some_and(|next| is_legal_form(next)),
            };
            let is_enough = read.len() >= core.len().min(MIN_CUT);
            if (read == core && has_a_form) || (is_enough && rest.iter().all(&is_filler)) {
                return true;
            }
        }
        false
    }

    /// As in "SMITH JOHN" or "J SMITH".
    fn is_rearranged_in(&self, party: &Self) -> bool {
        let mut left = Vec::from_iter(self.core());
        let is_each_found = party.core().iter().all(|word| {
            let is_it = |own: &&String| *own == word || (word.len() == 1 && own.starts_with(word.as_str()));
            left.iter().position(is_it).map(|at| left.remove(at)).is_some()
        });
        is_each_found && party.core().len() >= 2 && party.core().iter().any(|word| word.len() > 2)
    }
}
