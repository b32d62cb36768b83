"""A ledger in a temporary home, which any release's program can serve and use."""

import json
import os
import shutil
import subprocess
import tempfile
import urllib.request
from collections.abc import Callable
from pathlib import Path
from typing import Any

PROJECT = Path(__file__).resolve().parents[2]
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", PROJECT / "target")).resolve()
DEBUG_BUILD = TARGET / "debug/countersign"


class Office:
    def __init__(self, program: Path) -> None:
        self.program, self.folder = program, tempfile.TemporaryDirectory()
        self.home = Path(self.folder.name)
        kept = {name: value for name, value in os.environ.items() if name.startswith(("PATH", "COUNTERSIGN_POSTGRES"))}
        self.environment = kept | {"HOME": self.folder.name, "COUNTERSIGN_LOG": "error"}
        shutil.copy(PROJECT / "examples/controls.toml", self.home)
        self.created = {"tokens": {}}
        self.created = self.json("nobody", "init", "--controls", "controls.toml")

    def __enter__(self):
        self.serve()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        self.folder.cleanup()

    def serve(self) -> None:
        command = [self.program, "serve", "--json", "--listen", "127.0.0.1:0"]
        self.server = subprocess.Popen(command, env=self.environment, stdout=subprocess.PIPE)
        self.announced = json.loads(self.server.stdout.readline())
        self.environment["COUNTERSIGN_URL"] = self.announced["url"]

    def stop(self) -> None:
        self.server.terminate()
        self.server.communicate()

    def get(self, path: str) -> str:
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        return direct.open(self.announced["url"] + path).read().decode()

    def run(self, who: str, *arguments: str) -> str:
        """A command that has findings exits 1, and still prints its result."""
        environment = self.environment | {"COUNTERSIGN_TOKEN": self.created["tokens"].get(who, "")}
        command = [self.program, *arguments]
        ran = subprocess.run(
            command, cwd=self.home, env=environment, input="", capture_output=True, text=True, check=False
        )
        assert ran.stdout, f"{arguments}: {ran.stderr}"
        return ran.stdout

    def json(self, who: str, *arguments: str) -> Any:
        return json.loads(self.run(who, "--json", *arguments))

    def requests_in_every_state(self, run: Callable[..., Any]) -> dict[str, str]:
        """Their ids, by state. `run` takes a principal, the words of a command, and further arguments."""

        def submit(state: str) -> str:
            terms = ["--amount", "1250", "--currency", "GBP", "--payee", "ACME Ltd", "--account", "20-00-00 5577"]
            ids[state] = run("ana", "submit", *terms, "--reference", state)["id"]
            return ids[state]

        def claim(state: str) -> list[str]:
            request = run("ben", "approve --yes", submit(state))["id"]
            return [request, "--attempt", run("payer", "claim --lease none", request)["attempt"]["id"]]

        ids: dict[str, str] = {}
        run("ana", "amend --reason typo", submit("pending"))
        run("ben", "approve --yes", submit("approved"))
        run("ben", "reject --reason no", submit("rejected"))
        run("ana", "withdraw", submit("withdrawn"))
        run("ben", "expire", submit("expired"))
        claim("executing")
        run("payer", "complete --receipt {}", *claim("done"))
        outcomes = {"retryable": "retryable", "failed": "terminal", "reconciliation_required": "unknown"}
        for state, outcome in outcomes.items():
            run("payer", "fail --code down --message down --outcome", outcome, *claim(state))
        return ids
