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

#[tokio::test]
async fn a_profile_is_saved_with_an_import_and_answers_for_the_next_upload() {
    let site = Site::open().await;
    let ana = site.visitor("ana").await;
    let list = "Supplier,Net,Gross\nACME Ltd,£500,£600\n";
    let preview = ana.send_form(&ana.preview(list).await, "/upload", &[("amount_column", "3")]).await;
    ana.send_form(&preview, "/upload/import", &[("save_profile", "books")]).await.location();
    let with_profile = async |list: &str| {
        ana.upload("/upload", &[("profile", "books")], ("file", "june.csv", list.as_bytes())).await
    };

    ana.get("/upload").await.says("books");
    let next = with_profile(&list.replace("600", "720")).await;
    next.says("720.00 GBP").says("Saved by ana");
    let misfit = with_profile(&list.replace("Net,Gross", "Gross,Net")).await;
    misfit.says("The profile does not fit this list").says("is now in").omits("--");

    let shell = site.server.shell(site.office.token("ben"));
    shell.write("other.csv", list);
    shell.json(&["import", "other.csv", "--dry-run", "--map", "amount=Net", "--save-profile", "books"]);
    ana.send_form(&next, "/upload/import", &[]).await.says("Nothing was imported").says("500.00 GBP");
}

#[tokio::test]
async fn the_approver_is_told_what_the_preview_told_the_clerk() {
    let site = Site::open().await;
    let ana = site.visitor("ana").await;
    let preview = ana
        .preview("Supplier,Invoice,Amount,Type\nACME Ltd,A-1,£500,Credit note\nBell Ltd,B-1,£600,\n")
        .await;
    preview.says("a cell calls it a credit");

    let run = ana.send_form(&preview, "/upload/import", &[]).await;

    site.visitor("ben").await.follow(run).await.says("Look at these first").says("a cell calls it a credit");
}
