//! Cookies, forged forms, headers and limits.

use reqwest::Method;

use super::{Browser, browser::link};
use crate::{
    api::{Answer, Api, Online},
    office::Office,
    program::Shell,
};

#[tokio::test]
async fn a_form_needs_its_own_sessions_token_and_our_origin() {
    let Online { office, server, .. } = &Online::open().await;
    let ben = Browser::signed_in(server, office.token("ben")).await;
    let cho = Browser::signed_in(server, office.token("cho")).await;
    let sign_out = || ben.form("/sign-out", &[]);
    let chos_token = cho.get("/controls").await.between(r#"name="csrf" value=""#, "\"").unwrap().to_owned();

    for forged in [
        sign_out().body(""),
        sign_out().body(format!("csrf={chos_token}")),
        sign_out().header("origin", "https://example.com"),
        sign_out().header("origin", "null"),
        sign_out().header("origin", &server.url).header("sec-fetch-site", "same-site"),
    ] {
        assert_eq!(ben.send(forged).await.status, 403);
    }
    assert_eq!(ben.get("/sign-out").await.status, 405);
    assert_eq!(ben.send(sign_out().header("origin", &server.url)).await.location(), "/sign-in");
}

#[tokio::test]
async fn another_site_cannot_sign_a_browser_in() {
    let Online { office, server, .. } = &Online::open().await;
    let (link, browser) = (link(server, office.token("ana")).await, Browser::new(server));

    assert_eq!(browser.post(&link, &[]).await.status, 403);
    browser.get(&link).await.ok();
    assert_eq!(
        browser.send(browser.form(&link, &[]).header("origin", "https://example.com")).await.status,
        403
    );

    assert_eq!(browser.post(&link, &[]).await.location(), "/");
}

#[tokio::test]
async fn a_cookie_is_no_token_and_a_token_is_no_cookie() {
    let Online { office, server, .. } = &Online::open().await;
    let ben = Browser::signed_in(server, office.token("ben")).await;
    let secret = ben.cookies.lock().unwrap()["countersign-session"].clone();

    assert_eq!(Answer::to(ben.call(Method::GET, "/v1/me")).await.problem(), (401, "unauthenticated"));
    assert_eq!(Api::new(server, &secret).get("/v1/me").await.problem(), (401, "unauthenticated"));
    ben.cookies.lock().unwrap().insert("countersign-session".into(), office.token("ben").into());
    let with_both = ben.call(Method::GET, "/").bearer_auth(office.token("ben"));
    assert_eq!(ben.send(with_both).await.location(), "/sign-in");
}

#[tokio::test]
async fn every_page_forbids_framing_caching_and_foreign_content() {
    let Online { office, server, .. } = &Online::open().await;
    let dev = Browser::signed_in(server, office.token("dev")).await;

    for path in ["/", "/sign-in", "/sign-in/link/x", "/controls", "/audit", "/nowhere"] {
        let page = dev.send(dev.call(Method::GET, path).header("accept", "text/html")).await;
        let header = |name: &str| page.headers[name].to_str().unwrap();
        let policy = header("content-security-policy");
        assert!(policy.starts_with("default-src 'none'") && policy.contains("frame-ancestors 'none'"));
        assert!(!policy.contains("unsafe"));
        assert_eq!(
            ["content-type", "x-frame-options", "cache-control", "referrer-policy"].map(header),
            ["text/html; charset=utf-8", "DENY", "no-store", "same-origin"]
        );
    }
    let style = dev.send(dev.call(Method::GET, "/assets/style.css")).await;
    assert_eq!(style.headers["cache-control"], "max-age=31536000, immutable");
}

#[tokio::test]
async fn links_and_cookies_follow_the_public_url_and_never_the_host_header() {
    let office = Office::open().await;
    let operator = Shell::operator(&office);
    operator
        .write("settings.toml", "public_url = \"https://approvals.example.com/\"\nsession_lifetime = \"1h\"");
    let server = operator.serve(&["--config", "settings.toml"]);

    let ask =
        Api::new(&server, office.token("ben")).call(Method::POST, "/v1/links").header("host", "example.org");
    let link = Answer::to(ask).await.ok();
    let path = link["url"].as_str().unwrap().strip_prefix("https://approvals.example.com").unwrap();
    let entered = Browser::new(&server).use_link(path).await;

    let cookie = entered.headers["set-cookie"].to_str().unwrap();
    assert!(cookie.starts_with("__Host-countersign-session="), "{cookie}");
    assert!(cookie.ends_with("; Path=/; Max-Age=3600; HttpOnly; SameSite=Lax; Secure"), "{cookie}");
}

#[tokio::test]
async fn pages_spend_the_same_allowance_as_the_api() {
    let office = Office::open().await;
    let server = Shell::operator(&office).serve(&["--rate-limit", "3"]);
    let ben = Browser::signed_in(&server, office.token("ben")).await;

    for path in ["/controls", "/sign-in"] {
        let pages = futures_util::future::join_all((0..60).map(|_| ben.get(path))).await;
        let refused = pages.iter().find(|page| page.status == 429).expect("some are turned away");
        assert_eq!(refused.headers["retry-after"], "1");
    }
}

#[tokio::test]
async fn a_form_is_bounded() {
    let Online { office, server, .. } = &Online::open().await;
    let ben = Browser::signed_in(server, office.token("ben")).await;

    assert_eq!(ben.post("/sign-out", &vec![("a", ""); 500_001]).await.status, 413);
    assert_eq!(ben.post("/sign-in/mail", &[("email", &"a".repeat(40_000))]).await.status, 413);
    assert_eq!(ben.post("/sign-out", &vec![("row", "0"); 100_000]).await.location(), "/sign-in");
}

#[test]
fn bad_settings_stop_the_server_with_the_line_and_without_the_secret() {
    const OIDC: &str = "[oidc]\nissuer = \"https://id.example\"\nclient_id = \"c\"\n";
    for (settings, problem) in [
        ("\npublic_ur = \"https://example.com\"".into(), "line 2: unknown field `public_ur`"),
        ("public_url = \"https://example.com/approvals\"".into(), "with no path"),
        ("sign_in_by_mail = true".into(), "needs a [mail] section"),
        (OIDC.replace("https", "http"), "line 2: `issuer` is an https URL"),
        (format!("{OIDC}client_secret = 271828"), "line 4: a secret is a string"),
        (format!("{OIDC}client_secret = \"271828"), "line 4"),
        (format!("{OIDC}client_secrt = \"271828\""), "unknown field `client_secrt`"),
        (format!("{OIDC}client_secret = {{ env = \"NOT_SET\" }}"), "NOT_SET is not set"),
        (format!("{OIDC}client_secret = {{ file = \"gone\" }}"), "cannot read gone"),
    ] {
        let shell = Shell::new();
        shell.write("settings.toml", &settings as &String);
        let said = shell.run(&["serve", "--config", "settings.toml"]).exits(1).stderr;
        assert!(said.contains(problem) && !said.contains("271828"), "{said}");
    }

    let settings: countersign::Settings = format!("{OIDC}client_secret = \"271828\"").parse().unwrap();
    assert!(!format!("{settings:?}").contains("271828"));
}
