//! Keys, and the step that asks for a signature. `tests/peers/passkeys.test.js` has a browser that can sign.

use std::fs;

use countersign::State;

use super::{Site, path};
use crate::{
    office::{Office, payment},
    program::Served,
    signing::Keyring,
};

#[tokio::test]
async fn a_pasted_key_waits_for_the_admins_and_a_private_one_is_not_kept_or_shown() {
    let (site, keys) = (Site::open().await, Keyring::new());
    let (dev, ben) = (site.visitor("dev").await, site.visitor("ben").await);
    let paste = async |key: &str| dev.send_form(&dev.get("/keys").await, "/keys", &[("ssh_key", key)]).await;
    let private = fs::read_to_string(keys.path("ben")).unwrap();

    paste(&private).await.says("that is a private key").omits(private.lines().nth(2).unwrap());
    assert_eq!(site.office.log_size().await, 1);
    paste(&keys.public("ben")).await;
    dev.get("/keys").await.says("Waits for the admins").says("Passkeys do not work at a numeric address");
    ben.get("/").await.says("A key of dev");
    let proposed = ben.send_form(&ben.get("/keys").await, "/keys/propose", &[("position", "1")]).await;
    ben.follow(proposed).await.says("signing with the key SHA256:");
    ben.get("/keys").await.says("have been proposed").omits("Another change is waiting");
    let proposal = site.office.cho.inbox(&Default::default()).await.unwrap().items.remove(0);
    site.office.cho.approve(&proposal).await.unwrap();

    dev.get("/keys").await.says("In force").omits("Waits for the admins");
    paste(&keys.public("ben")).await.says("give that key to dev already");
}

#[tokio::test]
async fn a_click_on_what_must_be_signed_does_nothing_until_it_is_and_leaves_no_refusal() {
    let office = Office::under(&Keyring::new().controls()).await;
    let site = Site { server: Served::office(&office), office };
    let request = &site.ask([payment("900").run("june")]).await[0];
    let (ben, size) = (site.visitor("ben").await, site.office.log_size().await);

    for page in [path(request), "/runs/june".into()] {
        let form = ben.get(&page).await;
        for made_up in [&[][..], &[("signed_at", "2027-01-04T12:00:00Z"), ("assertion", "3000")]] {
            let asked = ben.send_form(&form, &format!("{page}/approve"), made_up).await;
            asked.says("Nothing is done until you sign").says("no passkey for this site").says("900.00");
        }
    }

    assert_eq!(
        (site.office.request(request.id).await.state, site.office.log_size().await),
        (State::Pending, size)
    );
}
