//! `demo --serve`.

use std::{
    io::{BufRead, BufReader},
    process::Stdio,
};

use nix::sys::signal::Signal;
use serde_json::Value;

use super::Browser;
use crate::program::{Served, Shell};

#[tokio::test]
async fn the_demo_lets_each_sample_person_in_to_work_that_waits_for_them() {
    let shell = Shell::new();
    let mut process = shell.command(&["demo", "--serve", "--json"]).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
    let mut demo = Served { process, url: String::new(), set_up_url: None };
    let printed: Value = serde_json::from_str(&lines.nth(1).unwrap().unwrap()).unwrap();

    for (name, page, expected) in [
        ("ana", "/agents", "rm -r exports/2026"),
        ("ben", "/", "next-week"),
        ("cho", "/", "next-week"),
        ("dev", "/", "Northgate Roofing Ltd"),
        ("eva", "/audit/population?state=done", "165,439.86"),
    ] {
        let link: reqwest::Url = printed["links"][name].as_str().unwrap().parse().unwrap();
        demo.url = link.origin().ascii_serialization();
        let browser = Browser::new(&demo);
        assert_eq!(browser.use_link(link.path()).await.location(), "/");
        assert!(browser.get(page).await.ok().contains(expected), "{name}");
    }
    assert_eq!(demo.stop(Signal::SIGINT).code(), Some(0));
}
