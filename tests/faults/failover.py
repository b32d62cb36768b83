"""Kills the Patroni primary and cuts it off, under concurrent clients. Then checks their history."""

import argparse
import os
import random
import sys
import time
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

from checks import judge
from clients import Clients
from cluster import ADDRESSES, SERVERS_ADDRESS, Cluster
from ledger import DEFAULT_BINARY, Ledger, Server
from processes import Stuck, perform, until


@contextmanager
def killed(primary):
    primary.kill()
    yield
    primary.start()


@contextmanager
def cut_off_from_all(primary):
    primary.cut_off([*ADDRESSES.values(), SERVERS_ADDRESS])
    yield
    primary.reconnect()


@contextmanager
def cut_off_from_peers(primary):
    """The servers still reach it, and it commits what no standby will ever have."""
    primary.cut_off(ADDRESSES.values())
    yield
    primary.reconnect()


@contextmanager
def waits_cancelled(primary):
    """As an operator might, who sees commits hang. PostgreSQL then reports them as successful."""
    cancel = "SELECT count(pg_cancel_backend(pid)) FROM pg_stat_activity WHERE wait_event = 'SyncRep'"
    cancelled = []

    def has_stepped_down():
        cancelled.append(int(primary.ask(cancel) or 0))
        return not primary.is_primary()

    with cut_off_from_peers(primary):
        until("the primary steps down", has_stepped_down)
        if not any(cancelled):
            raise Stuck("no commit was waiting for a standby")
        print(f"{sum(cancelled)} waits cancelled")
        yield


FAULTS = {
    "primary killed": killed,
    "primary cut off from everyone": cut_off_from_all,
    "primary cut off from its peers": cut_off_from_peers,
    "primary cut off from its peers, and its waits cancelled": waits_cancelled,
}


def longest_pauses(clients, since):
    """For each server, the longest time between two commands that it committed."""
    answers = [answer for command in clients.commands.copy() for answer in command.answers if answer.is_fresh]
    for server in clients.servers:
        times = sorted(answer.heard_at for answer in answers if answer.server == server.name)
        pause = max(later - earlier for earlier, later in pairwise(times) if later > since)
        yield f"{server.name} {pause:.1f} s"


def trial(stage, options):
    dice, cluster = random.Random(options.seed), Cluster(stage)
    cluster.await_whole()
    ledger = Ledger(stage, options.binary, cluster.urls["direct"])
    servers = [Server(ledger, f"{way}-{nth}", url) for way, url in cluster.urls.items() for nth in (1, 2)]
    plan = [kind for _ in range(options.rounds) for kind in dice.sample(list(FAULTS), len(FAULTS))]
    with Clients(servers, options.seed, pause_s=0.1) as clients:
        clients.await_writes()
        for kind in plan:
            time.sleep(dice.uniform(1, 3))
            primary, since = cluster.await_whole(), time.time()
            with FAULTS[kind](primary):
                cluster.await_successor(primary)
                clients.await_writes()
            print(f"{kind} ({primary.name}): writes paused for", ", ".join(longest_pauses(clients, since)), flush=True)
        cluster.await_whole()
        clients.await_writes()
    return judge(ledger, clients, plan, FAULTS)


def main():
    parser = argparse.ArgumentParser(prog="failover.sh", description=__doc__)
    parser.add_argument("--binary", type=Path, default=DEFAULT_BINARY)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=1, help=f"each of {len(FAULTS)} faults")
    options = parser.parse_args()
    if os.environ.get("IN_OWN_NAMESPACES") != "yes":
        sys.exit("This changes mounts and network devices. Run failover.sh, which gives it its own.")
    return perform(trial, options)


if __name__ == "__main__":
    sys.exit(main())
