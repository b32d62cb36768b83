//! The two spellings of a connection string, read into one list of settings.

use std::collections::BTreeMap;

use percent_encoding::percent_decode_str;

use super::UrlError;
use super::UrlError::Malformed;

const NEITHER_FORM: &str = "write postgres://USER:PASSWORD@HOST:PORT/DATABASE, or key=value pairs with \
                            single quotes around any value that holds a space";

/// Settings by name. As in libpq, a later value replaces an earlier one and an empty one means "not set".
#[derive(Default)]
pub(super) struct Settings {
    values: BTreeMap<String, String>,
    /// Whether a badly escaped password could have been read as further settings.
    password_may_have_spilled: bool,
}

impl Settings {
    pub(super) fn read(text: &str) -> Result<Self, UrlError> {
        let text = text.trim();
        let mut settings = Self::default();
        match text.strip_prefix("postgres://").or_else(|| text.strip_prefix("postgresql://")) {
            Some(rest) => settings.read_url(rest)?,
            None => settings.read_pairs(text)?,
        }
        if settings.values.values().any(|value| value.contains('\0')) {
            return Err(Malformed("it holds a zero byte"));
        }
        Ok(settings)
    }

    pub(super) fn get(&self, key: &str) -> Option<&str> {
        self.values.get(key).map(String::as_str)
    }

    pub(super) fn take(&mut self, key: &str) -> Option<String> {
        self.values.remove(key)
    }

    pub(super) fn default_to(&mut self, key: &str, value: &str) {
        self.values.entry(key.to_owned()).or_insert_with(|| value.to_owned());
    }

    /// Refuses a setting that nobody asked for: ignoring one such as `sslcrl` would weaken the connection.
    pub(super) fn ensure_all_taken(self) -> Result<(), UrlError> {
        match self.values.into_keys().next() {
            Some(key) => Err(UrlError::Unsupported((!self.password_may_have_spilled).then_some(key))),
            None => Ok(()),
        }
    }

    fn set(&mut self, key: &str, value: String) {
        if value.is_empty() {
            self.values.remove(key);
        } else {
            self.values.insert(key.to_owned(), value);
        }
    }

    fn read_url(&mut self, url: &str) -> Result<(), UrlError> {
        let (url, query) = url.split_once('?').unwrap_or((url, ""));
        let (authority, database) = url.split_once('/').unwrap_or((url, ""));
        if database.contains('@') {
            return Err(Malformed("it has an @ after a /; write / in a password as %2F"));
        }
        let (credentials, hosts) = authority.rsplit_once('@').unwrap_or(("", authority));
        let (user, password) = credentials.split_once(':').unwrap_or((credentials, ""));
        self.set("user", decode(user)?);
        self.set("password", decode(password)?);
        self.set("dbname", decode(database)?);

        let (hosts, ports): (Vec<_>, Vec<_>) = hosts.split(',').map(split_port).collect::<Result<_, _>>()?;
        self.set("host", decode(&hosts.join(","))?);
        self.set("port", decode(&ports.join(","))?);

        self.password_may_have_spilled = query.contains('@') || query.contains("password");
        for pair in query.split('&').filter(|pair| !pair.is_empty()) {
            let (key, value) = pair
                .split_once('=')
                .ok_or(Malformed("a parameter has no =; in a password, write ? as %3F and & as %26"))?;
            match (decode(key)?.as_str(), decode(value)?) {
                // JDBC's spelling, which libpq accepts too.
                ("ssl", value) if value == "true" => self.set("sslmode", "require".to_owned()),
                (key, value) => self.set(key, value),
            }
        }
        Ok(())
    }

    fn read_pairs(&mut self, mut text: &str) -> Result<(), UrlError> {
        self.password_may_have_spilled = text.contains("password");
        while !text.is_empty() {
            let (key, rest) = text.split_once('=').ok_or(Malformed(NEITHER_FORM))?;
            let key = key.trim_end();
            if key.is_empty() || !key.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') {
                return Err(Malformed(NEITHER_FORM));
            }
            let (value, rest) = split_value(rest.trim_start())?;
            self.set(key, value);
            text = rest.trim_start();
        }
        Ok(())
    }
}

/// Splits `host:port` or `[address]:port`. The port may be missing.
fn split_port(text: &str) -> Result<(&str, &str), UrlError> {
    let Some(bracketed) = text.strip_prefix('[') else {
        return Ok(text.split_once(':').unwrap_or((text, "")));
    };
    (bracketed.split_once("]:"))
        .or_else(|| bracketed.strip_suffix(']').map(|address| (address, "")))
        .ok_or(Malformed("write an IPv6 address as [ADDRESS] or [ADDRESS]:PORT"))
}

/// Reads one bare or quoted value, and returns it with the text that follows.
fn split_value(text: &str) -> Result<(String, &str), UrlError> {
    let quoted = text.strip_prefix('\'');
    let mut chars = quoted.unwrap_or(text).chars();
    let mut value = String::new();
    loop {
        match (chars.next(), quoted.is_some()) {
            (None, true) => return Err(Malformed("a quoted value has no closing quote")),
            (None, false) | (Some('\''), true) => break,
            (Some(c), false) if c.is_whitespace() => break,
            (Some('\\'), _) => value.extend(chars.next()),
            (Some(c), _) => value.push(c),
        }
    }
    Ok((value, chars.as_str()))
}

fn decode(text: &str) -> Result<String, UrlError> {
    match percent_decode_str(text).decode_utf8() {
        Ok(text) => Ok(text.into_owned()),
        Err(_) => Err(Malformed("a percent escape is not UTF-8; write % itself as %25")),
    }
}
