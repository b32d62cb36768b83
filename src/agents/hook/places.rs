//! Tells what kind of place a path is: one with secrets, or one whose content will run later.
//!
//! This stops an accident, such as a search of the whole home folder. Only the operating system can stop an agent
//! that sets out to get round it.

use std::collections::VecDeque;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::install::Host;
use super::links::resolved;
use crate::client::remote::login::user_folder;

/// It shows the environment and the arguments of the user's other processes.
const PROCESSES: &str = "/proc";
const SECRET_NAMES: &str = "\
    .aws .azure .credentials.json .dev.vars .env .envrc .git-credentials .gnupg .kube .netrc .npmrc .pgpass .pypirc .ssh .vault-token \
    id_dsa id_ecdsa id_ed25519 id_rsa";
/// Words in code end like this too, so these count only for a file that is there.
const SECRET_ENDINGS: &str = "\
    .env .jks .key .p12 .pem .pfx .tfstate .tfvars credentials credentials.json credentials.toml secrets.json \
    secrets.toml secrets.yaml secrets.yml";
const SAMPLE_ENDINGS: &str = ".dist .example .sample .template";
const SECRETS_AT_HOME: &str = "\
    .aws .bash_history .cargo/credentials.toml .claude.json .codex/auth.json .config/gcloud .config/gh .docker \
    .gnupg .gradle/gradle.properties .m2/settings.xml .ssh .terraform.d .zsh_history Library/Keychains";
const STARTUP_NAMES: &str = "\
    .bash_login .bash_profile .bashrc .cargo .circleci .claude .codex .cursor .devcontainer .envrc .git .gitconfig \
    .githooks .github .gitlab-ci.yml .gitmodules .husky .idea .mcp.json .pre-commit-config.yaml .profile .vscode \
    .yarnrc .yarnrc.yml .zprofile .zshenv .zshrc lefthook.yml .buildkite .mise.toml .travis.yml .venv agents.md \
    azure-pipelines.yml bitbucket-pipelines.yml claude.md jenkinsfile mise.toml node_modules";
/// How every signing key's file starts.
const SIGNING_KEY: &[u8; 12] = b"PRIVATE+KEY+";
/// How much of a folder is looked through before a search of it, the nearest entries first.
const MAX_ENTRIES: usize = 4096;
const BULKY_FOLDERS: &str = ".git .venv node_modules target";

/// How much of a folder a call reads.
#[derive(Clone, Copy, PartialEq)]
pub enum Search {
    /// No more than the names in it.
    None,
    /// Its files, except those that are hidden or ignored.
    Visible,
    All,
}

pub struct Places {
    secrets: Vec<PathBuf>,
    startup: Vec<PathBuf>,
}

impl Places {
    pub fn of_this_user() -> Self {
        let at_home = SECRETS_AT_HOME.split(' ').map(|name| Some(env::home_dir()?.join(name)));
        let own = [
            user_folder("XDG_CONFIG_HOME", ".config"),
            user_folder("XDG_DATA_HOME", ".local/share"),
            env::var_os("COUNTERSIGN_DATA").map(PathBuf::from),
            Some(PROCESSES.into()),
        ];
        let hosts = [Host::Claude, Host::Codex].map(|host| Some(host.settings()?.parent()?.to_owned()));
        let real = |path: Option<PathBuf>| Some(resolved(&std::path::absolute(path?).ok()?));
        Self {
            secrets: at_home.chain(own).filter_map(real).collect(),
            startup: hosts.into_iter().chain([env::current_exe().ok()]).filter_map(real).collect(),
        }
    }

    /// `path` is absolute, and has no `..`.
    pub fn has_secrets(&self, path: &Path, search: Search) -> bool {
        let is_searched = search != Search::None && path.is_dir();
        is_named_as_a_secret(path)
            || self
                .secrets
                .iter()
                .any(|place| path.starts_with(place) || (is_searched && place.starts_with(path)))
            || path.ancestors().any(is_a_data_folder)
            || (is_searched && holds_secrets(path, search))
    }

    /// `name` is the path from the project's folder, if it is inside. The project itself may lie anywhere.
    pub fn runs_later(&self, path: &Path, name: &Path) -> bool {
        let project = path.ancestors().nth(name.components().count()).filter(|_| name.is_relative());
        let holds_the_project = |place: &Path| project.is_some_and(|project| project.starts_with(place));
        // Claude Code keeps whole copies of a project among its settings.
        let in_a_copy = name.starts_with(".claude/worktrees") && name.iter().count() > 3;
        names(name)
            .skip(if in_a_copy { 3 } else { 0 })
            .any(|name| STARTUP_NAMES.split(' ').any(|it| it == name))
            || self.startup.iter().any(|place| path.starts_with(place) && !holds_the_project(place))
    }
}

/// In lower case, as some file systems take them.
fn names(path: &Path) -> impl Iterator<Item = String> {
    path.iter().map(|name| name.to_string_lossy().to_lowercase())
}

fn is_named_as_a_secret(path: &Path) -> bool {
    let ends_with = |name: &str, endings: &str| endings.split(' ').any(|ending| name.ends_with(ending));
    let last = names(path).last().unwrap_or_default();
    names(path).any(|name| SECRET_NAMES.split(' ').any(|it| it == name))
        || (last.starts_with(".env.") && !ends_with(&last, SAMPLE_ENDINGS))
        || (ends_with(&last, SECRET_ENDINGS) && path.is_file())
}

/// One that was named with `--data` is known only by the signing keys in it.
fn is_a_data_folder(folder: &Path) -> bool {
    let is_a_signing_key = |path: PathBuf| {
        let mut start = [0; SIGNING_KEY.len()];
        path.extension().is_some_and(|extension| extension == "key")
            && path.is_file()
            && fs::File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
            && start == *SIGNING_KEY
    };
    let keys = fs::read_dir(folder.join("keys")).into_iter().flatten().flatten();
    keys.take(MAX_ENTRIES).map(|entry| entry.path()).any(is_a_signing_key)
}

fn holds_secrets(folder: &Path, search: Search) -> bool {
    let (mut folders, mut room) = (VecDeque::from([folder.to_owned()]), MAX_ENTRIES);
    while let Some(folder) = folders.pop_front() {
        for entry in fs::read_dir(&folder).into_iter().flatten().flatten() {
            let (path, name) = (entry.path(), entry.file_name());
            if (search == Search::All && is_named_as_a_secret(&path))
                || (name == "keys" && is_a_data_folder(&folder))
            {
                return true;
            }
            if entry.file_type().is_ok_and(|kind| kind.is_dir())
                && BULKY_FOLDERS.split(' ').all(|it| name != it)
            {
                folders.push_back(path);
            }
            room -= 1;
            if room == 0 {
                return false;
            }
        }
    }
    false
}
