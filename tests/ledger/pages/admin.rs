//! Colleagues, accounts, cover and suspensions, as admins and approvers see to them.

use countersign::{Act, Colleague, Name, Proposal, RequestId, State};
use serde_json::json;
use uuid::Uuid;

use super::Site;
use crate::{
    api::Api,
    notify::receivers::{PUBLIC_URL, Relay, serve},
    office::{Office, controls, until},
    program::Served,
    sign_in::{Browser, Page},
};

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

fn request_in(answer: &Page) -> RequestId {
    answer.location()["/requests/".len()..][..36].parse().unwrap()
}

async fn send(browser: &Browser, path: &str, fields: &[(&str, &str)]) -> Page {
    browser.post(path, &[fields, &[("key", &Uuid::new_v4().to_string())]].concat()).await
}

async fn half_for(admin: &Browser, person: &str) -> String {
    let page = admin.post("/controls/invite", &[("name", person)]).await;
    format!("/join/{}", page.between("/join/", "<").unwrap())
}

/// Opens an invitation, pastes the token that it shows, and presses the button. Also gives that token.
pub async fn accept(browser: &Browser, link: &str, other_half: &str) -> (Page, String) {
    let page = browser.get(link).await;
    let token = page.between(r#"id="token">"#, "<").unwrap().to_owned();
    (browser.send_form(&page, link, &[("token", &token), ("other_half", other_half)]).await, token)
}

pub async fn with_token(server: &Served, token: &str) -> (Browser, Page) {
    let browser = Browser::new(server);
    browser.get("/sign-in").await.ok();
    let answer = browser.post("/sign-in/token", &[("token", token)]).await;
    (browser, answer)
}

#[tokio::test]
async fn a_colleague_is_one_more_line_and_gets_in_with_a_link_from_each_of_two_admins() {
    let before = format!("# ours\n{}", controls().replace("payer =", "# the bank's robot\npayer ="));
    let office = Office::under(&before).await;
    let site = Site { server: Served::office(&office), office };
    let (ben, cho, fay) = (site.visitor("ben").await, site.visitor("cho").await, Browser::new(&site.server));

    let fields = [("name", "Fay Lee"), ("email", "fay@example.com"), ("roles", "manager"), ("deputy", "dev")];
    let id = request_in(&send(&ben, "/controls/colleague", &fields).await);
    assert_eq!(ben.post("/controls/invite", &[("name", "Fay Lee")]).await.status, 400);
    let approved = site.office.cho.approve(id).await.unwrap();

    assert_eq!(approved.reason.as_deref(), Some("Add Fay Lee, as manager."));
    let line =
        r#""Fay Lee" = { kind = "person", roles = ["manager"], email = "fay@example.com", deputy = "dev" }"#;
    assert_eq!(
        site.office.eva.controls().await.unwrap().controls.replacen(&format!("{line}\n"), "", 1),
        before
    );
    cho.get(&format!("/requests/{id}")).await.says("Fay Lee cannot sign in until you invite them");

    let (bens, bens_second) = (half_for(&ben, "Fay Lee").await, half_for(&ben, "Fay Lee").await);
    ben.get("/controls/people").await.says("It takes a second admin too").omits("until you invite");
    for not_enough in ["", &bens, &bens_second, site.office.token("ben"), "nonsense"] {
        assert_eq!(accept(&fay, &bens, not_enough).await.0.status, 400, "{not_enough}");
    }
    let chos = format!("{}{}", site.server.url, half_for(&cho, "Fay Lee").await);
    let (answer, token) = accept(&fay, &bens, &chos).await;

    assert!(fay.follow(answer).await.ok().contains("Fay Lee"));
    assert_eq!(Browser::new(&site.server).get(&bens_second).await.status, 410);
    assert_eq!(with_token(&site.server, &token).await.1.location(), "/");
    site.office.assert_sound().await;
}

#[tokio::test]
async fn the_form_for_a_colleague_never_touches_or_stands_in_for_somebody_who_exists() {
    let site = Site::open().await;
    let (ben, size) = (site.visitor("ben").await, site.office.log_size().await);

    for (name, email, problem) in [
        ("dev", "ben@example.com", "there is a dev already"),
        ("DEV", "", "there is a dev already"),
        ("d\u{435}v", "", "there is a dev already"),
        ("fay", "ANA+two@example.com", "would reach ana"),
        ("x\" = {}\ndev", "", "is not a name"),
        ("fay", "f@x\", roles = [\"admin\"]", "is one bare address"),
    ] {
        let page =
            send(&ben, "/controls/colleague", &[("name", name), ("email", email), ("roles", "cfo")]).await;
        assert_eq!(page.says(problem).status, 400);
        assert!(page.inputs().contains(&("roles".into(), "cfo".into())));
    }
    assert_eq!(send(&site.visitor("eva").await, "/controls/colleague", &[("name", "fay")]).await.status, 403);
    assert_eq!(site.office.log_size().await, size);
}

#[tokio::test]
async fn a_colleague_is_added_however_the_controls_are_laid_out() {
    let admin = "kind = 'person', roles = ['admin']";
    for layout in [
        format!("principals = {{ ben = {{ {admin} }}, cho = {{ {admin} }} }} # kept\n"),
        format!("principals.ben = {{ {admin} }} # kept\nprincipals.cho = {{ {admin} }}"),
        format!("[principals.ben] # kept\n{0}\n[principals.cho]\n{0}\n", admin.replace(", ", "\n")),
        format!("[principals]\r\nben = {{ {admin} }} # kept\r\ncho = {{ {admin} }}\r\n"),
    ] {
        let office = Office::under(&layout).await;
        let proposal = office.ben.controls().await.unwrap().with_colleague(&Colleague::new(name("fay"), []));
        office.cho.approve(&office.ben.propose(proposal.unwrap()).await.unwrap()).await.unwrap();

        assert!(office.ben.controls().await.unwrap().controls.contains("# kept"), "{layout}");
        assert_eq!(office.person("fay").identity().await.unwrap().name, "fay");
    }
}

#[tokio::test]
async fn with_a_relay_a_colleague_is_invited_by_a_mail_that_holds_no_secret() {
    let (office, relay) = (Office::open().await, Relay::start().await);
    let server = serve(&office, &relay.settings()).await;
    let fay = json!({ "name": "fay", "email": "fay@example.com", "roles": ["clerk"] });
    let asked = Api::new(&server, office.token("ben")).post("/v1/colleagues", fay).await.ok();
    office.cho.approve(asked["id"].as_str().unwrap().parse::<RequestId>().unwrap()).await.unwrap();

    let mut mail = Vec::new();
    until("fay is invited", async || {
        mail.extend(relay.take());
        !mail.is_empty()
    })
    .await;

    assert_eq!((mail[0].to.as_str(), mail[0].subject.as_str()), ("fay", "You are invited to Countersign"));
    assert!(mail[0].body.contains(&format!("{PUBLIC_URL}/sign-in\n")), "{mail:#?}");
}

#[tokio::test]
async fn the_command_line_adds_invites_and_joins_and_a_lost_token_ends() {
    let Site { office, server } = &Site::open().await;
    let [ben, cho] = ["ben", "cho"].map(|admin| server.shell(office.token(admin)));

    assert_eq!(ben.json(&["colleague", "add", "fay", "--role", "clerk"])["state"], "pending");
    let [one, two] = [&ben, &cho].map(|admin| admin.json(&["colleague", "invite", "dev"])["url"].take());
    let (one, two) = (one.as_str().unwrap(), two.as_str().unwrap());
    assert_eq!(ben.refused(&["colleague", "join", one])["code"], "forbidden");
    let joined = server.shell("").json(&["colleague", "join", one, two]);

    assert_eq!(server.shell(joined["token"].as_str().unwrap()).json(&["whoami"])["name"], "dev");
    assert_eq!(with_token(server, office.token("dev")).await.1.says("That token does not work").status, 403);
    assert_eq!(with_token(server, office.token("payer")).await.1.status, 403);
    assert!(ben.run(&["suspend", "cho"]).exits(0).stderr.contains("countersign recover"));
    office.assert_sound().await;
}

#[tokio::test]
async fn an_account_is_added_and_changed_in_a_form() {
    let site = Site::open().await;
    let (ben, path) = (site.visitor("ben").await, "/controls/account");
    let fields = |account| {
        [("name", "euro"), ("currency", "eur"), ("holder", "Us"), ("format", "csv"), ("account", account)]
    };

    send(&ben, path, &fields("DE89370400440532013001")).await.says("mistyped digit");
    site.office
        .cho
        .approve(request_in(&send(&ben, path, &fields("DE89370400440532013000")).await))
        .await
        .unwrap();
    send(&ben, path, &fields("GB29NWBK60161331926819")).await.says("another account has this name");
    let form = ben.get("/controls/account?name=euro").await;
    let asked = ben.send_form(&form, path, &[("holder", "Us GmbH")]).await;
    site.office.cho.approve(request_in(&asked)).await.unwrap();

    let account = site.office.ben.accounts().await.unwrap().remove("euro").unwrap();
    assert_eq!((account.holder.as_str(), account.account.as_str()), ("Us GmbH", "DE89370400440532013000"));
    ben.send_form(&form, path, &[("key", &Uuid::new_v4().to_string())])
        .await
        .says("changed while you were editing");
}

#[tokio::test]
async fn a_person_sets_their_own_cover_in_their_own_days_and_ends_it() {
    let office = Office::under(&controls().replace(r#"["cfo"]"#, r#"["cfo"], deputy = "ben""#)).await;
    let site = Site { server: Served::office(&office), office };
    let dev = site.visitor("dev").await;
    let days = |until| [("from", "2099-08-02"), ("until", until), ("zone", "Europe/Berlin")];

    let backwards = send(&dev, "/cover", &days("2099-08-01")).await;
    assert!(backwards.says("before the first").inputs().contains(&("from".into(), "2099-08-02".into())));
    dev.follow(send(&dev, "/cover", &days("2099-08-09")).await).await.says("ben stands in for you");

    let cover = site.office.dev.delegations().await.unwrap().remove(0);
    assert_eq!(
        [cover.from, cover.until],
        ["2099-08-01T22:00:00Z", "2099-08-09T22:00:00Z"].map(|it| it.parse().unwrap())
    );
    site.visitor("ben").await.get("/cover").await.says("You stand in for dev").says("You have no deputy");
    assert_eq!(send(&site.visitor("ana").await, "/cover", &[("end", "dev")]).await.status, 400);
    dev.follow(send(&dev, "/cover", &[("end", "dev")]).await).await.omits("stands in for you");
}

#[tokio::test]
async fn suspending_oneself_or_the_only_other_admin_comes_with_a_warning_and_the_way_out() {
    let site = Site::open().await;
    let ben = site.visitor("ben").await;
    let suspend = |target| [("measure", "suspend"), ("target", target), ("reason", "a lost laptop")];

    for (target, warning) in [("ben", "cannot sign in or undo this"), ("cho", "This locks the ledger")] {
        let page = send(&ben, "/controls/measure", &suspend(target)).await;
        assert_eq!(page.says(warning).says("countersign recover").status, 409);
        assert!(page.inputs().contains(&("reason".into(), "a lost laptop".into())));
    }
    assert!(site.office.eva.controls().await.unwrap().suspended.is_empty());

    let done =
        send(&ben, "/controls/measure", &[&suspend("cho")[..], &[("understood", "on")]].concat()).await;
    ben.follow(done).await.says("Too few admins are left").says(r#"recover "cho""#).omits("Ask to reinstate");
}

#[tokio::test]
async fn a_waiting_unfreeze_or_reinstatement_is_on_controls_and_is_not_asked_for_twice() {
    let site = Site::open().await;
    let (office, cho) = (&site.office, site.visitor("cho").await);
    for act in [Act::freeze(), Act::suspend(name("dev"))] {
        office.ben.act(act).await.unwrap();
    }
    let thaw = office.ben.propose(Proposal::unfreeze()).await.unwrap();
    let back = office.ben.propose(Proposal::reinstate(name("dev"))).await.unwrap();

    cho.get("/controls")
        .await
        .says("Lifting the freeze, asked by ben")
        .says("Reinstating dev")
        .omits("Ask to lift");
    cho.get("/controls/people").await.says("Reinstating dev, asked by ben").omits("Ask to reinstate");
    for (measure, waiting) in [("unfreeze", thaw), ("reinstate", back)] {
        let again = send(&cho, "/controls/measure", &[("measure", measure), ("target", "dev")]).await;
        assert_eq!(request_in(&again), waiting.id);
        assert_eq!(office.cho.approve(&waiting).await.unwrap().state, State::Done);
    }
}
