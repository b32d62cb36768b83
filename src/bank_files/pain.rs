//! ISO 20022 pain.001.

use crate::api::Request;
use crate::domain::{OwnAccount, Release};

pub fn check(_from: &OwnAccount, _payment: &Request) -> Result<(), String> {
    Err("cannot be written as pain.001 yet".into())
}

pub fn write(_release: &Release, _from: &OwnAccount, _payments: &[Request]) -> Result<String, String> {
    Err("pain.001 cannot be written yet".into())
}
