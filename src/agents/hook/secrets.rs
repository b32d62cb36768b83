//! Tells whether a file tool is aimed at the places where tokens and signing keys are kept.
//!
//! This stops an accident, such as a search of the whole home folder. Only the operating system can stop
//! an agent that sets out to read them.

use std::collections::BTreeMap;
use std::env;
use std::path::{Component, Path, PathBuf};

use serde_json::value::RawValue;

use crate::client::remote::login::user_folder;

/// It shows the environment and the arguments of the user's other processes.
const PROCESSES: &str = "/proc";

pub fn are_in_reach(tool: &str, arguments: &BTreeMap<String, &RawValue>, cwd: Option<&str>) -> bool {
    let text = |name: &str| serde_json::from_str::<String>(arguments.get(name)?.get()).ok();
    let mut paths: Vec<_> = ["file_path", "filePath", "path"].into_iter().filter_map(text).collect();
    match tool {
        // It gives only the names of files.
        "Glob" => return false,
        "Grep" if paths.is_empty() => paths.push(".".into()),
        _ => {}
    }
    paths.iter().any(|path| reaches_secrets(&expand(path, cwd)))
}

/// The path as a host would take it.
fn expand(path: &str, cwd: Option<&str>) -> PathBuf {
    let path = Path::new(path.trim());
    match (path.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => Path::new(cwd.unwrap_or(".")).join(path),
    }
}

/// A host may resolve `..` by the text alone, and the system resolves it through links, so both count.
fn reaches_secrets(path: &Path) -> bool {
    let mut by_text = PathBuf::new();
    for component in path.components() {
        if component != Component::ParentDir || !by_text.pop() {
            by_text.push(component);
        }
    }
    let overlaps =
        |real: PathBuf| secret_folders().any(|folder| real.starts_with(&folder) || folder.starts_with(&real));
    by_text.starts_with(PROCESSES) || [path, &by_text].into_iter().flat_map(Path::canonicalize).any(overlaps)
}

fn secret_folders() -> impl Iterator<Item = PathBuf> {
    let folders = [
        user_folder("XDG_CONFIG_HOME", ".config"),
        user_folder("XDG_DATA_HOME", ".local/share"),
        env::var_os("COUNTERSIGN_DATA").map(PathBuf::from),
        Some(PROCESSES.into()),
    ];
    folders.into_iter().flatten().flat_map(|folder| folder.canonicalize())
}
