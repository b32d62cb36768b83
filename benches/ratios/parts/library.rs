//! The lifecycle through the library, against the mutable row.

use countersign::Database;

use crate::{
    Options, Result, Side,
    figures::{RATE, Series, Sheet, Target::AtLeast},
    load,
    office::Office,
    row,
};

pub async fn run(options: &Options, cluster: &Database) -> Result<Sheet> {
    let office = Office::open(cluster, "library").await?;
    office.sql.batch_execute(row::TABLE).await?;
    let (on_rows, on_the_ledger) = (options.crowds(&[1, 8, 16, 32, 64]), options.crowds(&[1, 64]));
    let series = |side: &str, crowds: &[usize]| {
        Vec::from_iter(crowds.iter().map(|clients| Series::new(format!("{side} at {clients}"), RATE)))
    };
    let (mut rows, mut ledgers) = (series("row", &on_rows), series("ledger", &on_the_ledger));
    for _ in 0..options.rounds {
        if options.runs(Side::Row) {
            for (rates, clients) in rows.iter_mut().zip(&on_rows) {
                let connections = row::connect(office.database.url(), *clients).await?;
                rates.push(load::drive(connections, options.length).await?.rate);
            }
        }
        if options.runs(Side::Ledger) {
            // The crowd goes first, so that it runs soon after the row's crowds.
            for (rates, clients) in ledgers.iter_mut().zip(&on_the_ledger).rev() {
                rates.push(office.lifecycles(*clients, options.length).await?);
            }
        }
    }
    office.close().await?;

    let (mut sheet, crowd) = (Sheet::default(), options.crowd());
    if let (Some(ledger), Some(best), 2..) = (ledgers.last(), Series::best(&rows), crowd) {
        sheet.ratio(&format!("lifecycle, library, {crowd} clients"), ledger, best, Some(AtLeast(2.5)));
    }
    if on_the_ledger[0] == 1 {
        sheet.ratio("lifecycle, library, one client", &ledgers[0], &rows[0], Some(AtLeast(0.75)));
    }
    sheet.list(rows.into_iter().chain(ledgers));
    Ok(sheet)
}
