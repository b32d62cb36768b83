//! A team's first controls, from the few answers that set-up asks for. Each step takes the text of the one before,
//! and gives valid controls or says what is wrong with its own answers.

use super::controls_text::ControlsText;
use crate::api::Colleague;
use crate::domain::{ADMIN, AUDITOR, EXECUTOR, Money, Name, OwnAccount, Refusal};

pub const MANAGER: &str = "manager";
pub const CFO: &str = "cfo";

const OPENING: &str = "\
# Who exists, and what needs whose approval. One admin proposes a change, and another approves it.

[principals]
";

/// Both are in the currency of the account that pays.
pub struct Limits {
    /// Smaller payments to a known account need nobody.
    pub unattended_below: Option<Money>,
    /// Smaller payments to a known account need one manager, and all others two people.
    pub one_manager_below: Money,
}

fn holders(people: &[Colleague], roles: &[&str]) -> usize {
    people.iter().filter(|person| person.roles.iter().any(|role| roles.contains(&role.as_str()))).count()
}

/// Refuses a team that could not get a payment out, or could never change its controls.
pub fn with_people(people: &[Colleague]) -> Result<String, Refusal> {
    let mut text = ControlsText::of(OPENING)?;
    people.iter().try_for_each(|person| text.add_person(person))?;
    let needs: [(&[&str], usize, &str); 4] = [
        (&[ADMIN], 2, "make at least two people admins, since one cannot approve their own changes"),
        (&[MANAGER], 1, "make at least one person a manager, to approve payments"),
        (&[MANAGER, CFO], 2, "a large payment takes two approvers, so add a second manager or a CFO"),
        (&[EXECUTOR], 1, "make at least one person an executor, to send approved payments to the bank"),
    ];
    if let Some((.., problem)) = needs.into_iter().find(|(roles, least, _)| holders(people, roles) < *least) {
        return Err(Refusal::invalid("people", problem));
    }
    if !(0..people.len()).any(|asker| can_be_approved(people, asker)) {
        let problem = "nobody approves their own payment, so add a clerk who is not one of the two approvers";
        return Err(Refusal::invalid("people", problem));
    }
    text.finish("people")
}

/// Whether the others could approve this person's largest payment.
fn can_be_approved(people: &[Colleague], asker: usize) -> bool {
    let own = |roles: &[&str]| holders(&people[asker..=asker], roles);
    let others = |roles: &[&str]| holders(people, roles) - own(roles);
    own(&[AUDITOR]) == 0
        && others(&[MANAGER]) >= 1
        && others(&[MANAGER, CFO]) >= 2
        && (own(&[CFO]) == 0 || others(&[CFO]) >= 1)
}

pub fn with_limits(controls: &str, people: &[Colleague], limits: &Limits) -> Result<String, Refusal> {
    let (unattended, limit) = (limits.unattended_below, limits.one_manager_below);
    if unattended.is_some_and(|small| small.amount() >= limit.amount()) {
        return Err(Refusal::invalid("unattended", "this must be less than the limit for one manager"));
    }
    let (any_two, the_senior_two) = match holders(people, &[CFO]) {
        0 => (r#"[{ role = "manager", count = 2 }]"#, r#"[{ role = "manager", count = 2 }]"#),
        _ => (r#"[{ role = ["manager", "cfo"], count = 2 }]"#, r#"[{ role = "manager" }, { role = "cfo" }]"#),
    };
    let below = |limit: Money| {
        format!(
            "currency = \"{}\"\nbelow = \"{}\"\n\
             window = \"30d\"  # compares the payee's running total, so that splitting a payment gains nothing\n",
            limit.currency(),
            limit.amount()
        )
    };
    let payment = |comment: &str, name: &str, keys: String| {
        format!(
            "\n# {comment}\n[[rules]]\nname = \"{name}\"\naction = \"spend_money\"\n{keys}\n\
             use_within = \"30d\"\nrelease_again = \"approve\"\n"
        )
    };
    let flagged = r#"flagged = ["new_payee", "account_changed", "shared_account", "invalid_account"]"#;
    let rules = [
        Some(payment(
            "The first rule that matches wins. Money to a new account is how most of it is lost.",
            "new bank details",
            format!("{flagged}\n{}approvals = {any_two}", below(limit)),
        )),
        unattended.map(|small| {
            payment("These need nobody.", "small payment", format!("{}decision = \"allow\"", below(small)))
        }),
        Some(payment(
            "One manager is enough for these.",
            "routine payment",
            format!("{}approvals = [{{ role = \"manager\" }}]", below(limit)),
        )),
        Some(payment(
            "Every other payment, in any currency.",
            "large payment",
            format!("approvals = {the_senior_two}"),
        )),
        Some(format!(
            "\n# Bank details that two people have put in the register are no longer new.\n[[rules]]\n\
             name = \"payee register\"\naction = \"countersign.payee\"\napprovals = {any_two}\n"
        )),
    ];
    let rules = String::from_iter(rules.into_iter().flatten());
    ControlsText::of(&format!("{controls}{rules}"))?.finish("limit")
}

pub fn with_account(controls: &str, name: &Name, account: &OwnAccount) -> Result<String, Refusal> {
    let mut text = ControlsText::of(controls)?;
    text.set_account(name, account)?;
    text.finish("account")
}
