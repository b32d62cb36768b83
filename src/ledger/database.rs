//! A database, and the ledgers in it.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;

use super::auth::token;
use super::auth::token_lookup::TokenLookups;
use super::{Clock, Error, Keys, Ledger, Session, clock};
use crate::api::Token;
use crate::domain::{self, Controls, Genesis, Name, Pseudonym, Refusal, Timestamp};
use crate::evidence::{Content, Json, Tree, VerifierKey};
use crate::store::commit::Commit;
use crate::store::head::{Guard, Head, Holder};
use crate::store::{Store, StoreError, ledgers};

/// A PostgreSQL database that holds ledgers, in a schema named `countersign`. Clones share one pool of
/// connections, and one writer for each ledger.
#[derive(Clone)]
pub struct Database {
    store: Arc<Store>,
    heads: Arc<OnceLock<Keys>>,
    open: Arc<Mutex<HashMap<String, Ledger>>>,
    token_lookups: Arc<TokenLookups>,
}

/// What a new ledger starts with.
#[derive(Debug, Clone)]
pub struct Setup {
    name: String,
    controls: String,
    clock: Option<Clock>,
    enrols: bool,
}

/// A new ledger, and what is shown only this once.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Created<L = Ledger> {
    /// The ledger.
    pub ledger: L,
    /// The key that checks its checkpoints. Give it to the auditors.
    pub verifier_key: VerifierKey,
    /// One for each principal.
    pub tokens: BTreeMap<Name, Token>,
}

impl Setup {
    /// A ledger's name, and its controls as a TOML document.
    pub fn new(name: impl Into<String>, controls: impl Into<String>) -> Self {
        Self { name: name.into(), controls: controls.into(), clock: None, enrols: false }
    }

    /// Runs the ledger on a clock of your own.
    #[must_use]
    pub fn clock(self, clock: Clock) -> Self {
        Self { clock: Some(clock), ..self }
    }

    /// Gives each principal a one-time code in place of a token, so that whoever hands them out keeps no way in.
    pub(crate) fn enrolling(self) -> Self {
        Self { enrols: true, ..self }
    }

    /// Finds what is wrong with it, without a database.
    pub fn check(&self) -> Result<(), Refusal> {
        self.parse().map(drop)
    }

    fn parse(&self) -> Result<Controls, Refusal> {
        if !is_ledger_name(&self.name) {
            let rule = "a name has 1 to 63 ASCII letters, digits, hyphens and underscores";
            return Err(Refusal::invalid("ledger", rule));
        }
        Controls::parse(&self.controls).map_err(|error| Refusal::invalid("controls", error))
    }
}

/// The name goes into file names, tokens and checkpoints.
pub(super) fn is_ledger_name(name: &str) -> bool {
    (1..64).contains(&name.len())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
}

impl Database {
    /// Connects to PostgreSQL 15 or later, and creates or upgrades the schema.
    pub async fn connect(url: &str) -> Result<Self, Error> {
        Self::over(Store::connect(url).await?).await
    }

    /// Starts a private PostgreSQL cluster in a data folder, or joins the one that is running there.
    #[cfg(feature = "embedded")]
    pub async fn embedded(data_dir: impl AsRef<std::path::Path>) -> Result<Self, Error> {
        Self::over(Store::embedded(data_dir.as_ref().into()).await?).await
    }

    async fn over(store: Store) -> Result<Self, Error> {
        let (heads, open, token_lookups) = Default::default();
        let database = Self { store: store.into(), heads, open, token_lookups };
        for name in ledgers::upgrading(&*database.store).await? {
            tracing::info!(ledger = name, "upgrading: replaying the log into the projection");
            let ledger = database.ledger(&name).await?;
            match Box::pin(ledger.rebuild_projection()).await {
                // One damaged ledger must not keep the others closed. It takes no writes until it is rebuilt.
                Err(Error::Store(StoreError::Corrupt(problem))) => {
                    tracing::error!(ledger = name, problem, "its log cannot be replayed")
                }
                rebuilt => drop(rebuilt?),
            }
            ledgers::upgraded(ledger.sql()).await?;
        }
        Ok(database)
    }

    /// From now on, a claim returns only once a head that covers it is saved beside these keys, and nothing
    /// is written to a log that does not extend that head. So an older copy of the database cannot release
    /// anything a second time. A server does this by itself. Only the first call counts.
    ///
    /// It does not cover a command in your own transaction.
    pub fn save_heads_in(&self, keys: &Keys) {
        self.heads.get_or_init(|| keys.pinned());
    }

    /// The URL that reaches it, for connections of your own.
    pub fn url(&self) -> &str {
        self.store.url()
    }

    /// Closes the connections and leaves the embedded cluster. Later calls fail.
    pub async fn close(&self) {
        self.open.lock().clear();
        self.store.close().await;
    }

    /// The names of its ledgers.
    pub async fn ledger_names(&self) -> Result<Vec<String>, Error> {
        Ok(ledgers::names(&*self.store).await?)
    }

    pub(crate) async fn activity(&self) -> Result<HashMap<String, ledgers::Activity>, Error> {
        Ok(ledgers::activity(&*self.store, chrono::Utc::now()).await?)
    }

    /// Makes a ledger, its signing key, and a token for each principal.
    pub async fn create_ledger(&self, setup: Setup, keys: &Keys) -> Result<Created, Error> {
        self.create_ledger_if(setup, keys, |_, _| Ok(())).await
    }

    /// The same, but commits only if `deliver` succeeds in handing over the verifier key and the tokens.
    pub(crate) async fn create_ledger_if(
        &self,
        setup: Setup,
        keys: &Keys,
        deliver: impl FnOnce(&VerifierKey, &BTreeMap<Name, Token>) -> Result<(), Error>,
    ) -> Result<Created, Error> {
        let (controls, name) = (setup.parse()?, setup.name.as_str());
        let _turn = keys.lock(name).await?;
        let mut connection = self.store.writer().await?;
        connection.begin().await?;
        let id =
            ledgers::create(&connection, name, &rand::random::<[u8; 32]>(), setup.clock.is_some()).await?;
        let id = id.ok_or_else(|| Error::LedgerExists(name.into()))?;
        let verifier_key = keys.new_key(name)?.verifier().clone();

        let minted: Vec<_> = controls.principals.keys().map(|who| (who.clone(), token::mint(name))).collect();
        let genesis = Genesis {
            origin: verifier_key.name().into(),
            verifier_key: verifier_key.to_string(),
            supplied_clock: setup.clock.is_some(),
            controls: controls.into(),
            credentials: minted.iter().map(|(who, minted)| (minted.id, who.clone())).collect(),
            enrols: setup.enrols,
        };
        let payload = Some(Json::holding(&serde_json::json!({ "controls": setup.controls })));
        let source = Content { payload, ..Content::default() }.seal(Pseudonym(rand::random()));
        let now = clock::read(setup.clock.as_ref());
        let empty = Head { tree: Tree::default(), at: Timestamp::MIN };
        let mut commit = Commit::new(id, Guard { head: empty, rebuilds: 0 }, now);
        commit.push(&domain::Event::genesis(genesis, source.commitment, now), Some(source.text));
        minted.iter().for_each(|(_, minted)| commit.add_token(minted.id, minted.hash));
        commit.write_locked(&connection, Holder::Ledger).await?;
        let tokens = minted.into_iter().map(|(who, minted)| (who, minted.token)).collect();
        deliver(&verifier_key, &tokens)?;
        connection.commit().await?;
        keys.swap_head(name, &Tree::default(), &commit.head.tree).await?;

        let ledger = self.open_ledger(name, setup.clock).await?;
        Ok(Created { ledger, verifier_key, tokens })
    }

    /// The ledger of this name.
    pub async fn ledger(&self, name: &str) -> Result<Ledger, Error> {
        let known = self.open.lock().get(name).cloned();
        match known {
            Some(ledger) => Ok(ledger),
            None => self.open_ledger(name, None).await,
        }
    }

    /// The ledger of this name, which was made on a clock of your own, running on this one.
    pub async fn ledger_on_clock(&self, name: &str, clock: Clock) -> Result<Ledger, Error> {
        self.open_ledger(name, Some(clock)).await
    }

    async fn open_ledger(&self, name: &str, clock: Option<Clock>) -> Result<Ledger, Error> {
        let found = if is_ledger_name(name) { ledgers::find(&*self.store, name).await? } else { None };
        let (id, pepper) = found.ok_or_else(|| Error::NoSuchLedger(name.into()))?;
        let has_clock = clock.is_some();
        let ledger = Ledger::start(self.store.clone(), name, id, pepper, clock, self.heads.clone());
        if has_clock && !ledger.authority().await?.supplied_clock {
            return Err(StoreError::Setup(format!("the ledger {name:?} runs on the machine's clock")).into());
        }
        let mut open = self.open.lock();
        if has_clock {
            open.remove(name);
        }
        Ok(open.entry(name.into()).or_insert(ledger).clone())
    }

    /// The session that a token stands for, in whichever ledger it belongs to. Whether the token has been
    /// revoked is checked by each call on the session.
    pub async fn session(&self, token: &str) -> Result<Session, Error> {
        let name =
            token::ledger_of(token).filter(|name| is_ledger_name(name)).ok_or(Refusal::Unauthenticated)?;
        let hash = token::hash(token);
        let is_seen = self.open.lock().get(name).is_some_and(|ledger| ledger.has_seen(hash));
        if !is_seen && !self.token_lookups.is_issued(&self.store, name, hash).await? {
            return Err(Refusal::Unauthenticated.into());
        }
        self.ledger(name).await?.session(hash).await
    }

    /// By ledger, what this process has written. It needs no connection.
    pub(crate) fn counts(&self) -> BTreeMap<String, super::admin::metrics::Counts> {
        let counts = |ledger: &Ledger| ledger.context().metrics.counts.lock().clone();
        self.open.lock().iter().map(|(name, ledger)| (name.clone(), counts(ledger))).collect()
    }
}

/// Leaves out the URL, which may hold a password.
impl fmt::Debug for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Database").finish_non_exhaustive()
    }
}
