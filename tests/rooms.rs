//! The architecture, checked against the source: imports point down and form no cycle, the pure rooms stay
//! pure, SQL stays in `store`, and only `cli` prints.
//!
//! A room is a top-level module. Modules under `#[cfg(test)]` are exempt.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use syn::visit::{self, Visit};

/// From top to bottom. A room may import from its own row and from those below.
const DIAGRAM: &[&[&str]] = &[
    &["cli", "server", "fuzzing"],
    &["payments", "agents", "witness"],
    &["client"],
    &["ledger"],
    &["store", "audit"],
    &["api", "bank_files", "files"],
    &["domain", "evidence"],
    &["atomic_file", "bounded", "cache", "outbound", "tls"],
];

/// These count as rooms of their own in the search for cycles. The rest of `server` assembles them and holds
/// what they share, so it may both import them and be imported by them.
const SERVER_PARTS: &[&str] = &["api", "web", "notify"];

/// Imports that the diagram would allow and that are ruled out all the same: from, to, and why.
const BARRED: &[(&[&str], &str, &str)] = &[
    (&["server"], "cli", "the server builds without the command line"),
    (&["cli", "server", "payments", "agents", "client"], "store", "the database is reached through `ledger`"),
    (&["witness"], "ledger", "a witness needs no database"),
    (&["witness"], "store", "a witness needs no database"),
    (&["ledger", "store"], "files", "the ledger builds without the readers of files"),
    (&["store"], "audit", "the store keeps events and does not interpret them"),
    (&["audit"], "store", "an export is audited with no database"),
    (&["files"], "evidence", "a reader of files knows nothing of the log"),
    (&["domain"], "evidence", "the rules see no free text"),
];

const PURE_ROOMS: &[&str] = &["bank_files", "domain", "evidence"];
/// I/O, clocks and randomness, each as a part of a path.
const IMPURE: &str = "std::fs std::io std::net std::env std::process std::thread tokio tokio_postgres postgres \
                      rand new_v4 Utc::now Local::now Instant SystemTime atomic_file bounded outbound tls";
const PRINTING: &str = "print! println! eprint! eprintln! dbg! io::stdout io::stderr";
const SQL: &[&str] = &["SELECT", "INSERT", "UPDATE ", "DELETE FROM", "CREATE TABLE", "ALTER TABLE"];

#[test]
fn the_source_keeps_to_the_diagram() {
    let source =
        Source::read(&|file| fs::read_to_string(format!("{}/src/{file}", env!("CARGO_MANIFEST_DIR"))).ok());

    let violations = source.violations();

    assert!(source.imports().any(|import| (import.from, import.to) == ("ledger".into(), "domain".into())));
    assert!(violations.is_empty(), "\n{}\n", violations.join("\n"));
}

// The checks.

/// A path in one room that leads into another. A part of the server is spelt `server/web`.
struct Import<'a> {
    file: &'a str,
    from: String,
    to: String,
    path: String,
}

impl Source {
    fn violations(&self) -> Vec<String> {
        let mut found = BTreeSet::new();
        for (name, module) in &self.modules {
            found.extend(self.misconduct(name, module));
        }
        found.extend(self.imports().filter_map(|import| misdirection(&import)));
        found.into_iter().chain(self.cycles()).collect()
    }

    fn imports(&self) -> impl Iterator<Item = Import<'_>> {
        let in_rooms = self.modules.iter().filter(|(name, _)| !name.is_empty());
        in_rooms.flat_map(move |(name, module)| {
            module.paths.iter().filter_map(move |path| {
                let path = self.resolve(name, path);
                let (from, to) = (part_of(name), part_of(path.strip_prefix(&["crate".to_owned()])?));
                (from != to).then(|| Import { file: &module.file, from, to, path: path.join("::") })
            })
        })
    }

    /// What a module does that its room may not.
    fn misconduct(&self, name: &[String], module: &Module) -> Vec<String> {
        let (file, room) = (&module.file, name.first().map_or("", String::as_str));
        let mut found = Vec::new();
        if name.len() == 1 && row_of(room).is_none() {
            found.push(format!("{file}: `{room}` has no place in the diagram"));
        }
        for path in module.paths.iter().map(|path| self.resolve(name, path).join("::")) {
            let holds_one_of = |parts: &str| {
                parts.split_whitespace().any(|part| format!("::{path}::").contains(&format!("::{part}::")))
            };
            if PURE_ROOMS.contains(&room) && holds_one_of(IMPURE) {
                found.push(format!("{file}: `{room}` is pure, and uses {path}"));
            }
            if room != "cli" && holds_one_of(PRINTING) {
                found.push(format!("{file}: only `cli` prints, and this uses {path}"));
            }
        }
        // The doors, in the top row, may use the public names.
        if !name.is_empty() && row_of(room) != Some(0) {
            for path in module.paths.iter().map(|path| self.absolute(name, path)) {
                if let [root, item, ..] = &path[..]
                    && root == "crate"
                    && self.modules[&Path::new()].aliases.contains_key(item)
                {
                    found.push(format!(
                        "{file}: `crate::{item}` is a re-export of lib.rs; import it from its room"
                    ));
                }
            }
        }
        for text in &module.strings {
            if room != "store" && SQL.iter().any(|keyword| text.contains(keyword)) {
                found.push(format!("{file}: SQL belongs in `store`: {text:?}"));
            }
        }
        found
    }

    /// Each set of rooms that can all reach each other, with one import for each arrow between them.
    fn cycles(&self) -> Vec<String> {
        let mut arrows = BTreeMap::new();
        for Import { file, from, to, path } in self.imports() {
            let example = format!("{file} uses {path}");
            let is_within_server = room_of(&from) == room_of(&to);
            if !is_within_server {
                arrows.entry((room_of(&from).to_owned(), room_of(&to).to_owned())).or_insert(example);
            } else if from != "server" && to != "server" {
                arrows.entry((from, to)).or_insert(example);
            }
        }
        let reachable_from = |start: &String| {
            let (mut reached, mut unvisited) = (BTreeSet::new(), vec![start.clone()]);
            while let Some(room) = unvisited.pop() {
                let next = arrows.keys().filter(|(from, _)| *from == room).map(|(_, to)| to);
                unvisited.extend(next.filter(|to| reached.insert(*to)).cloned());
            }
            reached
        };
        let mut cycles: BTreeMap<Vec<&str>, String> = BTreeMap::new();
        for ((from, to), example) in &arrows {
            if reachable_from(to).contains(from) {
                let members = reachable_from(to).into_iter().filter(|room| reachable_from(room).contains(to));
                *cycles.entry(members.map(String::as_str).collect()).or_default() +=
                    &format!("\n  {example}");
            }
        }
        cycles.iter().map(|(rooms, examples)| format!("a cycle of {}:{examples}", rooms.join(", "))).collect()
    }
}

fn misdirection(Import { file, from, to, path }: &Import<'_>) -> Option<String> {
    let (from, to) = (room_of(from), room_of(to));
    let why = match (row_of(from)?, row_of(to)) {
        (_, None) => "that is in no room of the diagram",
        (row, Some(other)) if other < row => "that points up",
        // The ledger's public `Error` holds it.
        _ if from != "audit" && path.starts_with("crate::store::StoreError") => return None,
        _ => BARRED.iter().find(|(rooms, barred, _)| rooms.contains(&from) && *barred == to)?.2,
    };
    Some(format!("{file}: `{from}` uses {path}, but {why}"))
}

fn row_of(room: &str) -> Option<usize> {
    DIAGRAM.iter().position(|row| row.contains(&room))
}

/// The room, or the part of the server, that holds a path from the crate's root.
fn part_of(path: &[String]) -> String {
    match path {
        [room, part, ..] if room == "server" && SERVER_PARTS.contains(&part.as_str()) => {
            format!("server/{part}")
        }
        _ => path.first().cloned().unwrap_or_default(),
    }
}

fn room_of(part: &str) -> &str {
    part.split_once('/').map_or(part, |(room, _)| room)
}

// Reading the source.

/// The segments of a path. That of a macro ends in `!`.
type Path = Vec<String>;

/// A crate's modules, by their paths from its root.
#[derive(Default)]
struct Source {
    modules: BTreeMap<Path, Module>,
}

#[derive(Default)]
struct Module {
    file: String,
    /// Every path that it mentions, as written.
    paths: BTreeSet<Path>,
    /// What each name that a `use` brings in stands for.
    aliases: BTreeMap<String, Path>,
    strings: Vec<String>,
    children: Vec<syn::ItemMod>,
}

impl Source {
    /// Follows the `mod` items from `lib.rs`, whatever features they need. `open` reads a file under `src`.
    fn read(open: &dyn Fn(&str) -> Option<String>) -> Self {
        let mut source = Self::default();
        source.add_file(Vec::new(), &["lib.rs".into()], open);
        source
    }

    fn add_file(&mut self, name: Path, candidates: &[String], open: &dyn Fn(&str) -> Option<String>) {
        let found = candidates.iter().find_map(|file| Some((file, open(file)?)));
        let (file, text) = found.unwrap_or_else(|| panic!("none of {candidates:?} exists"));
        let parsed = syn::parse_file(&text).unwrap_or_else(|error| panic!("{file}: {error}"));
        self.add_module(name, file, &parsed.items, open);
    }

    fn add_module(
        &mut self,
        name: Path,
        file: &str,
        items: &[syn::Item],
        open: &dyn Fn(&str) -> Option<String>,
    ) {
        let mut module = Module { file: file.into(), ..Module::default() };
        for item in items {
            module.visit_item(item);
        }
        for child in &module.children {
            let name = [&name[..], &[child.ident.to_string()]].concat();
            let stem = name.join("/");
            match &child.content {
                Some((_, items)) => self.add_module(name, file, items, open),
                None => self.add_file(name, &[format!("{stem}.rs"), format!("{stem}/mod.rs")], open),
            }
        }
        self.modules.insert(name, module);
    }

    /// A path in full, from `crate` or from another crate's name. It sees through the re-exports of `lib.rs`
    /// and of the server's root. What a room re-exports is part of that room.
    fn resolve(&self, module: &[String], path: &[String]) -> Path {
        let path = self.absolute(module, path);
        for hub in [vec![], vec!["server".to_owned()]] {
            if let Some(rest) = path.strip_prefix(&[&["crate".to_owned()], &hub[..]].concat()[..])
                && let (Some(name), Some(holder)) = (rest.first(), self.modules.get(&hub))
                && holder.aliases.contains_key(name)
                && let target = self.absolute(&hub, rest)
                && target != path
            {
                return self.resolve(&hub, &target);
            }
        }
        path
    }

    fn absolute(&self, module: &[String], path: &[String]) -> Path {
        let is_child =
            |name: &String| self.modules.contains_key(&[module, std::slice::from_ref(name)].concat());
        let (mut path, mut aliases) = (path.to_vec(), BTreeSet::new());
        while let Some(target) = self.modules[module].aliases.get(&path[0])
            && !is_child(&path[0])
            && aliases.insert(path[0].clone())
        {
            path.splice(..1, target.iter().cloned());
        }
        if !matches!(path[0].as_str(), "self" | "super") && !is_child(&path[0]) {
            return path;
        }
        let mut full = [&["crate".to_owned()], module].concat();
        for segment in path {
            match segment.as_str() {
                "self" => {}
                "super" => drop(full.pop()),
                _ => full.push(segment),
            }
        }
        full
    }
}

impl Module {
    fn add_use(&mut self, prefix: &[String], tree: &syn::UseTree) {
        let extended = |name: &syn::Ident| {
            if name == "self" && !prefix.is_empty() {
                prefix.to_vec()
            } else {
                [prefix, &[name.to_string()]].concat()
            }
        };
        let (path, alias) = match tree {
            syn::UseTree::Path(step) => return self.add_use(&extended(&step.ident), &step.tree),
            syn::UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_use(prefix, tree));
            }
            syn::UseTree::Name(name) => (extended(&name.ident), extended(&name.ident).pop()),
            syn::UseTree::Rename(name) => (extended(&name.ident), Some(name.rename.to_string())),
            syn::UseTree::Glob(_) => ([prefix, &["*".to_owned()]].concat(), None),
        };
        self.aliases.extend(alias.map(|alias| (alias, path.clone())));
        self.paths.insert(path);
    }

    /// Finds the paths and strings in a macro's body or an attribute, which `syn` leaves unparsed. `prefix` is
    /// what stands before the braces of `a::{b, c}`.
    fn add_tokens(&mut self, prefix: &[String], tokens: TokenStream) {
        let (mut path, mut colons) = (Path::new(), 0);
        for token in tokens {
            let continues = colons == 2 && !path.is_empty();
            match &token {
                TokenTree::Punct(mark) if mark.as_char() == ':' => {
                    colons += 1;
                    continue;
                }
                TokenTree::Ident(name) if continues => path.push(name.to_string()),
                TokenTree::Ident(name) => {
                    self.add_path(std::mem::replace(&mut path, [prefix, &[name.to_string()]].concat()));
                }
                TokenTree::Group(group) if continues && group.delimiter() == Delimiter::Brace => {
                    self.add_tokens(&std::mem::take(&mut path), group.stream());
                }
                TokenTree::Group(group) => self.add_tokens(&[], group.stream()),
                TokenTree::Literal(literal) => self.visit_lit(&syn::Lit::new(literal.clone())),
                TokenTree::Punct(mark) => {
                    if let Some(name) = path.last_mut().filter(|_| mark.as_char() == '!') {
                        name.push('!');
                    }
                    self.add_path(std::mem::take(&mut path));
                }
            }
            colons = 0;
        }
        self.add_path(path);
    }

    /// A lone name is a local, or was recorded with its `use`.
    fn add_path(&mut self, path: Path) {
        if path.len() > 1 || path.last().is_some_and(|name| name.ends_with('!')) {
            self.paths.insert(path);
        }
    }
}

fn segments(path: &syn::Path) -> Path {
    path.segments.iter().map(|segment| segment.ident.to_string()).collect()
}

impl Visit<'_> for Module {
    fn visit_item_mod(&mut self, child: &syn::ItemMod) {
        let is_cfg_test = |attribute: &syn::Attribute| {
            let syn::Meta::List(list) = &attribute.meta else { return false };
            let condition = list.tokens.to_string().replace(' ', "");
            list.path.is_ident("cfg") && (condition == "test" || condition.starts_with("all(test,"))
        };
        if !child.attrs.iter().any(is_cfg_test) {
            self.children.push(child.clone());
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.add_path(segments(path));
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let name = segments(&call.path).join("::") + "!";
        self.add_path(name.split("::").map(String::from).collect());
        self.add_tokens(&[], call.tokens.clone());
    }

    /// Doc comments are attributes too, but not lists, and so are passed over.
    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        let syn::Meta::List(list) = &attribute.meta else { return };
        let known = self.strings.len();
        self.add_tokens(&[], list.tokens.clone());
        // Serde takes paths as strings: `with = "crate::a::b"`.
        for text in self.strings.split_off(known) {
            if let Ok(path) = syn::parse_str(&text) {
                self.add_path(segments(&path));
            }
        }
    }

    fn visit_lit_str(&mut self, literal: &syn::LitStr) {
        self.strings.push(literal.value());
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

/// The checks, on small made-up crates.
mod it_can_fail {
    use super::*;

    /// `lib.rs` gets a `mod` item for each room that has a file.
    fn violations(files: &[(&str, &str)]) -> Vec<String> {
        let mut files = BTreeMap::from_iter(files.iter().map(|(file, text)| (*file, text.to_string())));
        let rooms = files.keys().filter_map(|file| file.strip_suffix(".rs"));
        let rooms = rooms.filter(|room| *room != "lib" && !room.contains('/'));
        let declarations = String::from_iter(rooms.map(|room| format!("mod {room};")));
        *files.entry("lib.rs").or_default() += &declarations;
        Source::read(&|file| files.get(file).cloned()).violations()
    }

    #[test]
    fn imports_that_point_down_or_sideways_pass() {
        let found = violations(&[
            ("lib.rs", "pub use ledger::Session;"),
            ("cli.rs", "use crate::{ledger::Session, server::Server}; fn f() { println!(); }"),
            ("ledger.rs", "/// Not [`crate::cli`], nor `SELECT`.\npub(crate) use crate::store::Pool;"),
            (
                "store.rs",
                r#"const Q: &str = "SELECT 1"; #[cfg(test)] mod tests { use crate::ledger::Session; }"#,
            ),
        ]);

        assert_eq!(found, [""; 0]);
    }

    #[test]
    fn on_an_import_that_points_up_however_it_is_written() {
        for text in [
            "use crate::ledger::Session;",
            "use crate::{domain::Name, ledger::{self as l, Session as S}};",
            "use super::ledger::Session;",
            "use crate::Session;",
            "use crate::Renamed;",
            "fn f() { use crate::ledger::Session; }",
            "fn f(_: Vec<Option<crate::Session>>) {}",
            "fn f() { let _ = g::<crate::ledger::Session>(); }",
            "impl crate::Session {}",
            "mod inner { type S = super::super::Session; }",
            r#"fn f() { format!("{:?}", vec![(1, crate::ledger::Session)]); }"#,
            "macro_rules! m { () => { $crate::Session } }",
            "m! { use crate::{domain::Name, ledger::Session}; }",
            r#"struct S(#[serde(with = "crate::ledger::Session")] u8);"#,
            r#"#[cfg(feature = "off")] use crate::ledger::Session;"#,
        ] {
            let root = "pub use ledger::{Session, Session as Renamed};";

            let found = violations(&[("lib.rs", root), ("ledger.rs", ""), ("audit.rs", text)]);

            let expected = "audit.rs: `audit` uses crate::ledger::Session, but that points up";
            assert!(found.iter().any(|violation| violation == expected), "{text}: {found:?}");
        }
    }

    #[test]
    fn on_an_import_through_the_root_anywhere_below_the_doors() {
        let found = violations(&[
            ("lib.rs", "pub use domain::Name;"),
            ("cli.rs", "use crate::Name;"),
            ("ledger.rs", "use crate::Name;"),
        ]);

        assert_eq!(found, ["ledger.rs: `crate::Name` is a re-export of lib.rs; import it from its room"]);
    }

    #[test]
    fn on_a_cycle_within_a_row() {
        let found =
            violations(&[("api.rs", "use crate::files::List;"), ("files.rs", "use crate::api::Page;")]);

        assert_eq!(
            found,
            ["a cycle of api, files:\n  api.rs uses crate::files::List\n  files.rs uses crate::api::Page"]
        );
    }

    #[test]
    fn on_a_cycle_among_the_parts_of_the_server_even_through_its_root() {
        let server = |api| {
            violations(&[
                ("server.rs", "mod api; mod notify; mod web; pub use web::Site; pub struct App(api::Call);"),
                ("server/web/mod.rs", "use crate::server::{App, notify::Mailer};"),
                ("server/notify.rs", "use crate::server; type C = server::api::Call;"),
                ("server/api.rs", api),
            ])
        };

        assert_eq!(server("use super::App;"), [""; 0]);
        let found = server("use super::Site;");
        assert!(found[0].starts_with("a cycle of server/api, server/notify, server/web:"), "{found:?}");
    }

    #[test]
    fn on_what_a_room_may_not_do() {
        for (file, text, expected) in [
            ("utils.rs", "", "`utils` has no place in the diagram"),
            ("cache.rs", "use crate::domain::Name;", "`cache` uses crate::domain::Name, but that points up"),
            ("api.rs", "use crate::*;", "`api` uses crate::*, but that is in no room of the diagram"),
            ("cli.rs", "use crate::store::Pool;", "but the database is reached through `ledger`"),
            ("domain.rs", "use std::{fmt, fs};", "`domain` is pure, and uses std::fs"),
            ("evidence.rs", "use chrono::Utc as U; fn f() { U::now(); }", "and uses chrono::Utc::now"),
            ("ledger.rs", r#"fn f() { format!("SELECT {n}"); }"#, r#"SQL belongs in `store`: "SELECT {n}""#),
            ("payments.rs", r#"fn f() { eprintln!("done"); }"#, "only `cli` prints, and this uses eprintln!"),
            ("payments.rs", "fn f() { select! { _ = a => dbg!(1) } }", "and this uses dbg!"),
            ("client.rs", "use std::io; fn f() { io::stdout(); }", "and this uses std::io::stdout"),
        ] {
            let found = violations(&[(file, text)]);

            assert!(matches!(&found[..], [only] if only.ends_with(expected)), "{text}: {found:?}");
        }
    }
}
