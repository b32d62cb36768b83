//! A whole payment run through the library alone: a clerk imports a list, the approvers review and approve it, a
//! service writes the bank's file, and the bank's statement settles every payment.

use std::{fmt::Write, fs, path::Path};

use countersign::{
    Database, Filter, Keys, ReleaseOrder, Session, Setup, State,
    client::Client,
    files::statement,
    payments::{
        import::{Import, ImportOptions},
        releases::BankFile,
        runs::{Review, Row, Verb},
        statement::{Reconciliation, StatementOptions},
    },
};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[tokio::main]
async fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (database, keys) = (Database::embedded(&folder).await?, Keys::in_data_dir(&folder));
    database.save_heads_in(&keys);
    let created = database.create_ledger(Setup::new("main", include_str!("controls.toml")), &keys).await?;
    let person = |name| created.ledger.acting_as(name);

    let list = Import::plan("payments.csv", include_bytes!("payments.csv"), ImportOptions::default())?;
    let imported = list.execute(&person("ana")?, |_| {}).await?;
    println!("ana imports {} payments as the run {}", imported.created, imported.run);
    assert_eq!(imported.created, 20);

    // Six are small enough to need nobody. Four are large, and need both managers and then the CFO.
    for (name, expected) in [("ben", 14), ("cho", 4), ("dev", 4)] {
        assert_eq!(approve(&person(name)?, &imported.run).await?, expected);
    }

    let (payer, path) = (person("payer")?, folder.path().join("bank.csv"));
    let mut order = ReleaseOrder::default();
    order.run = Some(imported.run.clone());
    order.columns = Some("amount,currency,bank_reference".parse()?);
    let written = BankFile::plan(&payer, order.clone(), &path).await?.execute(&payer).await?;
    println!("payer writes {} payments into the bank's file", written.payments);
    assert_eq!((written.payments, &written.totals), (20, &imported.totals));

    let again = payer.release(order).await?;
    println!("a second release finds {} payments", again.payments);
    assert!(again.made.is_none());

    let admin = person("cho")?;
    let statement = statement::read(the_bank_pays(&path)?.as_bytes(), &statement::Options::default())?;
    let mut options = StatementOptions::default();
    options.exclusions.push("account fee".parse()?);
    let mut compared = Reconciliation::plan(&admin, &statement, options).await?;
    compared.record(&admin, |_| {}).await?;
    let settled = compared.settle(&admin, |_| {}).await?.settled;
    println!("cho's statement has {} findings, and settles {} payments", compared.findings(), settled.len());
    assert_eq!((compared.findings(), settled.len()), (0, 20));

    let mut states = Vec::new();
    admin.list_pages(&Filter::default()).for_each(|request| states.push(request.state)).await?;
    assert_eq!(states, [State::Done; 20]);
    created.ledger.export(&keys, folder.path().join("evidence")).await?;
    assert!(countersign::verify(folder.path().join("evidence"), &created.verifier_key, None).ok);
    println!("all are done, and the evidence verifies");

    database.close().await;
    Ok(())
}

/// Approves the rows that do not stand out, and returns how many. The others are for a person to look at.
async fn approve(approver: &Session, run: &str) -> Result<usize> {
    let review = Review::of(approver, run, Verb::Approve).await?;
    for row in review.rows.iter().filter(|row| !row.is_ordinary()) {
        println!("{} stands out: {:?}", row.request.id, row.stands_out);
    }
    let decided = review.choose(Row::is_ordinary).execute(approver, |_| {}).await?;
    println!("{} reviews {} payments, and approves {}", approver.name(), review.rows.len(), decided.accepted);
    Ok(decided.accepted)
}

/// Plays the bank: it debits each row of the file today, charges a fee, and returns its statement.
fn the_bank_pays(file: &Path) -> Result<String> {
    let today = chrono::Utc::now().date_naive();
    let mut statement = format!("Date,Amount,Currency,Description\n{today},-12.00,GBP,Account fee\n");
    for row in fs::read_to_string(file)?.lines().skip(1) {
        writeln!(statement, "{today},-{row}")?;
    }
    Ok(statement)
}
