//! Keeps the answers for one source's files in the ledger, where every clerk and the pages find them.
//!
//! ```no_run
//! # use countersign::{Session, files::list, payments::profiles};
//! # async fn example(clerk: Session, first: &[u8], next: &[u8]) -> Result<(), Box<dyn std::error::Error>> {
//! let mut answers = list::Options::default();
//! answers.currency = Some("GBP".parse()?);
//! profiles::save(&clerk, &list::read(first, &answers)?.profile("ledger export")).await?;
//!
//! let (profile, _) = profiles::load(&clerk, "ledger export").await?;
//! let list = list::read(next, &list::Options::default().with_profile(&profile))?;
//! # Ok(())
//! # }
//! ```

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::api::{Recorded, SavedProfile};
use crate::audit::text;
use crate::client::{Client, ClientError, FileRecord};
use crate::domain::{FileKind, Record};
use crate::evidence::Json;
use crate::files::{Profile, list, statement};

/// The options of one kind of file.
pub trait Answers: Serialize + DeserializeOwned {
    /// That kind.
    const KIND: FileKind;
}

impl Answers for list::Options {
    const KIND: FileKind = FileKind::List;
}

impl Answers for statement::Options {
    const KIND: FileKind = FileKind::Statement;
}

/// Saves a profile in place of any earlier one of its name, which stays in the log. One for statements takes an admin.
pub async fn save<O: Answers>(client: &dyn Client, profile: &Profile<O>) -> Result<Recorded, ClientError> {
    let record = Record::Profile { kind: O::KIND, name: profile.name.clone() };
    let key = format!("profile:{}", uuid::Uuid::new_v4());
    client.record(FileRecord { record, details: Json::holding(profile), key }).await
}

/// The profile of this name, and who saved it when.
pub async fn load<O: Answers>(
    client: &dyn Client,
    name: &str,
) -> Result<(Profile<O>, SavedProfile), ClientError> {
    let Some(saved) = client.profiles(O::KIND, Some(name)).await?.pop() else {
        let others = client.profiles(O::KIND, None).await?;
        let advice = match others.is_empty() {
            true => "pass --save-profile NAME to save one".into(),
            false => format!("there are {}", text::list(others.iter().map(|it| format!("{:?}", it.name)))),
        };
        return Err(ClientError::other(
            "not_found",
            format!("no profile for this kind of file is called {name:?}; {advice}"),
        ));
    };
    let unreadable =
        |error| ClientError::invalid(format!("the profile {name:?} cannot be read ({error}); save it again"));
    let profile: Profile<O> = saved.profile.decode().map_err(unreadable)?;
    Ok((Profile { name: name.into(), ..profile }, saved))
}
