//! What an auditor reads and takes away.

use std::io::Cursor;

use reqwest::Method;
use tempfile::TempDir;

use super::{Site, path};
use crate::office::{controls, payment};

#[tokio::test]
async fn a_report_shows_its_first_rows_in_words() {
    let site = Site::open().await;
    let first = site
        .office
        .ana
        .submit(payment("1250.00").payee("<b>Fern</b>").reason("y".repeat(5000)))
        .await
        .unwrap();
    site.office.ana.approve(&first).await.unwrap_err();
    site.ask((0..204).map(|_| payment("1.00"))).await;
    let eva = site.visitor("eva").await;

    let page = eva.get("/audit/population").await;

    page.says("The first 200 of 205 rows").says("<b>Fern</b>").says("Pending").omits("spend_money");
    assert!(
        page.html.contains(&format!(r#"href="{}""#, path(&first))) && !page.html.contains(&"y".repeat(301))
    );
    eva.get("/audit/exceptions").await.says("Self approval").omits("self_approval");
    eva.get("/audit/population?to=2001-01-01").await.says("No rows");
}

#[tokio::test]
async fn each_holder_of_a_role_counts_once_however_often_their_powers_changed() {
    let site = Site::open().await;
    for limit in ["40000", "30000"] {
        site.office.change_controls(&controls().replace("50000", limit)).await;
    }

    let page = site.visitor("eva").await.get("/audit/access").await;

    let bar = page.between("Holders by role", "</table>").unwrap().split_once(">manager<").unwrap().1;
    assert!(bar.split_once("</tr>").unwrap().0.ends_with(">2</td>"), "{bar}");
}

#[tokio::test]
async fn dates_that_are_typed_and_not_shown_still_cut_the_download_and_name_it() {
    let site = Site::open().await;
    site.office.approved("70.00").await;
    let eva = site.visitor("eva").await;
    let page = eva.get("/audit/population").await;
    site.office.approved("80.00").await;

    let form = page.between(r#"<form class="card" method="get">"#, "</form>").unwrap();
    assert!(form.contains(r#"name="from""#) && form.contains(r#"name="format" value="xlsx""#));
    let position = page.between(r#"name="position" value=""#, "\"").unwrap();
    let file = eva
        .get(&format!("/audit/population?from=2001-01-01&to=2001-01-31&position={position}&format=csv"))
        .await;

    let name = format!("population-from-2001-01-01-to-2001-01-31-at-{position}.csv");
    assert!(file.headers["content-disposition"].to_str().unwrap().contains(&name));
    assert_eq!(file.ok().lines().count(), 1);
    eva.get(&format!("/audit/population?position={position}&show=yes")).await.says("2 rows");
}

#[tokio::test]
async fn the_export_is_one_archive_that_verifies_once_it_is_unpacked() {
    let (site, folder) = (Site::open().await, TempDir::new().unwrap());
    let invoice = site.office.ana.upload("invoice.pdf", b"%PDF-1.7 an invoice").await.unwrap();
    site.office.ana.submit(payment("70.00").attachments([invoice])).await.unwrap();
    let eva = site.visitor("eva").await;

    let archive = eva.call(Method::GET, "/audit/export").send().await.unwrap().bytes().await.unwrap();
    zip::ZipArchive::new(Cursor::new(archive)).unwrap().extract(&folder).unwrap();

    let verified = countersign::verify(&folder, &site.office.verifier_key, None);
    assert_eq!((verified.ok, verified.findings), (true, vec![]));
    assert_eq!(folder.path().join("attachments").read_dir().unwrap().count(), 1);
    assert_eq!(site.visitor("dev").await.get("/audit/export").await.status, 403);
}
