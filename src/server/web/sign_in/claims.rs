//! Whom a verified ID token vouches for. Google and Microsoft Entra ID each say so in a way of their own.

use openidconnect::core::CoreGenderClaim;
use openidconnect::{AdditionalClaims, EndUserEmail, IdTokenClaims};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::server::settings::ProviderKind;

pub type Claims = IdTokenClaims<Extras, CoreGenderClaim>;

/// Any JSON will do, since another provider may use these names for something else.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Extras {
    /// Google: the domain of the organisation that manages the account.
    hd: Value,
    /// Entra ID: the account's object id. Unlike `sub`, an admin can look it up before the first sign-in.
    oid: Value,
    /// Entra ID: whether the owner of the address's domain is verified. It sends no `email_verified`.
    xms_edov: Value,
}

impl AdditionalClaims for Extras {}

pub struct Vouched {
    pub issuer: String,
    /// What the controls may call the account. The last is the one to tell an admin.
    pub subjects: Vec<String>,
    pub verified_address: Option<String>,
}

/// An address, and whether the provider says that it is verified.
pub type Address = (EndUserEmail, bool);

/// Unless the token has no address, or does not say. Of two verdicts, a no prevails.
pub fn address_in(claims: &Claims) -> Option<Address> {
    let by_domain = match &claims.additional_claims().xms_edov {
        Value::Null => None,
        verdict => Some(*verdict == true || *verdict == "true" || *verdict == "1"),
    };
    claims.email().cloned().zip(claims.email_verified().into_iter().chain(by_domain).min())
}

/// A token for several audiences counts only if we are the party that it was issued to.
pub fn is_issued_to(claims: &Claims, client_id: &str) -> bool {
    claims.audiences().iter().all(|audience| audience.as_str() == client_id)
        || claims.authorized_party().is_some_and(|party| party.as_str() == client_id)
}

impl Vouched {
    pub fn new(kind: ProviderKind, claims: &Claims, address: Option<Address>) -> Self {
        let Extras { hd, oid, .. } = claims.additional_claims();
        // Anyone can open a Google account under a work address, and keep it after they leave. So Google's word
        // counts only for an account that an organisation manages, or a mailbox that Google keeps.
        let has_authority = |address: &String| {
            kind != ProviderKind::Google
                || hd.as_str().is_some_and(|domain| !domain.is_empty())
                || address.to_ascii_lowercase().ends_with("@gmail.com")
        };
        let address = address.and_then(|(address, is_verified)| is_verified.then(|| address.to_string()));
        let object_id = oid.as_str().filter(|_| kind == ProviderKind::Entra);
        Self {
            issuer: claims.issuer().to_string(),
            subjects: [claims.subject().as_str()].into_iter().chain(object_id).map(Into::into).collect(),
            verified_address: address.filter(has_authority),
        }
    }
}
