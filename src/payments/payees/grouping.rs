//! Finds the rows of a supplier list that are one payee: by alike names, by their aliases, and by the register's.

use std::collections::HashMap;

use super::register::Register;
use crate::api::Payee;
use crate::domain::likeness;
use crate::files::suppliers::Supplier;

/// The rows of one payee, in the list's order.
pub struct Group<'a> {
    pub registered: Option<&'a Payee>,
    pub rows: Vec<&'a Supplier>,
    /// The rows' aliases, but for those that are `taken`.
    pub aliases: Vec<&'a String>,
    /// The aliases that belong to another payee in the register. A name is one payee's, so they are left out.
    pub taken: Vec<&'a String>,
}

/// In the order of their first rows.
pub fn group<'a>(suppliers: &'a [Supplier], register: &'a Register) -> Vec<Group<'a>> {
    let mut sets = Sets { register, places: HashMap::new(), nodes: Vec::new() };
    for supplier in suppliers {
        for alias in &supplier.aliases {
            sets.join(&supplier.name, alias);
        }
    }
    let (mut groups, mut places) = (Vec::new(), HashMap::new());
    for supplier in suppliers {
        let root = sets.root_of(&supplier.name);
        let place = *places.entry(root).or_insert(groups.len());
        if place == groups.len() {
            let registered = sets.nodes[root].registered;
            groups.push(Group { registered, rows: Vec::new(), aliases: Vec::new(), taken: Vec::new() });
        }
        let Group { rows, aliases, taken, .. } = &mut groups[place];
        rows.push(supplier);
        for alias in &supplier.aliases {
            if sets.root_of(alias) == root { aliases.push(alias) } else { taken.push(alias) }
        }
    }
    groups
}

/// Disjoint sets of names (union-find). No set holds two payees of the register.
struct Sets<'a> {
    register: &'a Register,
    /// Where in `nodes` each likeness is. All the names of a registered payee are at that of its own name.
    places: HashMap<String, usize>,
    nodes: Vec<Node<'a>>,
}

struct Node<'a> {
    /// A root is its own parent.
    parent: usize,
    /// A root has that of its set.
    registered: Option<&'a Payee>,
}

impl Sets<'_> {
    fn root_of(&mut self, name: &str) -> usize {
        let key = likeness::payee(name);
        let registered = self.register.find(&key);
        let key = registered.map_or(key, |payee| likeness::payee(&payee.name));
        let mut place = *self.places.entry(key).or_insert(self.nodes.len());
        if place == self.nodes.len() {
            self.nodes.push(Node { parent: place, registered });
        }
        // Each step halves the path, so a long chain of aliases is walked only once.
        while self.nodes[place].parent != place {
            self.nodes[place].parent = self.nodes[self.nodes[place].parent].parent;
            place = self.nodes[place].parent;
        }
        place
    }

    fn join(&mut self, one: &str, other: &str) {
        let (one, other) = (self.root_of(one), self.root_of(other));
        match (self.nodes[one].registered, self.nodes[other].registered) {
            (_, None) => self.nodes[other].parent = one,
            (None, Some(_)) => self.nodes[one].parent = other,
            (Some(_), Some(_)) => {}
        }
    }
}
