//! Clients that race on one request, and lifecycles that share one running total, against those that share nothing.

use countersign::{Database, Request};
use tokio::task::JoinSet;

use crate::{
    Options, Result,
    figures::{RATE, Series, Sheet, Target::AtLeast},
    lifecycle::Staff,
    load::{Client, Tally},
    office::{BY_A_MANAGER, Office},
};

/// How many requests are made at a time to be raced on.
const STOCK: usize = 100;

pub async fn run(options: &Options, cluster: &Database) -> Result<Sheet> {
    let (office, crowd) = (Office::open(cluster, "contention").await?, options.crowd());
    let one_payee =
        Office::under(cluster, "one_payee", &format!("window = '30d'\n{BY_A_MANAGER}"), 1).await?;
    let [mut free, mut racing, mut windowed] =
        ["uncontended", "racing", "under a window"].map(|name| Series::new(name, RATE));
    for _ in 0..options.rounds {
        let race = Race { staff: office.staff.clone(), runners: crowd, stock: Vec::new() };
        racing.push(office.drive(vec![race], options.length).await?.rate);
        free.push(office.lifecycles(crowd, options.length).await?);
        windowed.push(one_payee.lifecycles(crowd, options.length).await?);
    }
    office.close().await?;
    one_payee.close().await?;

    let mut sheet = Sheet::default();
    sheet.ratio(&format!("{crowd} clients racing on one request"), &racing, &free, Some(AtLeast(0.5)));
    sheet.ratio(&format!("{crowd} clients, a window on one payee"), &windowed, &free, Some(AtLeast(0.5)));
    sheet.list([free, racing, windowed]);
    Ok(sheet)
}

/// All runners approve one version of one request. When all have their answers, they go on to the next.
struct Race {
    staff: Staff,
    runners: usize,
    stock: Vec<Request>,
}

impl Client for Race {
    async fn work(&mut self, tally: &mut Tally) -> Result<()> {
        let Some(seen) = self.stock.pop() else {
            for result in self.staff.ana.run_all(self.staff.payments.submissions(STOCK)).await? {
                self.stock.push(result?.request);
            }
            tally.commands += STOCK;
            return Ok(());
        };
        let (target, mut votes, mut winners) = ((seen.id, seen.version), JoinSet::new(), 0);
        for _ in 0..self.runners {
            let ben = self.staff.ben.clone();
            votes.spawn(async move { ben.approve(target).await });
        }
        for vote in votes.join_all().await {
            match vote {
                Ok(_) => winners += 1,
                Err(error) if error.is_conflict() => {}
                Err(error) => return Err(error.into()),
            }
        }
        tally.commands += self.runners;
        if winners == 1 { Ok(()) } else { Err(format!("a race had {winners} winners").into()) }
    }
}
