"""What the Python gate shows of its arguments, and what it refuses. misuse.test.js has TypeScript's."""

import asyncio
import threading
import unittest
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from countersign import Ledger, gate


class AllowingLedger:
    """Approves everything, and keeps what it is sent."""

    def __init__(self):
        self.payloads, self.outcomes = [], []

    def submit(self, submission, key):
        self.payloads.append(submission["payload"])
        return {**submission, "id": key, "version": 1, "state": "approved", "digest": "d", "amended": False}

    def claim(self, request_id, claim):
        return {"id": request_id, "state": "executing", "attempt": {"id": "a", "number": 1}}

    def complete(self, request_id, report):
        self.outcomes.append("done")

    def fail(self, request_id, report):
        self.outcomes.append(report["outcome"])


@dataclass
class Line:
    price: Decimal
    due: date


class Misuse(unittest.IsolatedAsyncioTestCase):
    def setUp(self):
        self.ledger = AllowingLedger()

    def gated(self, function, key="k", **options):
        return gate("refund", key=lambda _: key, ledger=self.ledger, **options)(function)

    def test_every_argument_is_shown_unless_it_is_omitted(self):
        def function(context, /, line, *rest, urgent=False, **more):
            return context, line, rest, urgent, more

        given = (object(), Line(Decimal("1.50"), date(2027, 1, 2)), 7)
        self.assertEqual(self.gated(function, omit=["context"])(*given, note="x"), function(*given, note="x"))
        shown = {"line": {"price": "1.50", "due": "2027-01-02"}, "rest": [7], "urgent": False, "more": {"note": "x"}}
        self.assertEqual(self.ledger.payloads, [shown])

    def test_an_argument_that_json_would_hide_is_refused(self):
        for value in [object(), {1}, b"x", float("nan"), print, {1: "a", "1": "b"}]:
            self.assertRaises((TypeError, ValueError), self.gated(lambda value: None), [value])
        self.assertEqual(self.ledger.payloads, [])

    def test_a_key_with_a_missing_part_is_refused(self):
        for key in ["", None, (), ("run", None), ("run", ""), object()]:
            self.assertRaisesRegex(ValueError, "a key is", self.gated(lambda: None, key))

    def test_only_parameters_can_be_omitted(self):
        for omit in [["other"], "x"]:
            self.assertRaisesRegex(TypeError, "omit", self.gated, lambda x: None, omit=omit)

    def test_a_bad_lease_is_refused_before_anyone_is_asked(self):
        for lease in [0, 1.5, "10m"]:
            self.assertRaisesRegex(ValueError, "lease", self.gated, lambda: None, lease=lease)

    def test_work_that_is_put_off_is_never_reported_as_done(self):
        self.assertRaisesRegex(TypeError, "generator", self.gated, lambda: (yield))
        self.assertRaisesRegex(TypeError, "generator", self.gated(lambda: (step for step in "ab")))
        self.assertEqual(self.ledger.outcomes, ["unknown"])

    def test_a_bad_url_or_token_is_refused_and_the_token_is_never_shown(self):
        for url in ["", "127.0.0.1", "file:///x", "http://a:b@127.0.0.1", "http://127.0.0.1:port"]:
            self.assertRaises(ValueError, Ledger, url, "t")
        message = "^pass the requester's token, or set COUNTERSIGN_TOKEN$"
        self.assertRaisesRegex(ValueError, message, Ledger, "http://[::1]", "a\nb")

    async def test_a_function_that_is_cancelled_has_an_unknown_outcome(self):
        async def function():
            asyncio.current_task().cancel()
            await asyncio.Event().wait()

        with self.assertRaises(asyncio.CancelledError):
            await asyncio.create_task(self.gated(function)())
        self.assertEqual(self.ledger.outcomes, ["unknown"])

    async def test_waiting_calls_do_not_hold_each_other_up(self):
        async def function():
            pass

        everyone, submit = threading.Barrier(50, timeout=60), self.ledger.submit
        self.ledger.submit = lambda *arguments: (everyone.wait(), submit(*arguments))[1]
        await asyncio.gather(*(self.gated(function)() for _ in range(50)))
        self.assertEqual(self.ledger.outcomes, ["done"] * 50)
