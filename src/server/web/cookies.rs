//! The cookies for signing in and for the time zone. No script can read one that is set here, and no other site's
//! form or script sends them.

use std::time::Duration;

use axum::http::{HeaderMap, HeaderName, header};
use axum::response::AppendHeaders;

use super::Site;

pub type SetCookie = AppendHeaders<[(HeaderName, String); 1]>;

#[derive(Clone, Copy)]
pub enum Cookie {
    /// The secret of a session.
    Session,
    /// Random bytes, which tie the sign-in forms to one browser.
    Browser,
    /// A sign-in that is under way at the OIDC provider.
    Oidc,
    /// The reader's time zone. `page.js` sets it too.
    Zone,
}

impl Cookie {
    pub fn read<'a>(self, site: &Site, headers: &'a HeaderMap) -> Option<&'a str> {
        named(&self.name(site), headers)
    }

    /// `Lax`, so that a link in a mail or a return from the provider arrives with it.
    pub fn set(self, site: &Site, value: &str, lifetime: Duration) -> SetCookie {
        let (name, seconds) = (self.name(site), lifetime.as_secs());
        let secure = if is_https(site) { "; Secure" } else { "" };
        let cookie = format!("{name}={value}; Path=/; Max-Age={seconds}; HttpOnly; SameSite=Lax{secure}");
        AppendHeaders([(header::SET_COOKIE, cookie)])
    }

    pub fn clear(self, site: &Site) -> SetCookie {
        self.set(site, "", Duration::ZERO)
    }

    /// The prefix stops a neighbouring host from planting a cookie. Browsers take it over https only.
    fn name(self, site: &Site) -> String {
        let name = match self {
            Self::Session => "session",
            Self::Browser => "browser",
            Self::Oidc => "oidc",
            Self::Zone => "zone",
        };
        format!("{}countersign-{name}", if is_https(site) { "__Host-" } else { "" })
    }
}

pub fn named<'a>(name: &str, headers: &'a HeaderMap) -> Option<&'a str> {
    let name = format!("{name}=");
    // Another program's cookie for this host may hold any bytes.
    let lines = headers.get_all(header::COOKIE).into_iter();
    let mut pairs = lines.flat_map(|line| line.as_bytes().split(|byte| *byte == b';'));
    let value = pairs.find_map(|pair| pair.trim_ascii().strip_prefix(name.as_bytes()))?;
    str::from_utf8(value).ok().filter(|value| !value.is_empty())
}

pub fn is_https(site: &Site) -> bool {
    site.public_url.starts_with("https:")
}
