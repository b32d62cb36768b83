"""Makes one gated call as its JSON argument says, and prints how it ended. worker.js does the same.

SIGHUP changes the list that it passed, and SIGINT cancels an async call.
"""

import asyncio
import json
import os
import signal
import sys
import threading

from countersign import Failed, Ledger, NotRun, gate

plan = json.loads(sys.argv[1])
ledger = Ledger(retry_for=plan.get("retryFor", 30))
RECEIPTS = {"plain": lambda paid: {"paid": paid}, "broken": lambda _: 1 / 0, "huge": lambda _: {"x": "x" * (1 << 20)}}
gated = gate(
    "refund",
    key=lambda _: plan["key"],
    terms=lambda call: {"amount": call.amount, "currency": "EUR", "reference": plan["key"]},
    receipt=RECEIPTS[plan.get("receipt", "plain")],
    timeout=plan.get("timeout", 600),
    lease=plan.get("lease", 600),
    ledger=ledger,
)
items = ["lamp"]


def refund(items, amount):
    say(ran=items)
    match plan.get("ends"):
        case "raising":
            raise ValueError("password hunter2")
        case "failing":
            raise Failed("declined\0")
        case "never":
            threading.Event().wait()
    return amount


async def refund_async(items, amount):
    return refund(items, amount)


def say(**message):
    os.write(1, f"{json.dumps(message)}\n".encode())


def meddle(*_):
    items.append("sofa")
    say(obeyed=True)


async def call_async():
    task = asyncio.current_task()
    asyncio.get_running_loop().add_signal_handler(signal.SIGINT, lambda: say(obeyed=task.cancel()))
    return await gated(refund_async)(items, amount=plan["amount"])


def call():
    if "withdraw" in plan:
        return ledger.withdraw(plan["withdraw"], {"reason": "no need"})["state"]
    if sys.argv[2] == "async":
        return asyncio.run(call_async())
    return gated(refund)(items, amount=plan["amount"])


signal.signal(signal.SIGHUP, meddle)
try:
    end = {"result": call()}
except NotRun as error:
    end = {"notRun": error.code, "message": str(error)}
except asyncio.CancelledError:
    end = {"raised": "cancelled"}
except (ValueError, Failed) as error:
    end = {"raised": str(error)}
say(end=end)
