//! Our reading of a command line, against the commands that bash really starts.
//!
//! The lines are made of the fragments below and nothing else. They run in an empty folder, where the only programs
//! are stand-ins that write down their arguments.

use std::{env, fs, os::unix::fs::PermissionsExt, path::Path, process::Command};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use tempfile::TempDir;

use crate::evidence::call::shell::Line;

const ORDINARY: &[&str] = &[
    "aa ",
    "bb ",
    "aa ",
    "bb ",
    "x ",
    "-y ",
    "; aa ",
    " && bb ",
    " || aa ",
    " | bb ",
    "\naa ",
    "'p q' ",
    "\"r;s\" ",
    " 2>&1 ",
    " >/dev/null ",
    "k=v ",
];
const ODD: &[&str] = &[
    "aa",
    "bb",
    " ",
    "\t",
    "\n",
    ";",
    "&",
    "|",
    "|&",
    "'",
    "\"",
    "\\",
    "\\\n",
    "\\\\",
    "\\ ",
    "\\\"",
    "\\'",
    "#",
    " #",
    "''",
    "\"\"",
    "(",
    ")",
    "(bb)",
    "{ ",
    "; }",
    "{",
    "}",
    "{a,b}",
    ",",
    "$",
    "$k",
    "${k}",
    "$(bb)",
    "`bb`",
    "`",
    "$'a'",
    "$\"a\"",
    "'$(bb)'",
    "\"$(bb)\"",
    "\"`bb`\"",
    "\"a$\"",
    "\"a\\b\"",
    "<(bb)",
    ">",
    ">>",
    ">f ",
    "<",
    "&>",
    ">&",
    ">|",
    "<>",
    "2",
    "-",
    "<<",
    "<<<",
    "=",
    "k+=",
    "~",
    " ~",
    "!",
    "! ",
    "*",
    "?",
    "[a]",
    "@",
    "é",
    "\r",
    "time ",
    "if ",
    "coproc ",
];
const STAND_IN: &str = "#!/bin/sh\nprintf '%s\\037' \"${NAME-${0##*/}}\" \"$@\" > \"$STARTED/$$\"\n";
/// A name that the fragments spell by chance is a stand-in too.
const HARNESS: &str =
    r#"command_not_found_handle() { local n=$1; shift; NAME=$n aa "$@"; }; eval -- "$1"; wait"#;

fn line(random: &mut StdRng) -> String {
    let odds = random.random_range(0.1..0.6);
    let fragment = |_| *if random.random_bool(odds) { ODD } else { ORDINARY }.choose(random).unwrap();
    ["aa "].into_iter().chain((0..7).map(fragment)).skip(usize::from(odds > 0.5)).collect()
}

/// The commands that bash starts, and whether it leaves a file.
fn run(text: &str, programs: &Path) -> (Vec<Vec<String>>, bool) {
    let [folder, started] = [(); 2].map(|()| TempDir::new().unwrap());
    let mut bash =
        env::split_paths(&env::var_os("PATH").unwrap()).map(|it| it.join("bash")).collect::<Vec<_>>();
    bash.retain(|path| path.exists());
    let mut command = Command::new(&bash[0]);
    command.env_clear().env("PATH", programs).env("HOME", "~").env("STARTED", started.path());
    command.current_dir(&folder).args(["--norc", "-c", HARNESS, "bash", text]).output().unwrap();
    let words = |file: fs::DirEntry| {
        fs::read_to_string(file.path()).unwrap().split_terminator('\u{1f}').map(String::from).collect()
    };
    let commands =
        fs::read_dir(&started).unwrap().flatten().map(words).filter(|it: &Vec<_>| !it.is_empty()).collect();
    (commands, fs::read_dir(&folder).unwrap().next().is_some())
}

#[test]
fn a_line_that_is_not_opaque_starts_the_commands_that_we_read_and_no_other() {
    let programs = TempDir::new().unwrap();
    for name in ["aa", "bb"] {
        fs::write(programs.path().join(name), STAND_IN).unwrap();
        fs::set_permissions(programs.path().join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let seeds = env::var("COUNTERSIGN_TEST_LINES").map_or(1500, |count| count.parse().unwrap());
    let (mut compared, mut whole, mut wrong) = (0, 0, Vec::new());

    for seed in 0..seeds {
        let text = line(&mut StdRng::seed_from_u64(seed));
        let ours = Line::read(&text);
        if ours.is_opaque {
            continue;
        }
        let (started, leaves_a_file) = run(&text, programs.path());
        let mut read =
            Vec::from_iter(ours.commands.iter().map(|it| Vec::from_iter(it.iter().map(|it| &it.text))));
        // A file that the line itself writes may take the place of a wildcard.
        let may_differ =
            ours.has_side_effects && ours.commands.iter().flatten().any(|word| word.wildcard.is_some());
        let was_read = |command: &Vec<String>| {
            let found = read.iter().position(|words| words.iter().copied().eq(command));
            found.map(|at| read.remove(at)).is_some()
        };
        if !(started.iter().all(was_read) || may_differ) || (leaves_a_file && !ours.has_side_effects) {
            wrong.push(format!(
                "seed {seed}: {text:?} started {started:?}, and was read as {:?}",
                ours.commands
            ));
        }
        compared += 1;
        whole += u64::from(read.is_empty());
    }

    assert!(wrong.is_empty(), "{} of {compared}:\n{}", wrong.len(), wrong[..wrong.len().min(20)].join("\n"));
    println!("{compared} of {seeds} lines were compared, and bash started every command of {whole}");
    // The rest have an `||` that is not reached, or a redirection that fails.
    assert!(compared > seeds / 5 && whole > compared / 2, "{whole} of {compared}");
}

#[test]
fn a_hostile_line_is_opaque_and_costs_neither_the_stack_nor_the_process() {
    let nested = ["(", "{ ", "$(", "${a[", "$((", "\"$(", "if ", "! (", "[[ ! ", "`"]
        .map(|opener| opener.repeat(3001));
    let odd = ["aa 99999999999999999999>f", "aa <<E$[\t\t", "aa\0", "aa\u{a0}bb", "aa '"].map(String::from);

    for text in nested.into_iter().chain(odd).chain(["aa;".repeat(65), "a".repeat(20_000)]) {
        assert!(Line::read(&text).is_opaque, "{}", &text[..text.len().min(40)]);
    }
    for text in [format!("[[ {}a ]]", "! ".repeat(8000)), format!("[[ a{} ]]", " && a".repeat(3000))] {
        assert!(Line::read(&text).is_opaque);
    }
}
