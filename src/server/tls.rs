//! The server's certificate.

use std::path::Path;
use std::sync::Arc;
use std::{fmt, io};

use rustls::ServerConfig;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::TlsAcceptor;

use crate::bounded;

/// A certificate and its key, with which a [`Server`](crate::Server) speaks TLS 1.2 and 1.3.
#[derive(Clone)]
pub struct Tls(pub(super) TlsAcceptor);

impl Tls {
    /// Reads a chain of certificates, the server's own first, and its key. They may share a file.
    #[allow(deprecated, reason = "ring has no post-quantum key exchange, but is small and quick to build")]
    pub fn from_pem_files(chain: impl AsRef<Path>, key: impl AsRef<Path>) -> io::Result<Self> {
        let (chain, key) = (chain.as_ref(), key.as_ref());
        let certificates = CertificateDer::pem_slice_iter(&read(chain)?).collect::<Result<Vec<_>, _>>();
        let certificates = (certificates.ok().filter(|found| !found.is_empty()))
            .ok_or_else(|| flaw(chain, "it holds no certificate in PEM form"))?;
        // The parser's own error may quote the file.
        let secret = PrivateKeyDer::from_pem_slice(&read(key)?)
            .map_err(|_| flaw(key, "it holds no unencrypted private key in PEM form"))?;
        let unusable = |error| flaw(key, format!("it is not a usable key for {}: {error}", chain.display()));
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let mut config = ServerConfig::builder_with_provider(provider)
            .with_safe_default_protocol_versions()
            .and_then(|builder| builder.with_no_client_auth().with_single_cert(certificates, secret))
            .map_err(unusable)?;
        config.alpn_protocols = vec![b"http/1.1".to_vec()];
        Ok(Self(Arc::new(config).into()))
    }
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    bounded::read_file(path, bounded::MAX_TEXT_BYTES).map_err(|error| flaw(path, error))
}

fn flaw(path: &Path, problem: impl fmt::Display) -> io::Error {
    io::Error::other(format!("{}: {problem}", path.display()))
}

impl fmt::Debug for Tls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Tls(..)")
    }
}
