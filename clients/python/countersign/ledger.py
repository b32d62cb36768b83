"""The HTTP client. It repeats a call that gets no answer, which each command's idempotency key makes safe."""

import json
import os
import re
import time
import uuid
from contextlib import closing
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import Any, cast
from urllib.parse import quote, urlsplit

from .api import Claim, Complete, Fail, Problem, Remark, Request, Submission

ANSWER_SECONDS = 30
MAX_ANSWER_BYTES = 16 << 20


class LedgerError(Exception):
    """The ledger refused a call, as `code` says. After `unavailable`, a command may or may not have taken effect."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(code, detail)
        self.code, self.detail = code, detail

    def __str__(self) -> str:
        return f"{self.code}: {self.detail}"


class Ledger:
    """A server and a token, by default from COUNTERSIGN_URL and COUNTERSIGN_TOKEN. Threads may share one.

    A call is repeated for `retry_for` seconds while the server is away or busy.
    """

    def __init__(self, url: str | None = None, token: str | None = None, *, retry_for: float = 30) -> None:
        self._url = urlsplit(os.environ.get("COUNTERSIGN_URL", "") if url is None else url)
        self._token = (os.environ.get("COUNTERSIGN_TOKEN", "") if token is None else token).strip()
        self._retry_for = retry_for
        has_address = self._url.hostname and self._url.port != 0 and "@" not in self._url.netloc
        if self._url.scheme not in ("http", "https") or not has_address:
            raise ValueError("pass the server's http or https URL, with no password in it, or set COUNTERSIGN_URL")
        if not re.fullmatch("[!-~]+", self._token):
            raise ValueError("pass the requester's token, or set COUNTERSIGN_TOKEN")

    def submit(self, submission: Submission, key: str) -> Request:
        """Makes a request. The same key gives that request again, as it stands now."""
        return self._call("", submission, key)

    def get(self, request_id: str, wait: float = 0) -> Request:
        """Reads a request, waiting up to `wait` seconds while it is pending."""
        return self._call(f"/{quote(request_id, safe='')}?wait={wait:.3f}", wait=wait)

    def claim(self, request_id: str, claim: Claim) -> Request:
        """If an answer was lost on the way, the attempt may be over by now. `gate` checks that."""
        return self._command(request_id, "claim", claim)

    def complete(self, request_id: str, report: Complete) -> Request:
        return self._command(request_id, "complete", report)

    def fail(self, request_id: str, report: Fail) -> Request:
        return self._command(request_id, "fail", report)

    def withdraw(self, request_id: str, remark: Remark | None = None) -> Request:
        return self._command(request_id, "withdraw", remark or {})

    def _command(self, request_id: str, command: str, body: object) -> Request:
        # No other caller has this key, so a replayed claim can only be the answer that this one lost.
        return self._call(f"/{quote(request_id, safe='')}/{command}", body, str(uuid.uuid4()))

    def _call(self, path: str, body: object = None, key: str | None = None, wait: float = 0) -> Request:
        text = None if body is None else json.dumps(body, allow_nan=False, sort_keys=True)
        deadline, pause = time.monotonic() + wait + self._retry_for, 0.1
        while True:
            try:
                return self._send(path, text, key, wait)
            except LedgerError as error:
                if error.code not in ("unavailable", "rate_limited") or time.monotonic() + pause > deadline:
                    raise
            time.sleep(pause)
            pause = min(2 * pause, 2)

    def _send(self, path: str, text: str | None, key: str | None, wait: float) -> Request:
        headers = {"Authorization": f"Bearer {self._token}", "Content-Type": "application/json"}
        if key is not None:
            headers["Idempotency-Key"] = key
        # Unlike urllib, these take the token along no redirect and through no proxy.
        connect = HTTPSConnection if self._url.scheme == "https" else HTTPConnection
        try:
            with closing(connect(self._url.netloc, timeout=wait + ANSWER_SECONDS)) as connection:
                target = f"{self._url.path.rstrip('/')}/v1/requests{path}"
                connection.request("GET" if text is None else "POST", target, text, headers)
                response = connection.getresponse()
                answer = _json_object(response.read(MAX_ANSWER_BYTES))
        except (OSError, HTTPException) as error:
            raise LedgerError("unavailable", f"no answer from {self._url.netloc}: {error}") from error
        if response.status in (200, 201) and answer.keys() >= Request.__required_keys__:
            return cast(Request, answer)
        if answer.keys() >= Problem.__required_keys__:
            raise LedgerError(answer["code"], answer["detail"])
        raise LedgerError("unavailable", f"the answer from {self._url.netloc} is no ledger's (HTTP {response.status})")


def _json_object(data: bytes) -> dict[str, Any]:
    try:
        value = json.loads(data)
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}
