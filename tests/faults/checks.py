"""Holds the clients' history against an export. Each check yields what is wrong."""

import base64
from collections import Counter
from itertools import pairwise

import merkle
from history import Log, time_of
from processes import until

REFUNDS_THAT_PASS = 3
# Any other would mean that the clients are broken, or that the ledger has forgotten a token or a request.
REFUSALS = {"version_conflict", "invalid_transition", "already_voted", "stale_attempt", "version_required", "forbidden"}


def acknowledged_once(commands, log):
    for command in commands:
        events, accepted = log.of(command), [answer for answer in command.answers if answer.is_accepted]
        if len(events) > 1 or (accepted and not events):
            yield f"{command} has {len(events)} events"
            continue
        for answer in accepted:
            event, request = events[0], answer.body
            is_the_same = (event["stream"], event["actor"]) == (f"request:{request['id']}", command.actor)
            is_as_told = (event["version"], event["state"]) == (request["version"], request["state"])
            if not is_the_same or not (is_as_told or answer.is_replay):
                yield f"{command} was told something else than event {event['position']}"


def refused_without_effect(commands, log):
    for command in commands:
        refusals = [answer for answer in command.answers if answer.is_refused]
        # A refusal uses up no key, so another send may succeed later. Once it has, there are only replays.
        for event in log.of(command):
            if len(refusals) == len(command.answers) or any(time_of(event) < no.sent_at for no in refusals):
                yield f"{command} has event {event['position']}"


def nothing_invented(commands, log):
    for number in log.effects.keys() - {command.number for command in commands}:
        yield f"nobody asked for event {log.effects[number][0]['position']}"
    for command in commands:
        for answer in command.answers:
            if answer.is_refused and answer.body["code"] not in REFUSALS:
                yield f"{command}: {answer.body}"


def versions_as_stated(commands, log):
    for command in commands:
        stated = command.body.get("expected_version")
        for event in log.of(command):
            if stated not in (None, event["version"] - 1):
                yield f"{command} stated version {stated}, and made version {event['version']}"


def released_once(commands, log):
    claims = [command for command in commands if command.verb == "claim"]
    licences = [answer.body for claim in claims for answer in claim.answers if answer.is_fresh]
    for (request, attempt), count in Counter((body["id"], body["attempt"]["id"]) for body in licences).items():
        if count > 1:
            yield f"attempt {attempt} of {request} was licensed {count} times"
    for request, count in Counter(body["id"] for body in licences).items():
        returns = sum(event["state"] == "retryable" for event in log.requests.get(f"request:{request}", []))
        if count > 1 + returns:
            yield f"{request} was released {count} times, and given back {returns} times"
    for events in log.requests.values():
        for before, event in pairwise(events):
            if event["type"] == "claimed" and before["state"] not in ("approved", "retryable"):
                yield f"event {event['position']} claims a request that is {before['state']}"


def window_kept(commands, log):
    refunds = [command for command in commands if command.body.get("action") == "refund"]
    made = [(event["position"], refund.body["payee"], event["state"]) for refund in refunds for event in log.of(refund)]
    counts = Counter()
    for position, payee, state in sorted(made):
        counts[payee] += 1
        if (state == "approved") != (counts[payee] <= REFUNDS_THAT_PASS):
            yield f"refund {counts[payee]} to {payee} is {state} at event {position}"


def no_gaps(log):
    versions = Counter()
    for line, event in enumerate(log.events):
        versions[event["stream"]] += 1
        if (event["position"], event["version"]) != (line, versions[event["stream"]]):
            yield f"line {line} has position {event['position']} and version {event['version']}"


def checkpoints_extend(notes, log):
    """Two checkpoints that are both of a beginning of this log extend one another."""
    roots, last = list(merkle.roots(log.leaves)), 0
    for note in notes:
        _, size, root = note.splitlines()[:3]
        if int(size) < last:
            yield f"a checkpoint of {size} events came after one of {last}"
        last = int(size)
        if roots[last : last + 1] != [base64.b64decode(root)]:
            yield f"the checkpoint of {size} events is not of this log"


def tally(clients, log):
    """What happened, each with the least that makes a run worth anything."""
    commands = clients.commands
    answers = [(command, answer) for command in commands for answer in command.answers]
    in_doubt = [command for command in commands if command.answers[0].is_unknown]
    refusals = [answer.body["code"] for _, answer in answers if answer.is_refused]
    firsts = [events[0] for events in log.requests.values()]
    refunds = Counter(event["state"] for event in firsts if event["data"]["terms"]["action"] == "refund")
    return {
        "commands": (len(commands), 300),
        "events": (len(log.events), 200),
        "acknowledged": (sum(any(answer.is_accepted for answer in command.answers) for command in commands), 150),
        "claims acknowledged": (sum(command.verb == "claim" and answer.is_fresh for command, answer in answers), 10),
        "refusals": (len(refusals), 20),
        "version conflicts": (refusals.count("version_conflict"), 5),
        "replays": (sum(answer.is_replay for _, answer in answers), 5),
        "in doubt, and in the log": (sum(bool(log.of(command)) for command in in_doubt), 1),
        "in doubt, and not in it": (sum(not log.of(command) for command in in_doubt), 1),
        "refunds that passed": (refunds["approved"], 3),
        "refunds that the window held": (refunds["pending"], 3),
        "checkpoints": (len(clients.checkpoints), 10),
    }


def judge(ledger, clients, faults, kinds):
    """Prints the counts and the verdicts, and says whether all is well. `faults` has the kind of each that struck."""
    for server in clients.servers:
        until(f"{server.name} answers", server.is_healthy)
    export = ledger.export(clients.servers[0])
    commands, log = clients.commands, Log(export)
    counts = {kind: (faults.count(kind), 1) for kind in kinds} | tally(clients, log)
    too_few = [f"{what}: {count}, below {least}" for what, (count, least) in counts.items() if count < least]
    findings = {
        "every acknowledged command is in the log once": acknowledged_once(commands, log),
        "no refused command took effect": refused_without_effect(commands, log),
        "no event or answer is unaccounted for": nothing_invented(commands, log),
        "an accepted command's stated version is the one before its event": versions_as_stated(commands, log),
        "no request was released twice": released_once(commands, log),
        "the window let no more and no less through": window_kept(commands, log),
        "positions and versions have no gaps": no_gaps(log),
        "each checkpoint extends the last": checkpoints_extend(clients.checkpoints, log),
        "the projection equals a replay": ledger.complaints("rebuild", "--check", *ledger.database),
        "the export verifies": ledger.complaints("verify", export, "--key", ledger.verifier_key),
        "enough happened, and every kind of fault struck": too_few,
    }
    return pronounce({what: count for what, (count, _) in counts.items()}, findings)


def pronounce(counts, findings):
    """Prints the counts, and what was found against each claim. Says whether that is nothing."""
    for what, count in counts.items():
        print(f"{count:6}  {what}")
    failed = 0
    for claim, problems in findings.items():
        problems = list(problems)
        failed += bool(problems)
        print(f"FAILED  {claim}: {len(problems)} found" if problems else f"ok      {claim}")
        print("".join(f"          {problem}\n" for problem in problems[:5]), end="")
    print(f"{len(findings) - failed} passed, {failed} failed")
    return failed == 0
