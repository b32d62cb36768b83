//! The rules of the ledger, with no database: given a history, when a command is decided, then a result.
//!
//! The pure rooms are private to the library, so this program compiles them again. Their tests belong here,
//! unless one needs a private name.

#[allow(dead_code, unused_imports, reason = "only the rest of the library uses much of it")]
#[path = "../../src/domain/mod.rs"]
mod domain;
#[allow(dead_code, unused_imports, reason = "only the rest of the library uses much of it")]
#[path = "../../src/evidence/mod.rs"]
mod evidence;

mod harness;

mod access;
mod amendments;
mod attempts;
mod books;
mod calls;
mod controls_file;
mod deadlines;
mod deputies;
mod fallbacks;
mod first_rules;
mod flags;
mod governance;
mod grants;
mod hand_over;
mod holds;
mod matrix;
mod register;
mod releases;
mod rerouting;
mod restores;
mod routing;
mod rows;
mod seats;
mod signatures;
mod states;
mod tokens;
mod warnings;
mod windows;

// The values and the evidence that the rules are built on.
mod json;
mod merkle;
mod money;
mod notes;
mod shell;
mod spellings;
mod time;
mod witnesses;
