//! `demo --serve`: after the story, leaves work in the inboxes and lets the sample people in.

use std::collections::BTreeMap;

use serde_json::json;

use super::story::{Cast, Story};
use crate::cli::Fault;
use crate::cli::follow::keyboard::Keyboard;
use crate::cli::table::Table;
use crate::client::Client;
use crate::server::web::{LINK_LIFETIME, SignInLink};
use crate::{Command, Json, Money, Submission};

/// Payee, amount in pounds, account and reference. The last is the second again, and so draws a warning.
const NEXT_WEEK: [[&str; 4]; 5] = [
    ["Harbour Lane Printers", "1840.00", "20-45-77 40918273", "HL-2291"],
    ["Fernwick Catering Ltd", "962.40", "40-11-62 71530948", "FC/7718"],
    ["Oakmere Lift Services", "4310.75", "30-98-12 28046615", "OLS-00412"],
    ["Tidewell Software", "7200.00", "60-83-01 55120937", "TW-2027-031"],
    ["Fernwick Catering Ltd", "962.40", "40-11-62 71530948", "FC/7718"],
];

/// Ends only with a fault.
pub async fn hold(story: &Story<'_>) -> Result<(), Fault> {
    leave_work(story).await?;
    print_links(story).await?;
    if story.console.is_interactive() {
        let mut keyboard = Keyboard::listen();
        while keyboard.line().await.is_some() {
            print_links(story).await?;
        }
    }
    std::future::pending().await
}

async fn leave_work(story: &Story<'_>) -> Result<(), Fault> {
    let Cast { ana, ben, cho, bot, .. } = &story.cast;
    let payment = |[payee, amount, account, reference]: [&str; 4]| {
        let amount = Money::parse(amount, "GBP").map_err(Fault::invalid)?;
        let submission = Submission::new(&story.import.options.action).amount(amount);
        Ok::<_, Fault>(submission.payee(payee).account(account).reference(reference))
    };
    for row in NEXT_WEEK {
        ana.run(Command::submit(payment(row)?.run("next-week"))).await?;
    }
    let large = payment(["Northgate Roofing Ltd", "48500.00", "16-22-40 90377251", "NR-1187"])?;
    let large = ana.run(Command::submit(large.reason("Second stage of the warehouse roof"))).await?.request;
    for manager in [ben, cho] {
        manager.run(Command::approve(large.id)).await?;
    }
    let command = "rm -r exports/2026";
    let entry = Submission::new("run_command").session("tidy-up").pattern_keys([command]);
    let payload = Json::holding(&json!({ "command": command, "description": "Remove last year's exports" }));
    bot.run(Command::submit(entry.payload(payload))).await?;
    Ok(())
}

async fn print_links(Story { cast, console, .. }: &Story<'_>) -> Result<(), Fault> {
    let (mut links, mut table) = (BTreeMap::new(), Table::default());
    for (name, role, client) in [
        ("ana", "clerk, and the owner of an agent", &cast.ana),
        ("ben", "manager and admin", &cast.ben),
        ("cho", "manager and admin", &cast.cho),
        ("dev", "cfo", &cast.dev),
        ("eva", "auditor", &cast.eva),
    ] {
        let SignInLink { url, .. } = client.post(&["links"], &json!({}), None).await?;
        table.row([name, role, &url]);
        links.insert(name, url);
    }
    let minutes = LINK_LIFETIME.as_secs() / 60;
    console.say("");
    console.say(format!(
        "There is more in the inboxes. Each link signs one person in, once, within {minutes} minutes."
    ));
    console.result(&json!({ "links": links }), || table.lines());
    let again = if console.is_interactive() { "Enter prints new links. " } else { "" };
    console.hint(format!("{again}Ctrl-C stops the demo and removes its database."));
    Ok(())
}
