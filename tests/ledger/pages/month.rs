//! Payees, releases and statements: a finance team's month.

use countersign::{Command, Money, PayeeChange, Proposal, Request, State, Submission};

use super::{Site, path};
use crate::{
    office::{Office, PEOPLE, RULES},
    program::Served,
    reports::bank::{ACCOUNT, Bank, invoice},
    sign_in::{Browser, Page},
};

const DUE: &str = "/releases/due/main";
const UPLOAD: &str = "/statements/upload";
const RECORD: &str = "/statements/upload/record";

/// The executor is a person here, and so can sign in.
async fn site_where(payer: &str) -> Site {
    let people = PEOPLE.replace(
        r#"kind = "service", roles = ["executor"]"#,
        &format!(r#"kind = "person", roles = [{payer}]"#),
    );
    let office = Office::under(&format!("{people}{RULES}{ACCOUNT}")).await;
    Site { server: Served::office(&office), office }
}

async fn site() -> Site {
    site_where(r#""executor""#).await
}

impl Browser {
    async fn send_file(&self, address: &str, text: &str) -> Page {
        self.upload(address, &[], ("file", "file.txt", text.as_bytes())).await
    }
}

/// One of today, from a balance of 1,000.00. Each debit is an amount and the bank's text.
fn statement(debits: &[(u32, &str)]) -> String {
    let day = chrono::Utc::now().format("%y%m%d");
    let entries = debits.iter().map(|(amount, text)| format!(":61:{day}D{amount},NTRFNONREF\n:86:{text}\n"));
    let closing = 1000 - debits.iter().map(|(amount, _)| amount).sum::<u32>();
    format!(
        ":20:1\n:25:11223344556677\n:60F:C{day}GBP1000,\n{}:62F:C{day}GBP{closing},\n-\n",
        String::from_iter(entries)
    )
}

fn rejection(release: impl std::fmt::Display) -> String {
    format!(
        "<Document><CstmrPmtStsRpt><OrgnlGrpInfAndSts><OrgnlMsgId>{release}</OrgnlMsgId><GrpSts>RJCT</GrpSts>\
         <StsRsnInf><Rsn><Cd>AM04</Cd></Rsn></StsRsnInf></OrgnlGrpInfAndSts></CstmrPmtStsRpt></Document>"
    )
}

async fn state(site: &Site, request: &Request) -> State {
    site.office.request(request.id).await.state
}

/// The address of the first open finding.
async fn first_finding(browser: &Browser) -> String {
    let list = browser.get("/statements/findings").await;
    format!("/statements/findings/{}", list.between("href=\"/statements/findings/", "\"").unwrap())
}

#[tokio::test]
async fn a_payee_is_added_once_found_and_shown_with_its_payments_in_any_spelling() {
    let site = site().await;
    let (ana, ben) = (site.visitor("ana").await, site.visitor("ben").await);
    ana.get("/payees").await.says("The register is empty");

    let form = ana.get("/payees/new").await;
    let typed =
        [("name", "<b>Acme</b> Ltd"), ("accounts", "30-00-00 22220000\n\n"), ("aliases", "Roadrunner")];
    let (first, second) = (
        ana.send_form(&form, "/payees/new", &typed).await,
        ana.send_form(&form, "/payees/new", &typed).await,
    );
    assert_eq!(first.location(), second.location());
    ana.get("/payees").await.says("These changes wait for approval<b>Acme</b> Ltd");
    let request = first.location().split('?').next().unwrap();
    ben.send_form(&ben.get(request).await, &format!("{request}/approve"), &[]).await.location();

    site.ask([invoice("11").payee("ROADRUNNER LIMITED"), invoice("22").payee("Roadrunner Holdings")]).await;
    ana.get("/payees?q=300000+road").await.says("1 payee found");
    ana.get("/payees?q=coyote").await.says("Nothing matches");
    let page = ana.get("/payees/show?name=roadrunner").await;
    page.says("Approved byben").says("11.00 GBP").omits("22.00 GBP");
    assert!(!page.html.contains("<b>Acme"));

    let again = ana
        .send_form(
            &ana.get("/payees/new").await,
            "/payees/new",
            &[("name", "Roadrunner"), ("accounts", "666")],
        )
        .await;
    again.says("already; open that payee").says("666");
}

#[tokio::test]
async fn a_change_that_was_typed_over_an_older_version_undoes_nothing() {
    let site = site().await;
    site.office.register(PayeeChange::new("Acme").accounts(["1111"])).await;
    let ana = site.visitor("ana").await;
    let form = ana.get("/payees/change?name=acme").await;
    ana.send_form(&form, "/payees/change", &[("accounts", "1111")]).await.says("nothing would change");
    site.office.register(PayeeChange::new("Acme").accounts(["2222"])).await;
    let size = site.office.log_size().await;

    let typed = [("accounts", "1111"), ("address", "1 Mill Lane")];
    let stale = ana.send_form(&form, "/payees/change", &typed).await;

    stale.says("changed while you were typing").says("Accounts2222").says("1 Mill Lane");
    assert_eq!(site.office.log_size().await, size);
    ana.follow(ana.send_form(&stale, "/payees/change", &typed).await).await.says("Accounts22221111");
}

#[tokio::test]
async fn an_admins_block_holds_at_once_and_lifting_it_takes_a_second_person() {
    let site = site().await;
    site.office.register(PayeeChange::new("Acme").aliases(["Roadrunner"])).await;
    let (ana, ben) = (site.visitor("ana").await, site.visitor("ben").await);
    let (address, why) = ("/payees/block", ("reason", "fraud"));
    ana.get("/payees/block?name=Acme").await.says("It can still be paid until this is approved");

    let asked = ben.send_form(&ben.get(address).await, address, &[("name", "roadrunner"), why]).await;
    asked.says(r#"it is a name of "Acme""#).says("fraud");
    ben.follow(ben.send_form(&asked, address, &[why]).await).await.says("This payee is blocked");

    ben.send_form(&ben.get("/payees/block?name=Acme").await, address, &[why]).await.location();
    ben.get("/payees/show?name=Acme")
        .await
        .says("This payee is blocked")
        .says("Waiting for approvalAn end to the block");
}

#[tokio::test]
async fn a_supplier_list_is_asked_about_previewed_and_proposed_once() {
    let site = site().await;
    let (ana, size) = (site.visitor("ana").await, site.office.log_size().await);
    let (address, propose) = ("/payees/import", "/payees/import/propose");

    let asked = ana
        .send_file(
            address,
            "Wer,Sort code,Account number\nAcme Ltd,00-00-01,10000101\nFern Ltd,00-00-02,10000202\n",
        )
        .await;
    asked.says("One thing must be settled first").omits("--map");
    let preview = ana.send_form(&asked, address, &[("name_column", "1")]).await;
    preview.says("2 payees in the list").says("Ask for 2 changes");
    ana.send_form(&preview, propose, &[("account_column", "-"), ("bank_code_column", "-")])
        .await
        .says("your click did nothing");
    assert_eq!(site.office.log_size().await, size);

    ana.send_form(&preview, propose, &[]).await.says("2 requests made");
    ana.send_form(&preview, propose, &[]).await.says("There is nothing new to ask for");
    assert_eq!(site.office.log_size().await, size + 2);
}

#[tokio::test]
async fn a_ledger_with_no_account_is_told_what_to_do() {
    let site = Site::open().await;
    site.visitor("ben")
        .await
        .get("/releases")
        .await
        .says("The controls name no bank account yet")
        .says("Edit the controls");
}

#[tokio::test]
async fn the_file_holds_what_the_page_showed_and_is_made_once() {
    let site = site().await;
    let (bank, payer) = (Bank(&site.office), site.visitor("payer").await);
    let first = bank.approved(invoice("100")).await;
    let unfit = bank.approved(invoice("5").payee("Formula").account("=1+1")).await;
    let euros = site
        .office
        .ana
        .submit(Submission::new("spend_money").amount(Money::parse("7", "EUR").unwrap()).payee("Euro"))
        .await
        .unwrap();
    for voter in [&site.office.ben, &site.office.cho, &site.office.dev] {
        voter.approve(euros.id).await.unwrap();
    }
    payer
        .get("/releases")
        .await
        .says("100.00 GBP1 payment due")
        .says("1 cannot go in a file")
        .says("No account pays in EUR");
    site.visitor("eva").await.get(DUE).await.says("does not let you claim it").omits("Make the file");
    let seen = payer.get(DUE).await;
    seen.says("Left out: 1 payment");

    let unseen = bank.approved(invoice("20")).await;
    let again = payer.send_form(&seen, DUE, &[]).await;
    again.says("Your click made no file").says("120.00 GBP");
    assert_eq!(state(&site, &first).await, State::Approved);

    let click = || payer.send_form(&again, DUE, &[]);
    let (one, two) = tokio::join!(click(), click());
    assert_eq!(one.location(), two.location());
    let later = bank.approved(invoice("3")).await;
    assert_eq!(click().await.location(), one.location());
    assert_eq!(site.office.payer.releases(None, None).await.unwrap().items.len(), 1);

    let release = payer.get(one.location()).await;
    release.says("2 unconfirmed");
    let file = payer.send_form(&release, &format!("{}/download", one.location()), &[]).await;
    assert!(file.headers["content-disposition"].to_str().unwrap().ends_with(".csv\""));
    assert_eq!(
        [&first, &unseen, &unfit, &later].map(|it| file.html.contains(&it.bank_reference)),
        [true, true, false, false]
    );
    let eva = site.visitor("eva").await;
    eva.get(one.location()).await.omits("Download").omits("Give up");
    eva.get("/audit/exceptions").await.omits("given out again");
    payer.send_form(&release, &format!("{}/download", one.location()), &[]).await;
    eva.get("/audit/exceptions").await.says("given out again");
}

#[tokio::test]
async fn the_banks_answer_is_shown_first_and_a_stale_page_gives_no_file() {
    let site = site().await;
    let (bank, payer) = (Bank(&site.office), site.visitor("payer").await);
    let request = bank.approved(invoice("100")).await;
    let id = bank.release().await.id;
    let release = payer.get(&format!("/releases/{id}")).await;
    payer.send_file("/releases/answer", "hello").await.says("neither a pain.002");

    let preview = payer.send_file("/releases/answer", &rejection(id)).await;
    preview.says("There is not enough money").says("Record 1 outcome");
    assert_eq!(state(&site, &request).await, State::Executing);
    payer.send_form(&preview, "/releases/answer/record", &[]).await.says("1 outcome recorded");
    assert_eq!(state(&site, &request).await, State::Retryable);
    payer.send_form(&preview, "/releases/answer/record", &[]).await.says("There is nothing new to record");

    let stale = payer.send_form(&release, &format!("/releases/{id}/download"), &[]).await;
    stale.says("since you opened this page").says("Do not send it to the bank");
    payer.get("/releases").await.says("1 rejected or given up");
    payer.get(DUE).await.says("Released before");
}

#[tokio::test]
async fn a_release_that_never_arrived_is_given_up_with_a_reason() {
    let site = site().await;
    let (bank, payer) = (Bank(&site.office), site.visitor("payer").await);
    let request = bank.approved(invoice("100")).await;
    let address = format!("/releases/{}", bank.release().await.id);
    let (page, cancel) = (payer.get(&address).await, format!("{address}/cancel"));

    payer.send_form(&page, &cancel, &[]).await.says("say how you know");
    payer.send_form(&page, &cancel, &[("reason", "the bank says so")]).await.location();

    assert_eq!(state(&site, &request).await, State::Retryable);
}

#[tokio::test]
async fn a_statement_is_compared_then_recorded_and_settled_and_its_days_tie_out() {
    let site = site().await;
    let request = Bank(&site.office).released("100").await;
    let (ben, eva) = (site.visitor("ben").await, site.visitor("eva").await);
    let (file, size) =
        (statement(&[(100, &request.bank_reference), (12, "ACCOUNT FEE")]), site.office.log_size().await);
    assert_eq!(site.visitor("ana").await.send_file(UPLOAD, &file).await.status, 403);
    let compared = eva.send_file(UPLOAD, &file).await;
    compared.says("Paid without approval: 1, for 12.00 GBP").says("Only an admin can record it");
    compared.says("Opens at1,000.00 GBP").says("To be marked as paid: 1ACME Ltd");
    assert_eq!(eva.send_form(&compared, RECORD, &[]).await.status, 403);

    let (preview, fees) = (ben.send_file(UPLOAD, &file).await, [("exclude", "fee")]);
    let asked = ben.send_form(&preview, UPLOAD, &[("exclude", "f")]).await;
    asked.says("give at least two letters");
    let preview = ben.send_form(&preview, RECORD, &fees).await;
    preview
        .says("your click did nothing")
        .says("Every debit is accounted for")
        .says("Record, and mark 1 as paid");
    assert_eq!(site.office.log_size().await, size);

    ben.send_form(&preview, RECORD, &fees).await.says("Payments marked as paid: 1");
    let size = site.office.log_size().await;
    ben.send_form(&preview, RECORD, &fees).await.says("It is on record already");
    assert_eq!((state(&site, &request).await, site.office.log_size().await), (State::Done, size));
    eva.get("/statements").await.says("Closes at 888.00 GBPThese days tie out");
    site.office.assert_sound().await;
}

#[tokio::test]
async fn each_question_of_the_reader_is_answered_without_choosing_the_file_again() {
    let site = site().await;
    let ben = site.visitor("ben").await;

    for (file, field, answer) in [
        ("Date,Amount,Description\n2027-01-28,-5.00,Fee\n", "currency", "gbp"),
        ("Date,Amount,Currency,Description\n2027-01-28,5.00,GBP,Fern\n", "debits", "positive"),
        ("Date,Amount,Currency,Description\n01/02/2027,-5.00,GBP,Fee\n", "dates", "dmy"),
        (&statement(&[(5, "FEE")]).replace("11223344556677", "99887766554433"), "account", "main"),
    ] {
        let asked = ben.send_file(UPLOAD, file).await;
        asked.says("One thing must be settled first").omits("pass --");
        assert!(
            asked.between("class=\"card\"", "<details").unwrap().contains(&format!("name=\"{field}\"")),
            "{field}"
        );
        ben.send_form(&asked, UPLOAD, &[(field, answer)]).await.says("Money out5.00 GBP");
    }
    assert_eq!(ben.upload(UPLOAD, &[], ("file", "big.csv", &vec![b'a'; (16 << 20) + 1])).await.status, 413);
}

#[tokio::test]
async fn each_month_has_its_own_verdict_and_an_exclusion_shows_the_earlier_debits_that_it_covers() {
    let site = site().await;
    let ben = site.visitor("ben").await;
    let month = |first: &str, last: &str, opening: u32, text: &str| {
        format!(
            ":20:1\n:25:11223344556677\n:60F:C{first}GBP{opening},\n:61:{first}D10,NTRFNONREF\n:86:{text}\n:62F:C{last}GBP{},\n-\n",
            opening - 10
        )
    };
    let (may, june) = (month("260501", "260531", 100, "OLD FEE"), month("260601", "260630", 90, "PAYROLL"));
    ben.send_form(&ben.send_file(UPLOAD, &may).await, RECORD, &[]).await.says("Work through the findings");

    let preview = ben.send_file(UPLOAD, &june).await;
    ben.send_form(&preview, UPLOAD, &[("exclude", "fee")])
        .await
        .says("Excluded now, from earlier statements: 1, for 10.00 GBPOLD FEE");
    let payroll = [("exclude", "payroll")];
    ben.send_form(&ben.send_form(&preview, UPLOAD, &payroll).await, RECORD, &payroll)
        .await
        .says("is recorded");

    ben.get("/statements")
        .await
        .says("June 2026Closes at 80.00 GBPTies out")
        .says("May 2026Closes at 90.00 GBPit has 1 open findingDoes not tie out");
}

#[tokio::test]
async fn an_admin_is_not_offered_to_settle_what_they_released() {
    let site = site_where(r#""executor", "admin""#).await;
    let request = Bank(&site.office).released("100").await;
    let (payer, ben) = (site.visitor("payer").await, site.visitor("ben").await);
    let file = statement(&[(100, &request.bank_reference)]);

    let preview = payer.send_file(UPLOAD, &file).await;
    preview.says("You cannot mark 1 payment as paid").says("Record it");
    payer.send_form(&preview, RECORD, &[]).await.says("Payments marked as paid: 0");
    assert!(site.office.eva.history(request.id).await.unwrap().refusals.is_empty());

    ben.send_form(&ben.send_file(UPLOAD, &file).await, RECORD, &[]).await.says("Payments marked as paid: 1");
}

#[tokio::test]
async fn a_finding_offers_its_likely_matches_and_is_proposed_once() {
    let site = site().await;
    let bank = Bank(&site.office);
    let meant = bank.approved(invoice("200").payee("Quillon Freight Ltd")).await;
    bank.approved(invoice("50").payee("Stranger Ltd")).await;
    bank.release().await;
    let (ben, cho, eva) = (site.visitor("ben").await, site.visitor("cho").await, site.visitor("eva").await);
    ben.send_form(&ben.send_file(UPLOAD, &statement(&[(203, "QUILLON FRT")])).await, RECORD, &[]).await.ok();
    let address = first_finding(&ben).await;
    let listed =
        || site.server.shell(site.office.token("eva")).json(&["findings", "list"])["items"][0].clone();
    assert_eq!(listed()["likely_matches"][0]["id"], meant.id.to_string());

    let (page, chos, to_match) =
        (ben.get(&address).await, cho.get(&address).await, format!("{address}/match"));
    page.says("Quillon Freight Ltd").says("Similar nameNearly the amount").omits("Stranger");
    eva.get(&address).await.says("It may be forQuillon").omits("Ask to");
    assert_eq!(eva.send_form(&page, &format!("{address}/clear"), &[("reason", "no")]).await.status, 403);
    let note = ("note", "the bank took a fee");
    ben.send_form(&page, &to_match, &[("others", "nonsense"), note])
        .await
        .says("Nothing was proposed")
        .says(note.1);

    let proposed =
        ben.follow(ben.send_form(&page, &to_match, &[("request", &meant.id.to_string()), note]).await).await;
    proposed.says("waits for a second admin").says("It would be matched withQuillon").omits("Ask to");
    let size = site.office.log_size().await;
    let second = cho.send_form(&chos, &format!("{address}/clear"), &[("reason", "fine")]).await;
    second.says("ben has already asked to end it").says(note.1).says("which was not sentfine");
    assert_eq!(site.office.log_size().await, size);

    let proposal = site.office.request(listed()["proposal"].as_str().unwrap().parse().unwrap()).await;
    cho.get(&path(&proposal)).await.says("more than they come to");
    cho.send_form(&cho.get(&path(&proposal)).await, &format!("{}/approve", path(&proposal)), &[])
        .await
        .location();
    assert_eq!(state(&site, &meant).await, State::Done);
    ben.get(&address).await.says("This finding is not open");
    ben.get("/statements").await.says("These days tie out");
}

#[tokio::test]
async fn a_likely_match_says_that_the_money_went_elsewhere_and_a_clearing_can_be_asked_again() {
    let site = site().await;
    let request = Bank(&site.office).released("100").await;
    let (ben, day) = (site.visitor("ben").await, chrono::Utc::now().date_naive());
    let file = format!(
        "Date,Amount,Currency,Payee,Payee account,Description\n{day},-100.00,GBP,ACME Ltd,66-66-66 66666666,{}\n",
        request.bank_reference
    );
    let columns = [("account_column", "5")];
    let preview = ben.send_form(&ben.send_file(UPLOAD, &file).await, UPLOAD, &columns).await;
    ben.send_form(&preview, RECORD, &[]).await.says("is recorded");
    let address = first_finding(&ben).await;
    ben.get(&address).await.says("The bank names another account");

    let clear = Proposal::clear(vec![address.rsplit('/').next().unwrap().parse().unwrap()], Vec::new());
    let first = site.office.ben.run(Command::propose(clear).reason("first")).await.unwrap().request;
    ben.get("/statements/findings").await.says("Waiting for approval");
    site.office.cho.reject(&first).await.unwrap();
    let asked =
        ben.send_form(&ben.get(&address).await, &format!("{address}/clear"), &[("reason", "second")]).await;
    ben.follow(asked).await.says("Clear findings, by ben").says("second");
}
