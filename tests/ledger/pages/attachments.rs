//! Attachments on a request's page, a run's ZIP of invoices, and the page to print.

use countersign::{MAX_ATTACHMENT_BYTES, State};

use super::{Site, path};
use crate::{
    attachments::{pdf, with_file, zip},
    office::{Office, payment},
    program::Served,
    reports::bank::{Bank, booking, controls, invoice},
};

#[tokio::test]
async fn a_pdf_or_a_picture_is_on_the_page_and_anything_else_is_a_link() {
    let site = Site::open().await;
    let (ana, ben, dev) = (&site.office.ana, site.visitor("ben").await, site.visitor("dev").await);
    let files: [(&str, &[u8], _); 3] = [
        ("a.pdf", b"%PDF-1.7", Some("<iframe")),
        ("<b>.gif", b"GIF89a", Some("<img")),
        ("b.pdf", b"<script>", None),
    ];

    for (name, bytes, element) in files {
        let request = with_file(ana, name, bytes).await;
        let address = format!("{}/attachments/{}", path(&request), request.attachments[0].sha256);
        let page = ben.get(&path(&request)).await;

        page.says(name).omits("Add, replace or remove");
        assert_eq!(
            ["<iframe", "<img"].into_iter().find(|tag| page.html.contains(&format!("{tag} src=\"{address}"))),
            element
        );
        assert_eq!(page.words().contains("not a PDF, despite its name"), element.is_none());
        let file = ben.get(&address).await;
        assert_eq!(file.html.as_bytes(), bytes);
        assert!(!file.headers["content-security-policy"].to_str().unwrap().contains("script-src"));
        assert_eq!(dev.get(&address).await.status, 404);
    }
}

#[tokio::test]
async fn a_clerk_adds_replaces_and_removes_a_file() {
    let site = Site::open().await;
    let (request, ana) = (site.office.approved("250").await, site.visitor("ana").await);
    let address = format!("{}/attachments", path(&request));
    let now = async || site.office.request(request.id).await;
    let send = async |fields: &[(&str, &str)], name: &str, bytes: &[u8]| {
        ana.upload(&address, fields, ("attachments", name, bytes)).await
    };
    ana.get(&path(&request)).await.says("Attach the invoice").says("Voids 1 vote");

    send(&[("version", "2")], "a.pdf", b"").await.says(r#""a.pdf" is empty"#);
    send(&[("version", "2")], "a.pdf", &vec![7; MAX_ATTACHMENT_BYTES + 1]).await.says("larger than 20 MiB");
    send(&[("version", "2")], "", b"").await.says("nothing has changed");
    let stale = send(&[("version", "1")], "a.pdf", &pdf("one")).await;
    stale.says("changed while you were reading").says("your files are kept");
    assert!(stale.inputs().iter().any(|(name, value)| name == "kept" && value.contains("a.pdf")));
    assert_eq!(now().await.state, State::Approved);
    for _click in 0..2 {
        assert!(send(&[("version", "2")], "a.pdf", &pdf("one")).await.location().ends_with("?done=3"));
    }
    assert_eq!((now().await.state, now().await.attachments.len()), (State::Pending, 1));

    let (_, kept) =
        ana.get(&path(&request)).await.inputs().into_iter().find(|(name, _)| name == "kept").unwrap();
    let replaced = send(&[("version", "3"), ("kept", &kept)], "a.pdf", &pdf("another")).await;
    ana.follow(replaced).await.says("Attachment a.pdfwas PDF, 18 B").says("now PDF, 22 B");
    assert_eq!(now().await.attachments.len(), 1);
    send(&[("version", "4")], "", b"").await.location();
    assert_eq!(now().await.attachments, []);
}

#[tokio::test]
async fn a_new_request_takes_a_file_and_keeps_it_when_the_form_comes_back() {
    let site = Site::open().await;
    let (ana, key) = (site.visitor("ana").await, uuid::Uuid::new_v4().to_string());
    let typed = [("key", key.as_str()), ("payee", "ACME"), ("currency", "GBP")];

    let refused = ana.upload("/new", &typed, ("attachments", "invoice.pdf", &pdf("one"))).await;
    let made = ana.send_form(refused.says("No request was made"), "/new", &[("amount", "250")]).await;

    ana.follow(made).await.says("invoice.pdfPDF, 18 B");
}

#[tokio::test]
async fn bad_files_are_all_named_and_cost_neither_the_good_ones_nor_what_was_typed() {
    let site = Site::open().await;
    let (ana, key) = (site.visitor("ana").await, uuid::Uuid::new_v4().to_string());
    let typed = [("key", key.as_str()), ("payee", "ACME"), ("currency", "GBP"), ("amount", "250")];
    let (one, two) = (pdf("one"), pdf("two"));
    let files = [("empty.pdf", &b""[..]), ("twin.pdf", &one), ("twin.pdf", &two), ("good.pdf", &one)];

    let refused =
        ana.upload_all("/new", &typed, &files.map(|(name, bytes)| ("attachments", name, bytes))).await;

    refused.says(r#""empty.pdf" is empty"#).says(r#"two files are named "twin.pdf""#);
    ana.follow(ana.send_form(&refused, "/new", &[]).await).await.says("good.pdfPDF").omits("twin");

    let huge = ana.upload("/new", &typed, ("attachments", "scan.pdf", &vec![7; 33 << 20])).await;

    assert_eq!(huge.says("Choose scan.pdf again").status, 413);
    assert!(huge.inputs().contains(&("payee".into(), "ACME".into())));
}

#[tokio::test]
async fn a_zip_is_matched_to_a_run_and_the_page_says_what_became_of_each_file() {
    let site = Site::open().await;
    let row = |payee: &str, reference: &str| payment("250").run("may").payee(payee).reference(reference);
    site.ask([row("Acme", "INV-1001"), row("Bolt", "7788"), row("Crane", "7788")]).await;
    let ana = site.visitor("ana").await;
    let files = zip(&["INV-1001.pdf", "7788.pdf", "<i>.pdf"].map(|name| (name, pdf(name))));
    assert!(ana.get("/runs/may").await.ok().contains("/runs/may/invoices"));
    assert_eq!(site.visitor("dev").await.get("/runs/may/invoices").await.status, 404);
    assert_eq!(site.visitor("ben").await.get("/runs/may/invoices").await.status, 403);

    let page = ana.upload("/runs/may/invoices", &[], ("zip", "may.zip", &files)).await;

    page.says("1 file attached").says("2 payments of the run have no attachment");
    page.says("7788.pdfBolt, 7788 or Crane, 7788").says("<i>.pdfits name has the reference of no payment");
    ana.upload("/runs/may/invoices", &[], ("zip", "may.zip", b"PK")).await.says("Nothing was attached");
}

#[tokio::test]
async fn an_auditor_prints_a_payment_with_its_invoice_its_votes_and_the_banks_entry() {
    let office = Office::under(&controls()).await;
    let site = Site { server: Served::office(&office), office };
    let (bank, debit) =
        (Bank(&site.office), booking(&chrono::Utc::now().date_naive().to_string(), "-250.00"));
    let scan = site.office.ana.upload("scan.gif", b"GIF89a").await.unwrap();
    let request = bank.approved(invoice("250").attachments([scan.clone()])).await;
    let (eva, address) = (site.visitor("eva").await, format!("{}/print", path(&request)));
    eva.get(&address).await.says("No entry is matched to it");
    bank.release().await;
    let day = debit.date.to_string();
    bank.statement([&day, &day], None, &[(&debit, "FPS ACME LTD")]).await;
    bank.matches(&debit, &site.office.request(request.id).await).await;

    let page = eva.get(&address).await;

    page.says("Approved byben as manager").says("FPS ACME LTD").omits("No entry is matched");
    page.says(&scan.sha256.to_string()).says(&request.digest.to_string());
    assert!(page.html.contains("<img") && eva.get(&path(&request)).await.ok().contains(&address));
    assert_eq!(site.visitor("dev").await.get(&address).await.status, 404);
}
