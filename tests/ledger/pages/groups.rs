//! What waits in the inbox besides votes.

use countersign::{Command, Outcome, Proposal};

use super::Site;
use crate::{
    office::{Office, payment},
    program::Served,
    reports::bank::{Bank, booking, controls},
    sign_in::{Browser, Page},
    story::{attempt, edited, failure},
};

/// Fay releases the payments.
async fn site() -> Site {
    let fay = "fay = { kind = \"person\", roles = [\"executor\"] }\npayer =";
    let office = Office::under(&edited(&controls(), "payer =", fay)).await;
    Site { server: Served::office(&office), office }
}

impl Browser {
    /// On a slow machine, the first page may come before the findings are counted.
    async fn counted_inbox(&self) -> Page {
        loop {
            let page = self.get("/").await;
            if !page.words().contains("counted") {
                return page;
            }
        }
    }
}

#[tokio::test]
async fn an_unknown_outcome_waits_for_those_who_may_settle_it() {
    let site = site().await;
    let (office, sent) = (&site.office, site.office.executing().await);
    let unknown = office.payer.fail(&sent, attempt(&sent), Outcome::Unknown, failure()).await.unwrap();

    for (name, is_awaited) in [("ben", true), ("cho", true), ("ana", false), ("eva", false), ("fay", false)] {
        let inbox = site.visitor(name).await.get("/").await.words();
        assert_eq!(inbox.contains("Was it paid?"), is_awaited, "{name}: {inbox}");
    }
    office.ben.reconcile(&unknown, true, "I rang").await.unwrap();
    site.visitor("cho").await.counted_inbox().await.says("Nothing waits for you");
}

#[tokio::test]
async fn what_is_due_waits_for_whoever_releases_it() {
    let site = site().await;
    let (bank, fay) = (Bank(&site.office), site.visitor("fay").await);
    let later: chrono::NaiveDate = "2999-01-01".parse().unwrap();
    for submission in [payment("250"), payment("1000"), payment("300").pay_on(later)] {
        bank.approved(submission).await;
    }
    site.ask([payment("400")]).await;

    let inbox = fay.get("/").await;

    assert!(inbox.says("2 payments due").says("1,250.00 GBP").html.contains(r#"href="/releases""#));
    site.visitor("ben").await.get("/").await.omits("payments due");
}

#[tokio::test]
async fn findings_wait_for_admins_and_are_counted_again_only_when_they_could_have_changed() {
    let site = site().await;
    let (office, bank, ben) = (&site.office, Bank(&site.office), site.visitor("ben").await);
    ben.counted_inbox().await.omits("finding");
    let debit = booking("2027-01-05", "-81.00");
    bank.statement(["2027-01-05"; 2], None, &[(&debit, "A stranger")]).await;

    assert!(ben.counted_inbox().await.says("1 open finding").html.contains(r#"href="/statements""#));
    site.visitor("dev").await.get("/").await.omits("finding");

    // Books that cannot be read show whether a page reads them.
    let rewrite = async |leaf: &str| {
        let [off, on] =
            ["DISABLE", "ENABLE"].map(|it| format!("ALTER TABLE countersign.events {it} TRIGGER USER"));
        office
            .tamper(&format!(
                "{off}; UPDATE countersign.events SET leaf = {leaf} WHERE stream LIKE 'bank:%'; {on}"
            ))
            .await;
    };
    site.ask([payment("300")]).await;
    rewrite("'x' || leaf").await;
    ben.get("/").await.says("1 open finding").omits("counted");
    rewrite("substr(leaf, 2)").await;

    let clearing = Command::propose(Proposal::clear(vec![debit.id()], Vec::new())).reason("a fee");
    office.cho.approve(&office.ben.run(clearing).await.unwrap().request).await.unwrap();
    ben.counted_inbox().await.omits("open finding");
}
