//! A clerk amends a request, and corrects, withdraws and hands over a run.

use countersign::{Amendment, Command, Filter, Request, State};

use super::{Site, path};
use crate::{
    office::{Office, controls, payment},
    program::Served,
    sign_in::{Browser, Page},
    story::{pounds, with_person},
};

const LIST: &str = "Supplier,Account,Invoice,Amount\nACME Ltd,1111,A-1,£300\nBell Ltd,2222,B-1,£400\nCole Ltd,3333,C-1,£500\n";

impl Browser {
    async fn check(&self, name: &str, list: &str, fields: &[(&str, &str)]) -> Page {
        self.upload("/upload", fields, ("file", name, list.as_bytes())).await
    }

    /// Gives the run's name.
    async fn import(&self, list: &str) -> String {
        let answer = self.send_form(&self.check("may.csv", list, &[]).await, "/upload/import", &[]).await;
        answer.location().strip_prefix("/runs/").unwrap().into()
    }
}

impl Site {
    async fn everything(&self) -> Vec<Request> {
        self.office.eva.list(&Filter::default()).await.unwrap().items
    }
}

#[tokio::test]
async fn an_amendment_is_shown_with_the_votes_that_it_voids_and_made_once() {
    let site = Site::open().await;
    let asked =
        site.office.ana.submit(payment("300").reference("line\nbreak").label("a=b", "c")).await.unwrap();
    site.office.ben.approve(&asked).await.unwrap();
    let (ana, ben) = (site.visitor("ana").await, site.visitor("ben").await);
    let (address, size) = (format!("{}/amend", path(&asked)), site.office.log_size().await);
    assert!(ana.get(&path(&asked)).await.html.contains(&address));
    assert!(!ben.get(&path(&asked)).await.html.contains(&address));
    assert_eq!(ben.get(&address).await.status, 403);

    let form = ana.get(&address).await;
    form.says("Amending voids its votes").says("approval of ben");
    let wrong = ana.send_form(&form, &address, &[("amount", "much"), ("account", "9999")]).await;
    assert_eq!((wrong.status, wrong.html.contains(r#"value="9999""#)), (400, true));
    let typed = [("amount", "60,000.00"), ("reference", "linebreak"), ("labels", "a=b=c")];
    let checked = ana.send_form(&form, &address, &typed).await;
    checked.says("Amountwas 300.00 GBP now 60,000.00 GBPIt will then wait for: manager");
    let unchecked = ana.send_form(&checked, &address, &[("amend", "yes"), ("amount", "70000")]).await;
    unchecked.says("nothing is amended yet").says("now 70,000.00 GBP");
    assert_eq!(site.office.log_size().await, size);

    for _click in 0..2 {
        ana.follow(ana.send_form(&checked, &address, &[("amend", "yes")]).await).await.says("You amended it");
    }
    let amended = site.office.request(asked.id).await;
    assert_eq!((amended.state, amended.approvals.len()), (State::Pending, 0));
    assert_eq!((amended.reference, amended.labels), (asked.reference, asked.labels));
    assert_eq!(site.office.log_size().await, size + 1);
}

#[tokio::test]
async fn an_amendment_that_loses_a_race_keeps_what_was_typed_and_undoes_nothing() {
    let site = Site::open().await;
    let asked = &site.ask([payment("300")]).await[0];
    let (ana, address) = (site.visitor("ana").await, format!("{}/amend", path(asked)));
    let checked = ana.send_form(&ana.get(&address).await, &address, &[("account", "9999")]).await;
    site.office.ana.amend(asked, Amendment::new().amount(pounds("350"))).await.unwrap();

    let lost = ana.send_form(&checked, &address, &[("amend", "yes")]).await;

    assert_eq!(lost.says("changed while you were editing").says("Accountnow 9999").status, 409);
    ana.send_form(&lost, &address, &[("amend", "yes")]).await.location();
    let amended = site.office.request(asked.id).await;
    assert_eq!(
        (amended.account.unwrap(), amended.amount.unwrap().to_string()),
        ("9999".into(), "350.00".into())
    );
}

#[tokio::test]
async fn a_correction_does_exactly_what_its_plan_showed() {
    let site = Site::open().await;
    let ana = site.visitor("ana").await;
    let run = ana.import(LIST).await;
    let corrected = LIST.replace("£400", "£450").replace("Cole Ltd,3333,C-1", "Dunn Ltd,4444,D-1");
    let (rows, size) = (site.everything().await, site.office.log_size().await);

    let plan = ana.check("may-2.csv", &corrected, &[("corrects", &run)]).await;
    plan.says("It amends 1 payment, withdraws 1, adds 1 and leaves 1 unchanged").omits("voids");
    plan.says("amountwas 400.00 GBP now 450.00 GBP")
        .says("To be withdrawnCole Ltd")
        .says("To be addedDunn Ltd");
    assert_eq!(site.office.log_size().await, size);

    site.office.ben.approve(&rows[1]).await.unwrap();
    let plan = ana.send_form(&plan, "/upload/import", &[]).await;
    plan.says("Nothing was corrected").says("That voids the votes on 1 payment");
    let page = ana.follow(ana.send_form(&plan, "/upload/import", &[]).await).await;
    page.says("You amended 1 payment, withdrew 1 and added 1").says("may.csvPayment run of");
    ana.follow(ana.send_form(&plan, "/upload/import", &[]).await).await.says("The run matches the list");
    let states = Vec::from_iter(site.everything().await.iter().map(|row| row.state));
    assert_eq!(states, [State::Pending, State::Pending, State::Withdrawn, State::Pending]);
}

#[tokio::test]
async fn a_total_that_was_not_corrected_does_not_bury_the_row_that_was() {
    let site = Site::open().await;
    let (ana, list) = (site.visitor("ana").await, format!("{LIST}Total,,,£1200\n"));
    let run = ana.import(&list).await;

    let plan = ana.check("may.csv", &list.replace("£500", "£550"), &[("corrects", &run)]).await;

    plan.says("Only a new notice about the list amends 2 of them").says("To be amendedCole Ltd");
}

#[tokio::test]
async fn a_correction_that_the_ledger_would_refuse_is_not_offered() {
    let site = Site::open().await;
    let (ana, ben) = (site.visitor("ana").await, site.visitor("ben").await);
    let (run, corrected) = (ana.import(LIST).await, LIST.replace("£300", "£350"));

    ben.check("may.csv", &corrected, &[("corrects", &run)])
        .await
        .says("with another clerk")
        .omits("Correct the run");

    let approved = site.office.ben.approve(&site.everything().await[0]).await.unwrap();
    site.office.payer.run(Command::claim(&approved, Default::default())).await.unwrap();
    let plan = ana.check("may.csv", &corrected, &[("corrects", &run)]).await;
    plan.says("1 payment that cannot be called back").says("Released").omits("Correct the run");
}

#[tokio::test]
async fn the_preview_says_what_is_new_and_where_the_rest_is() {
    let site = Site::open().await;
    let ana = site.visitor("ana").await;
    let (run, size) = (ana.import(LIST).await, site.office.log_size().await);

    let same = ana.check("copy.csv", LIST, &[]).await;
    same.says("This list is in already").says("may.csv, ").says("has 3 of its rows").omits("Import 3");
    let longer = ana
        .check("june.csv", &format!("{}Dunn Ltd,4444,D-1,£600\n", LIST.replace("1111", "9999")), &[])
        .await;
    longer
        .says("Import 1 new payment")
        .says("To be asked for: 600.00 GBP")
        .says("Line 2: account 1111 -> 9999");
    ana.send_form(&longer, "/upload", &[("corrects", &run)])
        .await
        .says("It amends 1 payment, withdraws 0, adds 1");
    site.visitor("dev")
        .await
        .check("may.csv", LIST, &[])
        .await
        .says("may not see the requests of 3 rows")
        .omits(" has 3");
    assert_eq!(site.office.log_size().await, size);

    site.office.ben.run(Command::reject(&site.everything().await[0])).await.unwrap();
    ana.send_form(&same, "/upload", &[]).await.says("Line 2: Rejected").says("It has no new payment");
    ana.send_form(&same, "/upload", &[("resubmit", "on")]).await.says("Import 1 new payment");
}

#[tokio::test]
async fn a_wrong_option_or_a_refusal_loses_neither_the_file_nor_what_was_typed() {
    let site = Site::open().await;
    let ana = site.visitor("ana").await;
    let asked = ana.check("may.csv", "Supplier,Amount\nACME Ltd,300.00\n", &[]).await;

    let wrong = ana.send_form(&asked, "/upload", &[("currency", "pounds"), ("decimal", "point")]).await;

    assert_eq!((wrong.status, wrong.html.contains(r#"value="pounds""#)), (400, true));
    assert!(wrong.selections().contains(&("decimal".into(), "point".into())));
    let preview = ana.send_form(&wrong, "/upload", &[("currency", "gbp")]).await;
    let refused = ana.send_form(&preview, "/upload/import", &[("save_profile", &"x".repeat(300))]).await;
    assert_eq!(refused.says("That did not go through").says("Import 1 payment").status, 400);

    let fields = refused.inputs();
    let fields = fields
        .iter()
        .map(|(name, value)| (name.as_str(), value.as_str()))
        .filter(|(name, _)| *name != "file");
    let another = ("file", "june.csv", &b"Supplier,Amount\nBell Ltd,400.00\n"[..]);
    let page = ana.upload("/upload/import", &Vec::from_iter(fields), another).await;
    page.says("Nothing was imported").says("400.00 GBP");
    assert_eq!(site.everything().await, []);
}

#[tokio::test]
async fn a_run_goes_by_its_file_and_date_on_every_page() {
    let site = Site::open().await;
    let (ana, ben) = (site.visitor("ana").await, site.visitor("ben").await);
    ana.get("/runs").await.says("No runs yet");
    let run = ana.import(LIST).await;
    let row = &site.everything().await[0];
    let day = chrono::DateTime::<chrono::Utc>::from(row.created_at).format("%-d %b %Y").to_string();

    let of_the_run =
        ["", "/rows", "/withdrawal", "/hand-over", "/invoices"].map(|page| format!("/runs/{run}{page}"));
    let others = [
        "/".into(),
        "/runs".into(),
        path(row),
        format!("/requests?run={run}"),
        format!("/upload?corrects={run}"),
    ];
    for address in of_the_run.iter().chain(&others) {
        // A timeline is the auditor's story, and has the name that an export goes by.
        let reader = if address.ends_with("/invoices") { &ana } else { &ben };
        let words = reader.get(address).await.says("may.csv").says(&day).words();
        assert!(!words.split("Timeline").next().unwrap().contains(&run), "{address}");
    }
    ana.get("/runs").await.says("1,200.00 GBP3 paymentsPending 3");
}

#[tokio::test]
async fn a_clerk_withdraws_some_rows_and_then_all_that_are_still_hers() {
    let site = Site::open().await;
    let rows = site.ask((0..4).map(|_| payment("300").run("may"))).await;
    site.office.cho.submit(payment("900").run("may")).await.unwrap();
    let approved = site.office.ben.approve(&rows[3]).await.unwrap();
    site.office.payer.run(Command::claim(&approved, Default::default())).await.unwrap();
    let (ana, ben) = (site.visitor("ana").await, site.visitor("ben").await);
    assert!(!ben.get("/runs/may").await.html.contains("/withdrawal"));
    ben.get("/runs/may/withdrawal").await.says("Nothing here is yours");
    assert_eq!(ana.get("/runs/may/withdrawal").await.says("Not listed: 1 payment").inputs(), []);

    let asked = ana.post("/runs/may/withdraw", &[("row", &format!("{}.1", rows[0].id))]).await;
    assert_eq!(site.office.state_of(&rows[0]).await, State::Pending);
    let answer = ana
        .send_form(asked.says("Withdraw 1 payment?"), "/runs/may/withdraw", &[("objection", "Twice")])
        .await;
    ana.follow(answer).await.says("You withdrew 1 payment").says("Withdrawn by ana: Twice");

    let all = ana.follow(ana.post("/runs/may/withdrawal/ticks", &[("tick", "usual")]).await).await;
    ana.send_form(&all, "/runs/may/withdraw", &[("objection", "Wrong month")]).await.location();
    let states = Vec::from_iter(site.everything().await.iter().map(|row| row.state));
    assert_eq!(
        states,
        [State::Withdrawn, State::Withdrawn, State::Withdrawn, State::Executing, State::Pending]
    );
}

#[tokio::test]
async fn a_run_is_handed_to_one_of_those_who_may_take_it() {
    let office = Office::under(&with_person(&controls(), "fay", r#"["clerk"]"#)).await;
    let site = Site { server: Served::office(&office), office };
    site.ask((0..2).map(|_| payment("300").run("may"))).await;
    let (ana, fay) = (site.visitor("ana").await, site.visitor("fay").await);
    ana.get("/runs/may").await.says("CorrectAttach invoicesWithdrawHand over");
    ana.get("/runs/may/hand-over").await.says("Choose a colleaguefayWhy");

    let refused = ana.post("/runs/may/hand-over", &[("to", "dev"), ("reason", "On leave")]).await;
    refused.says("dev lacks the role").says("On leave");
    ana.follow(ana.post("/runs/may/hand-over", &[("to", "fay")]).await)
        .await
        .says("You handed 2 payments to fay");
    let again = ana.follow(ana.post("/runs/may/hand-over", &[("to", "fay")]).await).await;

    again.says("The run is with fay").says("by ana, and handed to fay").omits("Withdraw").omits("Hand over");
    fay.get("/runs/may").await.says("CorrectAttach invoicesWithdrawHand over");
    let back = fay.follow(fay.post("/runs/may/hand-over", &[("to", "ana")]).await).await;
    back.says("You handed 2 payments to ana").says("No runs yet");
}

#[tokio::test]
async fn a_change_of_time_zone_during_an_amendment_does_not_move_the_deadline() {
    let site = Site::open().await;
    let ana = site.visitor("ana").await;
    let deadline: countersign::Timestamp = "2999-01-31T08:00:00Z".parse().unwrap();
    let asked = site.office.ana.submit(payment("300").expires_at(deadline)).await.unwrap();
    let address = format!("{}/amend", path(&asked));
    let form = ana.get(&address).await;
    ana.post("/time-zone", &[("zone", "Asia/Tokyo")]).await.location();

    let checked =
        ana.send_form(&form, &address, &[("amount", "400"), ("expires_at", "2999-01-31T08:00")]).await;
    ana.follow(ana.send_form(&checked, &address, &[("amend", "yes")]).await).await.says("You amended it");

    assert_eq!(site.office.request(asked.id).await.expires_at, Some(deadline));
}
