//! A map that keeps what was put in last, within a number of bytes.

use std::collections::HashMap;
use std::hash::Hash;
use std::mem;

/// It has two generations. When the young one has filled half of the room, the old one is dropped.
pub struct Cache<K, V> {
    young: HashMap<K, V>,
    old: HashMap<K, V>,
    young_bytes: usize,
    room: usize,
    weigh: fn(&V) -> usize,
}

impl<K: Eq + Hash, V> Cache<K, V> {
    /// `weigh` says roughly how much memory an entry takes.
    pub fn within(room: usize, weigh: fn(&V) -> usize) -> Self {
        Self { young: HashMap::new(), old: HashMap::new(), young_bytes: 0, room, weigh }
    }

    pub fn get(&self, key: &K) -> Option<&V> {
        self.young.get(key).or_else(|| self.old.get(key))
    }

    pub fn insert(&mut self, key: K, value: V) {
        if self.young_bytes > self.room / 2 {
            mem::swap(&mut self.young, &mut self.old);
            self.young.clear();
            self.young_bytes = 0;
        }
        self.young_bytes += (self.weigh)(&value);
        self.young_bytes -= self.young.insert(key, value).as_ref().map_or(0, self.weigh);
    }

    /// Changes a value in its place, if there is one.
    pub fn change(&mut self, key: &K, change: impl FnOnce(&mut V)) {
        if let Some(value) = self.young.get_mut(key) {
            self.young_bytes -= (self.weigh)(value);
            change(value);
            self.young_bytes += (self.weigh)(value);
        } else if let Some(value) = self.old.get_mut(key) {
            change(value);
        }
    }

    pub fn remove(&mut self, key: &K) -> Option<V> {
        let young = self.young.remove(key);
        self.young_bytes -= young.as_ref().map_or(0, self.weigh);
        young.or(self.old.remove(key))
    }

    pub fn clear(&mut self) {
        *self = Self::within(self.room, self.weigh);
    }
}
