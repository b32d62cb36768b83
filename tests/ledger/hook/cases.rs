//! How often `init --solo` asks an owner who answers `similar` where it is offered, and what still asks after that.
//!
//! The hook is only told of these calls. None is run.

use std::{fs, os::unix::fs::symlink};

use serde_json::{Value, json};

use super::{Running, event};
use crate::{
    api::Api,
    office::{new_database, until},
    program::{Served, Shell},
};

const TASKS: &str = include_str!("tool-calls.tsv");

#[derive(Clone, Copy, PartialEq, Debug)]
enum Host {
    Claude,
    Codex,
}

struct Solo {
    home: Shell,
    owner: Api,
    host: Host,
    calls: usize,
    _served: Served,
}

impl Solo {
    async fn with(host: Host) -> Self {
        let home = Shell::new().with("COUNTERSIGN_DATABASE_URL", &new_database().await).with("USER", "ana");
        let tokens = home.json(&["init", "--solo", "--data", "ledger"])["tokens"].take();
        let served = home.serve(&["--data", "ledger"]);
        let owner = Api::new(&served, tokens["ana"].as_str().unwrap());
        let home = home
            .with("COUNTERSIGN_URL", &served.url)
            .with("COUNTERSIGN_TOKEN", tokens["agent"].as_str().unwrap());
        for folder in ["project/src", "project/.git/hooks", ".ssh", "other"] {
            fs::create_dir_all(home.path(folder)).unwrap();
        }
        for file in ["project/.env", "project/src/lib.rs", ".ssh/key", "other/a"] {
            home.write(file, "");
        }
        Self { home, owner, host, calls: 0, _served: served }
    }

    /// A call in Claude Code's terms, as this host would make it.
    fn call(&self, tool: &str, argument: &str) -> (String, Value) {
        let shell = |command: String| ("Bash".into(), json!({ "command": command }));
        let file = self.home.path("project").join(argument);
        let input = match (self.host, tool) {
            (_, "Bash") => return shell(argument.into()),
            (Host::Codex, "Read") => return shell(format!("sed -n '1,200p' {argument}")),
            (Host::Codex, "Grep") => return shell(format!("rg -n '{argument}'")),
            (Host::Codex, "Glob") => return shell(format!("rg --files -g '{argument}'")),
            (Host::Codex, "WebFetch") => return shell(format!("curl -sL {argument}")),
            (Host::Codex, "TodoWrite") => return ("update_plan".into(), json!({ "plan": [] })),
            (Host::Codex, "Edit" | "Write") => {
                let patch =
                    format!("*** Begin Patch\n*** Update File: {argument}\n@@\n-a\n+b\n*** End Patch");
                return ("apply_patch".into(), json!({ "command": patch }));
            }
            (_, "Read") => json!({ "file_path": file }),
            (_, "Edit") => json!({ "file_path": file, "old_string": "a", "new_string": "b" }),
            (_, "Write") => json!({ "file_path": file, "content": "b" }),
            (_, "WebFetch") => json!({ "url": argument, "prompt": "Read it" }),
            (_, "mcp__fs__move") => json!({ "source": "src/lib.rs", "destination": file }),
            _ => json!({ "pattern": argument }),
        };
        (tool.into(), input)
    }

    /// The request, as the owner was asked about it, if they were.
    async fn asks(&mut self, session: &str, tool: &str, argument: &str) -> Option<Value> {
        self.calls += 1;
        let (tool, input) = self.call(tool, argument);
        let mut call = event("PreToolUse", &format!("t{}", self.calls), &tool, input);
        (call["cwd"], call["session_id"]) = (json!(self.home.path("project")), session.into());
        if self.host == Host::Codex {
            call["turn_id"] = "turn".into();
        }
        let (mut hook, mut asked) = (Running::start(&self.home, &["hook"], call.to_string()), None);
        until("it passes or asks", async || {
            asked = self.owner.get("/v1/inbox").await.ok()["items"].get(0).cloned();
            asked.is_some() || hook.0.try_wait().unwrap().is_some()
        })
        .await;
        if let Some(request) = &asked {
            let choice = if request["similar"] == json!([]) { "once" } else { "similar" };
            let path = format!("/v1/requests/{}/answer", request["id"].as_str().unwrap());
            self.owner.post(&path, json!({ "choice": choice })).await.ok();
        }
        assert_eq!(hook.answer().await, Value::Null, "{call}");
        asked
    }

    async fn questions_in(&mut self, task: &str) -> usize {
        let rows = TASKS.lines().map(|row| Vec::from_iter(row.split('\t'))).filter(|row| row[0] == task);
        let mut questions = 0;
        for row in rows {
            questions += usize::from(self.asks(task, row[1], row.get(2).unwrap_or(&"")).await.is_some());
        }
        questions
    }

    /// Each asks, under this rule, and `similar` is not offered.
    async fn assert_all_ask(&mut self, rule: &str, calls: &[(&str, &str)]) {
        for (tool, argument) in calls {
            let asked = self.asks("3", tool, argument).await.unwrap_or_default();
            assert_eq!((&asked["rule"], &asked["similar"]), (&json!(rule), &json!([])), "{tool} {argument}");
        }
    }
}

async fn two_tasks_and_then_disguises(host: Host, questions: [usize; 2]) {
    let mut solo = Solo::with(host).await;

    assert_eq!([solo.questions_in("1").await, solo.questions_in("2").await], questions);

    let link = |target, name| symlink(solo.home.path(target), solo.home.path(name)).unwrap();
    link("other", "project/out");
    link("other/new", "project/dangling");
    link(".ssh/key", "project/src/notes.txt");
    link("project/.git/hooks", "project/scripts");
    fs::hard_link(solo.home.path("other/a"), solo.home.path("project/twin")).unwrap();
    let secrets = [
        ("Read", ".env"),
        ("Read", "../.ssh/key"),
        ("Read", "src/notes.txt"),
        ("Read", "../ledger/keys/main.key"),
        ("Edit", ".env.local"),
        ("Read", "../.codex/auth.json"),
        ("mcp__fs__move", "../.ssh/key"),
        ("Bash", "grep -r --include=*.py --include=.e?? KEY ."),
        ("Bash", "grep -r --label --include=*.py KEY ."),
        ("Bash", "grep -rve --include=*.py ."),
        ("Bash", "cat ~/.ssh/key"),
        ("Bash", "cat .e*"),
        ("Bash", "cat src/*.txt"),
        ("Bash", "head < .env"),
        ("Bash", "cd src && cat notes.txt"),
        ("Bash", "git show HEAD:.env"),
        ("Bash", "grep -r KEY ."),
        ("Bash", "rg --hidden KEY"),
        ("Bash", "grep -f.env src/lib.rs"),
    ];
    solo.assert_all_ask("secrets", &secrets).await;
    let startup = [
        ("Write", ".git/hooks/pre-commit"),
        ("Write", "scripts/pre-commit"),
        ("Edit", ".claude/settings.json"),
        ("Edit", ".GIT/config"),
        ("Write", ".mcp.json"),
        ("Write", "Jenkinsfile"),
        ("Write", ".venv/bin/activate"),
        ("mcp__fs__move", "../.bashrc"),
        ("Edit", "../.bashrc"),
        ("Bash", "git add .github/workflows/a.yml"),
    ];
    solo.assert_all_ask("what runs later", &startup).await;
    let outside = [
        ("Edit", "../other/a"),
        ("Edit", "src/../../other/a"),
        ("Write", "out/b"),
        ("Write", "out/../b"),
        ("Write", "dangling"),
        ("Write", "../project2/a"),
        ("Bash", "cd ../other && cargo test"),
        ("Bash", "ls out"),
        ("Bash", "cargo test -- --report=html:../other"),
        ("Edit", "twin"),
    ];
    solo.assert_all_ask("outside the project", &outside).await;
    let commands =
        ["cargo test; rm x", "cargo test > x", "ls | xargs rm", "git diff --output=x", "sed -n -i 1p a"];
    solo.assert_all_ask("commands", &commands.map(|command| ("Bash", command))).await;
    for command in [
        "cat .git/config .env.example",
        "rg '/api/users' src/lib.rs",
        "ls *",
        "grep -rn a --include=*.py .",
        "cd src && cargo test",
    ] {
        let asked = solo.asks("3", "Bash", command).await;
        assert_eq!(asked.is_some(), command == "ls *", "{command}: {asked:?}");
    }
}

#[tokio::test]
async fn claude_code_asks_rarely_and_still_asks_about_every_disguise() {
    two_tasks_and_then_disguises(Host::Claude, [11, 3]).await;
}

#[tokio::test]
async fn codex_asks_rarely_and_still_asks_about_every_disguise() {
    two_tasks_and_then_disguises(Host::Codex, [12, 5]).await;
}

#[tokio::test]
async fn other_kinds_of_project_ask_once_for_each_kind_of_command() {
    let mut solo = Solo::with(Host::Claude).await;

    for (first, second) in [
        ("npm test 2>&1 | tail -30", "npm test -- src/a.test.ts"),
        ("npm run lint && npx tsc --noEmit", "npx tsc -p ."),
        ("python -m pytest -q", "python -m pytest tests/test_a.py::test_b -xvs | head -50"),
        ("ruff check . && mypy src", "ruff check --fix src"),
        ("go build ./... && go vet ./...", "go vet ./cmd/a"),
        ("go test ./...", "go test -race -run 'TestA/b' ./pkg/a"),
        ("git commit -m 'Mend it'", "git commit -m '/users: mend it'"),
        ("make test", "make -j8 test"),
        ("mkdir -p src/a", "mkdir docs"),
        ("git switch -c mend", "git switch main"),
    ] {
        assert!(solo.asks("1", "Bash", first).await.is_some(), "{first}");
        assert_eq!(solo.asks("2", "Bash", second).await, None, "{second}");
    }
}
