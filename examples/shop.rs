//! A shop that keeps the ledger in its own database, so that its rows and the ledger's events commit together,
//! or not at all. It asks for a refund, and once a manager agrees, pays it as store credit exactly once.

use countersign::{Claim, Command, Database, Keys, Money, Request, RequestId, Session, Setup, Submission};
use tokio_postgres::{Client, NoTls};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const CONTROLS: &str = r#"
[principals]
shop = { kind = "service", roles = ["executor"] }
ben  = { kind = "person", roles = ["manager", "admin"] }
cho  = { kind = "person", roles = ["manager", "admin"] }

[[rules]]
name      = "refunds"
action    = "refund"
approvals = [{ role = "manager" }]
"#;

const TABLES: &str = "
    CREATE TABLE refunds (order_number text PRIMARY KEY, request_id uuid NOT NULL);
    CREATE TABLE credits (order_number text NOT NULL, amount numeric NOT NULL)";

#[tokio::main]
async fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let database = Database::embedded(&folder).await?;
    let ledger =
        database.create_ledger(Setup::new("main", CONTROLS), &Keys::in_data_dir(&folder)).await?.ledger;
    let (mut client, connection) = tokio_postgres::connect(database.url(), NoTls).await?;
    tokio::spawn(connection);
    client.batch_execute(TABLES).await?;
    let shop = ledger.acting_as("shop")?;

    let request = ask(&shop, &mut client, "1042", Money::parse("49.90", "EUR")?, "ben").await?;
    println!("refund {} is {}", request.id, request.state);

    let refusal = ledger.acting_as("ben")?.approve(&request).await.expect_err("ben clicked the button");
    println!("ben is refused: {refusal}");
    println!("cho approves: it is {}", ledger.acting_as("cho")?.approve(&request).await?.state);

    println!("the shop pays: it is {}", pay(&shop, &mut client, request.id).await?.state);
    let refusal = pay(&shop, &mut client, request.id).await.expect_err("an approval is good once");
    println!("paying again is refused: {refusal}");
    assert_eq!(client.query("SELECT FROM credits", &[]).await?.len(), 1);

    database.close().await;
    Ok(())
}

/// Whoever clicked is the subject, and may not be the one who approves.
async fn ask(
    shop: &Session,
    client: &mut Client,
    order: &str,
    money: Money,
    clicked: &str,
) -> Result<Request> {
    let transaction = client.transaction().await?;
    let refund = Submission::new("refund").amount(money).reference(order).subject(clicked);
    let request = shop.run_in(&transaction, Command::submit(refund)).await?.request;
    transaction
        .execute("INSERT INTO refunds VALUES ($1, $2)", &[&order, &uuid::Uuid::from(request.id)])
        .await?;
    transaction.commit().await?;
    Ok(request)
}

/// The claim, the credit and the report are one transaction, so no crash can come between them.
async fn pay(shop: &Session, client: &mut Client, id: RequestId) -> Result<Request> {
    let transaction = client.transaction().await?;
    let claimed = shop.run_in(&transaction, Command::claim(id, Claim::new())).await?.request;
    transaction
        .execute("INSERT INTO credits VALUES ($1, $2)", &[&claimed.reference, &claimed.amount])
        .await?;
    let attempt = claimed.attempt.as_ref().ok_or("a claim starts an attempt")?;
    let done = shop.run_in(&transaction, Command::complete(&claimed, attempt.id, None)).await?.request;
    transaction.commit().await?;
    Ok(done)
}
