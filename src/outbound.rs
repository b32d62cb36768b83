//! What every HTTP client of ours starts from.

use std::net::IpAddr;

use reqwest::{ClientBuilder, Url, redirect};

use crate::tls::https_config;

/// It follows no redirect, so what it carries goes to the named server and to no other.
pub fn client_for(url: &Url) -> Result<ClientBuilder, rustls::Error> {
    let builder = reqwest::Client::builder()
        .tls_backend_preconfigured(https_config(!is_loopback(url) || url.scheme() == "https")?)
        .user_agent(concat!("countersign/", env!("CARGO_PKG_VERSION")))
        .redirect(redirect::Policy::none());
    // A proxy would take "this machine" to mean its own.
    Ok(if is_loopback(url) { builder.no_proxy() } else { builder })
}

pub fn is_loopback(url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
}
