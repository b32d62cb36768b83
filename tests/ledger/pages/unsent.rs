//! A form that cannot be taken comes back with all that was typed in it.

use countersign::{Filter, Proposal, State};

use super::{Site, path};
use crate::{
    office::{controls, payment},
    sign_in::{Browser, Page, browser::link},
    story::edited,
};

const TYPED: [(&str, &str); 5] = [
    ("payee", "<b>ACME & Sons"),
    ("amount", "1250"),
    ("currency", "GBP"),
    ("reason", "Two\nlines"),
    ("key", "5f0c2f0e-3f0b-4a57-9d0e-1f6f7a1f2b3c"),
];

impl Browser {
    /// Sends the form for a new request, and says where it came from, as a real browser does.
    async fn ask_from(&self, site: &str) -> Page {
        self.send(self.form("/new", &TYPED).header("sec-fetch-site", site)).await
    }

    /// Presses the button of a form that came back, which has its own token.
    async fn resend(&self, page: &Page) -> Page {
        let (inputs, token) = (page.inputs(), page.between(r#"name="csrf" value=""#, "\"").unwrap());
        let fields = inputs.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        let fields = Vec::from_iter(fields.chain([("csrf", token)]));
        let address = page.between(r#"method="post" action=""#, "\"").unwrap();
        self.send(self.form(address, &fields).header("sec-fetch-site", "same-origin")).await
    }
}

impl Site {
    async fn reasons(&self) -> Vec<String> {
        let all = self.office.eva.list(&Filter::default()).await.unwrap().items;
        all.into_iter().filter_map(|request| request.reason).collect()
    }
}

#[tokio::test]
async fn a_form_outlasts_a_database_that_fails_before_or_after_its_sender_is_known() {
    for table in ["sign_ins", "idempotency_keys"] {
        let site = Site::open().await;
        let (ana, sql) = (site.visitor("ana").await, site.office.sql().await);
        sql.batch_execute(&format!("ALTER TABLE countersign.{table} RENAME TO away")).await.unwrap();

        let back = ana.ask_from("same-origin").await;

        assert_eq!(back.says("Send it again").says("<b>ACME & Sons").status, 503, "{table}");
        assert!(!back.html.contains("<b>"));
        sql.batch_execute(&format!("ALTER TABLE countersign.away RENAME TO {table}")).await.unwrap();
        for _click in 0..2 {
            ana.resend(&back).await.location();
        }
        assert_eq!(site.reasons().await, ["Two\nlines"]);
    }
}

#[tokio::test]
async fn a_pasted_key_does_not_come_back() {
    let site = Site::open().await;
    let ana = site.visitor("ana").await;
    ana.cookies.lock().unwrap().clear();

    let form = ana.form("/keys", &[("ssh_key", "b3BlbnNzaC1rZXk")]).header("sec-fetch-site", "same-origin");

    assert!(!ana.send(form).await.says("You are signed out").html.contains("b3BlbnNzaC1rZXk"));
}

#[tokio::test]
async fn a_form_outlasts_its_sign_in_and_only_its_own_sender_can_send_it_again() {
    let site = Site::open().await;
    let (ana, ben) = (site.visitor("ana").await, site.visitor("ben").await);
    ana.cookies.lock().unwrap().clear();
    assert!(ana.ask_from("cross-site").await.location().starts_with("/sign-in"));

    let lapsed = ana.ask_from("same-origin").await;
    assert_eq!(lapsed.says("You are signed out").says("Two\nlines").status, 401);
    assert_eq!(ben.resend(&lapsed).await.omits("Send it").status, 403);

    ana.use_link(&link(&site.server, site.office.token("ana")).await).await.location();
    let again = ana.resend(&lapsed).await;
    assert_eq!(again.says("You are signed in again").status, 403);
    assert_eq!(site.reasons().await, [""; 0], "a token of an earlier session does nothing by itself");

    ana.resend(&again).await.location();
    assert_eq!(site.reasons().await, ["Two\nlines"]);
}

#[tokio::test]
async fn a_form_that_is_refused_for_good_shows_its_text_and_offers_no_second_try() {
    let site = Site::open().await;

    let back = site.visitor("eva").await.ask_from("same-origin").await;

    assert_eq!(back.says("Two\nlines").omits("Send it").status, 403);
}

#[tokio::test]
async fn a_note_outlasts_a_lost_race() {
    let site = Site::open().await;
    let (seen, ben) = (site.office.ana.submit(payment("250")).await.unwrap(), site.visitor("ben").await);
    let page = ben.get(&path(&seen)).await;
    site.office.cho.approve(&seen).await.unwrap();

    let back = ben.send_form(&page, &format!("{}/approve", path(&seen)), &[("reason", "I rang them")]).await;

    assert_eq!(back.says("your click did nothingcho approved it").says("not sentI rang them").status, 409);
}

#[tokio::test]
async fn approving_a_proposal_that_was_overtaken_says_so_and_is_held_against_nobody() {
    let site = Site::open().await;
    let (office, cho) = (&site.office, site.visitor("cho").await);
    let seen = office.ben.propose(Proposal::controls(edited(&controls(), "50000", "90000"))).await.unwrap();
    let page = cho.get(&path(&seen)).await;
    office.change_controls(&edited(&controls(), "50000", "40000")).await;
    office.ledger.sweep().await.unwrap();
    assert_eq!(office.state_of(&seen).await, State::Rejected);

    let answer = cho.send_form(&page, &format!("{}/approve", path(&seen)), &[]).await;

    cho.follow(answer).await.says("changed while you were reading");
    assert_eq!(office.refusals_of(&seen).await, [""; 0]);
}
