//! A host's settings file, and the hook's entries in it. Both hosts keep their hooks in one form.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::call::Event;
use super::document::Document;
use crate::atomic_file::{self, Draft};
use crate::bounded;
use crate::client::ClientError;

const HOOKS: &str = "hooks";
const MAX_LINKS: usize = 40;

pub struct Settings {
    path: PathBuf,
    as_read: String,
    document: Document,
}

impl Settings {
    /// A file that is not there counts as an empty one.
    pub fn read(path: &Path) -> Result<Self, ClientError> {
        let text = match bounded::read_text(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
            text => text.map_err(ClientError::in_file(path))?,
        };
        let document = Document::parse(&text).map_err(ClientError::in_file(path))?;
        if document.get(&[HOOKS]).is_some_and(|hooks| !hooks.is_object()) {
            return Err(ClientError::in_file(path)("`hooks` is not an object"));
        }
        Ok(Self { path: path.into(), as_read: document.text().into(), document })
    }

    pub fn disables_hooks(&self) -> bool {
        self.document.get(&["disableAllHooks"]) == Some(Value::Bool(true))
    }

    /// Makes `wanted` the hook's only group for an event. One that is there keeps its place, since Codex
    /// ties its trust in every hook to that hook's place.
    pub fn set(&mut self, event: Event, mut wanted: Option<Value>) -> Result<(), ClientError> {
        let (event, document) = (&format!("{event:?}"), &mut self.document);
        let Value::Array(groups) = document.get(&[HOOKS, event]).unwrap_or(json!([])) else {
            return Err(ClientError::in_file(&self.path)(format!("`hooks.{event}` is not a list")));
        };
        for (index, group) in groups.iter().enumerate().rev() {
            let path = [HOOKS, event, &index.to_string()];
            let handlers = group[HOOKS].as_array().map_or(&[][..], Vec::as_slice);
            if handlers.is_empty() || !handlers.iter().all(is_ours) {
                for (index, _) in handlers.iter().enumerate().rev().filter(|(_, handler)| is_ours(handler)) {
                    document.remove(&[&path[..], &[HOOKS, &index.to_string()]].concat());
                }
                continue;
            }
            match wanted.take() {
                Some(wanted) if wanted == *group => {}
                Some(wanted) => document.replace(&path, &wanted),
                None => remove_with_empty_parents(document, &path),
            }
        }
        let Some(group) = wanted else { return Ok(()) };
        match (document.get(&[HOOKS]), document.get(&[HOOKS, event])) {
            (_, Some(_)) => document.append(&[HOOKS, event], None, &group),
            (Some(_), None) => document.append(&[HOOKS], Some(event), &json!([group])),
            (None, None) => document.append(&[], Some(HOOKS), &json!({ event: [group] })),
        }
        Ok(())
    }

    /// Returns whether there was anything to write.
    pub fn save(&self) -> Result<bool, ClientError> {
        let has_changed = self.document.text() != self.as_read;
        if has_changed {
            replace_file(&self.path, self.document.text()).map_err(ClientError::in_file(&self.path))?;
        }
        Ok(has_changed)
    }
}

/// What `hook install` wrote, whatever the program was called then, or the same by hand.
fn is_ours(handler: &Value) -> bool {
    let command = handler["command"].as_str().unwrap_or_default();
    let mut words = command.split_whitespace();
    command.contains(" hook --token-file ")
        || (words.next().is_some_and(|program| Path::new(program).ends_with("countersign"))
            && words.next() == Some("hook"))
}

fn remove_with_empty_parents(document: &mut Document, path: &[&str]) {
    document.remove(path);
    if let [parent @ .., _] = path
        && document.get(parent).is_some_and(|left| left == json!([]) || left == json!({}))
    {
        remove_with_empty_parents(document, parent);
    }
}

/// The file is whole after a crash, old or new. It keeps its mode and its owner, and a link stays a link.
fn replace_file(path: &Path, text: &str) -> io::Result<()> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path.pop();
        path.push(target);
    }
    let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;
    fs::create_dir_all(folder)?;
    let mut draft = Draft::new(&path, atomic_file::PRIVATE)?;
    if let Ok(old) = fs::metadata(&path) {
        if old.permissions().readonly() {
            return Err(io::Error::other("it is read-only; make it writable, or pass --settings FILE"));
        }
        fchown(draft.file(), Some(old.uid()), Some(old.gid()))?;
        draft.file().set_permissions(old.permissions())?;
    } else {
        // It holds no secret, and may be for a host that runs under another account.
        draft.file().set_permissions(fs::Permissions::from_mode(0o644))?;
    }
    draft.write_all(text.as_bytes())?;
    draft.replace()
}
