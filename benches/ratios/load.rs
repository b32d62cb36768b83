//! Keeps a crowd of clients busy for a while, and counts their answers.

use std::time::{Duration, Instant};

use tokio::task::JoinSet;

use crate::{Result, figures::quantile};

pub trait Client: Send + 'static {
    /// Does one whole piece of work, such as a lifecycle.
    fn work(&mut self, tally: &mut Tally) -> impl Future<Output = Result<()>> + Send;
}

#[derive(Default)]
pub struct Tally {
    pub commands: usize,
    /// How long each call took, where the client times them.
    pub times_ms: Vec<f64>,
}

pub struct Run {
    /// Those of the warm-up too.
    pub commands: usize,
    /// Commands a second.
    pub rate: f64,
    pub p99_ms: f64,
}

/// A warm-up of a fifth of the length comes first.
pub async fn drive(clients: Vec<impl Client>, length: Duration) -> Result<Run> {
    let (clients, warm_up) = stretch(clients, length / 5).await?;
    let (_, run) = stretch(clients, length).await?;
    Ok(Run { commands: warm_up.commands + run.commands, ..run })
}

async fn stretch<C: Client>(clients: Vec<C>, length: Duration) -> Result<(Vec<C>, Run)> {
    let (started, mut tasks) = (Instant::now(), JoinSet::<Result<(C, Tally)>>::new());
    for mut client in clients {
        tasks.spawn(async move {
            let mut tally = Tally::default();
            while tally.commands == 0 || started.elapsed() < length {
                client.work(&mut tally).await?;
            }
            Ok((client, tally))
        });
    }
    let (clients, tallies): (Vec<C>, Vec<Tally>) =
        tasks.join_all().await.into_iter().collect::<Result<_>>()?;
    let commands: usize = tallies.iter().map(|tally| tally.commands).sum();
    let rate = commands as f64 / started.elapsed().as_secs_f64();
    let times_ms = Vec::from_iter(tallies.into_iter().flat_map(|tally| tally.times_ms));
    Ok((clients, Run { commands, rate, p99_ms: quantile(&times_ms, 0.99) }))
}
