#!/usr/bin/env python3
"""Races releases and statements through faults, under a witness. Then checks that each payment was made once."""

import argparse
import hashlib
import itertools
import json
import random
import subprocess
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bank import REFERENCE, Account, Bank, booked_once
from checks import pronounce
from crashes import FAULTS
from history import Log
from ledger import DEFAULT_BINARY, HERE, Ledger, Server, Witness
from postgres import Postgres
from processes import ENVIRONMENT, Stuck, perform, until
from proxy import Proxy

# For each of our accounts, its currency and a payee's account.
ACCOUNTS = {"euro": ("EUR", "FR1420041010050500013M02606"), "dollars": ("USD", "021000021 12345678")}
MAX_EXTRA_FAULTS = 20


class Office:
    """While this is entered, a clerk submits payments, executors race to release them and an admin loads statements."""

    def __init__(self, ledger, servers, witness, seed):
        self.ledger, self.servers, self.witness, self.dice = ledger, servers, witness, random.Random(seed)
        self.outbox = ledger.stage.folder / "outbox"
        self.outbox.mkdir()
        self.bank, self.accounts = Bank(self.outbox), {name: Account(name, it[0]) for name, it in ACCOUNTS.items()}
        # The clerk keeps off the server that is to be struck, so that the commit which is cut is a release's.
        self.clerks_server = servers[0]
        self.mishaps, self.findings, self._turns = [], [], Counter()
        self._numbers, self._is_over, self._threads = itertools.count(1), threading.Event(), ThreadPoolExecutor(8)

    def __enter__(self):
        self._tasks = [self._threads.submit(self._repeat, act) for act in (self.submit, self.load_statements)]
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
            self._turns[threading.get_ident()] += 1

    def catch_up(self):
        """Waits until each worker has finished what it has in hand. Faults with no lull would starve a long task."""
        before = self._turns.copy()

        def all_got_on():
            for task in self._tasks:
                if task.done():
                    task.result()
            return len(self._turns.copy() - before) == len(self._tasks)

        until("each worker has finished a turn", all_got_on)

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

    def _command(self, actor, *arguments):
        """Runs the program against any server. Returns None if that was killed, as it is at random."""
        url = f"http://127.0.0.1:{self.dice.choice(self.servers).port}"
        environment = ENVIRONMENT | {"COUNTERSIGN_URL": url, "COUNTERSIGN_TOKEN": self.ledger.tokens[actor]}
        command = [self.ledger.binary, "--json", *arguments]
        patience_s = self.dice.choice([60, self.dice.uniform(0.01, 0.2)])
        try:
            return subprocess.run(command, env=environment, capture_output=True, timeout=patience_s, check=False)
        except subprocess.TimeoutExpired:
            self.mishaps.append("commands killed")
            return None

    def submit(self):
        for name, (currency, account) in ACCOUNTS.items():
            terms = {"amount": f"{next(self._numbers)}.00", "currency": currency}
            terms |= {"payee": f"ACME {currency}", "account": account}
            request, _ = self._call(self.clerks_server, "ana", "/v1/requests", {"action": "spend_money", **terms})
            self.accounts[name].expect(request["bank_reference"], terms["amount"])

    def release_by_call(self, account, server):
        released, is_replay = self._call(server, "payer", "/v1/releases", {"account": account})
        if is_replay:
            self.mishaps.append("lost answers")
        if released["made"]:
            self.bank.hand_in(f"call-{next(self._numbers)}", released["made"]["file"])

    def release_by_command(self, account):
        """Runs `release new` again, as the manual says, until its file is there or nothing is due."""
        file = self.outbox / f"command-{next(self._numbers)}"

        trust = ["--witnesses", self.witness.policy] if account == "euro" else []

        def finished():
            ran = self._command("spare", "release", "new", "--account", account, "--out", file, *trust)
            return file.exists() or (ran and b'"nothing_to_pay"' in ran.stderr)

        until(f"{file.name} is finished", finished)

    def load_statements(self):
        for account in self.accounts.values():
            if text := account.statement(self.bank.received()):
                self._load(account, text)

    def _load(self, account, text):
        """Runs `statement` again, as the manual says, until it has a result."""
        file = self.ledger.stage.folder / "statement.csv"
        file.write_text(text)

        def loaded():
            ran = self._command("ben", "statement", file, "--account", account.name, "--settle")
            return ran and ran.stdout and ran

        ran = until("a statement is loaded", loaded)
        if ran.returncode != 0:
            self.findings.append(json.loads(ran.stdout))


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
    witness = Witness(ledger, servers)
    with Office(ledger, servers, witness, options.seed) as office:

        def strike(kind):
            server, office.clerks_server = dice.sample(servers, 2)
            time.sleep(dice.uniform(0.1, 0.6))
            FAULTS[kind](postgres, server, proxies[server.name])

        for nth, kind in enumerate(plan, 1):
            strike(kind)
            if nth % len(FAULTS) == 0:
                witness.kill()
                witness.start()
                office.catch_up()
        # By chance, every commit that was cut may have been a command's and not a call's.
        while "lost answers" not in office.mishaps and len(plan) < options.rounds * len(FAULTS) + MAX_EXTRA_FAULTS:
            plan.append("server killed between a commit and its answer")
            strike(plan[-1])
        until("a command has written a file", lambda: any(office.outbox.glob("command-*")))
    for account in ACCOUNTS:
        office.release_by_call(account, servers[0])
    office.load_statements()

    # The witness reads the log again after each start, and an export has only what it has cosigned by then.
    def witnessed_export():
        export = ledger.export(servers[0])
        verify = ["verify", export, "--key", ledger.verifier_key, "--witnesses", witness.policy]
        return (witness.alarms() or not ledger.complaints(*verify)) and export

    export = until("an export verifies, with the witness's cosignature", witnessed_export, interval_s=1)
    accounts = office.accounts.values()
    references = [reference for account in accounts for reference in account.amounts]
    log, files = Log(export), {path.name: path.read_text() for path in office.outbox.iterdir()}
    counts = {"payments": len(references), "files": len(files), "faults": len(plan)}
    counts |= {"statements": sum(account.statements for account in accounts)}
    counts |= {"files by command": sum(name.startswith("command-") for name in files)}
    counts |= {mishap: office.mishaps.count(mishap) for mishap in ("lost answers", "commands killed")}
    findings = {
        "each payment is in exactly one file": in_one_file(references, files),
        "the files are just those that are on record": files_as_recorded(files, log),
        "each payment was claimed once": claimed_once(log),
        "no draft is left": (name for name in files if name.startswith(".")),
        "no statement has a finding": office.findings,
        "each debit was booked once, and its payment is done": booked_once(accounts, log),
        "the witness raised no alarm": witness.alarms(),
        "the projection equals a replay": ledger.complaints("rebuild", "--check", *ledger.database),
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
