#!/usr/bin/env python3
"""Races releases on two servers that are killed at random. Then checks that each payment is in exactly one file."""

import argparse
import hashlib
import itertools
import random
import re
import subprocess
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from checks import pronounce
from crashes import FAULTS
from history import Log
from ledger import DEFAULT_BINARY, HERE, Ledger, Server
from postgres import Postgres
from processes import ENVIRONMENT, Stuck, perform, until
from proxy import Proxy

# For each of our accounts, its currency and a payee's account.
ACCOUNTS = {"euro": ("EUR", "FR1420041010050500013M02606"), "dollars": ("USD", "021000021 12345678")}
# With no invoice number, pain.001 also has the reference as the remittance text.
REFERENCE = re.compile(r"(?:<EndToEndId>|^705)(CS[0-9A-F]{16})", re.MULTILINE)
MAX_EXTRA_FAULTS = 20


class Office:
    """While this is entered, a clerk submits payments, and executors race to release them into one folder."""

    def __init__(self, ledger, servers, seed):
        self.ledger, self.servers, self.dice = ledger, servers, random.Random(seed)
        self.outbox = ledger.stage.folder / "outbox"
        self.outbox.mkdir()
        # The clerk keeps off the server that is to be struck, so that the commit which is cut is a release's.
        self.clerks_server = servers[0]
        self.references, self.mishaps = [], []
        self._numbers, self._is_over, self._threads = itertools.count(1), threading.Event(), ThreadPoolExecutor(8)

    def __enter__(self):
        self._tasks = [self._threads.submit(self._repeat, self.submit)]
        for account, server in itertools.product(ACCOUNTS, self.servers):
            self._tasks.append(self._threads.submit(self._repeat, self.release_by_call, account, server))
        for account in ACCOUNTS:
            self._tasks.append(self._threads.submit(self._repeat, self.release_by_command, account))
        return self

    def __exit__(self, *_):
        self._is_over.set()
        for task in self._tasks:
            task.result()

    def _repeat(self, act, *arguments):
        while not self._is_over.wait(self.dice.uniform(0.02, 0.2)):
            act(*arguments)

    def _call(self, server, actor, path, body):
        """Sends a call under one key, to one server and then to any, until it is answered."""
        key, servers = f"call-{next(self._numbers)}", itertools.chain([server], itertools.cycle(self.servers))

        def answered():
            status, answer, is_replay = next(servers).call(actor, path, body, key)
            # A release that has lost too many races in a row is a 409, and has done nothing.
            if status not in (None, 200, 201, 409, 429, 503):
                raise Stuck(f"{path} answered {status}: {answer}")
            return status in (200, 201) and (answer, is_replay)

        return until(f"{path} is answered", answered)

    def submit(self):
        for currency, account in ACCOUNTS.values():
            terms = {"amount": f"{next(self._numbers)}.00", "currency": currency}
            terms |= {"payee": f"ACME {currency}", "account": account}
            request, _ = self._call(self.clerks_server, "ana", "/v1/requests", {"action": "spend_money", **terms})
            self.references.append(request["bank_reference"])

    def release_by_call(self, account, server):
        released, is_replay = self._call(server, "payer", "/v1/releases", {"account": account})
        if is_replay:
            self.mishaps.append("lost answers")
        if released["made"]:
            (self.outbox / f"call-{next(self._numbers)}").write_text(released["made"]["file"])

    def release_by_command(self, account):
        """Runs `release new` again, as the manual says, until its file is there or nothing is due."""
        file = self.outbox / f"command-{next(self._numbers)}"

        def finished():
            url = f"http://127.0.0.1:{self.dice.choice(self.servers).port}"
            command = [self.ledger.binary, "--json", "release", "new", "--account", account, "--out", file]
            environment = ENVIRONMENT | {"COUNTERSIGN_URL": url, "COUNTERSIGN_TOKEN": self.ledger.tokens["spare"]}
            patience_s = self.dice.choice([60, self.dice.uniform(0.01, 0.2)])
            try:
                ran = subprocess.run(command, env=environment, capture_output=True, timeout=patience_s, check=False)
            except subprocess.TimeoutExpired:
                self.mishaps.append("commands killed")
                return file.exists()
            return file.exists() or b'"nothing_to_pay"' in ran.stderr

        until(f"{file.name} is finished", finished)


def in_one_file(references, files):
    found = Counter(reference for text in files.values() for reference in REFERENCE.findall(text))
    yield from (f"{reference} is in {found[reference]} files" for reference in references if found[reference] != 1)
    yield from (f"nobody submitted {reference}" for reference in found.keys() - set(references))


def files_as_recorded(files, log):
    recorded = Counter(event["data"]["sha256"] for event in log.events if event["type"] == "released")
    written = Counter(hashlib.sha256(text.encode()).hexdigest() for text in files.values())
    yield from (f"the file {sha256} is on record, and was lost" for sha256 in recorded - written)
    yield from (f"the file {sha256} is a copy, or is not on record" for sha256 in written - recorded)


def claimed_once(log):
    claims = Counter(event["stream"] for event in log.events if event["type"] == "claimed")
    return (f"{stream} was claimed {claims[stream]} times" for stream in log.requests if claims[stream] != 1)


def trial(stage, options):
    dice, postgres = random.Random(options.seed), Postgres(stage)
    ledger = Ledger(stage, options.binary, postgres.url(), HERE / "releases.toml")
    proxies = {name: Proxy(stage, postgres.port) for name in ("server-1", "server-2")}
    servers = [Server(ledger, name, postgres.url(proxy.port)) for name, proxy in proxies.items()]
    plan = [kind for _ in range(options.rounds) for kind in dice.sample(list(FAULTS), len(FAULTS))]
    with Office(ledger, servers, options.seed) as office:

        def strike(kind):
            server, office.clerks_server = dice.sample(servers, 2)
            time.sleep(dice.uniform(0.1, 0.6))
            FAULTS[kind](postgres, server, proxies[server.name])

        for kind in plan:
            strike(kind)
        # By chance, every commit that was cut may have been a command's and not a call's.
        while "lost answers" not in office.mishaps and len(plan) < options.rounds * len(FAULTS) + MAX_EXTRA_FAULTS:
            plan.append("server killed between a commit and its answer")
            strike(plan[-1])
        until("a command has written a file", lambda: any(office.outbox.glob("command-*")))
    for account in ACCOUNTS:
        office.release_by_call(account, servers[0])

    export = ledger.export(servers[0])
    log, files = Log(export), {path.name: path.read_text() for path in office.outbox.iterdir()}
    counts = {"payments": len(office.references), "files": len(files), "faults": len(plan)}
    counts |= {"files by command": sum(name.startswith("command-") for name in files)}
    counts |= {mishap: office.mishaps.count(mishap) for mishap in ("lost answers", "commands killed")}
    findings = {
        "each payment is in exactly one file": in_one_file(office.references, files),
        "the files are just those that are on record": files_as_recorded(files, log),
        "each payment was claimed once": claimed_once(log),
        "no draft is left": (name for name in files if name.startswith(".")),
        "the projection equals a replay": ledger.complaints("rebuild", "--check", *ledger.database),
        "the export verifies": ledger.complaints("verify", export, "--key", ledger.verifier_key),
        "enough happened": (f"no {what}" for what, count in counts.items() if not count),
    }
    return pronounce(counts, findings)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, default=DEFAULT_BINARY)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=2, help=f"each of {len(FAULTS)} faults")
    options = parser.parse_args()
    print(f"seed {options.seed}, {options.rounds * len(FAULTS)} faults", flush=True)
    return perform(trial, options)


if __name__ == "__main__":
    sys.exit(main())
