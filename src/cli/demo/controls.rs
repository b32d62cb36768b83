//! The sample controls, fitted to whatever list the demo is given.

use toml::{Table, Value};

use crate::payments::import::Import;
use crate::{Currency, Decimal, Name};

const SAMPLE: &str = include_str!("../../../examples/controls.toml");
/// The agent's rule comes first. It names the agent's role, so it matches no list that has the same action.
const AGENT: &str = r#"
bot = { kind = "agent", owner = "ana", roles = ["assistant"] }

[rule]
name       = "agent commands"
action     = "run_command"
requester  = "assistant"
approvals  = [{ role = "owner" }]
claimed_by = "requester"
"#;
/// The sample's limits are in pounds.
const SAMPLE_DECIMALS: u32 = 2;

/// Each rule with a limit is repeated for each currency of the list, and all are for the list's action. Each
/// currency has an account.
pub fn fitted_to(import: &Import) -> String {
    let mut controls: Table = SAMPLE.parse().expect("the sample is TOML");
    let agent: Table = AGENT.parse().expect("the agent is TOML");
    if let Some(principals) = controls["principals"].as_table_mut() {
        principals.insert("bot".into(), agent["bot"].clone());
    }
    let rules = controls["rules"].as_array().into_iter().flatten().filter_map(Value::as_table);
    let mut fitted = Vec::from_iter(agent["rule"].as_table().cloned());
    for rule in rules {
        let mut rule = rule.clone();
        rule["action"] = import.options.action.as_str().into();
        let limit = rule.get("below").and_then(Value::as_str).and_then(|limit| limit.parse().ok());
        let Some(limit) = limit else {
            fitted.push(rule);
            continue;
        };
        // The story needs a payment for people to approve.
        let is_below = |money: crate::Money| money.amount() < in_currency(limit, money.currency());
        let takes_all = import.list.payments.iter().all(|payment| is_below(payment.amount));
        if takes_all && rule.contains_key("decision") {
            continue;
        }
        for &currency in import.list.totals.keys() {
            let mut rule = rule.clone();
            rule["currency"] = currency.code().into();
            rule["below"] = in_currency(limit, currency).to_string().into();
            if import.list.totals.len() > 1 {
                rule["name"] = format!("{} {currency}", rule["name"].as_str().unwrap_or_default()).into();
            }
            fitted.push(rule);
        }
    }
    controls["rules"] = fitted.into();
    let accounts = import.list.totals.keys().zip(10_000_001..).map(|(&currency, number)| {
        let fields = [
            ("currency", currency.code()),
            ("holder", "Example Works"),
            ("account", &format!("00-00-00 {number}")),
        ];
        (
            account_for(import, currency),
            Table::from_iter(fields.map(|(key, it)| (key.into(), it.into()))).into(),
        )
    });
    controls.insert("accounts".into(), Table::from_iter(accounts).into());
    controls.to_string()
}

/// The name of the account that pays in a currency. Each takes CSV, which carries any payee's account, or none.
pub fn account_for(import: &Import, currency: Currency) -> String {
    import.options.pay_from.as_ref().map_or_else(|| currency.code().to_lowercase(), Name::to_string)
}

/// The same number of minor units, so that 250 pounds become 25,000 yen.
fn in_currency(mut pounds: Decimal, currency: Currency) -> Decimal {
    pounds.rescale(SAMPLE_DECIMALS);
    Decimal::from_i128_with_scale(pounds.mantissa(), currency.minor_units()).normalize()
}
