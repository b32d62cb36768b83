#!/usr/bin/env python3
"""Kills servers and PostgreSQL, and cuts commits in half, under concurrent clients. Then checks their history."""

import argparse
import random
import sys
import time
from pathlib import Path

from checks import judge
from clients import Clients
from ledger import DEFAULT_BINARY, Ledger, Server
from postgres import Postgres
from processes import perform, until
from proxy import Cut, Proxy


def cut(proxy, is_delivered, meanwhile):
    planned = Cut(is_delivered, meanwhile)
    proxy.cuts.append(planned)
    until("a commit is cut", planned.has_struck.is_set, interval_s=0.01)


def cut_line(is_delivered, stays_down):
    def strike(_postgres, _server, proxy):
        cut(proxy, is_delivered, proxy.go_down if stays_down else lambda: None)
        time.sleep(0.2)
        proxy.is_down = False

    return strike


def kill(is_postgres, after_a_commit):
    def strike(postgres, server, proxy):
        victim = postgres if is_postgres else server
        if after_a_commit:
            cut(proxy, is_delivered=True, meanwhile=victim.kill)
        else:
            victim.kill()
        victim.start()

    return strike


FAULTS = {
    "server killed": kill(is_postgres=False, after_a_commit=False),
    "server killed between a commit and its answer": kill(is_postgres=False, after_a_commit=True),
    "PostgreSQL killed": kill(is_postgres=True, after_a_commit=False),
    "PostgreSQL killed between a commit and its answer": kill(is_postgres=True, after_a_commit=True),
    "line cut before a commit": cut_line(is_delivered=False, stays_down=False),
    "line cut before a commit, and kept down": cut_line(is_delivered=False, stays_down=True),
    "line cut after a commit": cut_line(is_delivered=True, stays_down=False),
    "line cut after a commit, and kept down": cut_line(is_delivered=True, stays_down=True),
}


def trial(stage, options):
    dice, postgres = random.Random(options.seed), Postgres(stage)
    ledger = Ledger(stage, options.binary, postgres.url())
    # A crowd forms only where the database is slower than the clients.
    delays_s = {"server-1": 0.04 if options.crowd else 0, "server-2": 0}
    proxies = {name: Proxy(stage, postgres.port, delay_s) for name, delay_s in delays_s.items()}
    servers = [Server(ledger, name, postgres.url(proxy.port)) for name, proxy in proxies.items()]
    # Each round has every kind once.
    plan = [kind for _ in range(options.rounds) for kind in dice.sample(list(FAULTS), len(FAULTS))]
    with Clients(servers, options.seed, pause_s=0.04, is_a_crowd=options.crowd) as clients:
        for kind in plan:
            time.sleep(dice.uniform(0.1, 0.6))
            server = dice.choice(servers)
            FAULTS[kind](postgres, server, proxies[server.name])
            clients.await_writes()
        until("enough has happened", lambda: len(clients.commands) >= 600)
        if options.crowd:
            until("batches have been sent behind each other", lambda: proxies["server-1"].chained_commits >= 50)
            print(f"{proxies['server-1'].chained_commits} commits were in a pipeline", flush=True)
    return judge(ledger, clients, plan, FAULTS)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, default=DEFAULT_BINARY)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=2, help=f"each of {len(FAULTS)} faults")
    parser.add_argument("--crowd", action="store_true", help="enough clients for the writer to pipeline its batches")
    options = parser.parse_args()
    print(f"seed {options.seed}, {options.rounds * len(FAULTS)} faults", flush=True)
    return perform(trial, options)


if __name__ == "__main__":
    sys.exit(main())
