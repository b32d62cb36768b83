//! NACHA.

use crate::api::Request;
use crate::domain::{OwnAccount, Release};

pub fn check(_from: &OwnAccount, _payment: &Request) -> Result<(), String> {
    Err("cannot be written as NACHA yet".into())
}

pub fn write(_release: &Release, _from: &OwnAccount, _payments: &[Request]) -> Result<String, String> {
    Err("NACHA cannot be written yet".into())
}

pub fn trace(_release: &Release, _from: &OwnAccount, _index: usize) -> Option<String> {
    None
}
