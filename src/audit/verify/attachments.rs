//! Checks that an export holds each file that its requests name, byte for byte, and no other.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::audit::replay::Entry;
use crate::audit::{ATTACHMENTS_FOLDER, Finding};
use crate::bounded;
use crate::evidence::{Attachment, MAX_ATTACHMENT_BYTES};

/// A folder can hold any number, and one is enough to fail the export.
const MAX_STRAYS: usize = 100;

pub struct Attachments {
    folder: PathBuf,
    /// The size that each file was found to have, by its name. Its name holds its hash and its type.
    checked: HashMap<String, Option<u64>>,
}

impl Attachments {
    pub fn of_export(folder: &Path) -> Self {
        Self { folder: folder.join(ATTACHMENTS_FOLDER), checked: HashMap::new() }
    }

    /// A refused command names files too, and no request ever had those.
    pub fn check(&mut self, Entry { event, content, .. }: &Entry) -> Vec<Finding> {
        let content = content.as_ref().filter(|_| event.stream.request().is_some());
        let named = content.into_iter().flat_map(|content| &content.attachments);
        named.filter_map(|file| Some(Finding::at(event.position, self.problem(file)?))).collect()
    }

    fn problem(&mut self, file: &Attachment) -> Option<String> {
        let name = file.name_in_export();
        if self.checked.get(&name) == Some(&Some(file.size)) {
            return None;
        }
        let path = self.folder.join(&name);
        // Opening a pipe would wait for ever.
        let problem = match path.is_file().then(|| bounded::read_file(&path, MAX_ATTACHMENT_BYTES)) {
            Some(Ok(bytes)) if file.describes(&bytes) => None,
            Some(Ok(_)) => Some("was changed, or swapped for another".into()),
            Some(Err(error)) => Some(format!("cannot be read: {error}")),
            None => Some("is missing".into()),
        };
        let place = format!("its attachment {:?}, in {ATTACHMENTS_FOLDER}/{name},", file.name);
        self.checked.insert(name, problem.is_none().then_some(file.size));
        problem.map(|problem| format!("{place} {problem}"))
    }

    /// A file that no request names would pass for evidence. It may also be one that was erased.
    pub fn finish(self) -> impl Iterator<Item = Finding> {
        let names = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let names = names.map(|file| file.file_name().to_string_lossy().into_owned());
        // A desktop leaves its own files in any folder that it has shown.
        let is_clutter = |name: &str| [".DS_Store", "Thumbs.db", "desktop.ini"].contains(&name);
        let strays = names.filter(move |name| !self.checked.contains_key(name) && !is_clutter(name));
        let finding =
            |name| Finding::overall(format!("no request has the file {name:?} in {ATTACHMENTS_FOLDER}"));
        strays.take(MAX_STRAYS).map(finding)
    }
}
