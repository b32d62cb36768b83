//! What is known of programs: which run others, which options are risky, and how much of a command is safe to grant.
//!
//! `verify` reads old calls with these tables, so a change to them is a change of format. In a table, `npm/run` stands
//! for the words `npm run`.

/// These run whatever they are given, or change what later words mean.
const WRAPPERS: &str = "\
    . [ alias at awk batch bind builtin busybox caffeinate chroot chrt command compgen complete coproc crontab \
    declare doas emulate enable entr env eval exec expect export fc flock gawk gdb getopts hash hyperfine ionice \
    jobs let lldb local ltrace mapfile mawk nice nocorrect noglob nohup nsenter osascript parallel perf pkexec popd \
    powershell pushd pwsh read readarray readonly repeat runuser screen script select set setopt setsid shopt \
    source ssh stdbuf strace su sudo taskset test time timeout tmux trap typeset unset unshare valgrind wait watch \
    watchexec xargs nodemon concurrently cross-env dotenv cprofile pdb runpy timeit trace \
    bun/exec bun/repl cargo/watch deno/eval deno/repl git/bisect/run git/difftool git/filter-branch git/mergetool \
    git/submodule/foreach npm/explore rustup/run yarn/workspace yarn/workspaces";
/// These run the command that follows, which is then judged by itself.
const RUNNERS: &str = "\
    bundle/exec bun/x bunx hatch/run npm/exec npm/x npx pdm/run pipenv/run pipx/run pnpm/dlx pnpm/exec poetry/run \
    python/-m uv/run uvx yarn/dlx yarn/exec";
/// These run the script that they are given. With an option first they could run any code.
const INTERPRETERS: &str = "lua node perl php python rscript ruby ts-node tsx";
const SHELLS: &str = "ash bash csh dash fish ksh sh tcsh zsh";
/// No name of a file, taken for an option, makes one of these run or write anything.
const INERT: &str =
    "basename cat cmp cut diff dirname du echo grep head ls nl pwd realpath stat tail tr true wc which";
/// These too only look, but for their [`RISKY`] options.
const LOOKING: &str = "\
    cd fd file find jq printf rg sed sort tree uniq git/blame git/diff git/grep git/log git/ls-files git/rev-parse \
    git/show git/status";

/// Options that run or write something: the command, its letters, and its long names.
const RISKY: &[(&str, &str, &str)] = &[
    ("cargo", "CZ", "artifact-dir codegen config emit logfile manifest-path out-dir target-dir"),
    ("fd", "LxX", "exec exec-batch follow"),
    ("file", "C", "compile"),
    ("find", "", "L delete exec execdir files0-from fls follow fprint fprint0 fprintf ok okdir"),
    ("git", "", "exec ext-diff extcmd open-files-in-pager output output-directory receive-pack upload-pack"),
    ("git/clone", "cu", "config template"),
    ("git/grep", "O", ""),
    ("git/rebase", "x", ""),
    (
        "go",
        "",
        "C asmflags blockprofile coverprofile cpuprofile exec gccgoflags gcflags ldflags memprofile modfile \
         mutexprofile o outputdir overlay pkgdir toolexec trace vettool w",
    ),
    ("gradle gradlew", "bcDIpP", "build-file init-script project-dir project-prop settings-file system-prop"),
    ("grep", "R", "dereference-recursive"),
    ("just", "cdf", "command dotenv-path justfile set shell shell-arg working-directory"),
    ("gmake make", "CeEfI", "directory environment-overrides eval file include-dir makefile"),
    ("mvn mvnw", "Dfs", "define file settings"),
    (
        "node",
        "epr",
        "env-file eval experimental-loader import loader print require test-reporter-destination",
    ),
    ("bun npm pnpm yarn", "", "C c call e eval g global node-options prefix preload script-shell userconfig"),
    ("printf", "v", ""),
    ("pytest", "cop", "basetemp config-file junit-xml junitxml log-file override-ini pdbcls rootdir"),
    ("rake", "eEfIprR", "execute execute-continue execute-print libdir rakefile rakelibdir require"),
    ("rg", "Lz", "follow hostname-bin pre search-zip"),
    ("rsync", "e", "rsh rsync-path"),
    ("sort", "oT", "compress-program output temporary-directory"),
    ("tar", "FI", "checkpoint-action info-script rsh-command to-command use-compress-program"),
    ("tree", "loR", ""),
];
/// These take the start of a long option for the whole.
const ABBREVIATING: &str = "file git gmake grep make npm pnpm rake sort tar";
/// In any program, an option with such a name is likely to run or write something.
const SUSPECT_NAMES: &str = "\
    amend chdir cmd command config config-file cwd delete directory discard-changes editor eval exec force \
    global globalsetup host hostname import loader no-verify out out-dir out-file outdir outfile output output-dir output-file \
    outputfile pager pastebin plugin plugins preload rcfile registry require runner script setupfiles shell testrunner";

/// These destroy, send or install whatever their arguments say, so each use stands alone.
const NEVER_WIDENED: &str = "\
    apt apt-get brew chgrp chmod chown conda countersign cp curl dd dnf ed emacs ex ftp gem gh/api http install kill \
    killall ln mv mysql nano nc ncat nvim open openssl patch pip pkill printenv psql redis-cli rm rmdir rsync scp \
    sftp shred socat sqlite systemctl tar tee telnet truncate unlink unzip vi vim wget xdg-open yum zip \
    bun/add docker/run npm/add npm/i pnpm/add pnpm/i podman/run poetry/add uv/add uv/pip uv/tool yarn/add \
    go/get git/am git/apply git/checkout git/clean git/clone git/filter-repo git/gc git/prune git/rebase git/reflog \
    git/remote git/reset git/restore git/stash/clear git/submodule git/update-ref git/worktree";
const NEVER_WIDENED_VERBS: &str = "\
    apply auth config create delete deploy destroy drop eval exec install login publish push release remove rm \
    uninstall unpublish upload";

/// What follows these is what they work on.
const WITHOUT_VERBS: &str = "\
    black cmake/--build ctest eslint flake gofmt isort jest mkdir mocha mypy node/--test phpunit prettier pylint \
    pyright pytest rspec rubocop rustfmt shellcheck sleep touch tsc unittest vitest";
const WITH_ONE_VERB: &str = "biome bun cargo deno git go golangci-lint npm pnpm ruff yarn";
/// The word after these says what is done.
const WITH_TWO_VERBS: &str =
    "bun/run deno/run deno/task git/stash go/mod go/run go/tool npm/run npm/run-script pnpm/run yarn/run";
/// Each operand of these is a task.
const WITH_TASKS: &str = "gmake gradle gradlew just make mvn mvnw rake";

/// A command that runs what its words say.
pub struct Known {
    /// How many of its words a pattern must have to say what runs: 3 for `uv run pytest`.
    pub fewest_words: usize,
    /// The words that it is safe to grant.
    pub stem: Option<Vec<String>>,
}

/// `None` if the command could run or write something that its leading words do not say.
pub fn judge(words: &[&str]) -> Option<Known> {
    let start = after_runners(words);
    let (runners, own) = words.split_at(start);
    if own.first()?.starts_with('-') || is(WRAPPERS, own) || is_risky(own) {
        return None;
    }
    let fewest_words = start + if runs_a_script(own) { 2 } else { 1 };
    let stem = stem(own).map(|stem| runners.iter().chain(&stem).map(ToString::to_string).collect());
    Some(Known { fewest_words, stem })
}

/// Where the command starts that any leading [`RUNNERS`] run: 2 for `uv run pytest`.
pub fn after_runners(words: &[&str]) -> usize {
    let mut start = 0;
    while let Some(length) = leading(RUNNERS, &words[start..]) {
        start += length;
    }
    start
}

/// Whether it changes none of the files that it names.
pub fn only_looks(words: &[&str]) -> bool {
    (is_inert(words) || is(LOOKING, words)) && !is_risky(words)
}

pub fn is_inert(words: &[&str]) -> bool {
    is(INERT, words)
}

/// A program's name without its folder and its version, in lower case, as some file systems take it.
pub fn program(word: &str) -> String {
    let name = word.rsplit('/').next().unwrap_or(word);
    let plain = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    if plain.is_empty() { name } else { plain }.to_lowercase()
}

/// The letters of a word such as `-rf`.
pub fn letters(word: &str) -> &str {
    let rest = word.strip_prefix('-').unwrap_or_default();
    rest.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default()
}

/// How many words the entry of a table has that a command starts with.
fn leading(table: &str, words: &[&str]) -> Option<usize> {
    let (first, rest) = words.split_first()?;
    let program = program(first);
    table.split(' ').find_map(|entry| {
        let (mut wanted, mut rest) = (entry.split('/'), rest.iter());
        let matches = wanted.next() == Some(&program) && wanted.all(|word| rest.next() == Some(&word));
        matches.then(|| entry.split('/').count())
    })
}

fn is(table: &str, words: &[&str]) -> bool {
    leading(table, words).is_some()
}

fn has(table: &str, word: &str) -> bool {
    table.split(' ').any(|entry| !entry.is_empty() && entry == word)
}

fn runs_a_script(words: &[&str]) -> bool {
    (is(INTERPRETERS, words) || is(SHELLS, words)) && !is(WITHOUT_VERBS, words)
}

fn is_an_option(word: &str) -> bool {
    word.starts_with('-')
}

/// Such as `output`, for `--output=x`. Go takes `-test.trace` for `-trace`.
fn option_name(word: &str) -> Option<&str> {
    let name = word.strip_prefix('-')?.trim_start_matches('-').split('=').next()?;
    Some(name.strip_prefix("test.").unwrap_or(name)).filter(|name| !name.is_empty())
}

/// Whether an argument of a command is an option with one of these names.
fn is_named(command: &[&str], argument: &str, names: &str) -> bool {
    let is_short_for = |given: &str| {
        argument.starts_with("--")
            && is(ABBREVIATING, command)
            && names.split(' ').any(|name| name.starts_with(given))
    };
    option_name(argument).is_some_and(|given| has(names, given) || is_short_for(given))
}

fn is_risky(words: &[&str]) -> bool {
    let arguments = &words[1..];
    let mut operands = arguments.iter().filter(|word| !is_an_option(word));
    let is_no_script =
        |word: &&str| word.starts_with(['-', '+']) || word.contains("dev/") || word.contains("proc/");
    if runs_a_script(words) {
        return arguments.first().is_none_or(is_no_script);
    }
    let by_its_form = match program(words[0]).as_str() {
        "cd" => arguments.len() != 1 || is_an_option(arguments[0]),
        "git" => arguments.first().is_some_and(|word| is_an_option(word) && *word != "--version"),
        // It can print the environment, and the tokens in it.
        "jq" => arguments.iter().any(|word| word.to_lowercase().contains("env")),
        "sed" => !only_prints(arguments),
        // It writes to its second operand, which a wildcard can supply.
        "uniq" => operands.next().is_some(),
        // `make SHELL=x` sets a variable, and `mvn group:plugin:goal` fetches what it runs.
        "mvn" | "mvnw" => operands.any(|word| word.contains(':')),
        _ => is(WITH_TASKS, words) && operands.any(|word| word.contains('=')),
    };
    let is_risky = |word: &str, (_, risky_letters, names): &(&str, &str, &str)| {
        let picks_tests = word.starts_with("-Dtest=") || word == "-DskipTests";
        !picks_tests
            && (letters(word).contains(|c| risky_letters.contains(c)) || is_named(words, word, names))
    };
    let mut entries = RISKY.iter().filter(|(commands, ..)| is(commands, words));
    by_its_form || entries.any(|entry| arguments.iter().any(|word| is_risky(word, entry)))
}

/// Whether `sed` is given `-n`, a script such as `1,80p` or `/fn main/,/^}/p`, and files.
fn only_prints(arguments: &[&str]) -> bool {
    let ["-n", script, files @ ..] = arguments else { return false };
    let is_an_address = |text: &str| text.chars().all(|c| c.is_ascii_digit() || "$,+;p ".contains(c));
    // With no escape and no bracket, each slash opens or closes an expression.
    let is_plain = !script.contains(['\\', '[', '\n']) && script.matches('/').count().is_multiple_of(2);
    is_plain
        && script.split('/').step_by(2).all(is_an_address)
        && !files.iter().any(|file| is_an_option(file))
}

/// An address, or an option that nobody has vouched for and that looks as if it runs, writes or destroys something.
fn has_a_suspect_option(words: &[&str]) -> bool {
    let suspect_letters = match program(words[0]).as_str() {
        "git" if words.get(1) == Some(&"commit") => "n",
        "git" => "CdDfM",
        "gh" => "R",
        _ if RISKY.iter().any(|(commands, ..)| is(commands, words)) => "",
        _ => "ceo",
    };
    words[1..].iter().any(|word| {
        let is_an_address =
            word.contains("://") || word.split_once('@').is_some_and(|(_, rest)| rest.contains(':'));
        word.starts_with('@')
            || (is_an_address && !word.contains(char::is_whitespace))
            || letters(word).contains(|c| suspect_letters.contains(c))
            || is_named(words, &word.to_lowercase(), SUSPECT_NAMES)
    })
}

fn stem<'a>(words: &[&'a str]) -> Option<Vec<&'a str>> {
    if only_looks(words) {
        return Some(words[..leading(LOOKING, words).unwrap_or(1)].into());
    }
    if matches!(words, ["git", "checkout", "-b", name] if !is_an_option(name)) {
        return Some(words[..3].into());
    }
    if is(NEVER_WIDENED, words) || is(SHELLS, words) || has_a_suspect_option(words) {
        return None;
    }
    let stem = if is(WITH_TASKS, words) { tasks(words) } else { words[..stem_length(words)?].into() };
    let is_final = |word: &&str| word.split([':', '-']).any(|part| has(NEVER_WIDENED_VERBS, part));
    (!stem[1..].iter().any(is_final)).then_some(stem)
}

/// The program and its tasks, wherever its options are.
fn tasks<'a>(words: &[&'a str]) -> Vec<&'a str> {
    let is_a_task =
        |pair: &&[&str]| !is_an_option(pair[1]) && pair[0] != "--tests" && pair[1].parse::<u32>().is_err();
    words.iter().copied().take(1).chain(words.windows(2).filter(is_a_task).map(|pair| pair[1])).collect()
}

/// `None` if an option stands before the word that says what is done.
fn stem_length(words: &[&str]) -> Option<usize> {
    let is_a_verb = |word: &&str| {
        word.starts_with(|c: char| c.is_ascii_lowercase())
            && word.chars().all(|c| c.is_ascii_alphanumeric() || "-_:".contains(c))
    };
    let arguments = &words[1..];
    if runs_a_script(words) {
        Some(2)
    } else if is(WITH_TWO_VERBS, words) {
        words[2..].iter().position(|word| !is_an_option(word)).map_or(Some(2), |at| (at == 0).then_some(3))
    } else if is(WITH_ONE_VERB, words) {
        arguments.first().is_some_and(is_a_verb).then_some(2)
    } else if let Some(length) = leading(WITHOUT_VERBS, words) {
        Some(length)
    } else {
        let verbs = arguments.iter().copied().take_while(is_a_verb).count();
        (verbs > 0 || !arguments.iter().any(is_a_verb)).then_some(1 + verbs)
    }
}
