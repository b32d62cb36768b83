//! The conversation with an OpenID Connect provider: the code flow, with PKCE.

use std::error::Error;
use std::time::{Duration, Instant};

use openidconnect::core::{
    CoreAuthenticationFlow, CoreClient, CoreClientAuthMethod, CoreGenderClaim, CoreJsonWebKeySet,
    CoreJweContentEncryptionAlgorithm, CoreJwsSigningAlgorithm, CoreProviderMetadata, CoreUserInfoClaims,
};
use openidconnect::{
    AuthType, AuthorizationCode, ClientId, ClientSecret, CsrfToken, EndpointMaybeSet, EndpointNotSet,
    EndpointSet, IssuerUrl, Nonce, OAuth2TokenResponse, PkceCodeChallenge, PkceCodeVerifier, RedirectUrl,
    RequestTokenError, Scope, TokenResponse,
};
use reqwest::Url;
use tokio::sync::Mutex;

use super::claims::{Extras, Vouched, address_in, is_issued_to};
use crate::Digest;
use crate::server::oauth::{Http, HttpError, causes, is_private_channel};
use crate::server::settings::{OidcSettings, ProviderKind};

const METADATA_LIFETIME: Duration = Duration::from_secs(10 * 60);

type IdToken = openidconnect::IdToken<
    Extras,
    CoreGenderClaim,
    CoreJweContentEncryptionAlgorithm,
    CoreJwsSigningAlgorithm,
>;
type Client = CoreClient<
    EndpointSet,
    EndpointNotSet,
    EndpointNotSet,
    EndpointNotSet,
    EndpointMaybeSet,
    EndpointMaybeSet,
>;

pub struct Provider {
    pub settings: OidcSettings,
    redirect_url: String,
    http: Http,
    /// Read when it is first needed, so that a provider that is down stops nothing else.
    metadata: Mutex<Option<(Instant, CoreProviderMetadata)>>,
}

/// The secret of one sign-in. Its state, nonce and PKCE verifier are hashes of it, so the browser's cookie is
/// all that has to be kept, and any server can finish what another began.
pub struct Seed(pub String);

impl Seed {
    pub fn state(&self) -> String {
        self.derive("state")
    }

    fn nonce(&self) -> Nonce {
        Nonce::new(self.derive("nonce"))
    }

    fn verifier(&self) -> PkceCodeVerifier {
        PkceCodeVerifier::new(self.derive("verifier"))
    }

    fn derive(&self, purpose: &str) -> String {
        Digest::of_parts(&[purpose.as_bytes(), self.0.as_bytes()]).to_string()
    }
}

/// Each holds the cause, for the log.
pub enum ProviderError {
    /// It cannot be reached, or is not set up as the settings say.
    Unusable(String),
    /// It turned the code down, or its answer does not hold up.
    Refused(String),
}

impl Provider {
    pub fn new(settings: OidcSettings, redirect_url: String) -> Result<Self, Box<dyn Error + Send + Sync>> {
        let http = Http::new(&settings.issuer.parse()?)?;
        Ok(Self { settings, redirect_url, http, metadata: Mutex::default() })
    }

    /// Where to send the browser.
    pub async fn authorize_url(&self, seed: &Seed) -> Result<Url, ProviderError> {
        let (state, nonce) = (CsrfToken::new(seed.state()), seed.nonce());
        // Entra ID tells the object id only with this scope.
        let profile = (self.settings.kind() == ProviderKind::Entra).then(|| Scope::new("profile".into()));
        let (url, ..) = (self.client(self.metadata().await?)?)
            .authorize_url(CoreAuthenticationFlow::AuthorizationCode, || state, || nonce)
            .add_scope(Scope::new("email".into()))
            .add_scopes(profile)
            .set_pkce_challenge(PkceCodeChallenge::from_code_verifier_sha256(&seed.verifier()))
            .url();
        is_private_channel(&url).then_some(url).ok_or_else(|| unusable(HttpError::InTheClear))
    }

    pub async fn redeem(&self, seed: &Seed, code: &str) -> Result<Vouched, ProviderError> {
        let metadata = self.metadata().await?;
        let client = self.client(metadata.clone())?;
        let exchange = client.exchange_code(AuthorizationCode::new(code.into())).map_err(unusable)?;
        let tokens = match exchange.set_pkce_verifier(seed.verifier()).request_async(&self.http).await {
            Err(error @ RequestTokenError::ServerResponse(_)) => return Err(refused(error)),
            tokens => tokens.map_err(unusable)?,
        };
        // Read for every sign-in, so a new key works at once and a withdrawn one stops at once.
        let keys = CoreJsonWebKeySet::fetch_async(metadata.jwks_uri(), &self.http).await.map_err(unusable)?;
        let client = self.client(metadata.set_jwks(keys))?;
        let token = tokens.id_token().ok_or_else(|| ProviderError::Unusable("it sent no ID token".into()))?;
        let token: IdToken = token.to_string().parse().map_err(unusable)?;
        let verifier = client.id_token_verifier().set_other_audience_verifier_fn(|_| true);
        let claims = token.claims(&verifier, &seed.nonce()).map_err(refused)?;
        if !is_issued_to(claims, &self.settings.client_id) {
            return Err(ProviderError::Refused(
                "its token has other audiences, and `azp` is not ours".into(),
            ));
        }

        let mut address = address_in(claims);
        // A provider may keep the address out of the ID token, and tell it only when it is asked.
        let question = client.user_info(tokens.access_token().clone(), Some(claims.subject().clone()));
        if let (None, Ok(question)) = (&address, question) {
            let answer: Result<CoreUserInfoClaims, _> = question.request_async(&self.http).await;
            match answer {
                Ok(answer) => address = answer.email().cloned().zip(answer.email_verified()),
                // Someone who is known by their subject needs no address.
                Err(error) => {
                    let cause = causes(&error);
                    tracing::warn!(?cause, "the provider's UserInfo endpoint failed");
                }
            }
        }
        Ok(Vouched::new(self.settings.kind(), claims, address))
    }

    async fn metadata(&self) -> Result<CoreProviderMetadata, ProviderError> {
        let known = self.metadata.lock().await.clone();
        if let Some((_, metadata)) = known.filter(|(read_at, _)| read_at.elapsed() < METADATA_LIFETIME) {
            return Ok(metadata);
        }
        let issuer = IssuerUrl::new(self.settings.issuer.clone()).map_err(unusable)?;
        let metadata = CoreProviderMetadata::discover_async(issuer, &self.http).await.map_err(unusable)?;
        *self.metadata.lock().await = Some((Instant::now(), metadata.clone()));
        Ok(metadata)
    }

    fn client(&self, metadata: CoreProviderMetadata) -> Result<Client, ProviderError> {
        let methods = metadata.token_endpoint_auth_methods_supported();
        let takes_basic = methods.is_none_or(|all| all.contains(&CoreClientAuthMethod::ClientSecretBasic));
        let id = ClientId::new(self.settings.client_id.clone());
        let secret = self.settings.client_secret.as_ref().map(|text| ClientSecret::new(text.expose().into()));
        Ok(CoreClient::from_provider_metadata(metadata, id, secret)
            .set_auth_type(if takes_basic { AuthType::BasicAuth } else { AuthType::RequestBody })
            .set_redirect_uri(RedirectUrl::new(self.redirect_url.clone()).map_err(unusable)?))
    }
}

fn unusable(error: impl Error) -> ProviderError {
    ProviderError::Unusable(causes(&error))
}

fn refused(error: impl Error) -> ProviderError {
    ProviderError::Refused(causes(&error))
}
