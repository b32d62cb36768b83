//! Reads the one substitution that agents write in every task: a commit's message, as a here-document.

const OPENING: &str = " \"$(cat <<'EOF'\n";
const CLOSING: &str = "\nEOF\n";

/// The line with that message in single quotes, which is the same to a shell. `is_whole` says whether a text parses by
/// itself, so that no quote is open at its end.
pub fn inlined(line: &str, is_whole: impl Fn(&str) -> bool) -> Option<String> {
    let (before, rest) = line.split_once(OPENING)?;
    let (message, after) = rest.split_once(CLOSING)?;
    let after = after.trim_start_matches(' ').strip_prefix(")\"")?;
    let is_a_commit =
        ["git commit -m", "git commit -am", "git commit -a -m"].iter().any(|it| before.ends_with(it));
    (is_a_commit && !before.contains('#') && is_inert(message) && is_whole(before))
        .then(|| format!("{before} '{}'{after}", message.trim_end_matches('\n').replace('\'', r"'\''")))
}

/// Whether no shell could end the substitution within it. Bash takes `EOF)` for an end, and its version 3, which macOS
/// has, looks for the closing bracket with no regard to here-documents.
fn is_inert(message: &str) -> bool {
    let is_opened = |before: &str| {
        before.rsplit_once('(').is_some_and(|(_, within)| !within.contains(['\'', '"', '`', '#', '\n']))
    };
    !message.contains('\\')
        && !message.lines().any(|line| line.starts_with("EOF"))
        && message.rsplit(')').skip(1).all(is_opened)
}
