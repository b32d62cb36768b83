//! Uploads wait in a bounded queue and are read within a budget, so no number of them exhausts the memory.

use std::fmt::Write;

use futures_util::{StreamExt, future::join_all, stream::FuturesUnordered};
use tokio::io::AsyncReadExt;

use super::{dial, limited};
use crate::{
    office::Office,
    program::Served,
    sign_in::{Browser, Page},
    xlsx::{crafted, declaring},
};

async fn upload(browser: &Browser, file: &[u8]) -> Page {
    browser.upload("/upload", &[], ("file", "list", file)).await
}

/// The kernel's count of the most memory that the server has had resident.
#[cfg(target_os = "linux")]
fn peak_bytes(server: &Served) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    line.trim_end_matches("kB").trim().parse::<u64>().unwrap() << 10
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn sixteen_large_lists_at_once_each_get_an_answer_within_a_gigabyte() {
    let office = Office::open().await;
    let server = Served::office(&office);
    let ana = Browser::signed_in(&server, office.token("ana")).await;
    let (mut list, note) = (String::from("Supplier,Invoice,Amount,Currency,Description\n"), "x".repeat(200));
    while list.len() < 15 << 20 {
        let number = list.len();
        writeln!(list, "Supplier {number},INV-{number},12.50,GBP,{note}").unwrap();
    }

    let statuses = join_all((0..16).map(async |_| upload(&ana, list.as_bytes()).await.status)).await;

    assert!(
        statuses.contains(&200) && statuses.iter().all(|status| matches!(status, 200 | 429)),
        "{statuses:?}"
    );
    assert!(peak_bytes(&server) < 1_000_000_000, "{} bytes", peak_bytes(&server));
    upload(&ana, b"Supplier,Amount,Currency\nAcme,5,GBP\n").await.ok();
}

#[tokio::test]
async fn a_small_file_that_grows_past_the_budget_is_too_large() {
    let office = Office::open().await;
    let server = Served::office(&office);
    let ana = Browser::signed_in(&server, office.token("ana")).await;
    let strings = |items: String| format!("<sst>{items}</sst>");
    let rows = r#"<row><c t="s"><v>0</v></c></row>"#.repeat(2000);
    let repeating = format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
    let long = strings(format!("<si><t>{}</t></si>", "x".repeat(60_000)));

    for (file, limit) in [
        (declaring(65 << 20), "unpacks to more than 64 MiB"),
        (
            crafted(&[("xl/sharedStrings.xml", &strings("<si/>".repeat(1_100_000)))]),
            "unpacks to more than 64 MiB",
        ),
        (crafted(&[("xl/sharedStrings.xml", &long), ("xl/worksheets/1.xml", &repeating)]), "64 MiB of cells"),
        (format!("Payee,Amount\n{}", "a,1\n".repeat(250_000)).into(), "250000 rows"),
        (format!("Payee,Amount\n{},1\n", "\u{1}".repeat(70_000)).into(), "64 KiB in one row"),
    ] {
        let page = upload(&ana, &file).await;
        assert!(page.status == 413 && page.html.contains(limit), "{limit}: {page:#?}");
    }
}

#[tokio::test]
async fn a_preview_lists_only_so_many_skipped_rows() {
    let office = Office::open().await;
    let server = Served::office(&office);
    let ana = Browser::signed_in(&server, office.token("ana")).await;

    let list = format!("Payee,Amount\nAcme,£5\n{}", "Bell,0\n".repeat(1234));

    assert!(upload(&ana, list.as_bytes()).await.ok().contains("And 234 more."));
}

#[tokio::test]
async fn behind_stalled_uploads_sixteen_wait_the_next_is_turned_away_and_small_forms_pass() {
    let office = Office::open().await;
    let server = limited(&office, r#"patience = "1h""#);
    let ana = Browser::signed_in(&server, office.token("ana")).await;
    let cookie = ana.cookies.lock().unwrap()["countersign-session"].clone();
    let start = format!(
        "POST /upload HTTP/1.1\r\nCookie: countersign-session={cookie}\r\nContent-Length: 1000000\r\n\
         Expect: 100-continue\r\n\r\n"
    );
    let mut stalled = Vec::new();
    for _ in 0..4 {
        // The server asks for a body only when its turn has come.
        let (mut stream, mut status) = (dial(&server, &start).await, [0; 12]);
        stream.read_exact(&mut status).await.unwrap();
        assert_eq!(&status, b"HTTP/1.1 100");
        stalled.push(stream);
    }
    let small = "Payee,Amount\nAcme,£5\n";
    let large = format!("{small}{}", " ".repeat(200_000));

    let mut uploads = FuturesUnordered::from_iter((0..17).map(|_| upload(&ana, large.as_bytes())));

    let turned_away = uploads.next().await.unwrap();
    assert_eq!((turned_away.status, turned_away.headers.contains_key("retry-after")), (429, true));
    upload(&ana, small.as_bytes()).await.ok();
    drop(stalled);
    assert_eq!(uploads.map(|page| page.status).collect::<Vec<_>>().await, [200; 16]);
}
