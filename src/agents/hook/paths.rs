//! Finds the files that a call names, and where each really is. The ledger cannot see them, so this is the hook's word.

use std::collections::BTreeSet;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::links::{by_text, resolved};
use super::places::{Places, Search};
use crate::domain::reach;
use crate::evidence::call::programs::{letters, only_looks, program};
use crate::evidence::call::shell::{Line, Word};
use crate::evidence::call::{EDITING_TOOLS, MAX_PATHS, Members};

const PATH_ARGUMENTS: [&str; 4] = ["file_path", "filePath", "notebook_path", "path"];
const READING_TOOLS: [&str; 5] = ["Glob", "Grep", "LSP", "Read", "view_image"];
/// The lines of a patch that name a file.
const PATCH_HEADINGS: [&str; 4] = ["*** Add File:", "*** Delete File:", "*** Move to:", "*** Update File:"];
const MAX_NAME_BYTES: usize = 255;
/// Each `cd` of a line may fail, and so doubles the folders that the rest may run in.
const MAX_FOLDERS: usize = 8;
/// Matching one name can take time that grows as a power of their number.
const MAX_WILDCARDS: usize = 4;
const MAX_MATCHES: usize = 4096;

/// How far a call goes beyond ordinary work on the project. The gravest comes last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    Outside,
    Startup,
    Secrets,
}

/// What a call may do to a path.
#[derive(Clone, Copy)]
struct Access {
    writes: bool,
    search: Search,
    /// A tool that reads may look outside the project. What a command does there is less sure.
    may_leave: bool,
}

/// The files of one call.
pub struct Survey {
    places: Places,
    /// As the host names it, and as it really is. None, if it would take in the whole home folder.
    project: Option<[PathBuf; 2]>,
    /// Those that a relative path may start from.
    folders: Vec<PathBuf>,
    paths: BTreeSet<String>,
    reach: Option<Reach>,
}

impl Survey {
    pub fn new(project: Option<&Path>, folder: Option<&Path>) -> Self {
        let home = env::home_dir().map(|home| resolved(&home));
        let project = (project.filter(|project| project.is_absolute()))
            .map(|project| [by_text(project), resolved(project)])
            .filter(|[_, real]| real.parent().is_some() && home.is_none_or(|home| !home.starts_with(real)));
        let folder = std::path::absolute(folder.unwrap_or(Path::new("."))).unwrap_or("/".into());
        Self {
            places: Places::of_this_user(),
            project,
            folders: vec![folder],
            paths: BTreeSet::new(),
            reach: None,
        }
    }

    pub fn project(&self) -> Option<String> {
        self.project.as_ref().map(|[_, real]| real.to_string_lossy().into())
    }

    /// From the project's folder if they are inside it, and otherwise from the root. One path more than `MAX_PATHS`
    /// tells the ledger that the list is cut short.
    pub fn paths(&self) -> Vec<String> {
        self.paths.iter().take(MAX_PATHS + 1).cloned().collect()
    }

    /// The value of the label `reaches`.
    pub fn reach(&self) -> Option<&'static str> {
        self.reach.map(|reach| match reach {
            Reach::Outside => reach::OUTSIDE,
            Reach::Startup => reach::STARTUP,
            Reach::Secrets => reach::SECRETS,
        })
    }

    pub fn take_tool(&mut self, tool: &str, input: &Members<'_>) {
        let mut named =
            Vec::from_iter(PATH_ARGUMENTS.into_iter().filter_map(|name| input.get::<String>(name)));
        named.extend(input.possible_files(tool));
        if tool == "apply_patch" {
            for patch in input.0.keys().filter_map(|name| input.get::<String>(name)) {
                let file = |line: &str| {
                    PATCH_HEADINGS.iter().find_map(|it| Some(line.trim().strip_prefix(it)?.to_owned()))
                };
                named.extend(patch.lines().filter_map(file));
            }
        }
        if named.is_empty() && ["Glob", "Grep"].contains(&tool) {
            named.push(".".into());
        }
        let search = match input.get::<String>("glob") {
            _ if tool != "Grep" => Search::None,
            // A pattern can pick out the files that a search would skip.
            Some(names) if names.contains("env") || names.starts_with('.') || names.ends_with('*') => {
                Search::All
            }
            _ => Search::Visible,
        };
        let writes = !READING_TOOLS.contains(&tool);
        // Some hosts trim a path, and others take it as it is.
        for path in BTreeSet::from_iter(named.iter().flat_map(|path| [path.trim(), path.trim_start()])) {
            for path in self.expand(path) {
                self.take(&path, Access { writes, search, may_leave: !writes });
                // A hard link does not say where its other names are.
                if EDITING_TOOLS.contains(&tool)
                    && fs::metadata(&path).is_ok_and(|it| it.is_file() && it.nlink() > 1)
                {
                    self.note(Reach::Outside);
                }
            }
        }
        if tool == "Glob" {
            // It gives only the names of files.
            self.reach = None;
        }
    }

    pub fn take_line(&mut self, text: &str) {
        let line = Line::read(text);
        let start = resolved(&self.folders[0]);
        if self.project.as_ref().is_some_and(|[_, project]| !start.starts_with(project)) {
            self.note(Reach::Outside);
        }
        line.commands.iter().for_each(|command| self.take_command(command));
        let access = Access { writes: line.has_side_effects, search: Search::None, may_leave: false };
        line.files.iter().for_each(|file| _ = self.take_word(file, access));
    }

    /// Nobody knows which of a command's words are files, so each that could be one counts.
    fn take_command(&mut self, command: &[Word]) {
        let words = Vec::from_iter(command.iter().map(|word| word.text.as_str()));
        let access = Access { writes: !only_looks(&words), search: search_of(&words), may_leave: false };
        let is_a_message =
            |before: &str| words.starts_with(&["git", "commit"]) && ["-m", "-am"].contains(&before);
        let arguments =
            command.windows(2).filter(|pair| !is_a_message(&pair[0].text) || pair[1].wildcard.is_some());
        let found = arguments.filter(|pair| self.take_word(&pair[1], access)).count();
        // A search that names no file reads the folder. A lone operand may be its pattern, even if a file has that name.
        let operands = words[1..].iter().filter(|word| !word.starts_with('-')).count();
        if access.search != Search::None && (found == 0 || operands == 1) {
            self.expand(".").iter().for_each(|folder| self.take(folder, access));
        }
        if let ["cd", folder] = words[..] {
            let entered = self.expand(folder);
            self.folders.extend(entered.iter().flat_map(|folder| [by_text(folder), resolved(folder)]));
            self.folders.dedup();
            if self.folders.len() > MAX_FOLDERS {
                self.folders.truncate(MAX_FOLDERS);
                self.note(Reach::Outside);
            }
        }
    }

    /// Returns whether it names something that is there.
    fn take_word(&mut self, word: &Word, access: Access) -> bool {
        let text = word.text.as_str();
        let is_prose = text.split('/').any(|name| name.len() > MAX_NAME_BYTES) && !text.contains("../");
        if is_prose || text == "/dev/null" {
            return false;
        }
        // `--file=PATH`, `-fPATH` and `HEAD:PATH` have one inside them.
        let whole = Some(text).filter(|text| !text.starts_with('-'));
        let after = |sign: char| text.split_once(sign).map(|(_, rest)| rest);
        let after_a_colon = after(':').filter(|rest| !rest.starts_with(':') && !rest.starts_with("//"));
        let after_a_letter = text.get(2..).filter(|rest| !letters(text).is_empty() && rest.len() > 1);
        let attached = after_a_letter.filter(|rest| rest.contains(['/', '.']) || self.is_there(rest));
        let mut is_there = false;
        for text in
            [whole, after('='), after_a_colon, attached].into_iter().flatten().filter(|text| !text.is_empty())
        {
            // What a search looks for often starts with a slash.
            let top = Path::new(text).components().take(2).collect::<PathBuf>();
            let is_a_pattern =
                !access.writes && top.is_absolute() && word.wildcard.is_none() && !top.exists();
            for path in self.expand(text).into_iter().filter(|_| !is_a_pattern) {
                is_there |= path.exists();
                self.take(&path, access);
            }
        }
        if word.wildcard.is_some() {
            is_there |= self.take_matches(text, access);
        }
        is_there
    }

    fn is_there(&self, path: &str) -> bool {
        self.expand(path).iter().any(|path| path.symlink_metadata().is_ok())
    }

    fn take_matches(&mut self, pattern: &str, access: Access) -> bool {
        let mut matches = Vec::new();
        // Where the library would match less than the shell, nobody knows what the word names.
        let mut is_known = pattern.matches(['*', '?', '[']).count() <= MAX_WILDCARDS
            && !["[^", "[:", "/.*", "/.?", "/.["].iter().any(|odd| format!("/{pattern}").contains(odd));
        let (starts, rest) = match pattern.strip_prefix("~/") {
            Some(rest) => (Vec::from_iter(env::home_dir()), rest),
            None => (self.folders.clone(), pattern),
        };
        for start in starts.iter().filter(|_| is_known).collect::<Vec<_>>() {
            let whole = Path::new(&glob::Pattern::escape(&start.to_string_lossy())).join(rest);
            match glob::glob(&whole.to_string_lossy()) {
                Ok(found) => matches.extend(found.flatten().take(MAX_MATCHES)),
                Err(_) => is_known = false,
            }
        }
        if !is_known || matches.len() >= MAX_MATCHES {
            self.note(Reach::Outside);
        }
        // A wildcard does not stand for the dot of a hidden file.
        let is_hidden = |name: &str| name.starts_with('.');
        let wants_hidden = pattern.rsplit('/').next().is_some_and(is_hidden);
        matches.retain(|path| {
            wants_hidden || !path.file_name().is_some_and(|it| is_hidden(&it.to_string_lossy()))
        });
        matches.iter().for_each(|path| self.take(path, access));
        !matches.is_empty()
    }

    /// The absolute paths that a host or a shell may take it for.
    fn expand(&self, path: &str) -> Vec<PathBuf> {
        match (Path::new(path).strip_prefix("~"), env::home_dir()) {
            (Ok(rest), Some(home)) => vec![home.join(rest)],
            _ => self.folders.iter().map(|folder| folder.join(path)).collect(),
        }
    }

    /// A host may resolve `..` by the text alone, and the system resolves it through links, so both count. So does the
    /// name of a link, besides what it leads to.
    fn take(&mut self, path: &Path, access: Access) {
        let plain = by_text(path);
        for path in BTreeSet::from([resolved(path), resolved(&plain), plain]) {
            let inside = self.project.iter().flatten().find_map(|project| path.strip_prefix(project).ok());
            let name = inside.unwrap_or(&path);
            if self.places.has_secrets(&path, access.search) {
                self.note(Reach::Secrets);
            } else if access.writes && self.places.runs_later(&path, name) {
                self.note(Reach::Startup);
            } else if inside.is_none() && !access.may_leave {
                self.note(Reach::Outside);
            }
            self.paths.insert(if name == Path::new("") { ".".into() } else { name.to_string_lossy().into() });
        }
    }

    fn note(&mut self, reach: Reach) {
        self.reach = self.reach.max(Some(reach));
    }
}

fn search_of(words: &[&str]) -> Search {
    let has = |some_letters: &str, names: &[&str]| {
        let is_named = |word: &str| names.iter().any(|name| word.starts_with(name));
        words[1..].iter().any(|word| letters(word).contains(|c| some_letters.contains(c)) || is_named(word))
    };
    let picks_hidden = words.iter().any(|word| word.contains("env") || word.ends_with('*'));
    match program(words[0]).as_str() {
        "rg" if has("u", &["-.", "--hidden", "--no-ignore", "--unrestricted"]) => Search::All,
        "rg" if picks_hidden && has("g", &["--glob", "--iglob"]) => Search::All,
        "rg" => Search::Visible,
        "grep" if picks_only_source_code(words) => Search::Visible,
        "grep" | "diff" if has("rRd", &["--rec", "--de", "--dir"]) => Search::All,
        "git" if has("", &["--no-index", "--untracked"]) && words.get(1) != Some(&"status") => Search::All,
        _ => Search::None,
    }
}

/// Whether `grep` is given options such as `--include=*.py`, and no other that chooses files.
fn picks_only_source_code(words: &[&str]) -> bool {
    let endings = "c cpp cs css go h html java js jsx kt md php py rb rs sql swift ts tsx vue";
    let is_source = |word: &&str| {
        word.strip_prefix("--include=*.").is_some_and(|it| endings.split(' ').any(|end| end == it))
    };
    let chooses = |word: &&&str| {
        (word.starts_with("--inc") || word.starts_with("--exc")) && !word.starts_with("--exclude-dir")
    };
    // After `--`, or an option that takes the next word for its value, it would be no option.
    let is_complete = |word: &&str| match word.strip_prefix('-') {
        Some(name) if name.starts_with('-') => name.contains('='),
        Some(letters) => letters.chars().all(|c| c.is_ascii_digit() || "EFHILPRchilnoqrsvwx".contains(c)),
        None => true,
    };
    words.iter().any(is_source)
        && words.iter().filter(chooses).all(is_source)
        && !words.contains(&"--")
        && words.windows(2).all(|pair| !is_source(&pair[1]) || is_complete(&pair[0]))
}
