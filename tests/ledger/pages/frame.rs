//! What is around every page: the navigation, and the reader's time zone.

use countersign::Timestamp;

use super::{Site, path};
use crate::office::payment;

#[tokio::test]
async fn the_navigation_has_only_what_my_roles_use() {
    let site = Site::open().await;

    for (name, has, lacks) in [
        ("ana", &["/new", "/upload", "/agents"][..], &["/controls", "/audit"][..]),
        ("ben", &["/new", "/controls", "/audit"], &["/agents", "/upload"]),
        ("dev", &["/", "/requests"], &["/agents", "/controls", "/audit"]),
        ("eva", &["/controls", "/audit"], &["/new", "/upload", "/agents"]),
    ] {
        let inbox = site.visitor(name).await.get("/").await;
        let is_linked = |path: &&str| inbox.html.contains(&format!("href=\"{path}\""));
        assert!(has.iter().all(is_linked) && !lacks.iter().any(is_linked), "{name}: {}", inbox.html);
    }
}

#[tokio::test]
async fn times_are_in_the_zone_that_i_chose_and_name_it() {
    let site = Site::open().await;
    let deadline: Timestamp = "2090-01-31T23:30:00Z".parse().unwrap();
    let request = site.office.ana.submit(payment("300").expires_at(deadline)).await.unwrap();
    let ben = site.visitor("ben").await;
    ben.get(&path(&request)).await.says("31 Jan 2090, 23:30 UTC");

    ben.post("/time-zone", &[("zone", "Asia/Tokyo")]).await.location();
    ben.get(&path(&request)).await.says("1 Feb 2090, 08:30 JST");

    assert_eq!(ben.post("/time-zone", &[("zone", "Mars/Olympus")]).await.status, 400);
    ben.cookies.lock().unwrap().insert("countersign-zone".into(), "Mars/Olympus".into());
    ben.get(&path(&request)).await.says("31 Jan 2090, 23:30 UTC");
}
