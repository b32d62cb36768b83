//! The server and token that `login` or `hook install` keeps for later commands.

use std::fs::DirBuilder;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::{env, io};

use serde::{Deserialize, Serialize};

use super::Remote;
use crate::client::ClientError;
use crate::{atomic_file, bounded};

const FILE: &str = "login.json";

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Login {
    pub url: String,
    pub token: String,
}

impl Login {
    pub fn of(client: &Remote) -> Self {
        Self { url: client.url.to_string(), token: client.token.clone() }
    }

    /// A file in the user's own folder.
    pub fn path(file: &str) -> Result<PathBuf, ClientError> {
        let path = user_folder("XDG_CONFIG_HOME", ".config").map(|folder| folder.join(file));
        path.ok_or_else(|| ClientError::usage("there is no home folder; set XDG_CONFIG_HOME"))
    }

    pub fn load() -> Result<Option<Self>, ClientError> {
        let Ok(path) = Self::path(FILE) else { return Ok(None) };
        Self::load_from(&path)
    }

    pub fn load_from(path: &Path) -> Result<Option<Self>, ClientError> {
        let bytes = match bounded::read_file(path, bounded::MAX_TEXT_BYTES) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            result => result.map_err(ClientError::in_file(path))?,
        };
        // The parser's own message could quote the token.
        serde_json::from_slice(&bytes).map_err(|_| {
            ClientError::in_file(path)("this is not a saved login; run `countersign login --url URL`")
        })
    }

    pub fn client(&self) -> Result<Remote, ClientError> {
        Remote::new(&self.url, &self.token)
    }

    pub fn save(&self) -> Result<PathBuf, ClientError> {
        let path = Self::path(FILE)?;
        self.save_to(&path).map(|()| path)
    }

    /// The file is its owner's alone from the start, and is whole after a crash, old or new.
    pub fn save_to(&self, path: &Path) -> Result<(), ClientError> {
        let write = || -> io::Result<()> {
            DirBuilder::new().recursive(true).mode(0o700).create(atomic_file::folder_of(path))?;
            atomic_file::write(path, atomic_file::PRIVATE, serde_json::to_string(self)? + "\n")
        };
        write().map_err(ClientError::in_file(path))
    }
}

/// This program's folder in one of the XDG base directories.
pub fn user_folder(variable: &str, in_home: &str) -> Option<PathBuf> {
    let chosen = env::var_os(variable).map(PathBuf::from).filter(|folder| folder.is_absolute());
    Some(chosen.or_else(|| Some(env::home_dir()?.join(in_home)))?.join("countersign"))
}
