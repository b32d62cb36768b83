//! Files that are given as statements and are not read.

use countersign::files::statement::{self, MAX_BYTES, Options};

use crate::statements::read;

#[test]
fn another_format_is_refused_by_its_name() {
    let pain = |kind| format!("<Document xmlns='urn:iso:std:iso:20022:tech:xsd:{kind}.001.03'/>");
    for (file, name) in [
        ("!Type:Bank\nD1/4/2027\nT-5.00\n^\n".to_owned(), "QIF"),
        (":20:1\n:25:7\n:34F:EUR0,\n:61:270104D5,NTRFNONREF\n".into(), "MT942"),
        (":20:1\n:21:2\n:32B:EUR5,\n".into(), "MT101"),
        (pain("pain.001"), "pain.001"),
        (pain("pain.002"), "pain.002"),
        (pain("pain.008"), "pain.008"),
        ("<!DOCTYPE html>\n<html><p>Sign in<br></html>".into(), "HTML"),
        (format!("{:127}2\n", "0000004012700005"), "CODA"),
        (format!("{:80}\n", "111111222233333333332701042701052000000000100009783"), "Norma 43"),
        (format!("{:120}\n", "0111111    22222EUR2 33333333333  040127"), "CFONB"),
        (format!("{:94}\n", "101 111111111 2222222222701040800A094101"), "NACHA"),
        ("{\"transactions\": []}".into(), "JSON"),
        ("%PDF-1.7\n".into(), "PDF"),
    ] {
        let error = read(&file).unwrap_err().to_string();
        assert!(error.starts_with("the file is ") && error.contains(name), "{name}: {error}");
    }
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let error = statement::read(&vec![0; MAX_BYTES + 1], &Options::default()).unwrap_err();
    assert!(error.to_string().contains("more than 128 MiB"));
}
