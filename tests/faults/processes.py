"""Starts and ends the processes of one run, and keeps their files in one temporary folder."""

import contextlib
import os
import pwd
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

# Nothing of the caller's, such as a proxy or a database URL, reaches what is started.
ENVIRONMENT = {"PATH": os.environ["PATH"] + ":/usr/sbin:/sbin", "LC_ALL": "C.UTF-8"}


class Stuck(Exception):
    """Something that had to happen did not."""


def until(what, has_happened, patience_s=90, interval_s=0.05):
    deadline = time.monotonic() + patience_s
    while not (result := has_happened()):
        if time.monotonic() > deadline:
            raise Stuck(f"waited {patience_s} s in vain until {what}")
        time.sleep(interval_s)
    return result


def attempt(*command, **options):
    return subprocess.run(
        command, env=ENVIRONMENT, cwd="/", capture_output=True, text=True, timeout=300, check=False, **options
    )


def run(*command, **options):
    result = attempt(*command, **options)
    if result.returncode != 0:
        raise Stuck(f"{command[0]} exited with {result.returncode}: {result.stdout[-500:]}{result.stderr[-500:]}")
    return result.stdout


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def postgres_programs():
    """The folder of the `postgres` in PATH, or else of Debian's latest."""
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/postgres"))
    found = shutil.which("postgres") or (debians[-1] if debians else sys.exit("PostgreSQL is not installed"))
    return Path(found).resolve().parent


def unprivileged():
    """Options that run a program as a user whom PostgreSQL accepts."""
    if os.geteuid() != 0:
        return {}
    user = pwd.getpwnam("nobody")
    return {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}


def send(pids, signal_number):
    for pid in pids:
        with contextlib.suppress(ProcessLookupError):
            os.kill(pid, signal_number)


class Stage(contextlib.ExitStack):
    """On leaving it, everything is ended. The folder is kept, for its logs, unless the run has passed."""

    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp(prefix="countersign-faults-"))
        self.folder.chmod(0o755)
        self.has_passed = False
        self.callback(self._clear)
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))

    def start(self, name, *command, **options):
        with open(self.folder / f"{name}.log", "a") as log:
            streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            process = subprocess.Popen(command, env=ENVIRONMENT, cwd=self.folder, **streams, **options)
        self.callback(_stop, process)
        return process

    def _clear(self):
        if self.has_passed:
            shutil.rmtree(self.folder)
        else:
            print(f"The logs are in {self.folder}", file=sys.stderr)


def perform(trial, options):
    """Runs a trial on a stage of its own, and returns the exit code."""
    with Stage() as stage:
        try:
            stage.has_passed = trial(stage, options)
        except Stuck as problem:
            print(f"FAILED  {problem}\n0 passed, 1 failed")
    return 0 if stage.has_passed else 1


def _stop(process):
    process.send_signal(signal.SIGINT)
    try:
        process.wait(20)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
