//! The upload of a payment list.

use super::Site;
use crate::sign_in::{Browser, Page};

const LIST: &str = "Supplier,Account,Invoice,Amount,Currency\n\
    ACME Ltd,1111,A-1,\"1,250.00\",GBP\nNil Ltd,2222,N-1,0.00,GBP\nOverseas Inc,3333,O-1,80.00,USD\n";

impl Browser {
    async fn preview(&self, list: &str) -> Page {
        self.upload("/upload", &[], ("file", "may.csv", list.as_bytes())).await
    }
}

#[tokio::test]
async fn the_preview_writes_nothing_and_the_import_is_that_of_the_command_line() {
    let site = Site::open().await;
    let (ana, size) = (site.visitor("ana").await, site.office.log_size().await);

    let preview = ana.preview(LIST).await;
    preview
        .says("1,250.00 GBP80.00 USD")
        .says("2 payments, and 1 row skipped")
        .says("payeeSupplier column 1");
    preview.says("Skipped rowsLineWhy it makes no payment3");
    assert_eq!(site.office.log_size().await, size);

    let import = || ana.send_form(&preview, "/upload/import", &[]);
    let (first, second) = tokio::join!(import(), import());
    assert_eq!(first.location(), second.location());
    assert_eq!(site.office.log_size().await, size + 3, "two requests, and the record of the file");

    let (shell, file) =
        (site.server.shell(site.office.token("ana")), site.office.folder.path().join("may.csv"));
    std::fs::write(&file, LIST).unwrap();
    let again = shell.json(&["import", file.to_str().unwrap()]);
    assert_eq!(first.location(), format!("/runs/{}", again["run"].as_str().unwrap()));
    assert_eq!((&again["created"], &again["reused"]), (&0.into(), &2.into()));
    ana.follow(first).await.says("ACME Ltd").says("Overseas Inc");
}

#[tokio::test]
async fn each_error_offers_the_option_that_settles_it() {
    let site = Site::open().await;
    let ana = site.visitor("ana").await;

    for (list, option, total) in [
        ("Supplier,Amount\nA,5.00\n", ("currency", "eur"), "5.00 EUR"),
        ("Supplier,Owed to them\nA,£5.00\n", ("amount_column", "2"), "5.00 GBP"),
        ("Supplier,Invoice,Amount\nA,1,£5.00\nA,1,-£2.00\n", ("credits", "net"), "3.00 GBP"),
        ("Supplier;Amount\nA;€1.234\n", ("decimal", "comma"), "1,234.00 EUR"),
        ("Supplier,Date,Amount\nA,03/04/2024,£5.00\n", ("dates", "mdy"), "4 Mar 2024"),
        ("Supplier,Amount\nA,£5.00\nB,five\n", ("skip_invalid", "on"), "1 row skipped"),
    ] {
        let stopped = ana.preview(list).await;
        assert_eq!(stopped.says("One thing must be settled first").omits("--").status, 400, "{list}");
        let asked = stopped.between("<div class=\"card\">", "<details>").unwrap();
        assert!(asked.contains(&format!("name=\"{}\"", option.0)), "{asked}");
        ana.send_form(&stopped, "/upload", &[option]).await.says(total).says("Import 1 payment");
    }
    ana.preview("%PDF-1.7").await.says("This list cannot be read").says("save it as XLSX or CSV");
    assert_eq!(ana.post("/upload", &[]).await.status, 400);
}

#[tokio::test]
async fn options_that_were_not_previewed_import_nothing() {
    let site = Site::open().await;
    let (ana, size) = (site.visitor("ana").await, site.office.log_size().await);
    let preview = ana.preview(LIST).await;

    let page = ana.send_form(&preview, "/upload/import", &[("amount_column", "2")]).await;

    page.says("You changed the options after the preview").says("3,333.00 GBP");
    assert_eq!(site.office.log_size().await, size);
}

#[tokio::test]
async fn a_list_that_differs_from_what_was_imported_does_not_pass_in_silence() {
    let site = Site::open().await;
    let ana = site.visitor("ana").await;
    ana.send_form(&ana.preview(LIST).await, "/upload/import", &[]).await.location();

    let corrected = ana.preview(&LIST.replace("1111", "9999").replace("80.00", "90.00")).await;
    let page = ana.send_form(&corrected, "/upload/import", &[]).await;

    page.says("1 request made, and 1 row imported before").says("Line 2: account 1111 -> 9999");
    page.says("its old rows can still be paid");
    let eva = site.visitor("eva").await;
    assert_eq!(eva.send_form(&eva.preview(LIST).await, "/upload/import", &[]).await.status, 403);
}
