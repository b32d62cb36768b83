//! Each key vouches for the next, and signs only while it is in force.

use countersign::verify;

use super::export::{Export, assert_finds};
use crate::office::Office;

/// The exports under each of three keys, with that key. The rotations are events 3 and 6.
async fn under_three_keys() -> [Export; 3] {
    let office = Office::open().await;
    let (mut exports, mut verifier_key) = (Vec::new(), office.verifier_key.clone());
    for _ in 0..3 {
        office.approved("250").await;
        exports.push(Export { verifier_key, ..Export::of(&office).await });
        verifier_key = office.ledger.rotate_key(&office.keys, None).await.unwrap();
    }
    exports.try_into().unwrap()
}

#[tokio::test]
async fn any_key_of_the_chain_verifies_an_export_and_each_earlier_checkpoint() {
    let exports = under_three_keys().await;
    let latest = exports[2].write();

    for key in exports.iter().map(|export| &export.verifier_key) {
        for kept in &exports {
            assert_eq!(verify(&latest, key, Some(&kept.checkpoint)).findings, []);
        }
    }
    assert_finds(&verify(exports[0].write(), &exports[1].verifier_key, None), Some(0), "no rotation");
}

#[tokio::test]
async fn a_key_signs_nothing_before_its_turn_or_after_it() {
    let [first, second, third] = under_three_keys().await;
    let signed_with = |export: &Export, holder: &Export| {
        export.altered(|export| export.signing_key.clone_from(&holder.signing_key)).signed_again()
    };

    let too_late = verify(signed_with(&third, &first).write(), &first.verifier_key, None);
    assert_finds(
        &too_late,
        None,
        "the checkpoint: it is not signed by the key that was in force after 9 events",
    );

    let too_early =
        verify(third.write(), &first.verifier_key, Some(&signed_with(&first, &second).checkpoint));
    assert_finds(
        &too_early,
        None,
        "the earlier checkpoint: it is not signed by the key that was in force after 3",
    );
}

#[tokio::test]
async fn a_rotation_that_the_outgoing_key_did_not_sign_is_found() {
    let [first, second, third] = under_three_keys().await;
    let [old, new] = [&second, &third].map(|export| export.verifier_key.to_string());

    // The holder of the third key makes it the second, with the signature that was given for another.
    let seized = Export { signing_key: third.signing_key, verifier_key: first.verifier_key, ..second };
    let report = seized.altered(|export| export.replace(3, &old, &new)).signed_again().verify();

    assert_finds(&report, Some(3), "a rotation that the key in force did not sign");
    assert_eq!(report.findings.len(), 1);
}
