//! Works out what each role lets its holder do, and what a delegation lends to a deputy.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::audit::explain::scope;
use crate::audit::report::cell::{Cell, cells};
use crate::audit::report::kinds::conflicts::{self, Conflict, claims_under, votes_under};
use crate::audit::text::word;
use crate::domain::{
    ADMIN, Authority, Controls, Name, OWN_ACTIONS, OWNER, Principal, Rule, SUBJECT, Seat, Timestamp,
    own_action,
};

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Holder {
    pub name: Name,
    /// Whose role it is, if they hold it as a deputy.
    pub on_behalf_of: Option<Name>,
    /// Empty for one who holds none.
    pub role: String,
}

#[derive(PartialEq)]
pub struct Powers {
    /// The cells from `kind` to `conflicts`.
    pub cells: Vec<Cell>,
    /// Those of the delegation that lends them.
    pub dates: Option<Range<Timestamp>>,
}

/// With a filter on the action, only the principals who may approve or claim it.
pub fn of_principals(authority: &Authority, action: Option<&str>) -> BTreeMap<Holder, Powers> {
    let controls = authority.controls.as_ref();
    let (matrix, mut powers) = (Matrix::of(controls, action), BTreeMap::new());
    for (name, principal) in controls.principals.iter().filter(|(name, _)| authority.active(name).is_some()) {
        let roles = matrix.roles_of(name, principal);
        for role in if roles.is_empty() { vec![""] } else { roles } {
            let mut approves = if principal.can_vote() { matrix.approved_by(role) } else { Vec::new() };
            if role == ADMIN && principal.can_vote() && action.is_none_or(|it| it.starts_with(OWN_ACTIONS)) {
                approves.push("changes to the ledger itself".into());
            }
            let claims =
                matrix.rules.iter().filter(|rule| claims_under(rule, role) && principal.acts_as(role));
            let claims = Vec::from_iter(claims.map(|rule| rule.name.clone()));
            if action.is_none() || !approves.is_empty() || !claims.is_empty() {
                let cells =
                    row(principal, approves, claims, conflicts::with_own_role(principal, role, controls));
                let holder = Holder { name: name.clone(), on_behalf_of: None, role: role.into() };
                powers.insert(holder, Powers { cells, dates: None });
            }
        }
    }
    powers
}

/// Under the delegations that have not run out. A deputy votes, but claims nothing and changes no controls.
pub fn of_deputies(authority: &Authority, action: Option<&str>, now: Timestamp) -> BTreeMap<Holder, Powers> {
    let controls = authority.controls.as_ref();
    let (matrix, mut powers) = (Matrix::of(controls, action), BTreeMap::new());
    for cover in authority.delegations.values().filter(|cover| now < cover.until) {
        let Some((absent, deputy)) = authority.active(&cover.principal).zip(authority.active(&cover.deputy))
        else {
            continue;
        };
        for role in matrix.roles_of(&cover.principal, absent) {
            let mut approves = matrix.approved_by(role);
            if role == ADMIN && action.is_none_or(|action| action == own_action::PAYEE) {
                approves.push("changes to the payee register that no rule takes".into());
            }
            if !approves.is_empty() {
                let cells =
                    row(deputy, approves, Vec::new(), conflicts::with_delegated_role(deputy, role, controls));
                let (name, on_behalf_of) = (cover.deputy.clone(), Some(cover.principal.clone()));
                let dates = Some(cover.from..cover.until);
                powers.insert(Holder { name, on_behalf_of, role: role.into() }, Powers { cells, dates });
            }
        }
    }
    powers
}

fn row(
    holder: &Principal,
    approves: Vec<String>,
    claims: Vec<String>,
    conflicts: Vec<(&Name, Conflict)>,
) -> Vec<Cell> {
    let conflicts = Vec::from_iter(conflicts.iter().map(|(role, conflict)| format!("{role}: {conflict}")));
    cells![Cell::Word(word(&holder.kind)), approves, claims, conflicts]
}

/// The rules that the report is about.
struct Matrix<'a> {
    rules: Vec<&'a Rule>,
    /// The people who own an agent.
    owners: BTreeSet<&'a Name>,
}

impl<'a> Matrix<'a> {
    fn of(controls: &'a Controls, action: Option<&str>) -> Self {
        let rules =
            controls.rules.iter().filter(|rule| action.is_none_or(|action| rule.names_action(action)));
        let owners = controls.principals.values().filter_map(|agent| agent.owner.as_ref());
        Self { rules: rules.collect(), owners: owners.collect() }
    }

    /// With `owner` and `subject`, which are seats that someone's tie to a request fills.
    fn roles_of(&self, name: &Name, principal: &'a Principal) -> Vec<&'a str> {
        let ties = self.owners.contains(name).then_some(OWNER).into_iter().chain([SUBJECT]);
        let has_a_seat =
            |tie: &&str| principal.can_vote() && self.rules.iter().any(|rule| votes_under(rule, tie));
        principal.roles.iter().map(Name::as_str).chain(ties.filter(has_a_seat)).collect()
    }

    /// Each rule under which a role votes, with the requests that it then decides.
    fn approved_by(&self, role: &str) -> Vec<String> {
        let mut found = Vec::new();
        for rule in &self.rules {
            let mut seats = conditions(rule.verdict.seats(), role, rule);
            if let Some(fallback) = rule.fallback.as_ref().filter(|_| !seats.contains("")) {
                let late = fallback.after.map(|span| format!(" after {span}")).unwrap_or_default();
                let labels = conditions(std::slice::from_ref(&fallback.role), role, rule);
                seats.extend(labels.into_iter().map(|label| format!("{label}, as the fallback{late}")));
            }
            found.extend(
                seats.into_iter().map(|condition| format!("{}: {}{condition}", rule.name, scope(rule))),
            );
        }
        found
    }
}

/// The ways in which a role fills one of these seats: always, which is the empty text, or for one value of a label.
fn conditions(seats: &[Seat], role: &str, rule: &Rule) -> BTreeSet<String> {
    let wanted = Vec::from_iter(seats.iter().filter(|seat| seat.takes(role)).flat_map(Seat::roles));
    if wanted.contains(&role) {
        return [String::new()].into();
    }
    let by_label = |wanted: &str| {
        let (before, rest) = wanted.split_once('{')?;
        let (label, after) = rest.split_once('}')?;
        let value = role.strip_prefix(before)?.strip_suffix(after)?;
        let can_match = rule.when.get(label).is_none_or(|values| values.contains(value));
        can_match.then(|| format!(", if its {label} is {value}"))
    };
    wanted.into_iter().filter_map(by_label).collect()
}
