"""A refund service that pays only what Countersign approves, and pays it once.

    COUNTERSIGN_URL=... COUNTERSIGN_TOKEN=... PROVIDER_URL=... python3 refunds.py PORT

Make its ledger from refunds.toml, and run one copy, with the token of `shop`. It keeps
no state: after a crash, the ledger says what was claimed and the provider what was paid.
"""

import json
import logging
import os
import sys
import threading
import time
from http.client import HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

Json = dict[str, Any]
log = logging.getLogger("refunds")


def call(url: str, body: Json | None, headers: dict[str, str]) -> Json:
    data = None if body is None else json.dumps(body).encode()
    request = Request(url, data, {"Content-Type": "application/json", **headers})
    with urlopen(request, timeout=30) as response:
        answer: Json = json.load(response)
        return answer


def ledger(path: str, body: Json | None = None, key: str | None = None) -> Json:
    headers = {"Authorization": f"Bearer {os.environ['COUNTERSIGN_TOKEN']}"}
    if key:
        headers["Idempotency-Key"] = key
    return call(f"{os.environ['COUNTERSIGN_URL']}/v1/requests{path}", body, headers)


def provider(refund: Json, body: Json | None = None) -> Json:
    """Makes the payment for a refund, or with no body looks it up."""
    url = f"{os.environ['PROVIDER_URL']}/refunds/{refund['id']}"
    return call(url, body, {"Idempotency-Key": refund["id"]})


class RefundButton(BaseHTTPRequestHandler):
    """Takes a POST of {order, amount, currency}, behind a proxy that signs people in."""

    def do_POST(self) -> None:
        try:
            form = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            refund = {
                "action": "refund",
                "amount": form["amount"],
                "currency": form["currency"],
                "reference": form["order"],
                # Whoever clicked may not approve it, although the service is who asks.
                "subject": self.headers["X-Forwarded-User"].strip(),
            }
            # A second click gives the same request.
            made = ledger("", refund, key=f"refund:{form['order']}")
            self.answer(202, {"id": made["id"], "state": made["state"]})
        except HTTPError as refusal:
            self.answer(refusal.code, {"detail": refusal.read().decode()})
        except (OSError, HTTPException):
            self.answer(503, {"detail": "the ledger is away; click again"})
        except (AttributeError, KeyError, TypeError, ValueError):
            self.answer(400, {"detail": "sign in, and send order, amount and currency"})

    def answer(self, status: int, body: Json) -> None:
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())


def report(refund: Json, command: str, **body: object) -> None:
    ledger(
        f"/{refund['id']}/{command}", {"attempt_id": refund["attempt"]["id"], **body}
    )


def pay(refund: Json) -> None:
    """Claims an approved refund, and pays exactly what the claim says."""
    refund = ledger(f"/{refund['id']}/claim", {"digest": refund["digest"]})
    terms = {name: refund[name] for name in ("amount", "currency", "reference")}
    try:
        receipt = provider(refund, terms)
    except HTTPError as refusal:
        if refusal.code != 422:
            raise
        error = {"code": "declined", "message": "the provider declined it"}
        report(refund, "fail", outcome="terminal", error=error)
    else:
        report(refund, "complete", receipt=receipt)


def recover(refund: Json) -> None:
    """Settles a claim that was never reported. An old claim is no licence to pay."""
    if refund["attempt"] is None:
        return  # A restored ledger has forgotten any claim, so a person must settle it.
    try:
        receipt = provider(refund)
    except HTTPError as refusal:
        if refusal.code != 404:
            raise
        error = {"code": "not_sent", "message": "the provider has no such refund"}
        report(refund, "fail", outcome="retryable", error=error)
    else:
        report(refund, "complete", receipt=receipt)


def work() -> None:
    """One pass. Only this thread claims, so any claim that it finds was interrupted."""
    for states, step in [
        ("executing,reconciliation_required", recover),
        ("approved,retryable", pay),
    ]:
        for refund in ledger(f"?action=refund&state={states}")["items"]:
            try:
                step(refund)
            except (OSError, HTTPException, ValueError) as error:
                log.warning(
                    "refund %s is left for the next pass: %s", refund["id"], error
                )


def main() -> None:
    server = ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), RefundButton)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    print(f"http://127.0.0.1:{server.server_port}", flush=True)
    while True:
        try:
            work()
        except (OSError, HTTPException) as error:
            log.warning("the ledger is away: %s", error)
        time.sleep(1)


if __name__ == "__main__":
    main()
