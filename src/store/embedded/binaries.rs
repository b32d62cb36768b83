//! Finds PostgreSQL's programs on this machine, or says how to get them.

use std::cmp::Reverse;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fmt, fs};

#[cfg(feature = "download")]
use super::download::obtain;
use super::{Account, ClusterError};

const OLDEST_SUPPORTED: u32 = 15;

/// Where packages put their programs: a folder, the prefix of a versioned name in it, and the path below that.
const USUAL_PLACES: &[(&str, &str, &str)] = &[
    ("/usr/lib/postgresql", "", "bin"),
    ("/usr", "pgsql-", "bin"),
    ("/usr/libexec", "postgresql", ""),
    ("/usr/lib", "postgresql", "bin"),
    ("/usr/local", "pgsql", "bin"),
    ("/opt/homebrew/opt", "postgresql", "bin"),
    ("/usr/local/opt", "postgresql", "bin"),
    ("/home/linuxbrew/.linuxbrew/opt", "postgresql", "bin"),
    ("/Applications/Postgres.app/Contents/Versions", "", "bin"),
];

/// The major version of the cluster, if there is one. Its files can be read only by the one that created them.
#[derive(Clone, Copy)]
pub(super) struct Wanted(pub Option<u32>);

impl Wanted {
    pub(super) fn accepts(self, major: u32) -> bool {
        self.0.map_or(major >= OLDEST_SUPPORTED, |wanted| major == wanted)
    }
}

impl fmt::Display for Wanted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            None => write!(f, "PostgreSQL {OLDEST_SUPPORTED} or later"),
            Some(major) => write!(f, "PostgreSQL {major} (the version of this data folder)"),
        }
    }
}

/// A folder whose `postgres` has been seen to run, as the account, in the wanted version.
pub(super) struct Binaries {
    folder: PathBuf,
    is_downloaded: bool,
}

impl Binaries {
    pub(super) fn find(wanted: Wanted, account: Account) -> Result<Self, ClusterError> {
        let installed = match env::var_os("COUNTERSIGN_POSTGRES_BIN").filter(|choice| !choice.is_empty()) {
            None => candidates().find_map(|folder| Self::probe(&folder, wanted, account).ok()),
            Some(choice) if choice == "download" => None,
            Some(choice) => {
                let folder = Path::new(&choice);
                let advice = "correct or unset COUNTERSIGN_POSTGRES_BIN";
                return Self::probe(folder, wanted, account)
                    .map_err(|reason| ClusterError::unusable(folder, format!("{reason}; {advice}")));
            }
        };
        let downloaded = || obtain(wanted, account).map(|it| Self { is_downloaded: true, ..it });
        installed.map_or_else(downloaded, Ok).map_err(|reason| not_installed(wanted, account, reason))
    }

    pub(super) fn probe(folder: &Path, wanted: Wanted, account: Account) -> Result<Self, String> {
        // What is on the PATH is often a link, and `initdb` lies beside its target.
        let postgres = folder.join("postgres").canonicalize().map_err(|_| "it has no `postgres` program")?;
        let binaries = Self { folder: postgres.parent().unwrap_or(folder).to_owned(), is_downloaded: false };
        if !binaries.program("initdb").is_file() {
            return Err("it has no `initdb` program".into());
        }
        let output = account.command(binaries.program("postgres")).arg("--version").output();
        let output = output.map_err(|cause| match cause.kind() {
            // The program is there, so what is missing is the loader that it names.
            ErrorKind::NotFound => {
                "this machine lacks the C library that its `postgres` was built for".into()
            }
            _ => format!("user {} cannot run its `postgres`: {cause}", account.uid),
        })?;
        match major_in(&String::from_utf8_lossy(&output.stdout)) {
            Some(major) if wanted.accepts(major) => Ok(binaries),
            Some(major) => Err(format!("it holds PostgreSQL {major}, but {wanted} is needed")),
            None => Err(format!(
                "its `postgres` does not run: {}",
                String::from_utf8_lossy(&output.stderr).trim()
            )),
        }
    }

    /// For a failure to make a cluster. A downloaded build needs libraries and time zones that a bare machine may
    /// lack, and that the system's own package brings along.
    pub(super) fn with_advice(&self, error: ClusterError, account: Account) -> ClusterError {
        match error {
            ClusterError::Postgres { .. } if self.is_downloaded => {
                not_installed(Wanted(None), account, error.to_string())
            }
            error => error,
        }
    }

    pub(super) fn program(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }
}

fn not_installed(wanted: Wanted, account: Account, reason: String) -> ClusterError {
    let os_release = fs::read_to_string("/etc/os-release").unwrap_or_default();
    let install = install_line(env::consts::OS, &os_release, wanted.0);
    // Root needs no `sudo`, and in a container has none.
    let install = if account.is_borrowed() { install.replace("sudo ", "") } else { install };
    ClusterError::NotInstalled { wanted: wanted.to_string(), reason, install }
}

#[cfg(not(feature = "download"))]
fn obtain(_: Wanted, _: Account) -> Result<Binaries, String> {
    Err("this program was built without Countersign's `download` feature".into())
}

/// Folders that may hold the programs, best first. Each source is consulted only if those before it fail.
fn candidates() -> impl Iterator<Item = PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let on_path: Vec<_> = env::split_paths(&path).filter(|folder| folder.is_absolute()).collect();
    let usual = USUAL_PLACES.iter().flat_map(|&(parent, prefix, bin)| {
        newest_first(Path::new(parent), prefix).into_iter().map(move |folder| folder.join(bin))
    });
    on_path.into_iter().chain(std::iter::once_with(ask_pg_config).flatten()).chain(usual)
}

fn ask_pg_config() -> Option<PathBuf> {
    let output = Command::new("pg_config").arg("--bindir").stdin(Stdio::null()).output().ok()?;
    Some(PathBuf::from(String::from_utf8(output.stdout).ok()?.trim())).filter(|folder| folder.is_absolute())
}

fn newest_first(parent: &Path, prefix: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(parent).into_iter().flatten().flatten();
    let mut names: Vec<_> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.retain(|name| name.starts_with(prefix));
    names.sort_by_key(|name| Reverse(major_in(name)));
    names.iter().map(|name| parent.join(name)).collect()
}

/// The first number in text such as `postgres (PostgreSQL) 15.4` or `postgresql@17`.
pub(super) fn major_in(text: &str) -> Option<u32> {
    text.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()
}

fn install_line(os: &str, os_release: &str, exact: Option<u32>) -> String {
    let families: Vec<_> = (os_release.lines())
        .filter_map(|line| line.strip_prefix("ID=").or_else(|| line.strip_prefix("ID_LIKE=")))
        .flat_map(|names| names.trim_matches(['"', '\'']).split(' '))
        .collect();
    let is = |family| families.contains(&family);
    let suffix = |separator| exact.map(|major| format!("{separator}{major}")).unwrap_or_default();
    match os {
        "macos" => format!("brew install postgresql@{}", exact.unwrap_or(17)),
        "freebsd" => format!("sudo pkg install postgresql{}-server", exact.unwrap_or(17)),
        _ if is("debian") => format!("sudo apt-get install postgresql{}", suffix("-")),
        _ if is("rhel") => format!("sudo dnf module install postgresql:{}/server", exact.unwrap_or(16)),
        _ if is("fedora") => format!("sudo dnf install postgresql{}-server", suffix("")),
        _ if is("suse") => format!("sudo zypper install postgresql{}-server", suffix("")),
        _ if is("alpine") => format!("sudo apk add postgresql{}", suffix("")),
        _ if is("arch") && exact.is_none() => "sudo pacman -S postgresql".to_owned(),
        _ => "the package for this system from https://www.postgresql.org/download/".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_major_version_is_read_from_releases_and_previews() {
        assert_eq!(major_in("postgres (PostgreSQL) 15.18 (Debian 15.18-0+deb12u1)"), Some(15));
        assert_eq!(major_in("postgres (PostgreSQL) 19beta1"), Some(19));
        assert_eq!(major_in(""), None);
    }

    #[test]
    fn installations_are_tried_newest_first() {
        let parent = tempfile::tempdir().unwrap();
        for name in ["pgsql-9.6", "pgsql-17", "share", "pgsql-15"] {
            fs::create_dir(parent.path().join(name)).unwrap();
        }
        let expected = ["pgsql-17", "pgsql-15", "pgsql-9.6"].map(|name| parent.path().join(name));
        assert_eq!(newest_first(parent.path(), "pgsql-"), expected);
    }

    #[test]
    fn the_install_line_fits_the_system_and_the_data_folder() {
        let ubuntu = "ID=ubuntu\nID_LIKE=debian\n";
        let rocky = "ID=\"rocky\"\nID_LIKE=\"rhel centos fedora\"\n";
        assert_eq!(install_line("linux", ubuntu, None), "sudo apt-get install postgresql");
        assert_eq!(install_line("linux", ubuntu, Some(15)), "sudo apt-get install postgresql-15");
        assert_eq!(install_line("linux", rocky, Some(15)), "sudo dnf module install postgresql:15/server");
        assert_eq!(install_line("macos", "", Some(16)), "brew install postgresql@16");
    }
}
