//! The disk under a server and its embedded database fills, and is then freed.

use std::{
    fs::{self, File},
    io,
    path::PathBuf,
    process::Command,
};

use serde_json::json;

use crate::{
    api::{Api, payment_body},
    office::{controls, until},
    program::Shell,
};

/// A small file system of the test's own.
struct Disk(PathBuf);

impl Disk {
    fn mount(folder: PathBuf) -> Self {
        fs::create_dir(&folder).unwrap();
        let mounted =
            Command::new("mount").args(["-t", "tmpfs", "-o", "size=128m", "tmpfs"]).arg(&folder).status();
        assert!(mounted.unwrap().success(), "mounting a tmpfs needs root");
        Self(folder)
    }

    fn fill(&self) {
        let full = io::copy(&mut io::repeat(1), &mut File::create(self.0.join("filler")).unwrap());
        assert_eq!(full.unwrap_err().kind(), io::ErrorKind::StorageFull);
    }

    fn free(&self) {
        fs::remove_file(self.0.join("filler")).unwrap();
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        let _ = Command::new("umount").arg("--lazy").arg(&self.0).status();
    }
}

#[tokio::test]
#[ignore = "needs root"]
async fn the_answer_is_unavailable_then_service_is_normal_and_nothing_acknowledged_is_lost() {
    let operator = Shell::new().with("COUNTERSIGN_DATA", "disk/data");
    let disk = Disk::mount(operator.path("disk"));
    operator.write("controls.toml", controls());
    let created = operator.json(&["init", "--controls", "controls.toml"]);
    let server = operator.serve(&[]);
    let token = |name: &str| created["tokens"][name].as_str().unwrap();
    let [ana, ben, payer] = ["ana", "ben", "payer"].map(|name| Api::new(&server, token(name)));
    let submit =
        async |number: usize| ana.post_once(&number.to_string(), "/v1/requests", payment_body()).await;
    let mut acknowledged = vec![submit(0).await.path()];
    ben.post(&format!("{}/approve", acknowledged[0]), "").await.ok();
    let route = format!("{}/claim", acknowledged[0]);
    let claim = async || payer.post_once("once", &route, "").await;

    disk.fill();
    // The tables' last pages still have some room.
    let refused = loop {
        match submit(acknowledged.len()).await {
            answer if answer.status == 201 && acknowledged.len() < 5000 => acknowledged.push(answer.path()),
            answer => break answer,
        }
    };
    assert_eq!(refused.problem(), (503, "unavailable"));
    assert_eq!(claim().await.problem(), (503, "unavailable"));
    disk.free();

    let next = acknowledged.len();
    until("it serves again", async || submit(next).await.status < 300).await;
    assert_eq!(claim().await.ok()["state"], "executing");
    for path in &acknowledged {
        ana.get(path).await.ok();
    }
    assert_eq!(operator.json(&["rebuild", "--check"])["requests"], json!(next + 1));
    let eva = server.shell(token("eva"));
    eva.json(&["export", "evidence"]);
    eva.json(&["verify", "evidence", "--key", created["verifier_key"].as_str().unwrap()]);
}
