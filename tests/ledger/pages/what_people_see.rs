//! Users' text is shown whole, as text, with nothing hidden in it, and looking changes nothing.

use countersign::{Amendment, Command, Json};
use reqwest::Method;
use serde_json::json;

use super::{Site, path};
use crate::office::payment;

#[tokio::test]
async fn a_payee_with_invisible_or_steering_characters_shows_them_as_escapes() {
    let site = Site::open().await;
    let payee = "AC\u{200b}ME\u{202e} dtL\r\u{1b}[2K";
    let rows = site.ask([payment("300").payee(payee), payment("300").payee(payee).run("may")]).await;
    let ben = site.visitor("ben").await;
    let list = format!("Supplier,Amount\n\"{payee}\",£5.00\n");

    // The reader of lists takes a return in a cell for a line break.
    let mut pages = vec![(ben.upload("/upload", &[], ("file", "may.csv", list.as_bytes())).await, r"\n")];
    for address in ["/", "/requests", "/runs/may", &path(&rows[0])] {
        pages.push((ben.get(address).await, r"\r"));
    }

    for (page, line_end) in pages {
        page.says(&[r"AC\u{200b}ME\u{202e} dtL", line_end, r"\u{1b}[2K"].concat());
        assert!(!page.html.contains(['\u{200b}', '\u{202e}', '\r', '\u{1b}']), "{}", page.html);
    }
}

#[tokio::test]
async fn a_long_command_with_the_harm_at_the_end_is_shown_whole() {
    let site = Site::open().await;
    let command = format!("echo {} && rm -rf ~", "x".repeat(1200));
    let (entry, ana) = (site.bot_asks("s1", &command).await, site.visitor("ana").await);

    for address in ["/", "/requests", "/agents", &path(&entry)] {
        ana.get(address).await.says(&command);
    }
}

#[tokio::test]
async fn markup_and_templates_in_every_field_stay_text() {
    const TEXT: &str = "\"><script>{{7*7}}</script>";
    let site = Site::open().await;
    let payload = Json::new(&json!({ TEXT: TEXT, "nested": [{ TEXT: [TEXT] }] })).unwrap();
    let full = payment("90000").payee(TEXT).account(TEXT).reference(TEXT).reason(TEXT).label(TEXT, TEXT);
    let asked =
        site.office.ana.submit(full.subject(TEXT).channel(TEXT).run(TEXT).payload(payload)).await.unwrap();
    let amended = site.office.ana.amend(&asked, Amendment::new().reason(TEXT.repeat(2))).await.unwrap();
    site.office.cho.run(Command::approve(&amended).reason(TEXT)).await.unwrap();
    site.bot_asks(TEXT, TEXT).await;
    let (ana, ben) = (site.visitor("ana").await, site.visitor("ben").await);
    let run = format!("/runs/{}", ben.get("/").await.between("href=\"/runs/", "\"").unwrap());
    let typed =
        ["payee", "amount", "account", "reference", "reason", "labels", "payload"].map(|name| (name, TEXT));
    let list = format!("Supplier,Amount,{TEXT}\n<script>,£5.00,x\n");

    let mut pages = vec![
        ana.post("/new", &typed).await,
        ana.get("/agents").await,
        ana.upload("/upload", &[], ("file", "<script>{{7*7}}", list.as_bytes())).await,
    ];
    for address in ["/", "/requests?q=%22%3E%3Cscript%3E", &run, &path(&asked)] {
        pages.push(ben.get(address).await);
    }

    for page in pages {
        assert!(!page.says("<script>{{7*7}}").html.contains("<script>"), "{}", page.html);
    }
}

#[tokio::test]
async fn get_and_head_change_nothing() {
    let site = Site::open().await;
    let asked = &site.ask([payment("300").run("may")]).await[0];
    let (ben, request) = (site.visitor("ben").await, path(asked));
    let size = site.office.log_size().await;
    let pages = ["/", "/requests", &request, "/runs/may", "/new", "/upload", "/agents", "/agents/grants"];
    let approve = format!("{request}/approve?version=1");
    let forms = [&approve, "/runs/may/approve", "/upload/import", "/agents/answer", "/agents/revoke"];

    for method in [Method::GET, Method::HEAD] {
        for (addresses, status) in [(&pages[..], 200), (&forms[..], 405)] {
            for address in addresses {
                assert_eq!(ben.send(ben.call(method.clone(), address)).await.status, status, "{address}");
            }
        }
    }
    assert_eq!(site.office.log_size().await, size);
}
