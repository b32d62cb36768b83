"""The program under test, from outside: a ledger, servers that hold nothing but its key, and a witness."""

import http.client
import json
import shutil
from pathlib import Path

from processes import Stuck, attempt, free_port, run, until

HERE = Path(__file__).resolve().parent
DEFAULT_BINARY = HERE.parent.parent / "target/debug/countersign"
CALL_PATIENCE_S = 5


class Ledger:
    def __init__(self, stage, binary, database_url, controls=HERE / "controls.toml"):
        self.stage, self.binary, self.data = stage, binary.resolve(), stage.folder / "operator"
        self.database = ["--data", self.data, "--database-url", database_url]
        made = json.loads(run(self.binary, "init", "--json", "--controls", controls, *self.database))
        self.tokens, self.verifier_key = made["tokens"], made["verifier_key"]

    def export(self, server):
        folder = self.stage.folder / "export"
        shutil.rmtree(folder, ignore_errors=True)
        run(self.binary, "export", folder, "--url", f"http://127.0.0.1:{server.port}", "--token", self.tokens["eva"])
        return folder

    def complaints(self, *arguments):
        result = attempt(self.binary, *arguments)
        return [] if result.returncode == 0 else [(result.stdout + result.stderr)[-1000:]]


class Server:
    def __init__(self, ledger, name, database_url):
        self.ledger, self.name, self.database_url, self.port = ledger, name, database_url, free_port()
        self.data, self.options = ledger.stage.folder / name, []
        (self.data / "keys").mkdir(parents=True)
        shutil.copy(ledger.data / "keys/main.key", self.data / "keys")
        self.start()

    def start(self):
        options = ["--listen", f"127.0.0.1:{self.port}", "--data", self.data, "--database-url", self.database_url]
        self.process = self.ledger.stage.start(self.name, self.ledger.binary, "serve", *options, *self.options)
        until(f"{self.name} answers", self.is_healthy)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def is_healthy(self):
        if self.process.poll() is not None:
            raise Stuck(f"{self.name} exited by itself, with {self.process.returncode}")
        return self.call("eva", "/healthz")[0] == 200

    def call(self, actor, path, body=None, key=None):
        """Returns the status, the body, and whether that is a replay. With no answer, the status is None."""
        headers = {"Authorization": f"Bearer {self.ledger.tokens[actor]}"} | ({"Idempotency-Key": key} if key else {})
        method, text = ("GET", None) if body is None else ("POST", json.dumps(body))
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=CALL_PATIENCE_S)
        try:
            connection.request(method, path, text, headers)
            answer = connection.getresponse()
            read = json.loads if "json" in answer.getheader("Content-Type", "") else bytes.decode
            return answer.status, read(answer.read()), answer.getheader("Idempotent-Replayed") == "true"
        except (OSError, http.client.HTTPException):
            return None, None, False
        finally:
            connection.close()


class Witness:
    """Audits the log through the first server. The servers are started again, to ask it for cosignatures."""

    def __init__(self, ledger, servers):
        self.ledger, self.port, self.policy = ledger, free_port(), ledger.stage.folder / "policy"
        self.options = ["--data", ledger.stage.folder / "witness", "--log", ledger.verifier_key, "--json"]
        self.options += ["--audit", f"http://127.0.0.1:{servers[0].port}", "--token", ledger.tokens["eva"]]
        self.start()
        announced = json.loads(until("the witness has a key", self._announcement))
        lines = [f"log {ledger.verifier_key}", f"witness auditor {announced['verifier_key']} {announced['url']}"]
        self.policy.write_text("\n".join([*lines, "quorum auditor\n"]))
        for server in servers:
            server.options = ["--witnesses", self.policy]
            server.kill()
            server.start()

    def start(self):
        listen = ["--listen", f"127.0.0.1:{self.port}"]
        self.process = self.ledger.stage.start("witness", self.ledger.binary, "witness", *listen, *self.options)

    def kill(self):
        if self.process.poll() is not None:
            raise Stuck(f"the witness exited by itself, with {self.process.returncode}")
        self.process.kill()
        self.process.wait()

    def alarms(self):
        return [line for line in self._said() if "ALARM" in line]

    def _announcement(self):
        return next((line for line in self._said() if line.startswith("{") and line.endswith("}")), None)

    def _said(self):
        return (self.ledger.stage.folder / "witness.log").read_text().splitlines()
