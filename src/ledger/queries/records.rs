//! Finds what is on record about files and keys. Any principal may ask, since any may have a file to read.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::api::{ImportedFile, SavedProfile};
use crate::domain::{Change, Digest, Event, FileKind, Name, Position, PublicKey, Record, Span, Timestamp};
use crate::evidence::Json;
use crate::ledger::commands::split::ensure_name_if_any;
use crate::ledger::{Error, Session};
use crate::store::log;

/// An offer that nobody has taken up in this long is no longer shown.
const OFFER_LIFETIME: Span = Span::minutes(30 * 24 * 60);

/// A key that its owner has asked the admins to put in the controls.
#[derive(Debug)]
pub(crate) struct OfferedKey {
    pub by: Name,
    pub key: PublicKey,
    pub at: Timestamp,
    pub position: Position,
}

impl Session {
    /// The recent offers of keys that the controls do not have, by the person.
    pub(crate) async fn offered_keys(&self) -> Result<Vec<OfferedKey>, Error> {
        let (authority, since) = (self.authority().await?, self.ledger.now() - OFFER_LIFETIME);
        let mut offers = BTreeMap::new();
        for (Event { change, actor, at, position, .. }, _) in self.records(r#"{"key":{"key":"#).await? {
            if let (Change::Recorded(Record::Key { key }), Some(by)) = (change, actor)
                && (since <= at && authority.active(&by).is_some())
                && authority.controls.holder_of(&key).is_none()
            {
                offers.insert((by.clone(), key.clone()), OfferedKey { by, key, at, position });
            }
        }
        Ok(offers.into_values().collect())
    }

    /// The imports of the payment list that has this SHA-256, the oldest first.
    pub async fn imports_of(&self, sha256: Digest) -> Result<Vec<ImportedFile>, Error> {
        #[derive(Default, Deserialize)]
        struct Details {
            payments: Option<usize>,
            sheet: Option<String>,
        }

        let imported = |(event, details): (Event, Json)| {
            let Change::Recorded(Record::Run { run, sha256: recorded }) = event.change else { return None };
            let Details { payments, sheet } = details.decode().unwrap_or_default();
            (recorded == sha256).then_some(ImportedFile { run, imported_by: event.actor?, payments, sheet })
        };
        Ok(self.records(&format!(r#""sha256":"{sha256}""#)).await?.into_iter().filter_map(imported).collect())
    }

    /// The profiles of one kind by name, or only the one that is named.
    pub async fn profiles(&self, kind: FileKind, name: Option<&str>) -> Result<Vec<SavedProfile>, Error> {
        ensure_name_if_any("name", name)?;
        let named = name.map(|name| Json::holding(&name).as_str().to_owned()).unwrap_or_default();
        let start = format!(r#"{{"profile":{{"kind":{},"name":{named}"#, Json::holding(&kind).as_str());
        let mut latest = BTreeMap::new();
        for (Event { change, actor, at: saved_at, position, .. }, profile) in self.records(&start).await? {
            if let (Change::Recorded(Record::Profile { kind, name }), Some(saved_by)) = (change, actor) {
                latest
                    .insert(name.clone(), SavedProfile { kind, name, saved_by, saved_at, position, profile });
            }
        }
        Ok(latest.into_values().collect())
    }

    /// The latest records whose leaves hold this text, with their details.
    async fn records(&self, text: &str) -> Result<Vec<(Event, Json)>, Error> {
        self.authority().await?;
        let open = |entry: log::Entry| {
            let (event, content) = entry.open()?;
            Ok((event, content.and_then(|content| content.payload).unwrap_or_else(|| Json::holding(&()))))
        };
        log::records(self.ledger.sql(), text).await?.into_iter().map(open).collect()
    }
}
