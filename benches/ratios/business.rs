//! A company's history: each day a run of payments is approved, released, booked by the bank and settled.

use chrono::{DateTime, NaiveDate, Utc};
use countersign::{Booking, Clock, Command, Coverage, Database, Decimal, ReleaseId, ReleaseOrder, Setup};
use serde_json::{Value, json};

use crate::{
    Result,
    lifecycle::PAYEES,
    office::{self, BY_A_MANAGER, Office},
};

pub const PAYMENTS_A_DAY: usize = 1000;
/// This often, a run stays pending for good.
const PENDING_ONE_IN: usize = 10;
const ACCOUNT: &str = r#"
[accounts.main]
currency = "GBP"
holder   = "Example Ltd"
account  = "11-22-33 44556677"
"#;

pub struct Business {
    pub office: Office,
    pub clock: Clock,
    pub days: usize,
    pub balance: Decimal,
}

pub fn controls() -> String {
    office::controls(BY_A_MANAGER) + ACCOUNT
}

impl Business {
    /// PostgreSQL vacuums its tables, and never analyses them.
    pub async fn of(cluster: &Database, name: &'static str, events: usize) -> Result<Self> {
        let clock = Clock::at("2020-01-01T12:00:00Z".parse()?);
        let office =
            Office::set_up(cluster, name, Setup::new("main", controls()).clock(clock.clone()), PAYEES)
                .await?;
        let tables = "SELECT tablename::text FROM pg_tables WHERE schemaname = 'countersign'";
        for table in office.sql.query(tables, &[]).await? {
            let (table, never): (&str, _) = (table.try_get(0)?, "autovacuum_analyze_threshold = 2000000000");
            office.sql.batch_execute(&format!("ALTER TABLE countersign.{table} SET ({never})")).await?;
        }
        let mut business = Self { office, clock, days: 0, balance: Decimal::from(1_000_000_000) };
        while business.office.events() < events {
            business.work().await?;
            business.next_day()?;
        }
        business.office.sql.batch_execute("VACUUM").await?;
        business.office.sql.batch_execute("CHECKPOINT").await?;
        Ok(business)
    }

    pub fn today(&self) -> NaiveDate {
        DateTime::<Utc>::from(self.clock.now()).date_naive()
    }

    pub fn next_day(&mut self) -> Result<()> {
        self.clock.advance("1d".parse()?);
        self.days += 1;
        Ok(())
    }

    async fn work(&mut self) -> Result<()> {
        let (office, run) = (&self.office, format!("day-{}", self.days));
        let rows = (0..PAYMENTS_A_DAY).map(|_| Command::submit(office.staff.payments.draw().run(&run)));
        let made = office.run_all(&office.staff.ana, rows.collect()).await?;
        if self.days.is_multiple_of(PENDING_ONE_IN) {
            eprintln!("{run}: {} events", office.events());
            return Ok(());
        }
        office.run_all(&office.staff.ben, made.iter().map(Command::approve).collect()).await?;
        let release = self.release().await?;
        self.book(release).await
    }

    pub async fn release(&self) -> Result<ReleaseId> {
        let released = self.office.staff.payer.release(ReleaseOrder::default()).await?;
        self.office.acknowledge(released.payments + 1);
        Ok(released.made.ok_or("nothing was due")?.release.id)
    }

    /// Posts what loading the day's statement would, which is quicker than comparing one.
    async fn book(&mut self, release: ReleaseId) -> Result<()> {
        let (ben, today) = (&self.office.staff.ben, self.today());
        let payments = ben.release_contents(release).await?.items;
        let (book, opening) = (json!({ "account": "11223344556677", "currency": "GBP" }), self.balance);
        self.balance -= payments.iter().map(|payment| payment.amount).sum::<Decimal>();
        let coverage: Coverage = serde_json::from_value(json!({
            "book": book, "from": today, "to": today, "opening": opening, "closing": self.balance,
            "change": self.balance - opening, "states_its_period": true, "is_whole": true,
            "sha256": format!("{:064x}", self.days),
        }))?;
        let (mut entries, mut matches) = (Vec::new(), Vec::new());
        for (nth, payment) in payments.iter().enumerate() {
            let booking =
                json!({ "book": book, "date": today, "side": "debit", "amount": payment.amount, "nth": nth });
            let booking: Booking = serde_json::from_value(booking)?;
            let entry = json!({ "entry": { "booking": booking, "statement": coverage.id() } });
            entries.push(json!({ "posting": entry, "text": { "text": payment.id.bank_reference() } }));
            let matching =
                json!({ "booking": booking, "attempts": [[payment.id, payment.attempt]], "by": "reference" });
            matches.push(json!({ "posting": { "match": matching } }));
        }
        for posts in [entries, matches, vec![json!({ "posting": { "statement": coverage } })]] {
            self.post(posts).await?;
        }
        // A match is an event of the request's too.
        self.office.acknowledge(payments.len());
        let settlements = payments.iter().map(|payment| Command::reconcile(payment.id, true, "booked"));
        self.office.run_all(ben, settlements.collect()).await.map(drop)
    }

    async fn post(&self, posts: Vec<Value>) -> Result<()> {
        self.office.acknowledge(posts.len());
        for result in self.office.staff.ben.post(serde_json::from_value(posts.into())?).await? {
            result?;
        }
        Ok(())
    }
}
