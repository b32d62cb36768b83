"""examples/cluster, unchanged, on three hosts that are network namespaces. It runs inside `failover.sh`'s own."""

import json
import signal
from pathlib import Path

from processes import attempt, run, send, until

EXAMPLE = Path(__file__).resolve().parents[2] / "examples/cluster"
ADDRESSES = {"db1": "192.0.2.1", "db2": "192.0.2.2", "db3": "192.0.2.3"}
SERVERS_ADDRESS = "192.0.2.100"
AS_POSTGRES = ["setpriv", "--reuid=postgres", "--regid=postgres", "--init-groups"]


class Node:
    def __init__(self, stage, name, folder):
        self.stage, self.name, self.folder = stage, name, folder
        run("chown", "-R", "postgres:", folder)
        run("ip", "netns", "add", name)
        run("ip", "link", "add", name, "up", "master", "lan", "type", "veth", "peer", "eth0", "netns", name)
        links = f"address add {ADDRESSES[name]}/24 dev eth0\nlink set eth0 up\nlink set lo up\n"
        run("ip", "-n", name, "-batch", "-", input=links)
        self.inside = ["ip", "netns", "exec", name]

    def start(self):
        # `ip netns exec` gives each program mounts of its own.
        in_its_folder = ["sh", "-c", 'mount --bind "$0" /srv/cluster && exec "$@"', self.folder]
        for program in ("etcd", "pgbouncer", "patroni"):
            command = [*self.inside, *in_its_folder, *AS_POSTGRES, "/srv/cluster/run.sh", self.name, program]
            self.stage.start(f"{self.name}-{program}", *command)

    def kill(self):
        def is_empty():
            pids = run("ip", "netns", "pids", self.name).split()
            send(map(int, pids), signal.SIGKILL)
            return not pids

        until(f"nothing runs on {self.name}", is_empty)

    def cut_off(self, addresses):
        """Packets are dropped in silence, as by a dead switch."""
        others = ", ".join(addresses)
        rules = f"""table ip partition {{
            chain incoming {{ type filter hook input priority 0; ip saddr {{ {others} }} iifname eth0 drop; }}
            chain outgoing {{ type filter hook output priority 0; ip daddr {{ {others} }} oifname eth0 drop; }}
        }}\n"""
        run(*self.inside, "nft", "-f", "-", input=rules)

    def reconnect(self):
        run(*self.inside, "nft", "delete", "table", "ip", "partition")

    def ask(self, query):
        """Through its Unix socket, which no partition cuts. The answer is empty if it is down."""
        return attempt(*AS_POSTGRES, "psql", "-XAt", "-h", self.folder, "-c", query).stdout.strip()

    def is_primary(self):
        return self.ask("SELECT pg_is_in_recovery()") == "f"

    def roles(self):
        """Of the cluster's members, as this node's Patroni sees them."""
        address = f"https://{self.name}:8008/cluster"
        text = attempt("curl", "-sf", "-m", "5", "--cacert", "/srv/cluster/ca.crt", address).stdout
        return sorted(member["role"] for member in json.loads(text)["members"]) if text else []


class Cluster:
    def __init__(self, stage):
        folder, hosts = stage.folder / "cluster", stage.folder / "hosts"
        run(EXAMPLE / "prepare.sh", folder)
        folder.chmod(0o755)
        hosts.write_text("127.0.0.1 localhost\n" + "".join(f"{ip} {name}\n" for name, ip in ADDRESSES.items()))
        run("mount", "--bind", hosts, "/etc/hosts")
        run("mount", "--bind", folder / "servers", "/srv/cluster")
        links = f"link set lo up\nlink add lan up type bridge\naddress add {SERVERS_ADDRESS}/24 dev lan\n"
        run("ip", "-batch", "-", input=links)
        self.urls = {path.stem: path.read_text().strip() for path in sorted(folder.glob("servers/*.url"))}
        self.nodes = [Node(stage, name, folder / name) for name in ADDRESSES]
        for node in self.nodes:
            node.start()
        for node in self.nodes:
            stage.callback(node.kill)

    def await_whole(self):
        """Returns the primary, once both standbys follow it and one of them may take over."""

        def primary():
            streaming = "SELECT count(*) FROM pg_stat_replication WHERE state = 'streaming'"
            followed = (node for node in self.nodes if node.ask(streaming) == "2")
            return next((node for node in followed if node.roles() == ["leader", "replica", "sync_standby"]), None)

        return until("the cluster is whole", primary, patience_s=300, interval_s=1)

    def await_successor(self, old):
        others = [node for node in self.nodes if node is not old]
        until("a standby takes over", lambda: any(map(Node.is_primary, others)), patience_s=180, interval_s=1)
