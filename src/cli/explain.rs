//! `explain`.

use std::path::PathBuf;

use clap::Args;

use super::options::{KeyParser, ServerOptions};
use super::{Console, Fault, text};
use crate::audit::explain::{explain_signed, outlook};
use crate::client::Client;
use crate::{Episode, ExplainError, Explanation, RuleTried, Timestamp, VerifierKey};

#[derive(Args)]
pub struct Explain {
    /// The request's id, the start of it, or its bank reference
    #[arg(value_parser = clap::builder::NonEmptyStringValueParser::new())]
    id: String,
    /// Stop the story at this time, such as 2027-01-31T17:00:00Z
    #[arg(long, value_name = "TIME")]
    at: Option<Timestamp>,
    /// Say why each earlier rule did not match
    #[arg(long)]
    all_rules: bool,
    /// Read the export in this folder, and no server
    #[arg(long, value_name = "DIR")]
    export: Option<PathBuf>,
    /// The verifier key that the export must be signed with
    #[arg(long, value_name = "VERIFIER_KEY", value_parser = KeyParser, requires = "export")]
    key: Option<VerifierKey>,
    #[command(flatten)]
    server: ServerOptions,
}

impl Explain {
    pub async fn run(self, console: &Console) -> Result<(), Fault> {
        let explanation = match &self.export {
            Some(folder) => {
                explain_signed(folder, self.key.as_ref(), &self.id, self.at, console.meter("reading"))?
            }
            None => self.ask().await?,
        };
        console.result(&explanation, || story(&explanation, self.all_rules));
        Ok(())
    }

    async fn ask(&self) -> Result<Explanation, Fault> {
        let client = self.server.client()?;
        let (id, at) = (client.resolve(&self.id).await?, self.at.map(|at| ("at", at.to_string())));
        match client.get(&["requests", &id.to_string(), "explanation"], at.as_slice()).await {
            Err(fault) if at.is_some() && fault.code() == "not_found" => {
                let made = client.request(id).await?.created_at;
                Err(Fault::other("not_found", format!("the request was made after that time, at {made}")))
            }
            answer => Ok(answer?),
        }
    }
}

impl From<ExplainError> for Fault {
    fn from(error: ExplainError) -> Self {
        let code = if matches!(error, ExplainError::NotFound) { "not_found" } else { "invalid_input" };
        Self::other(code, error)
    }
}

fn story(explanation: &Explanation, all_rules: bool) -> Vec<String> {
    let Explanation { request_id, at, state, version, summary, episodes, missing, could_approve } =
        explanation;
    let (when, tense) = at.map_or((String::new(), "is"), |at| (format!("At {at}, "), "was"));
    let episodes = episodes.iter().flat_map(|it| episode(it, all_rules)).collect();
    let mut end = vec![format!("{when}{request_id} {tense} {state}, at version {version}.")];
    end.extend(outlook(missing, could_approve));
    let parts = [summary.clone(), episodes, end].into_iter().filter(|part| !part.is_empty());
    Vec::from_iter(parts).join(&String::new())
}

fn episode(episode: &Episode, all_rules: bool) -> Vec<String> {
    let Episode { position, at, details, rules, state, missing, could_approve, .. } = episode;
    let rule = |RuleTried { name, matched, why, .. }: &RuleTried| {
        format!("The rule {name:?} {}: {why}.", if *matched { "matched" } else { "did not match" })
    };
    let (shown, folded): (Vec<_>, Vec<_>) = rules.iter().partition(|rule| rule.matched || all_rules);
    let says = rules.iter().filter(|rule| rule.matched).filter_map(|rule| rule.says.clone());
    let under = (fold(&folded).into_iter().chain(shown.into_iter().map(rule)).chain(says))
        .chain(details.iter().cloned())
        .chain(state.map(|state| format!("That left it {state}.")))
        .chain(outlook(missing, could_approve));
    let heading = format!("{}  #{position}  {}", text::time(*at), episode.text);
    [heading].into_iter().chain(under.map(|line| format!("    {line}"))).collect()
}

/// One line for the rules that did not match.
fn fold(rules: &[&RuleTried]) -> Option<String> {
    (!rules.is_empty())
        .then(|| format!("{} did not match; --all-rules says why.", text::count(rules.len(), "rule")))
}
