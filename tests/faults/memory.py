#!/usr/bin/env python3
"""Takes a run of very large requests through every reader, with each process capped at 1 GB of address space."""

import argparse
import http.cookiejar
import json
import os
import re
import shlex
import subprocess
import sys
import time
import urllib.error
import urllib.parse
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ledger import HERE, Ledger, Server
from postgres import Postgres
from processes import ENVIRONMENT, Stuck, perform

CAP_KIB = 1_000_000
PAYLOAD_BYTES = 1_000_000
UPLOADS, UPLOAD_BYTES = 16, 15 << 20


def capped(stage, binary):
    script = stage.folder / "capped"
    script.write_text(f'#!/bin/sh\nulimit -v {CAP_KIB}\nexec {shlex.quote(str(binary.resolve()))} "$@"\n')
    script.chmod(0o755)
    return script


class Browser:
    def __init__(self, server, actor):
        self.url = f"http://127.0.0.1:{server.port}"
        cookies = urllib.request.HTTPCookieProcessor(http.cookiejar.CookieJar())
        self.opener = urllib.request.build_opener(urllib.request.ProxyHandler({}), cookies)
        link = urllib.parse.urlsplit(server.call(actor, "/v1/links", {})[1]["url"]).path
        self.open(link, f"csrf={self.csrf(link)}".encode())

    def open(self, path, body=None, headers=None):
        """Returns the status and the page."""
        try:
            with self.opener.open(urllib.request.Request(self.url + path, body, headers or {}), timeout=600) as page:
                return page.status, page.read().decode()
        except urllib.error.HTTPError as refusal:
            return refusal.code, ""

    def csrf(self, path):
        return re.search(r'name="csrf" value="([^"]*)"', self.open(path)[1])[1]


def upload_at_once(browser):
    rows = (f"Supplier {number},INV-{number},12.50,GBP,{'x' * 200}\n" for number in range(UPLOAD_BYTES // 240))
    part = '--part\r\nContent-Disposition: form-data; name="{}"{}\r\n\r\n{}\r\n'.format
    form = part("csrf", "", browser.csrf("/upload"))
    form += part("file", '; filename="list.csv"', "Supplier,Invoice,Amount,Currency,Description\n" + "".join(rows))
    body, headers = f"{form}--part--\r\n".encode(), {"Content-Type": "multipart/form-data; boundary=part"}
    with ThreadPoolExecutor(UPLOADS) as pool:
        statuses = list(pool.map(lambda _: browser.open("/upload", body, headers)[0], range(UPLOADS)))
    return 200 in statuses and set(statuses) <= {200, 429}


def trial(stage, options):
    postgres = Postgres(stage)
    ledger = Ledger(stage, capped(stage, options.binary), postgres.url())
    server = Server(ledger, "server", postgres.url())
    output, export, count = stage.folder / "output", stage.folder / "export", options.requests
    passed = []

    def check(what, holds):
        started = time.monotonic()
        if not holds():
            raise Stuck(what)
        peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())[1]
        print(f"ok  {what}: {time.monotonic() - started:.0f} s; server's peak: {int(peak) // 1000} MB", flush=True)
        passed.append(what)

    def run(*arguments, actor=None):
        login = ["--url", f"http://127.0.0.1:{server.port}", "--token", ledger.tokens[actor]] if actor else []
        with output.open("w") as file, open(stage.folder / "commands.log", "a") as log:
            process = subprocess.Popen([ledger.binary, *arguments, *login], env=ENVIRONMENT, stdout=file, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        print(f"    `{arguments[0]}` peaked at {usage.ru_maxrss // 1000} MB", flush=True)
        return process.returncode == 0

    def result(field, *arguments, actor=None):
        return run(*arguments, "--json", actor=actor) and json.loads(output.read_text())[field]

    def submit(number):
        payment = {"action": "spend_money", "amount": "10", "currency": "GBP", "payee": f"Supplier {number}"}
        body = payment | {"run": "large", "payload": {"note": "x" * PAYLOAD_BYTES}}
        return server.call("ana", "/v1/requests", body)[0] == 201

    def shows_the_run():
        status, page = Browser(server, "ben").open("/runs/large")
        return status == 200 and f"{count * 10:,}.00" in page

    def lists_all(*flags):
        return run("list", "--run", "large", *flags, actor="eva") and output.stat().st_size

    check("submit", lambda: all(map(submit, range(count))))
    check("the run's page", shows_the_run)
    check("list", lambda: lists_all() > 0)
    check("list --json", lambda: lists_all("--json", "--limit", str(count)) > count * PAYLOAD_BYTES)
    check("approve --run", lambda: result("accepted", "approve", "--run", "large", "--yes", actor="ben") == count)
    check("rebuild", lambda: result("requests", "rebuild", *ledger.database) == count)
    check("rebuild --check", lambda: result("differences", "rebuild", "--check", *ledger.database) == [])
    check("export", lambda: result("events", "export", export, actor="eva") > 2 * count)
    check("verify", lambda: result("findings", "verify", export, "--key", ledger.verifier_key) == [])
    check("report", lambda: run("report", "population", "--out", stage.folder / "report.csv", actor="eva"))
    check(f"{UPLOADS} uploads at once", lambda: upload_at_once(Browser(server, "ana")))
    print(f"{len(passed)} passed, 0 failed")
    return True


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, default=HERE.parent.parent / "target/release/countersign")
    parser.add_argument("--requests", type=int, default=2000, help="each of 1 MB")
    return perform(trial, parser.parse_args())


if __name__ == "__main__":
    sys.exit(main())
