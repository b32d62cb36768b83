//! What an upload is taken for, and how much of the database it can take.

use std::io;

use countersign::{MAX_ATTACHMENT_BYTES, MediaType};
use futures_util::{StreamExt, future, stream};
use tokio::sync::watch;

use super::{count, long_pdf, pdf, read, with_file};
use crate::{
    databases::earlier,
    office::{Office, payment, until},
    story::code,
};

#[tokio::test]
async fn its_type_comes_from_its_bytes_however_they_are_cut_up() {
    let office = Office::open().await;
    let files: [(&[u8], _); 9] = [
        (b"%PDF-1.4", MediaType::Pdf),
        (b"\xef\xbb\xbf\r\n%PDF-1.4", MediaType::Pdf),
        (b"\x89PNG\r\n\x1a\n....", MediaType::Png),
        (b"\xff\xd8\xff\xe0", MediaType::Jpeg),
        (b"GIF89a....", MediaType::Gif),
        (b"RIFF....WEBPVP8 ", MediaType::Webp),
        (b"<svg onload='alert(1)'/>", MediaType::Other),
        (b"<html>%PDF-1.4", MediaType::Other),
        (b"%", MediaType::Other),
    ];

    for (bytes, media_type) in files {
        let file = office.ana.upload_stream("a.pdf", stream::iter(bytes.chunks(1).map(Ok))).await.unwrap();
        assert_eq!((file.media_type, file.size), (media_type, bytes.len() as u64));
        assert_eq!(serde_json::json!(media_type), media_type.as_str());
    }
}

#[tokio::test]
async fn one_that_is_empty_too_large_or_cut_short_is_refused_and_leaves_nothing() {
    let office = Office::open().await;
    let largest = vec![7; MAX_ATTACHMENT_BYTES];
    let endless = stream::repeat_with(|| Ok(&largest[..3 << 20]));
    let cut = stream::iter([Ok(&largest[..1 << 20]), Err(io::Error::other("the line dropped"))]);

    let refusals = [
        office.ana.upload("a.pdf", b"").await,
        office.ana.upload_stream("a.pdf", endless).await,
        office.ana.upload_stream("a.pdf", cut).await,
    ];

    assert_eq!(
        refusals.map(|refused| refused.unwrap_err().to_string()),
        [
            r#"attachments: "a.pdf" is empty"#,
            r#""a.pdf" is larger than 20 MiB, the most that an attachment may be"#,
            r#"attachments: "a.pdf" did not arrive whole: the line dropped"#,
        ]
    );
    assert_eq!((count(&office, "uploads").await, count(&office, "upload_chunks").await), (0, 0));
    let request = with_file(&office.ana, "largest", &largest).await;
    assert!(read(&office.ben, &request, &request.attachments[0]).await.unwrap() == largest);
}

#[tokio::test]
async fn slow_uploads_hold_no_connection_and_count_as_the_largest() {
    let office = Office::open().await;
    let (bytes, (go_on, gate)) = (long_pdf("slow"), watch::channel(false));
    let (start, end) = bytes.split_at(600_000);
    let slow = |_| {
        let mut gate = gate.clone();
        let end = stream::once(async move {
            gate.wait_for(|is_open| *is_open).await.map(|_| end).map_err(io::Error::other)
        });
        office.ana.upload_stream("slow.pdf", stream::iter([Ok(start)]).chain(end))
    };
    // They are more than the pool has connections.
    let meanwhile = async {
        until("each has stalled", async || count(&office, "upload_chunks").await == 25).await;
        assert_eq!(code(office.ana.upload("one more.pdf", &pdf("more")).await), "too_large");
        with_file(&office.dev, "another's.pdf", &pdf("another's")).await;
        office.approved("250").await;
        go_on.send_replace(true);
    };

    let (uploaded, ()) = tokio::join!(future::try_join_all((0..25).map(slow)), meanwhile);

    assert!(uploaded.unwrap().iter().all(|file| file.size == bytes.len() as u64));
}

#[tokio::test]
async fn one_whose_sender_hangs_up_gives_its_room_back() {
    let office = Office::open().await;
    let stalled = stream::iter([Ok(vec![7; 600_000])]).chain(stream::pending());

    tokio::select! {
        _ = office.ana.upload_stream("a.pdf", stalled) => panic!("it cannot end"),
        () = until("it has begun", async || count(&office, "upload_chunks").await == 1) => {}
    }

    until("it is gone", async || count(&office, "uploads").await == 0).await;
    assert_eq!(count(&office, "upload_chunks").await, 0);
}

#[tokio::test]
async fn those_that_no_request_takes_are_bounded_and_swept() {
    let office = Office::open().await;
    let request = with_file(&office.ana, "kept.pdf", &pdf("kept")).await;
    let mut loose = Vec::new();
    for number in 0..200 {
        loose.push(office.ana.upload("loose.pdf", &pdf(&number.to_string())).await.unwrap());
    }
    assert_eq!(code(office.ana.upload("one more.pdf", &pdf("more")).await), "too_large");

    let age = format!("UPDATE countersign.uploads SET {}", earlier("expires_at", "interval '62 minutes'"));
    office.sql().await.batch_execute(&age).await.unwrap();
    assert_eq!(code(office.ana.submit(payment("1").attachments(&loose[..1])).await), "invalid_input");
    office.ledger.sweep_uploads().await.unwrap();

    assert_eq!((count(&office, "uploads").await, count(&office, "upload_chunks").await), (1, 1));
    assert_eq!(read(&office.ana, &request, &request.attachments[0]).await.unwrap(), pdf("kept"));
}

#[tokio::test]
async fn no_request_is_made_with_an_upload_that_went_while_its_command_waited() {
    let office = Office::open().await;
    let (file, mut sql) = (office.ana.upload("a.pdf", &pdf("a")).await.unwrap(), office.sql().await);
    let hold = sql.transaction().await.unwrap();
    hold.batch_execute("SELECT FROM countersign.locks WHERE ledger = 1 FOR UPDATE").await.unwrap();
    let sweep = async {
        office.until_waiting_for_the_ledger(1).await;
        hold.batch_execute("DELETE FROM countersign.uploads WHERE ledger = 1").await.unwrap();
        hold.commit().await.unwrap();
    };

    let (submitted, ()) = tokio::join!(office.ana.submit(payment("250").attachments([file])), sweep);

    assert!(submitted.unwrap_err().to_string().contains("just as it was being attached"));
    assert_eq!(office.log_size().await, 1);
}
