//! Attachments in exports, and after tampering or an erasure.

use std::{fs, path::Path, process};

use countersign::{Amendment, Proposal, Request, verify};
use tempfile::TempDir;

use super::{count, long_pdf, pdf, read, with_file};
use crate::{
    office::{Office, payment},
    story::code,
};

async fn export(office: &Office) -> TempDir {
    let folder = TempDir::new().unwrap();
    office.ledger.export(&office.keys, &folder).await.unwrap();
    folder
}

#[tokio::test]
async fn verify_fails_on_a_file_that_is_missing_altered_swapped_or_added() {
    let office = Office::open().await;
    let (one, other) = (long_pdf("one"), long_pdf("two"));
    let requests =
        [with_file(&office.ana, "a.pdf", &one).await, with_file(&office.ana, "b.pdf", &other).await];
    // A refused command names a file that no request has.
    let refused = payment("1").attachments([requests[0].attachments[0].clone()]);
    assert_eq!(code(office.eva.submit(refused).await), "forbidden");
    let [a, b] =
        requests.each_ref().map(|request| format!("attachments/{}.pdf", request.attachments[0].sha256));
    let findings = async |tamper: &dyn Fn(&Path)| {
        let folder = export(&office).await;
        tamper(folder.path());
        let findings = verify(&folder, &office.verifier_key, None).findings;
        Vec::from_iter(findings.iter().map(|finding| finding.to_string()))
    };
    let write = |folder: &Path, name: &str, bytes: &[u8]| fs::write(folder.join(name), bytes).unwrap();
    let changed = "was changed, or swapped for another";
    let [a_is, b_is] = [
        format!(r#"event 1: its attachment "a.pdf", in {a},"#),
        format!(r#"event 2: its attachment "b.pdf", in {b},"#),
    ];

    assert_eq!(findings(&|folder| assert!(fs::read(folder.join(&a)).unwrap() == one)).await, [""; 0]);
    assert_eq!(
        findings(&|folder| fs::remove_file(folder.join(&a)).unwrap()).await,
        [format!("{a_is} is missing")]
    );
    assert_eq!(findings(&|folder| fs::remove_dir_all(folder.join("attachments")).unwrap()).await.len(), 2);
    assert_eq!(
        findings(&|folder| write(folder, &a, &one[..one.len() - 1])).await,
        [format!("{a_is} {changed}")]
    );
    let swap = |folder: &Path| {
        write(folder, &a, &other);
        write(folder, &b, &one);
    };
    assert_eq!(findings(&swap).await, [format!("{a_is} {changed}"), format!("{b_is} {changed}")]);
    assert_eq!(
        findings(&|folder| write(folder, "attachments/extra.pdf", &one)).await,
        [r#"no request has the file "extra.pdf" in attachments"#]
    );
}

#[tokio::test]
async fn no_byte_of_a_file_that_was_changed_in_the_database_is_given_out() {
    let office = Office::open().await;
    let request = with_file(&office.ana, "a.pdf", &long_pdf("one")).await;
    let file = &request.attachments[0];
    let mut begun = office.ben.attachment(request.id, file.sha256).await.unwrap();
    begun.next().await.unwrap();

    let change =
        "UPDATE countersign.upload_chunks SET bytes = set_byte(bytes, 0, 33) WHERE ledger = 1 AND number = 1";
    office.sql().await.batch_execute(change).await.unwrap();

    let folder = TempDir::new().unwrap();
    for error in [
        begun.next().await.unwrap_err(),
        office.ben.attachment(request.id, file.sha256).await.unwrap_err(),
        office.ledger.export(&office.keys, &folder).await.unwrap_err(),
    ] {
        assert!(error.to_string().ends_with("is missing or was changed"), "{error}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

async fn erase(office: &Office, request: &Request) {
    office.ana.withdraw(request.id).await.unwrap();
    office.cho.approve(&office.ben.propose(Proposal::erase(request.id)).await.unwrap()).await.unwrap();
}

/// Whether a `pg_dump`, and a new export, hold a marker.
async fn holds(office: &Office, marker: &str) -> [bool; 2] {
    let dump = process::Command::new("pg_dump").arg(crate::databases::direct(&office.url)).output().unwrap();
    assert!(dump.status.success());
    let folder = export(office).await;
    let files = [folder.path().to_owned(), folder.path().join("attachments")].map(fs::read_dir);
    let files = files.into_iter().flatten().flatten().filter_map(|file| fs::read(file.unwrap().path()).ok());
    [dump.stdout, files.flatten().collect()].map(|bytes| {
        let text = String::from_utf8(bytes).unwrap();
        text.contains(marker) || text.contains(&hex::encode(marker))
    })
}

#[tokio::test]
async fn an_erasure_takes_every_file_that_its_request_ever_had_and_no_other_requests_copy() {
    let office = Office::open().await;
    let Office { ana, dev, .. } = &office;
    let first = with_file(ana, "Xanthippe.pdf", &pdf("Xanthippe's first")).await;
    let (second, shared) = (pdf("Xanthippe's second"), pdf("the shared contract"));
    // A client that tried twice leaves an upload that no request has.
    ana.upload("second.pdf", &second).await.unwrap();
    let files = [
        ana.upload("second.pdf", &second).await.unwrap(),
        ana.upload("contract.pdf", &shared).await.unwrap(),
    ];
    let request = ana.amend(&first, Amendment::new().attachments(files.clone())).await.unwrap();
    let of_the_same_upload = ana.submit(payment("70").attachments(&files[1..])).await.unwrap();
    let of_another_upload = with_file(dev, "contract.pdf", &shared).await;
    let hash = files[0].sha256.to_string();
    assert_eq!([holds(&office, "Xanthippe's first").await, holds(&office, &hash).await], [[true; 2]; 2]);

    erase(&office, &request).await;

    assert_eq!([holds(&office, "Xanthippe").await, holds(&office, &hash).await], [[false; 2]; 2]);
    assert_eq!(office.request(request.id).await.attachments, []);
    assert_eq!(code(read(ana, &request, &files[1]).await), "not_found");
    assert_eq!(read(ana, &of_the_same_upload, &files[1]).await.unwrap(), shared);
    office.assert_sound().await;
    erase(&office, &of_the_same_upload).await;
    assert_eq!(read(dev, &of_another_upload, &files[1]).await.unwrap(), shared);
    assert_eq!((count(&office, "uploads").await, count(&office, "upload_chunks").await), (1, 1));
    office.assert_sound().await;
}
