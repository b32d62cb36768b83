//! Resolves `..` and symbolic links.

use std::fs;
use std::path::{Component, Path, PathBuf};

/// As many as the system follows.
const MAX_LINKS: usize = 40;

/// With each `..` taking away the name before it.
pub fn by_text(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for component in path.components() {
        match component {
            Component::ParentDir => _ = plain.pop(),
            _ => plain.push(component),
        }
    }
    plain
}

/// Where an absolute path leads. Unlike `canonicalize`, this follows a link to what is not there yet, as a write would.
pub fn resolved(path: &Path) -> PathBuf {
    let (mut real, mut links) = (PathBuf::new(), 0);
    let mut rest = Vec::from_iter(path.iter().rev().map(PathBuf::from));
    while let Some(name) = rest.pop() {
        real = by_text(&real.join(name));
        if let Some(target) = fs::read_link(&real).ok().filter(|_| links < MAX_LINKS) {
            links += 1;
            real.pop();
            rest.extend(target.iter().rev().map(PathBuf::from));
        }
    }
    real
}
