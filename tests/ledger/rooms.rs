//! Imports point down, and the pure rooms stay pure.

use std::{fs, path::Path};

/// The source of a room, less its tests and comments.
pub fn source(folder: &Path) -> String {
    let mut text = String::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() && !path.ends_with("tests") {
            text += &source(&path);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let file = fs::read_to_string(&path).unwrap();
            let code = file.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            text.extend(
                code.filter(|line| !line.trim_start().starts_with("//")).map(|line| format!("{line}\n")),
            );
        }
    }
    text
}

#[test]
fn no_room_reaches_for_what_is_above_it() {
    const DOORS: &str = "http:: cli:: web:: notify:: agents:: import::";
    const IMPURE: &str =
        "std::fs std::io std::net std::env tokio rand:: new_v4 Utc::now Instant::now SystemTime";
    for (room, banned) in [
        ("domain", format!("evidence:: store:: audit:: ledger:: files:: {DOORS} {IMPURE}")),
        ("evidence", format!("store:: audit:: ledger:: files:: {DOORS} {IMPURE}")),
        ("files", format!("evidence:: store:: audit:: ledger:: {DOORS}")),
        ("store", format!("audit:: ledger:: files:: {DOORS}")),
        ("audit", format!("store:: ledger:: {DOORS}")),
        ("ledger", format!("files:: {DOORS} SELECT INSERT")),
        ("http", "store:: cli:: SELECT INSERT".into()),
        ("agents", "store:: cli:: SELECT INSERT".into()),
        ("import", "store:: cli:: web:: SELECT INSERT".into()),
        ("web", "store:: cli:: SELECT INSERT".into()),
        ("notify", "store:: cli:: SELECT INSERT".into()),
        ("cli", "store:: SELECT INSERT".into()),
    ] {
        let text = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(room));
        assert!(!text.is_empty());
        for word in banned.split(' ') {
            assert!(!text.contains(word), "{room} mentions {word}");
        }
    }
}
