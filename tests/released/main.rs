//! Uses each public Rust name of each release, so it compiles only while all of them stand.
//!
//! `names` writes the modules. Nothing in them runs.

#![allow(warnings, clippy::all)]

#[rustfmt::skip]
mod version_0_1;
#[rustfmt::skip]
mod version_0_2;
