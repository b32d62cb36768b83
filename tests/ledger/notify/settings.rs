//! The operator hears of a bad target when the server starts, and no message shows a secret.

use countersign::Settings;

use super::receivers::SECRET;

fn webhook(url: &str, secret: &str) -> String {
    format!("[[webhooks]]\nname = 'books'\nurl = '{url}'\nsecret = '{secret}'\n")
}

#[test]
fn a_target_that_could_not_work_is_refused_with_its_cure() {
    let (good, mail) = (webhook("https://books.example", SECRET), "[mail]\nhost = 'smtp.example'\n");
    let oauth = |more: &str, url: &str, secret: &str| {
        format!(
            "{mail}from = 'a@example.com'\n{more}\n[mail.oauth]\ntoken_url = '{url}'\nclient_id = 'c'\n{secret}"
        )
    };
    let (user, url, secret) =
        ("username = 'a'", "https://id.example/token", &format!("client_secret = '{SECRET}'"));
    for (settings, cure) in [
        (oauth(user, "http://id.example/token", secret), "`token_url` is an https URL"),
        (oauth(user, url, ""), "needs a `client_secret`"),
        (oauth("", url, secret), "give the mailbox as `username`"),
        (oauth("username = 'a'\npassword = 'b'", url, secret), "no `password`"),
        (oauth("username = 'a'\nsecurity = 'plain'", url, secret), "needs starttls or tls"),
        (format!("{mail}from = 'a@example.com'\nhello_name = \"a.example\\r\\nQUIT\""), "`hello_name` is"),
        (webhook("ftp://books.example", SECRET), "starts with https://"),
        (webhook("http://books.example", SECRET), "allow_http"),
        (webhook("https://books.example", "whsec_c2hvcnQ="), "24 to 64 bytes"),
        (webhook("https://books.example", &SECRET[6..]), "whsec_"),
        (good.repeat(2), "two webhooks are named books"),
        (format!("{good}states = ['aproved']"), "approved"),
        (format!("{mail}from = 'nobody'"), "write `from`"),
        (format!("{mail}from = 'a@example.com'\nusername = 'a'"), "both `username` and `password`"),
        (format!("{mail}from = 'a@example.com'\nsecurity = 'maybe'"), "starttls"),
    ] {
        let error = settings.parse::<Settings>().unwrap_err().to_string();
        assert!(error.contains(cure) && !error.contains(&SECRET[6..]), "{error}");
    }
}

#[test]
fn settings_are_logged_without_their_secrets() {
    let mail = "[mail]\nhost = 'smtp.example'\nfrom = 'a@example.com'\nusername = 'a'\npassword = 'hidden'\n";
    let settings: Settings = (webhook("https://books.example/hidden", SECRET) + mail).parse().unwrap();
    let shown = format!("{settings:?}");
    assert!(shown.contains("books") && !shown.contains("hidden") && !shown.contains(&SECRET[6..]), "{shown}");
}

#[test]
fn google_and_entra_id_are_known_by_their_issuers() {
    for (issuer, kind) in [
        ("https://accounts.google.com", "Google"),
        ("https://login.microsoftonline.com/aaaabbbb-0000-cccc-1111-dddd2222eeee/v2.0", "Entra"),
        ("https://id.example/v2.0", "Standard"),
    ] {
        let settings: Settings = format!("[oidc]\nissuer = '{issuer}'\nclient_id = 'c'").parse().unwrap();
        assert!(format!("{settings:?}").contains(&format!("oidc: Some({kind})")), "{settings:?}");
    }
}

#[test]
fn settings_inside_an_applications_own_file_are_checked_too() {
    let read = |json: &str| serde_json::from_str::<Settings>(json);

    let error = read(r#"{"sign_in_by_mail": true}"#).unwrap_err().to_string();

    assert!(error.contains("needs a [mail] section"), "{error}");
    read(r#"{"sign_in_by_mail": true, "mail": {"host": "smtp.example", "from": "a@example.com"}}"#).unwrap();
}
