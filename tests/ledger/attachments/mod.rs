//! Files that go with requests: who may attach and read them, what the evidence holds, and what an erasure leaves.

mod doors;
mod evidence;
mod invoices;
mod uploads;

use std::io::{Cursor, Write};

use countersign::{Amendment, Attachment, Command, Error, Request, Session, State};
use sha2::{Digest, Sha256};

use crate::{
    office::{Office, payment},
    story::code,
};

pub fn pdf(words: &str) -> Vec<u8> {
    format!("%PDF-1.7\n{words}\n%%EOF").into_bytes()
}

/// Of several chunks, no two of them alike.
fn long_pdf(words: &str) -> Vec<u8> {
    pdf(&String::from_iter((0..100_000).map(|line| format!("{words} {line}\n"))))
}

pub fn zip(files: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A routine payment with one attachment.
pub async fn with_file(clerk: &Session, name: &str, bytes: &[u8]) -> Request {
    let file = clerk.upload(name, bytes).await.unwrap();
    clerk.submit(payment("250").attachments([file])).await.unwrap()
}

async fn read(reader: &Session, request: &Request, file: &Attachment) -> Result<Vec<u8>, Error> {
    reader.attachment(request.id, file.sha256).await?.bytes().await
}

async fn count(office: &Office, table: &str) -> i64 {
    office
        .sql()
        .await
        .query_one(&format!("SELECT count(*) FROM countersign.{table}"), &[])
        .await
        .unwrap()
        .get(0)
}

#[tokio::test]
async fn a_swapped_invoice_is_an_amendment_that_voids_the_votes() {
    let office = Office::open().await;
    let Office { ana, ben, .. } = &office;
    let (first, second) = (long_pdf("first"), pdf("second"));
    let approved = ben.approve(&with_file(ana, "invoice.pdf", &first).await).await.unwrap();
    let old = &approved.attachments[0];
    assert_eq!((old.size, old.sha256.to_string()), (first.len() as u64, hex::encode(Sha256::digest(&first))));

    let new = ana.upload("invoice.pdf", &second).await.unwrap();
    let swapped = ana.amend(&approved, Amendment::new().attachments([new.clone()])).await.unwrap();

    assert_eq!((swapped.state, swapped.approvals.len()), (State::Pending, 0));
    assert_ne!(swapped.digest, approved.digest);
    assert_eq!(read(ben, &swapped, &new).await.unwrap(), second);
    assert_eq!(read(ben, &swapped, old).await.unwrap(), first, "what was approved before stays on record");
    let told = ben.explain(swapped.id, None).await.unwrap().episodes.pop().unwrap().details.concat();
    assert!(told.contains(&old.sha256.to_string()) && told.contains(&new.sha256.to_string()), "{told}");
    let other_change = ana.amend(&swapped, Amendment::new().reason("late")).await.unwrap();
    assert_eq!(other_change.attachments, [new]);
    office.assert_sound().await;
}

#[tokio::test]
async fn a_request_with_no_attachment_has_no_word_of_them_in_its_content() {
    let office = Office::open().await;
    office.ana.submit(payment("250").attachments([])).await.unwrap();
    let request = office.ana.submit(payment("251")).await.unwrap();
    office.ana.amend(&request, Amendment::new().reason("late")).await.unwrap();

    assert_eq!(count(&office, "contents").await, 4);
    assert_eq!(count(&office, "contents WHERE content LIKE '%attachments%'").await, 0);
}

#[tokio::test]
async fn a_hash_lets_nobody_attach_read_or_learn_of_a_file() {
    let office = Office::open().await;
    let Office { ana, dev, eva, .. } = &office;
    let request = with_file(ana, "salary.pdf", &pdf("secret")).await;
    let (attached, loose) = (&request.attachments[0], ana.upload("loose.pdf", &pdf("loose")).await.unwrap());
    let mut unknown = attached.clone();
    unknown.sha256 = "0".repeat(64).parse().unwrap();
    let own = dev.submit(payment("250")).await.unwrap();

    let mut answers = Vec::new();
    for file in [attached, &loose, &unknown] {
        let mut file = file.clone();
        file.name = "guess.pdf".into();
        let submission = payment("1").attachments([file.clone()]);
        answers.push(dev.dry_run(submission.clone()).await.unwrap_err().to_string());
        answers.push(dev.submit(submission).await.unwrap_err().to_string());
        answers.push(
            dev.amend(&own, Amendment::new().attachments([file.clone()])).await.unwrap_err().to_string(),
        );
        assert_eq!(
            [code(read(dev, &own, &file).await), code(read(dev, &request, &file).await)],
            ["not_found"; 2]
        );
    }

    answers.dedup();
    assert_eq!(
        answers,
        [r#"attachments: you have no such upload as "guess.pdf"; upload it, and pass on the answer"#]
    );
    assert_eq!(code(read(ana, &request, &loose).await), "not_found");
    assert_eq!(read(eva, &request, attached).await.unwrap(), pdf("secret"));
    assert_eq!(code(eva.upload("notes.pdf", &pdf("notes")).await), "forbidden");
    office.assert_sound().await;
}

#[tokio::test]
async fn a_command_cannot_say_that_a_file_is_what_it_is_not() {
    let office = Office::open().await;
    let page = office.ana.upload("page.html", b"<script>alert(1)</script>").await.unwrap();
    let request = office.ana.submit(payment("250").attachments([page.clone()])).await.unwrap();
    let edited = |edit: fn(&mut Attachment)| {
        let mut file = page.clone();
        edit(&mut file);
        vec![file]
    };
    let mut many = Vec::new();
    for number in 0..=countersign::MAX_ATTACHMENTS {
        many.push(office.ana.upload(&format!("{number}.pdf"), &pdf(&number.to_string())).await.unwrap());
    }

    for files in [
        edited(|file| file.media_type = countersign::MediaType::Pdf),
        edited(|file| file.size += 1),
        edited(|file| file.name = "../page.html".into()),
        edited(|file| file.name = "a\r\nSet-Cookie: b".into()),
        vec![page.clone(), page.clone()],
        many,
    ] {
        assert_eq!(code(office.ana.submit(payment("1").attachments(files.clone())).await), "invalid_input");
        assert_eq!(
            code(office.ana.amend(&request, Amendment::new().attachments(files)).await),
            "invalid_input"
        );
    }
}

#[tokio::test]
async fn a_new_clerk_keeps_the_files_and_a_repeated_command_is_a_replay() {
    let controls = crate::story::with_person(&crate::office::controls(), "fay", r#"["clerk"]"#);
    let office = Office::under(&controls).await;
    let (ana, fay) = (&office.ana, office.person("fay"));
    let invoice = ana.upload("invoice.pdf", &pdf("invoice")).await.unwrap();
    let submit =
        Command::submit(payment("250").run("may").attachments([invoice.clone()])).idempotency_key("once");
    let request = ana.run(submit.clone()).await.unwrap().request;
    assert!(ana.run(submit).await.unwrap().replayed);
    let handed = ana.run(Command::hand_over(request.id, fay.name().clone())).await.unwrap().request;

    let files = [invoice, fay.upload("order.pdf", &pdf("order")).await.unwrap()];
    let amended = fay.amend(&handed, Amendment::new().attachments(files.clone())).await.unwrap();

    assert_eq!(amended.attachments, files);
    office.assert_sound().await;
}
