"""One gated call, as the ledger sees it: submitted, waited for, claimed and reported."""

import logging
import time
from collections.abc import Callable

from .api import Json, Outcome, Request, Submission
from .ledger import Ledger, LedgerError

# A cancelled call keeps its thread until the wait in hand ends, so each is short.
POLL_SECONDS = 5
MAX_MESSAGE_CHARACTERS = 1000
WHY_NOT = {
    "pending": "is still waiting for approval",
    "executing": "is claimed by another call",
    "reconciliation_required": "may have been carried out, so a person must reconcile it",
    "done": "was carried out already",
    "failed": "was tried already, and failed",
    "expired": "has expired",
    "amended": "no longer asks for exactly this call",
    "claim_lapsed": "moved on before the answer to its claim arrived",
}

log = logging.getLogger("countersign")


class NotRun(Exception):
    """This call did not start the function.

    `code` is the request's state, `amended`, `stuck`, `claim_lapsed`, or the code of the ledger's refusal.
    """

    def __init__(self, code: str, detail: str, request: Request | None) -> None:
        super().__init__(code, detail, request)
        self.code, self.detail, self.request = code, detail, request

    def __str__(self) -> str:
        return f"Not run: {self.detail}"


class Failed(Exception):
    """For a gated function to raise when it knows that it had no effect. The ledger keeps the message."""


class Call:
    def __init__(self, ledger: Ledger, submission: Submission, key: str, timeout: float, lease: int) -> None:
        self._ledger, self._submission, self._key, self._lease = ledger, submission, key, lease
        self._deadline = time.monotonic() + timeout
        self._request: Request | None = None
        self._attempt_id: str | None = None

    def advance(self) -> bool:
        """Takes one step towards the claim. Returns whether this call now holds it, or raises `NotRun`."""
        try:
            self._request = self._step(self._request)
        except LedgerError as error:
            raise NotRun(error.code, error.detail, self._request) from error
        return self._attempt_id is not None

    def complete(self, receipt: Callable[[], Json | None]) -> None:
        def send(request_id: str, attempt_id: str) -> None:
            try:
                self._ledger.complete(request_id, {"attempt_id": attempt_id, "receipt": receipt()})
            except Exception as error:
                if isinstance(error, LedgerError) and error.code not in ("invalid_input", "too_large"):
                    raise
                log.warning("request %s is reported without its receipt: %r", request_id, error)
                self._ledger.complete(request_id, {"attempt_id": attempt_id})

        self._report(send)

    def fail(self, error: BaseException) -> None:
        if isinstance(error, Failed):
            message = "".join(letter if letter.isprintable() else " " for letter in str(error))
            self._fail("terminal", "failed", message[:MAX_MESSAGE_CHARACTERS])
        else:
            # Its text may hold a secret, so only its type is recorded.
            self._fail("unknown", "raised", f"the function raised {type(error).__name__}")

    def give_back(self) -> None:
        """Frees the claim, if there is one, for a later call. Only for a function that was not started."""
        self._fail("retryable", "not_started", "the call was cancelled before the function started")

    def _step(self, request: Request | None) -> Request:
        if request is None:
            return self._ledger.submit(self._submission, self._key)
        state, seconds_left = request["state"], self._deadline - time.monotonic()
        if state not in ("pending", "approved", "retryable"):
            raise _not_run(request, state)
        # The ledger has compared the whole submission with the first under its key, so only an amendment can differ.
        if request.get("amended", True) or request.get("payload") != self._submission.get("payload"):
            raise _not_run(request, "amended")
        if state != "pending":
            return self._claim(request)
        if why := request.get("stuck"):
            raise NotRun("stuck", f"request {request['id']} is stuck: {why}", request)
        if seconds_left <= 0:
            raise _not_run(request, state)
        return self._ledger.get(request["id"], min(seconds_left, POLL_SECONDS))

    def _claim(self, seen: Request) -> Request:
        try:
            claimed = self._ledger.claim(
                seen["id"], {"digest": seen["digest"], "expected_version": seen["version"], "lease": f"{self._lease}s"}
            )
        except LedgerError as error:
            if error.code in ("version_conflict", "invalid_transition"):
                current = self._ledger.get(seen["id"])
                if current["version"] != seen["version"]:
                    return current
            raise
        # A replay shows the request as it is now, when the open attempt may be another call's.
        last, attempt = seen.get("attempt"), claimed.get("attempt")
        if claimed["state"] != "executing" or not attempt or attempt["number"] != (last["number"] if last else 0) + 1:
            raise _not_run(claimed, "claim_lapsed")
        self._attempt_id = attempt["id"]
        return claimed

    def _fail(self, outcome: Outcome, code: str, message: str) -> None:
        self._report(
            lambda request_id, attempt_id: self._ledger.fail(
                request_id, {"attempt_id": attempt_id, "outcome": outcome, "error": {"code": code, "message": message}}
            )
        )

    def _report(self, send: Callable[[str, str], object]) -> None:
        """A report that fails must not hide what the function did. The lease then puts it before a person."""
        if self._request is None or self._attempt_id is None:
            return
        try:
            send(self._request["id"], self._attempt_id)
        except LedgerError as error:
            log.warning("the outcome of request %s may not be on record: %s", self._request["id"], error)


def _not_run(request: Request, code: str) -> NotRun:
    why = WHY_NOT.get(code)
    if why is None:
        by, reason = request.get("resolved_by"), request.get("resolution_reason")
        why = f"was {code}" + (f" by {by}" if by else "") + (f": {reason}" if reason else "")
    return NotRun(code, f"request {request['id']} {why}", request)
