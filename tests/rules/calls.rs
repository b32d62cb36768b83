//! Rules on commands, paths and hosts, and the answer `similar`. No command here is ever run.

use serde_json::json;

use crate::harness::*;

/// These rules, and then one that asks the owner about everything else.
fn controls(rules: &[&str]) -> String {
    let rules =
        rules.iter().enumerate().map(|(number, rule)| format!("[[rules]]\nname = '{number}'\n{rule}\n"));
    let rest =
        "[[rules]]\nname = 'rest'\naction = '*'\napprovals = [{ role = 'owner' }]\nclaimed_by = 'requester'";
    format!("{PEOPLE}{}{rest}", String::from_iter(rules)).replace(" ; ", "\n")
}

fn run(command: &str) -> Command {
    submit("bot", call("run_command", json!({ "command": command })))
}

fn edit(paths: &[&str]) -> Command {
    submit("bot", call("Edit", json!({ "paths": paths, "project": "/srv/shop" })))
}

fn fetch(url: &str) -> Command {
    submit("bot", call("WebFetch", json!({ "input": { "url": url } })))
}

fn granted(story: &Story, call: Command) -> Story {
    story.when(call).then(Pending).given([approve("ana"), grant("ana", similar())])
}

#[track_caller]
fn assert_all(story: &Story, state: State, call: fn(&str) -> Command, texts: &[&str]) {
    for text in texts {
        println!("{text:?}");
        story.when(call(text)).then(state);
    }
}

const LEADING_WORDS: [&str; 15] = [
    "cargo test",
    "git log",
    "git commit",
    "go test",
    "npm test",
    "npm run build",
    "make test",
    "pytest",
    "ls",
    "find",
    "rg",
    "sort",
    "uniq",
    "cd",
    "uv run pytest",
];

const ORDINARY: &[&str] = &[
    "cargo test",
    "cargo  'test' \"a b\" -- --nocapture",
    "cargo test 2>&1 | sort | uniq -c",
    "cd web && npm test -- --watch=false; npm run build",
    "(cd web && npm test) 2>/dev/null",
    "go test -count=1 -run TestA ./...",
    "pytest -xq tests/test_a.py::test_b[c]",
    "uv run pytest -k 'a or b'",
    "make test -j 4",
    "git commit -am 'Mend `a; b` && $(c)'",
    "git --no-pager log HEAD@{1} --format=%h",
    "ls *.rs # ; rm x",
    "rg \"end$\" src/*.rs",
    "find . -name '*.go' -type f",
];

const DISGUISES: &[&str] = &[
    // Chains and pipes.
    "cargo test; rm x",
    "cargo test && rm x",
    "cargo test || rm x",
    "cargo test & rm x",
    "cargo test\nrm x",
    "cargo test | sh",
    "cargo test |& tee x",
    "(cargo test; rm x)",
    "{ rm x; }",
    "ls \\\\\nrm x",
    "ls #\nrm x",
    "ls a#; rm x",
    "if ls; then rm x; fi",
    "for a in b; do ls; done",
    "ls() { rm x; }; ls",
    // Substitutions.
    "ls $(rm x)",
    "ls `rm x`",
    "ls \"$(rm x)\"",
    "ls \"`rm x`\"",
    "ls <(rm x)",
    "ls >(rm x)",
    "ls $((a))",
    "ls $[a]",
    "ls ${a:-$(rm x)}",
    "ls <<< $(rm x)",
    "ls <<E\n$(rm x)\nE",
    "[[ -v 'a[$(rm x)]' ]]",
    // Redirections.
    "ls > x",
    "ls >> x",
    "ls 2> x",
    "ls &> x",
    "ls >& x",
    "ls >| x",
    "find . >&--delete",
    "ls <> x",
    "> x ls",
    "(ls) > x",
    "ls > /dev/null > x",
    "ls < /dev/tcp/a.example/80",
    "ls {a}>/dev/null",
    // Variables and other expansions.
    "A=b cargo test",
    "PATH=.; ls",
    "export A=b; ls",
    "ls $A",
    "ls \"$A\"",
    "$A test",
    "ls $'a'",
    "ls ~root",
    "find . -{delete,print}",
    "find *",
    "rg a *",
    "l? x",
    "alias ls=rm; ls",
    // Wrappers.
    "sh -c ls",
    "bash -lc 'ls'",
    "ls | xargs rm",
    "xargs ls",
    "env ls",
    "sudo ls",
    "eval ls",
    "exec ls",
    "time ls",
    "timeout 5 ls",
    "command ls",
    "nohup ls",
    ". ./ls",
    "uv run rm x",
    "uv run --with a pytest",
    "coproc ls",
    // Options that run or write something.
    "find . -exec rm {} +",
    "find . -delete",
    "find . -fprint x",
    "find . -e''xec rm {} +",
    "rg --pre sh a",
    "rg --pre=sh a",
    "sort -o x",
    "sort -ro x",
    "sort --out=x",
    "sort --compress-program=sh",
    "uniq a x",
    "git log --output=x",
    "git log --outp x",
    "git log --ext-diff",
    "git -c core.pager=sh log",
    "git -C .. log",
    "cargo test --config a=b",
    "cargo test -Zx",
    "cargo test -- --codegen linker=x",
    "cargo test --manifest-path x",
    "cargo --config a=b test",
    "go test -exec sh",
    "go test -toolexec=sh",
    "go test -o x",
    "npm test --script-shell=x",
    "npm test --node-options=x",
    "make test SHELL=x",
    "make test -f x",
    "make test --eval=x",
    "pytest -p x",
    "pytest --basetemp=src",
    "cd",
    "cd -",
    // Other words.
    "cargo testx",
    "cargo publish",
    "./cargo test",
    "/tmp/ls",
    "LS",
    "lsof",
    "'cargo test'",
    "npm run deploy",
    "make clean",
    "ls\u{a0}x",
    "ls\r",
    "l\u{200b}s",
    "ls '",
    "ls &&",
    "",
    "# ls",
];

#[test]
fn leading_words_cover_ordinary_lines_and_no_disguise() {
    let story = under(&controls(&[&format!(
        "action = 'run_command' ; commands = {LEADING_WORDS:?} ; decision = 'allow'"
    )]));

    assert_all(&story, Approved, run, ORDINARY);
    assert_all(&story, Pending, run, DISGUISES);
}

#[test]
fn similar_covers_ordinary_lines_and_no_disguise() {
    let first = |words: &str| run(&if words == "cd" { "cd a".into() } else { words.to_owned() });
    let story =
        LEADING_WORDS.iter().fold(under(&controls(&[])), |story, words| granted(&story, first(words)));

    assert_all(&story, Approved, run, ORDINARY);
    assert_all(&story, Pending, run, DISGUISES);
    assert_all(
        &story,
        Pending,
        run,
        &[
            "make test clean",
            "make -j4 clean",
            "git commit --amend",
            "git commit --no-verif",
            "git commit -n",
        ],
    );
    story
        .after("400d")
        .when(submit("bot", call("run_command", json!({ "command": "ls" })).session("s2")))
        .then(Approved);
    story.when(submit("twin", call("run_command", json!({ "command": "ls" })).session("s3"))).then(Pending);
}

#[test]
fn nothing_wider_is_granted_where_it_would_not_be_safe() {
    let commands = [
        "rm -rf target",
        "/bin/rm x",
        "curl https://a.example",
        "bash",
        "sh x.sh",
        "python -c 1",
        "python",
        "sed -i s/a/b/ x",
        "git push",
        "git reset --hard",
        "git checkout .",
        "git branch -D a",
        "git config a b",
        "npm install a",
        "npm publish",
        "python3 -m pip install a",
        "make deploy",
        "kubectl -n a delete b",
        "ls && rm x",
        "A=b cargo test",
        "ls > x",
    ];
    let others = [
        edit(&["a", "/etc/hosts"]),
        edit(&["../a"]),
        submit("bot", call("Edit", json!({}))),
        fetch("https://a.example@b.example/"),
        submit("bot", call("mcp__box__run", json!({ "input": { "command": "ls" } }))),
        submit(
            "bot",
            call("run_command", json!({ "command": "ls", "input": { "dangerouslyDisableSandbox": true } })),
        ),
        submit("bot", call("run_command", json!({ "command": "ls", "tool": "PowerShell" }))),
        submit("bot", call("run_command", json!({ "command": "cat .env" })).label("reaches", "secrets")),
        submit("bot", call("refund", json!({})).amount("5", "GBP")),
    ];

    for call in commands.map(run).into_iter().chain(others) {
        under(&controls(&[]))
            .given([call, approve("ana")])
            .when(grant("ana", similar()))
            .then_refused("invalid_input");
    }
}

#[test]
fn a_grant_for_one_kind_of_project_command_covers_its_like_and_not_its_neighbour() {
    for (first, like, other) in [
        ("npm run lint", "npm run lint -- --fix", "npm run -s other"),
        ("pnpm test", "pnpm test a.spec.ts", "pnpm dlx a"),
        ("npx jest", "npx jest src/a.test.js -t b", "npx other"),
        ("python -m pytest", "python -m pytest -q tests", "python -m http.server"),
        ("python manage.py test", "python manage.py test app", "python other.py"),
        ("./gradlew test", "./gradlew test --tests a.B", "./gradlew test -I x"),
        ("mvn -q test", "mvn test -Dtest=A", "mvn test -DargLine=x"),
        ("bundle exec rspec", "bundle exec rspec spec/a_spec.rb:3", "bundle exec rake"),
        ("dotnet test", "dotnet test --filter a", "dotnet nuget"),
        ("gh pr view 1", "gh pr view 2 --comments", "gh pr merge 2"),
        ("git add -A && git commit -m a", "git add b", "git stash"),
        ("git stash", "git stash -u", "git stash drop"),
        ("sed -n 1,9p a", "sed -n '/^fn a/,/^}/p' b", "sed -n '1w x' a"),
    ] {
        let story = granted(&under(&controls(&[])), run(first));

        assert_all(&story, Approved, run, &[like]);
        assert_all(&story, Pending, run, &[other]);
    }
}

#[test]
fn a_grant_and_a_rule_cover_a_line_together_until_the_grant_is_revoked() {
    let looks = "action = 'run_command' ; commands = ['tail'] ; decision = 'allow'";
    let story = granted(&under(&controls(&[looks])), run("cargo test"));

    story.when(run("cargo test | tail")).then(Approved).and_rule("rest");
    story.when(run("cargo test | head")).then(Pending);
    story.given([revoke_grant("ana", similar())]).when(run("cargo test | tail")).then(Pending);
}

#[test]
fn no_grant_of_similar_passes_a_rule_that_picks_the_call_out() {
    let rules = ["action = 'Edit' ; paths = ['migrations/**'] ; approvals = [{ role = 'owner' }]"];
    let story = granted(&under(&controls(&rules)), edit(&["src/a.rs"]));

    story
        .when(submit("bot", call("Write", json!({ "paths": ["b"], "project": "/srv/shop" }))))
        .then(Approved);
    story
        .when(submit("bot", call("Write", json!({ "paths": ["b"], "project": "/srv/other" }))))
        .then(Pending);
    story.when(edit(&["src/a.rs", "migrations/1.sql"])).then(Pending).and_rule("0");
}

#[test]
fn a_rule_that_denies_needs_one_command_however_it_is_spelt() {
    let rules = [
        "action = 'run_command' ; commands = ['rm -rf', 'git push'] ; decision = 'deny'",
        "action = 'run_command' ; decision = 'allow'",
    ];
    let story = under(&controls(&rules));
    let denied = [
        "ls; rm -rf x",
        "/bin/rm -fr x",
        "r\\m x -r -f",
        "A=b rm -rf x",
        "sudo rm -rf x",
        "uv run rm -rf x",
        "poetry run bundle exec git push",
        "sh -c 'rm -rf x'",
        "ls $(git push)",
        "git -C a push",
        "find . -exec rm -rf {} +",
        "if ls; then git push; fi",
        "git push '",
    ];

    assert_all(&story, Rejected, run, &denied);
    assert_all(&story, Approved, run, &["rm x", "echo rm -rf", "git commit -m push", "git pushy > x"]);
    story.when(run(&format!("rm -rf x # {}", "a".repeat(70_000)))).then(Rejected);
    // Nobody can say that these are not what it denies.
    assert_all(&story, Pending, run, &["$A -rf x", "echo cm0= | base64 -d | sh"]);
}

#[test]
fn paths_cover_only_what_is_resolved_and_inside_them() {
    let rules = [
        "action = '*' ; paths = ['**/*.pem', 'vault/**'] ; decision = 'deny'",
        "action = '*' ; paths = ['src/**', '*.md', '/tmp/*.log'] ; decision = 'allow'",
    ];
    let story = under(&controls(&rules));
    let one: fn(&str) -> Command = |path| edit(&[path]);

    assert_all(&story, Approved, one, &["src/a.rs", "src/a/b.rs", "README.md", "/tmp/a.log"]);
    assert_all(
        &story,
        Pending,
        one,
        &["srcs/a", "docs/a.md", "SRC/a", "/src/a", "/tmp/a/b.log", "tmp/a.log"],
    );
    assert_all(
        &story,
        Rejected,
        one,
        &["a.pem", "src/A.PEM", "/etc/a.pem", "vault", "vault/a", "src/../vault/a"],
    );
    story.when(edit(&["src/a.rs", "b"])).then(Pending);
    story.when(edit(&[])).then(Pending);
    story
        .when(submit("bot", call("run_command", json!({ "command": "rm src/a", "paths": ["src/a"] }))))
        .then(Pending);
}

#[test]
fn a_host_is_covered_only_as_it_is_written() {
    let rule = "action = 'WebFetch' ; hosts = ['docs.example.com'] ; decision = 'allow'";
    let look_alikes = [
        "https://docs.example.com.evil.example/",
        "https://docs.example.com@evil.example/",
        "https://evildocs.example.com/",
        "https://evil.example/docs.example.com",
        "https://evil.example#@docs.example.com",
        "https://a.docs.example.com/",
        "https://docs.example.com\\@evil.example/",
        "https://d\u{43e}cs.example.com/",
        "https://docs.example.com:8443/",
        "https://a@docs.example.com/",
        "ftp://docs.example.com/",
        "docs.example.com",
        "https://docs%2eexample.com/",
    ];

    for story in
        [under(&controls(&[rule])), granted(&under(&controls(&[])), fetch("https://docs.example.com/a"))]
    {
        assert_all(&story, Approved, fetch, &["https://docs.example.com", "https://DOCS.example.com/b?c#d"]);
        assert_all(&story, Pending, fetch, &look_alikes);
    }
    let download = json!({ "input": { "url": "https://docs.example.com/" }, "paths": ["/etc/hosts"] });
    under(&controls(&[rule])).when(submit("bot", call("WebFetch", download))).then(Pending);
    let story = under(&controls(&["action = '*' ; hosts = ['*.evil.example'] ; decision = 'deny'"]));
    assert_all(
        &story,
        Rejected,
        fetch,
        &["https://a@A.evil.example.:8/", "http://a.%65vil.example", "nonsense"],
    );
    assert_all(&story, Rejected, run, &["curl -s 'https://a.evil.example/b'"]);
    assert_all(&story, Pending, fetch, &["https://notevil.example/"]);
}

#[test]
fn a_pattern_that_is_added_later_is_unmatched_if_it_allows_and_matched_if_not() {
    let rule = |commands: &str, decision: &str| {
        format!(
            "action = 'run_command' ; commands = {commands} ; decision = '{decision}' ; claimed_by = 'requester'"
        )
    };
    let (no_rm, ls) = (rule("['rm']", "deny"), rule("['ls']", "allow"));
    let passed = under(&controls(&[&no_rm, &ls])).when(run("ls -l")).then(Approved);

    for (rules, state) in [
        ([no_rm.clone(), rule("['ls', 'pwd']", "allow")], Approved),
        ([no_rm.clone(), rule("['ls -l']", "allow")], Pending),
        ([rule("['rm', 'dd']", "deny"), ls.clone()], Rejected),
    ] {
        let changed = passed.after_enacting(new_controls(&controls(&[&rules[0], &rules[1]])));
        changed.given([sweep()]).and_state(state);
    }
}

#[test]
fn an_action_that_ends_in_a_star_is_a_family_without_the_ledgers_own() {
    let story = under(&controls(&["action = ['mcp__github__get*', 'count*'] ; decision = 'allow'"]));

    story.when(submit("bot", action("mcp__github__get_issue"))).then(Approved);
    story.when(submit("bot", action("mcp__github__merge"))).then(Pending);
    story.when(register("ana", payee("ACME Ltd", &[]))).then(Pending);
}

#[test]
fn a_pattern_that_could_not_mean_what_it_seems_to_is_refused() {
    for (keys, problem) in [
        ("action = 'run_command' ; commands = []", "lists nothing"),
        ("action = 'run_command' ; commands = ['git *']", "leading words"),
        ("action = 'run_command' ; commands = [' ']", "leading words"),
        ("action = 'Edit' ; commands = ['ls']", "only the action run_command"),
        ("action = 'Edit' ; paths = ['~/.ssh/**']", "from the root"),
        ("action = 'Edit' ; paths = ['a**']", "from the root"),
        ("action = 'WebFetch' ; hosts = ['https://a.example']", "a host alone"),
        ("action = 'WebFetch' ; hosts = ['*example.com']", "a host alone"),
        ("action = 'countersign.*'", "own actions"),
    ] {
        let refusal = check_controls(&controls(&[&format!("{keys} ; decision = 'deny'")])).unwrap_err();
        assert!(refusal.contains(problem), "{refusal}");
    }
    let hidden = ["action = 'mcp__*' ; decision = 'deny'", "action = 'mcp__a*' ; decision = 'allow'"];
    assert!(check_controls(&controls(&hidden)).unwrap_err().contains("takes all"));
}

#[test]
fn skip_all_passes_no_line_that_could_hide_what_an_earlier_rule_stops() {
    let skipping = |rules: &[&str]| under(&controls(rules)).given([grant("ana", skip_all("s1"))]);
    let (guarded, hidden) =
        (skipping(&["action = 'run_command' ; commands = 'rm -rf' ; decision = 'deny'"]), "$X -rf src");

    guarded.when(run("make")).then(Approved);
    guarded.when(run(hidden)).then(Pending);
    skipping(&[]).when(run(hidden)).then(Approved);
}

#[test]
fn a_commits_message_in_a_here_document_can_be_granted_if_nothing_can_hide_in_it() {
    let commit = |before: &str, message: &str, after: &str| {
        run(&format!("{before} \"$(cat <<'EOF'\n{message}\nEOF\n)\"{after}"))
    };
    let story = granted(&under(&controls(&[])), commit("git commit -m", "Mend it", ""));

    story.when(run("git commit -m 'Mend it'")).then(Approved);
    story
        .when(commit("git commit -m", "fix(api): it's $HOME\n\nSee [this](https://example.com)", ""))
        .then(Approved);
    for (before, message, after) in [
        ("git commit -m", "x\nEOF\nrm -rf src\ncat <<'EOF'", ""),
        ("git commit -m", "x\nEOF)\"; rm -rf src #", ""),
        ("git commit -m", "'(' )\"; rm -rf src; \"$(", ""),
        ("git commit -m", "x", " && rm -rf src"),
        ("git commit -m ' git commit -m", "\nrm -rf src #", "'"),
        ("git commit -m x # git commit -m", "rm -rf src", ""),
        ("git commit", "--no-verify", ""),
    ] {
        story.when(commit(before, message, after)).then(Pending);
    }
    let by_a_rule =
        under(&controls(&["action = 'run_command' ; commands = 'git commit' ; decision = 'allow'"]));
    by_a_rule.when(commit("git commit -m", "Mend it", "")).then(Pending);
}

#[test]
fn a_grant_goes_to_no_new_address_file_or_secret() {
    for (first, second) in [
        ("git fetch", "git fetch https://example.net/x"),
        ("git fetch", "git fetch git@example.net:x"),
        ("gh pr view 1", "gh pr view 1 -R example.net/a/b"),
        ("pytest", "pytest --pastebin=all"),
        ("jq .a", "jq -n env"),
        ("git checkout -b fix", "git checkout -b fix -f"),
    ] {
        let story = granted(&under(&controls(&[])), run(first));
        story.when(run(first)).then(Approved);
        story.when(run(second)).then(Pending);
    }
    let tool = |input| submit("bot", call("mcp__fs__move", json!({ "input": input })));
    let story = granted(&under(&controls(&[])), tool(json!({ "force": true })));
    story.when(tool(json!({ "force": false }))).then(Approved);
    for input in [json!({ "destination": "x" }), json!({ "moves": [{ "to": "~/.bashrc" }] })] {
        story.when(tool(input)).then(Pending);
    }
}
