"""Concurrent clients, who race for the same few requests, and an auditor who collects checkpoints."""

import itertools
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from history import LEASE_S, Answer, Command
from processes import until

CLIENTS = 6
CROWD = 32
OPEN_REQUESTS = 4
MAX_SENDS = 8
MANAGERS = ["ben", "cho", "dev"]
# What a client may do next, by the state that was last seen. A verb is repeated to make it likelier.
MOVES = {
    "pending": ["approve"] * 16 + ["amend", "amend", "reject", "withdraw"],
    "approved": ["claim"] * 12 + ["amend", "withdraw"],
    "retryable": ["claim"],
    "executing": ["complete", "complete", "fail", "fail", "claim"],
    "reconciliation_required": ["reconcile", "reconcile", "claim"],
}


class Clients:
    """They run while this is entered. A crowd goes to the first server without a pause, but for one slow client."""

    def __init__(self, servers, seed, pause_s, is_a_crowd=False):
        self.servers, self.seed, self.pause_s = servers, seed, pause_s
        self._habits = [(servers[nth % len(servers)], pause_s) for nth in range(CLIENTS)]
        if is_a_crowd:
            self._habits = [(servers[0], 0)] * CROWD + [(server, pause_s * 10) for server in servers[1:]]
        self.commands, self.checkpoints = [], []
        self.last_write_sent_at = {server.name: 0 for server in servers}
        self._open, self._numbers = {}, itertools.count(1)
        self._is_over, self._threads = threading.Event(), ThreadPoolExecutor(len(self._habits) + 1)

    def __enter__(self):
        self._tasks = [self._threads.submit(self._work, nth, *habit) for nth, habit in enumerate(self._habits)]
        self._tasks.append(self._threads.submit(self._audit))
        return self

    def __exit__(self, *_):
        self._is_over.set()
        for task in self._tasks:
            task.result()

    def await_writes(self):
        """Returns once every server has committed a command that was sent from now on."""
        now = time.time()
        until("every server takes writes", lambda: min(self.last_write_sent_at.values()) > now)

    def _audit(self):
        for server in itertools.cycle(self.servers):
            status, note, _ = server.call("eva", "/v1/checkpoint")
            if status == 200:
                self.checkpoints.append(note)
            if self._is_over.wait(self.pause_s * 4):
                return

    def _work(self, nth, home, pause_s):
        dice = random.Random(f"{self.seed} {nth}")
        while not self._is_over.wait(dice.uniform(0, pause_s * 2)):
            # Now and then it repeats another's command, which may still be on its way through another server.
            latest = self.commands[-1] if self.commands else None
            is_repeat = dice.random() < 0.1 and latest and latest.key
            command = latest if is_repeat else self._invent(dice)
            answer = self._send(command, home)
            for _ in range(MAX_SENDS - 1):
                if not (command.key and answer.is_unknown) or self._is_over.wait(0.1):
                    break
                answer = self._send(command, dice.choice(self.servers))
            self._learn(command, answer, home)

    def _invent(self, dice):
        number, seen = next(self._numbers), list(self._open.copy().values())
        if dice.random() < 0.15:
            verb, actor, request = "submit", "ana", None
            body = _terms(number, "refund", f"customer {number // 60}")
        elif len(seen) < OPEN_REQUESTS:
            verb, actor, request, body = "submit", "ana", None, _terms(number, "spend_money", "ACME Ltd")
        else:
            target = dice.choice(seen)
            verb, request = dice.choice(MOVES[target["state"]]), target["id"]
            actor, body = _step(verb, number, target, dice)
            if dice.random() < 0.6:
                is_late = dice.random() < 0.15
                body["expected_version"] = max(1, target["version"] - is_late)
        command = Command(number, verb, actor, request, body, f"key-{number}" if dice.random() < 0.7 else None)
        self.commands.append(command)
        return command

    def _send(self, command, server):
        path = f"/v1/requests/{command.request}/{command.verb}" if command.request else "/v1/requests"
        sent_at = time.time()
        heard = server.call(command.actor, path, command.body, command.key)
        answer = Answer(server.name, sent_at, time.time(), *heard)
        command.answers.append(answer)
        if answer.is_fresh:
            self.last_write_sent_at[server.name] = sent_at
        return answer

    def _learn(self, command, answer, server):
        status, request = answer.status, answer.body
        if answer.is_refused and command.request:
            status, request, _ = server.call("eva", f"/v1/requests/{command.request}")
        if status in (200, 201) and request["action"] == "spend_money" and request["state"] in MOVES:
            self._open[request["id"]] = request
        elif status in (200, 201, 404):
            self._open.pop(command.request, None)


def _terms(number, action, payee):
    return {"action": action, "amount": "100", "currency": "GBP", "payee": payee, "reason": f"command {number}"}


def _step(verb, number, request, dice):
    """Who takes this step, and its body."""
    mark = f"command {number}"
    if verb == "claim":
        return "payer", {"lease": f"{LEASE_S + number}s"}
    if verb == "complete":
        return "payer", {"attempt_id": request["attempt"]["id"], "receipt": {"for": mark}}
    if verb == "fail":
        outcome = dice.choice(["retryable", "retryable", "unknown", "terminal"])
        error = {"code": "declined", "message": mark}
        return "payer", {"attempt_id": request["attempt"]["id"], "outcome": outcome, "error": error}
    if verb == "reconcile":
        return "cho", {"delivered": dice.random() < 0.5, "reason": mark}
    if verb == "amend":
        return "ana", {"amount": str(100 + number), "reason": mark}
    return "ana" if verb == "withdraw" else dice.choice(MANAGERS), {"reason": mark}
