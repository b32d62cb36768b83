//! libpq's TLS settings, carried out by rustls.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use rustls::crypto::{
    WebPkiSupportedAlgorithms, verify_tls12_signature, verify_tls13_signature_with_raw_key,
};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{CertificateError, ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme};
use tokio_postgres::config::SslMode;
use x509_cert::der::{Decode, Encode};

use super::{Settings, UrlError};

/// `sslmode`, from the weakest to the strongest.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
enum Mode {
    #[default]
    Disable,
    Prefer,
    Require,
    VerifyCa,
    VerifyFull,
}

/// What a connection string asks of TLS. The default is no TLS.
#[derive(Default)]
pub(super) struct Policy {
    mode: Mode,
    roots: Option<String>,
    /// The client's certificate and key.
    identity: Option<(PathBuf, PathBuf)>,
}

impl Policy {
    pub(super) fn take_from(settings: &mut Settings) -> Result<Self, UrlError> {
        let invalid = |setting, expected| Err(UrlError::Invalid { setting, expected });
        let roots = settings.take("sslrootcert");
        let system_roots = roots.as_deref() == Some("system");
        let mode = match settings.take("sslmode").as_deref() {
            None if system_roots => Mode::VerifyFull,
            Some("disable") => Mode::Disable,
            None | Some("allow" | "prefer") => Mode::Prefer,
            Some("require") => Mode::Require,
            Some("verify-ca") => Mode::VerifyCa,
            Some("verify-full") => Mode::VerifyFull,
            Some(_) => {
                return invalid("sslmode", "disable, allow, prefer, require, verify-ca or verify-full");
            }
        };
        // Anyone can get a certificate from a public authority, so only its name proves anything.
        if system_roots && mode != Mode::VerifyFull {
            return invalid("sslmode", "verify-full with sslrootcert=system");
        }
        let identity = match (settings.take("sslcert"), settings.take("sslkey")) {
            (Some(certificate), Some(key)) => Some((certificate.into(), key.into())),
            (None, None) => None,
            (Some(_), None) => return invalid("sslkey", "the file with the key of sslcert"),
            (None, Some(_)) => return invalid("sslcert", "the file with the certificate of sslkey"),
        };
        Ok(Self { mode, roots, identity })
    }

    pub(super) fn negotiation(&self) -> SslMode {
        match self.mode {
            Mode::Disable => SslMode::Disable,
            Mode::Prefer => SslMode::Prefer,
            Mode::Require | Mode::VerifyCa | Mode::VerifyFull => SslMode::Require,
        }
    }

    pub(super) fn client_config(&self) -> Result<ClientConfig, UrlError> {
        let provider = crate::tls::crypto_provider();
        let verifier = Verifier {
            roots: self.load_roots()?,
            checks_name: self.mode == Mode::VerifyFull,
            algorithms: provider.signature_verification_algorithms,
        };
        let builder = ClientConfig::builder_with_provider(Arc::new(provider))
            .with_safe_default_protocol_versions()?
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(verifier));
        let mut config = match &self.identity {
            Some((certificate, key)) if self.mode != Mode::Disable => {
                let chain = read_certificates("sslcert", certificate)?;
                let secret = PrivateKeyDer::from_pem_file(key).map_err(|e| bad_file("sslkey", key, e))?;
                builder.with_client_auth_cert(chain, secret).map_err(|e| bad_file("sslkey", key, e))?
            }
            _ => builder.with_no_client_auth(),
        };
        // PostgreSQL 17 and later insist on this for `sslnegotiation=direct`.
        config.alpn_protocols = vec![b"postgresql".to_vec()];
        Ok(config)
    }

    /// As in libpq, `require` checks the issuer too whenever there is a root certificate to check it by.
    fn load_roots(&self) -> Result<Option<Roots>, UrlError> {
        let certificates = match (self.mode, self.roots.as_deref()) {
            (Mode::Disable, _) | (Mode::Prefer, None) => return Ok(None),
            (_, Some("system")) => rustls_native_certs::load_native_certs().certs,
            (_, Some(path)) => read_certificates("sslrootcert", Path::new(path))?,
            (mode, None) => match default_root_file() {
                Some(path) => read_certificates("sslrootcert", &path)?,
                None if mode < Mode::VerifyCa => return Ok(None),
                None => Vec::new(),
            },
        };
        let mut store = RootCertStore::empty();
        store.add_parsable_certificates(certificates.iter().cloned());
        if store.is_empty() {
            return Err(UrlError::Invalid {
                setting: "sslrootcert",
                expected: "a PEM file with the certificate of the server's authority, or `system` on a \
                           machine that has root certificates installed",
            });
        }
        Ok(Some(Roots { store, certificates }))
    }
}

fn default_root_file() -> Option<PathBuf> {
    Some(std::env::home_dir()?.join(".postgresql/root.crt")).filter(|path| path.exists())
}

fn read_certificates(setting: &'static str, path: &Path) -> Result<Vec<CertificateDer<'static>>, UrlError> {
    let certificates: Vec<_> = CertificateDer::pem_file_iter(path)
        .and_then(Iterator::collect)
        .map_err(|error| bad_file(setting, path, error))?;
    if certificates.is_empty() {
        return Err(bad_file(setting, path, "it holds no PEM certificate"));
    }
    Ok(certificates)
}

fn bad_file(setting: &'static str, path: &Path, reason: impl Display) -> UrlError {
    UrlError::File { setting, path: path.to_owned(), reason: reason.to_string() }
}

#[derive(Debug)]
struct Roots {
    store: RootCertStore,
    certificates: Vec<CertificateDer<'static>>,
}

/// Checks as much of the server's certificate as `sslmode` asks for: rustls alone checks all or nothing.
#[derive(Debug)]
struct Verifier {
    roots: Option<Roots>,
    checks_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        _ocsp_response: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        let Some(roots) = &self.roots else { return Ok(ServerCertVerified::assertion()) };
        let parsed = ParsedCertificate::try_from(certificate)?;
        let algorithms = self.algorithms.all;
        match verify_server_cert_signed_by_trust_anchor(&parsed, &roots.store, intermediates, now, algorithms)
        {
            // A self-signed server is its own authority, which libpq allows and rustls reports as `Other`,
            // once it has checked the dates.
            Err(rustls::Error::InvalidCertificate(CertificateError::Other(_)))
                if roots.certificates.contains(certificate) => {}
            verdict => verdict?,
        }
        if self.checks_name {
            verify_server_name(&parsed, name)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        // Only the key is read, because rustls refuses certificates of version 1, such as Citus makes for itself.
        let key = x509_cert::Certificate::from_der(certificate)
            .and_then(|parsed| parsed.tbs_certificate.subject_public_key_info.to_der())
            .map_err(|_| CertificateError::BadEncoding)?;
        verify_tls13_signature_with_raw_key(message, &key.into(), signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
