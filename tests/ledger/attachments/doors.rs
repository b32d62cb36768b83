//! Attachments over HTTP and on the command line.

use std::fs;

use countersign::MAX_ATTACHMENT_BYTES;
use reqwest::Method;
use serde_json::{Value, json};

use super::{count, long_pdf, pdf, with_file, zip};
use crate::{
    api::{Answer, Api, Online, payment_body},
    office::controls,
    program::Shell,
};

const SUBMIT: [&str; 7] = ["submit", "--amount", "250", "--currency", "GBP", "--payee", "ACME"];

async fn upload(api: &Api, name: &str, bytes: Vec<u8>) -> Answer {
    Answer::to(api.call(Method::POST, "/v1/uploads").query(&[("name", name)]).body(bytes)).await
}

fn names(request: &Value) -> Vec<&str> {
    request["attachments"].as_array().unwrap().iter().map(|file| file["name"].as_str().unwrap()).collect()
}

#[tokio::test]
async fn an_upload_is_named_in_a_request_and_comes_back_to_those_who_may_see_that() {
    let Online { office, server, ana, ben, eva, .. } = &Online::open().await;
    let (bytes, mut body) = (long_pdf("long"), payment_body());
    let file = upload(ana, "invoice.pdf", bytes.clone()).await.ok();
    body["attachments"] = json!([file]);
    let path = ana.post("/v1/requests", body).await.path();
    let address = format!("{path}/attachment?sha256={}", file["sha256"].as_str().unwrap());

    assert_eq!(ben.get(&path).await.ok()["attachments"], json!([file]));
    assert!(ben.get(&address).await.text.as_bytes() == bytes);
    assert_eq!(Api::new(server, office.token("dev")).get(&address).await.problem(), (404, "not_found"));
    let too_large = || vec![7; MAX_ATTACHMENT_BYTES + 1];
    assert_eq!(upload(ana, "a.pdf", too_large()).await.problem(), (413, "too_large"));
    assert_eq!(upload(ana, "a.pdf", Vec::new()).await.problem(), (400, "invalid_input"));
    assert_eq!(upload(ana, "a/b.pdf", too_large()).await.problem(), (400, "invalid_input"));
    assert_eq!(upload(eva, "a.pdf", too_large()).await.problem(), (403, "forbidden"));
    assert_eq!(
        upload(&Api::new(server, "none"), "a.pdf", too_large()).await.problem(),
        (401, "unauthenticated")
    );
    assert_eq!(count(office, "uploads").await, 1);
}

#[tokio::test]
async fn only_a_pdf_or_a_picture_is_shown_and_nothing_can_run() {
    let Online { office, ben, .. } = &Online::open().await;
    let script = "<script>alert(document.cookie)</script>";
    let saved = "application/octet-stream";
    let files = [
        ("page.html", format!("<html>{script}"), saved, "attachment; filename*=UTF-8''page.html"),
        ("a.svg", format!("<svg>{script}</svg>"), saved, "attachment; filename*=UTF-8''a.svg"),
        ("a.pdf", script.into(), saved, "attachment; filename*=UTF-8''a.pdf"),
        ("a.html", format!("GIF89a{script}"), "image/gif", "inline; filename*=UTF-8''a.html.gif"),
        (
            "\"é\u{202e}.exe",
            format!("%PDF-{script}"),
            "application/pdf",
            "inline; filename*=UTF-8''%22%C3%A9_.exe.pdf",
        ),
    ];

    for (name, text, media_type, disposition) in files {
        let request = with_file(&office.ana, name, text.as_bytes()).await;
        let address =
            format!("/v1/requests/{}/attachment?sha256={}", request.id, request.attachments[0].sha256);
        let answer = ben.get(&address).await;

        let header = |name: &str| answer.headers[name].to_str().unwrap();
        assert_eq!(
            ["content-type", "content-disposition", "x-content-type-options", "cache-control"].map(header),
            [media_type, disposition, "nosniff", "no-store"]
        );
        let policy = header("content-security-policy");
        assert!(policy.starts_with("default-src 'none';") && !policy.contains("script"), "{policy}");
        assert_eq!(policy.contains("sandbox"), media_type != "application/pdf");
    }
}

#[tokio::test]
async fn a_clerk_attaches_replaces_and_removes_files_on_the_command_line() {
    let Online { office, server, .. } = &Online::open().await;
    let (ana, eva) = (server.shell(office.token("ana")), server.shell(office.token("eva")));
    ana.write("invoice.pdf", pdf("first"));
    ana.write("order.pdf", "<html>");
    ana.write("empty.pdf", "");
    ana.write("huge.pdf", vec![7; MAX_ATTACHMENT_BYTES + 1]);
    let submit = |more: &[&'static str]| [&SUBMIT[..], &["--attach", "invoice.pdf"], more].concat();
    for (file, problem) in
        [("empty.pdf", "is empty"), ("huge.pdf", "larger than 20 MiB"), ("none.pdf", "No such file")]
    {
        assert!(ana.run(&submit(&["--attach", file])).exits(1).stderr.contains(problem));
    }
    ana.json(&submit(&["--dry-run"]));
    assert_eq!(count(office, "uploads").await, 0);

    let request = ana.json(&submit(&["--attach", "order.pdf", "--run", "may", "--reference", "INV-1001"]));
    let id = request["id"].as_str().unwrap();
    assert!(
        ana.run(&["show", id]).exits(0).stdout.contains(r#""order.pdf" (not a PDF, despite its name, 6 B"#)
    );
    ana.write("invoice.pdf", pdf("second"));
    let replace = ["amend", id, "--attach", "invoice.pdf", "--idempotency-key", "once"];
    let replaced = ana.json(&replace);
    assert_eq!((names(&replaced), &ana.json(&replace)), (vec!["invoice.pdf", "order.pdf"], &replaced));
    assert_eq!(ana.refused(&["amend", id, "--detach", "other.pdf"])["code"], "not_found");
    assert_eq!(names(&ana.json(&["amend", id, "--detach", "order.pdf"])), ["invoice.pdf"]);
    eva.json(&["attachment", id, "--out", "saved.pdf"]);
    assert_eq!(fs::read(eva.path("saved.pdf")).unwrap(), pdf("second"));

    ana.write("may.zip", zip(&[("INV-1001.pdf", pdf("third")), ("1001.png", Vec::new())]));
    let told = ana.run(&["invoices", "may.zip", "--run", "may"]).exits(0).stdout;
    assert!(told.contains("1 file attached, 0 ambiguous, 1 left") && told.contains("is empty"), "{told}");
    assert!(
        ana.run(&["invoices", "order.pdf", "--run", "may"])
            .exits(1)
            .stderr
            .contains("the ZIP cannot be read")
    );
    eva.json(&["export", "evidence"]);
    assert_eq!(fs::read_dir(eva.path("evidence/attachments")).unwrap().count(), 4);
    eva.json(&["verify", "evidence", "--key", &office.verifier_key.to_string()]);
}

#[test]
fn a_backup_holds_them() {
    let operator = Shell::new().with("COUNTERSIGN_DATA", "data");
    operator.write("controls.toml", controls());
    let created = operator.json(&["init", "--controls", "controls.toml"]);
    let token = created["tokens"]["ana"].as_str().unwrap();
    let served = operator.serve(&[]);
    let ana = served.shell(token);
    ana.write("invoice.pdf", long_pdf("kept"));
    let request = ana.json(&[&SUBMIT[..], &["--attach", "invoice.pdf"]].concat());
    operator.json(&["backup", "monday"]);
    drop(served);

    operator.json(&["restore", "monday", "--data", "elsewhere"]);

    let served = operator.serve(&["--data", "elsewhere"]);
    let ana = served.shell(token);
    ana.json(&["attachment", request["id"].as_str().unwrap(), "--out", "saved.pdf"]);
    assert!(fs::read(ana.path("saved.pdf")).unwrap() == long_pdf("kept"));
}
