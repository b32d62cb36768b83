//! The files that an auditor brings: a policy of witnesses, and allowed signers.

use crate::domain::{PublicKey, Timestamp};
use crate::evidence::{AllowedSigners, Cosigner, SigningKey, WitnessPolicy};
use crate::harness::public_key;

const TEXT: &str = "log\n1\nAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=\n";

fn witness(number: u8) -> Cosigner {
    Cosigner::new(&format!("w{number}"), [number; 32])
}

/// After the witnesses `w1` to `w4`.
fn policy(rest: &str) -> Result<WitnessPolicy, String> {
    let witnesses =
        String::from_iter((1..=4).map(|number| format!("witness w{number} {}\n", witness(number).key())));
    format!("{witnesses}{rest}").parse().map_err(|error| format!("{error}"))
}

fn time(text: &str) -> Timestamp {
    text.parse().unwrap()
}

fn cosigned_by(numbers: &[u8]) -> String {
    let lines = numbers.iter().map(|number| witness(*number).cosign(TEXT, time("2027-01-04T12:00:00Z")));
    SigningKey::new("log", [9; 32]).sign(TEXT) + &String::from_iter(lines)
}

#[test]
fn a_quorum_is_met_by_enough_of_each_group_and_a_witness_counts_once() {
    let policy = policy("# ours\n\tgroup ours  2 w1 w2 w3\r\ngroup both all ours w4\n\nquorum both").unwrap();

    for (numbers, is_met) in
        [(&[1, 3, 4][..], true), (&[1, 2, 3], false), (&[1, 1, 4], false), (&[1, 4, 5], false)]
    {
        assert_eq!(policy.is_met_by(&cosigned_by(numbers)), is_met, "{numbers:?}");
    }
    assert!(!policy.is_met_by(&cosigned_by(&[1, 3, 4]).replacen("\n1\n", "\n2\n", 1)));
}

#[test]
fn a_policy_that_could_be_misread_is_refused_at_its_line() {
    let (again, log) = (Cosigner::new("other", [1; 32]).key(), SigningKey::new("log", [9; 32]));
    for (rest, problem) in [
        ("", "no `quorum` line"),
        ("quorum w1\nquorum w2", "line 6: there is a `quorum` line already"),
        ("quorum w5", "line 5: no witness or group"),
        ("group g 2 w1 w1\nquorum g", "would count twice"),
        ("group g 0 w1\nquorum g", "from 1 to"),
        ("group g 3 w1 w2\nquorum g", "from 1 to"),
        ("group g any none\nquorum g", "no witness or group"),
        ("group w1 any w2\nquorum w1", "is taken"),
        (&format!("witness w5 {again}\nquorum w5"), "has this key too"),
        (&format!("witness w5 {}\nquorum w5", log.verifier()), "not the verifier key of a witness"),
        (&format!("log {again}\nquorum w1"), "not the verifier key of a ledger"),
        ("qourum w1", "line 5: write"),
    ] {
        let error = policy(rest).unwrap_err();
        assert!(error.contains(problem), "{error}");
    }
}

#[test]
fn a_signer_is_allowed_by_name_key_namespace_and_time() {
    let (key, other): (PublicKey, _) = (public_key("ben"), public_key("cho"));
    let text = format!(
        "\u{feff}# finance\r\nben,benjamin {key} ben's laptop\r\n\"cho\" namespaces=\"git,countersign\",valid-after=\"202701041200Z\" {other}\n\
         dev namespaces=\"git\" {key}\nmia valid-before=\"20270104Z\" {key}"
    );
    let signers: AllowedSigners = text.parse().unwrap();

    let allows = |name: &str, key, at| signers.allow(&name.parse().unwrap(), key, time(at));
    let (noon, before) = ("2027-01-04T12:00:00Z", "2027-01-04T11:59:59Z");
    assert!(allows("ben", &key, noon) && allows("benjamin", &key, noon) && allows("cho", &other, noon));
    for (name, key, at) in
        [("ben", &other, noon), ("cho", &other, before), ("dev", &key, noon), ("mia", &key, noon)]
    {
        assert!(!allows(name, key, at), "{name}");
    }
}

#[test]
fn signers_that_would_trust_more_than_they_say_are_refused() {
    let key = public_key("ben");
    for (text, problem) in [
        (format!("* {key}"), "name each person"),
        (format!("ben cert-authority {key}"), "cert-authority"),
        (format!("ben valid-after=\"20270104\" {key}"), "in UTC"),
        (format!("{key} ben@laptop"), "name, as the controls have it, before their key"),
        ("ben ssh-ed25519 AAAA".into(), "line 1: "),
        (format!("ben {key} laptopcho {}", public_key("cho")), "two keys"),
        (format!("ben {key}\nben valid-before=\"20270104Z\" {key}"), "another leaves it valid"),
        ("# nobody".into(), "no key"),
    ] {
        let error = text.parse::<AllowedSigners>().unwrap_err().to_string();
        assert!(error.contains(problem), "{error}");
    }
}
