//! The TLS settings that connections to PostgreSQL and to HTTP servers share.

/// The cryptography behind every TLS connection. It is passed explicitly, because the default for the whole
/// process is the embedding application's to choose.
#[allow(deprecated, reason = "ring has no post-quantum key exchange, but is small and quick to build")]
pub fn crypto_provider() -> rustls::crypto::CryptoProvider {
    rustls::crypto::ring::default_provider()
}

/// TLS for an HTTP client. Reading the machine's authorities takes time, so a client that will never speak
/// TLS can go without.
#[cfg(any(feature = "download", feature = "remote", feature = "web"))]
pub fn https_config(with_system_roots: bool) -> Result<rustls::ClientConfig, rustls::Error> {
    let mut roots = rustls::RootCertStore::empty();
    if with_system_roots {
        roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    }
    Ok(rustls::ClientConfig::builder_with_provider(crypto_provider().into())
        .with_safe_default_protocol_versions()?
        .with_root_certificates(roots)
        .with_no_client_auth())
}
