"""What the clients sent and heard. Every command carries its number into the log, with or without a key."""

import json
import re
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

# A claim has no free text, so its number is the seconds by which its lease is longer than this.
LEASE_S = 86_400
SECONDS = {"s": 1, "m": 60, "h": 3_600, "d": 86_400}


@dataclass
class Answer:
    server: str
    sent_at: float
    heard_at: float
    status: int | None
    body: Any
    is_replay: bool

    @property
    def is_accepted(self):
        return self.status in (200, 201)

    @property
    def is_fresh(self):
        return self.is_accepted and not self.is_replay

    @property
    def is_unknown(self):
        return self.status in (None, 503)

    @property
    def is_refused(self):
        return not self.is_accepted and not self.is_unknown


@dataclass
class Command:
    number: int
    verb: str
    actor: str
    request: str | None
    body: dict
    key: str | None
    answers: list = field(default_factory=list)

    def __str__(self):
        return f"command {self.number} ({self.verb}, answered {[answer.status for answer in self.answers]})"


class Log:
    """An export, and for each command's number the events that it added to a request."""

    def __init__(self, folder):
        self.leaves = (folder / "events.jsonl").read_bytes().splitlines()
        self.events = [json.loads(leaf) for leaf in self.leaves]
        texts = {json.loads(line)["position"]: line for line in (folder / "content.jsonl").read_text().splitlines()}
        self.requests, self.effects = {}, {}
        for event in self.events:
            if event["stream"].startswith("request:"):
                self.requests.setdefault(event["stream"], []).append(event)
            # With no actor it is the ledger's own act, such as doubting a request after a late report.
            if event["stream"].startswith("request:") and event["actor"]:
                self.effects.setdefault(_number(event, texts.get(event["position"], "")), []).append(event)

    def of(self, command):
        return self.effects.get(command.number, [])


def _number(event, text):
    # A release's claims have no lease.
    if event["type"] == "claimed" and (lease := event["data"]["lease"]):
        return int(lease[:-1]) * SECONDS[lease[-1]] - LEASE_S
    found = re.search(r"command (\d+)", text)
    return found and int(found[1])


def time_of(event):
    return datetime.fromisoformat(event["at"].replace("Z", "+00:00")).timestamp()
