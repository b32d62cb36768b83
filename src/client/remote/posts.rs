//! Sends posts to the books, in as few calls as their size allows.

use serde::Deserialize;

use super::{Remote, to_json, unreadable};
use crate::api::{MAX_BODY_BYTES, Post, Problem};
use crate::client::ClientError;
use crate::domain::{Position, Refusal};

const ENVELOPE: &str = r#"{"posts":[]}"#;

#[derive(Deserialize)]
struct Answer {
    results: Vec<Outcome>,
}

#[derive(Deserialize)]
struct Outcome {
    position: Option<Position>,
    problem: Option<Problem>,
}

/// A call is safe to repeat, since the books take an entry or a match only once.
pub async fn send(client: &Remote, posts: Vec<Post>) -> Result<Vec<Result<Position, Refusal>>, ClientError> {
    let mut lists: Vec<String> = Vec::new();
    for post in &posts {
        let json = to_json(post)?;
        match lists.last_mut().filter(|list| list.len() + json.len() + ENVELOPE.len() < MAX_BODY_BYTES) {
            Some(list) => list.extend([",", &json]),
            None => lists.push(json),
        }
    }
    let mut results = Vec::new();
    for list in lists {
        let answer: Answer =
            client.write(&["books"], format!(r#"{{"posts":[{list}]}}"#), None, true).await?.json()?;
        for Outcome { position, problem } in answer.results {
            let result = position.map(Ok).or(problem.and_then(|problem| problem.refusal()).map(Err));
            results.push(result.ok_or_else(|| unreadable("a post has no result"))?);
        }
    }
    Ok(results)
}
