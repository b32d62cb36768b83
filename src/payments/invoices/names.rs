//! Finds the payments that a file's name speaks of.

use std::collections::HashMap;

use crate::domain::{likeness, normalise};

/// A shorter reference would too often be part of a date or a counter, so it must be the whole name.
const MIN_WITHIN_A_NAME: usize = 4;

/// The payments of a run, each as its place in a list, by their references.
#[derive(Default)]
pub struct References {
    by_letters: HashMap<String, Vec<usize>>,
    /// With the letters of each.
    by_likeness: HashMap<String, Vec<(String, usize)>>,
    payees: HashMap<usize, String>,
}

impl References {
    pub fn add(&mut self, payment: usize, reference: &str, payee: &str) {
        let letters = words(reference).concat();
        self.by_letters.entry(letters.clone()).or_default().push(payment);
        self.by_likeness.entry(likeness::reference(reference)).or_default().push((letters, payment));
        self.payees.insert(payment, likeness::payee(payee));
    }

    /// `path` has the file's folders too, which may name the payee.
    pub fn named_by(&self, path: &str) -> Vec<usize> {
        let path =
            path.rsplit_once('.').filter(|(_, ending)| is_an_ending(ending)).map_or(path, |(stem, _)| stem);
        let stem = path.rsplit('/').next().unwrap_or(path);
        let mut payments = self.spelt_out_in(stem);
        if payments.is_empty() {
            payments = self.alike(stem);
        }
        // Two suppliers can use one number. Two numbers in one name stay in doubt.
        let (spelt, share_a_reference) =
            (likeness::payee(path), || self.by_letters.values().any(|all| *all == payments));
        let is_named =
            |payment: &usize| self.payees.get(payment).is_some_and(|it| !it.is_empty() && spelt.contains(it));
        if payments.len() > 1 && share_a_reference() && payments.iter().any(is_named) {
            payments.retain(is_named);
        }
        payments
    }

    /// Those whose reference is some of the name's words in a row. `INV-7-2` is not also `INV-7`.
    fn spelt_out_in(&self, stem: &str) -> Vec<usize> {
        let words = words(stem);
        let (mut payments, mut reached) = (Vec::new(), 0);
        for start in 0..words.len() {
            let longest = (start.max(reached) + 1..=words.len()).rev().find_map(|end| {
                let letters = words[start..end].concat();
                let is_telling = letters.len() >= MIN_WITHIN_A_NAME || end - start == words.len();
                Some((end, self.by_letters.get(&letters).filter(|_| is_telling)?))
            });
            if let Some((end, found)) = longest {
                payments.extend(found);
                reached = end;
            }
        }
        payments.sort_unstable();
        payments.dedup();
        payments
    }

    /// `1001` and `Invoice 01001` are `INV-1001`. A camera's `IMG_1001` is not.
    fn alike(&self, stem: &str) -> Vec<usize> {
        let letters = words(stem).concat();
        let is_a_number = letters.starts_with(|c: char| c.is_ascii_digit());
        let fits = |(reference, _): &&(String, usize)| {
            is_a_number || reference.chars().take(3).eq(letters.chars().take(3))
        };
        let found = self.by_likeness.get(&likeness::reference(stem)).into_iter().flatten();
        found.filter(fits).map(|(_, payment)| *payment).collect()
    }
}

fn words(text: &str) -> Vec<String> {
    text.split(|c: char| !c.is_alphanumeric()).map(normalise).filter(|word| !word.is_empty()).collect()
}

fn is_an_ending(text: &str) -> bool {
    text.len() <= 4 && text.starts_with(|c: char| c.is_ascii_alphabetic())
}
