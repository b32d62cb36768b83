//! Everything that a seed decides.

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};

pub struct Dice(StdRng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(StdRng::seed_from_u64(seed))
    }

    /// Dice for one actor, whose throws change nobody else's.
    pub fn fork(&mut self) -> Self {
        Self::new(self.0.random())
    }

    pub fn chance(&mut self, percent: u32) -> bool {
        self.0.random_ratio(percent, 100)
    }

    pub fn within(&mut self, range: RangeInclusive<i64>) -> i64 {
        self.0.random_range(range)
    }

    pub fn shuffled<T: Clone>(&mut self, items: &[T]) -> Vec<T> {
        let mut items = items.to_vec();
        items.shuffle(&mut self.0);
        items
    }
}

/// Deals every card before it deals any again, so that each kind of event happens under every seed.
pub struct Deck<T> {
    all: Vec<T>,
    left: Vec<T>,
}

impl<T: Copy> Deck<T> {
    /// Each card, and how many there are of it.
    pub fn of(cards: &[(T, usize)]) -> Self {
        let all = cards.iter().flat_map(|&(card, count)| vec![card; count]).collect();
        Self { all, left: Vec::new() }
    }

    pub fn draw(&mut self, dice: &mut Dice) -> T {
        if self.left.is_empty() {
            self.left = dice.shuffled(&self.all);
        }
        self.left.pop().unwrap()
    }
}
