"""One PostgreSQL on loopback, which can be killed and started again."""

import secrets
import signal

from processes import attempt, free_port, postgres_programs, run, send, unprivileged, until


class Postgres:
    def __init__(self, stage):
        self.stage, self.port, self.password = stage, free_port(), secrets.token_hex()
        home = stage.folder / "postgres"
        home.mkdir(mode=0o700)
        (home / "password").write_text(self.password)
        if owner := unprivileged():
            run("chown", "-R", str(owner["user"]), home)
        self.data = home / "data"
        login = ["-U", "countersign", "-A", "password", "--pwfile", home / "password"]
        run(postgres_programs() / "initdb", "-D", self.data, "-E", "UTF8", "--no-sync", *login, **owner)
        self.start()

    def url(self, port=None):
        return f"postgres://countersign:{self.password}@127.0.0.1:{port or self.port}/postgres?sslmode=disable"

    def start(self):
        self._launch()
        until("PostgreSQL answers", self._answers)

    def _launch(self):
        options = ["-D", self.data, "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        self.process = self.stage.start("postgres", postgres_programs() / "postgres", *options, **unprivileged())

    def _answers(self):
        # It refuses to start while a killed process still has the old shared memory.
        if self.process.poll() is not None:
            self._launch()
        return attempt("psql", "-X", self.url(), "-c", "SELECT").returncode == 0

    def kill(self):
        """All of its processes at once. It is stopped first, so that it starts no more."""
        self.process.send_signal(signal.SIGSTOP)
        family = [map(int, line.split()) for line in run("ps", "-A", "-o", "pid=,ppid=").splitlines()]
        send([pid for pid, parent in family if parent == self.process.pid], signal.SIGKILL)
        self.process.kill()
        self.process.wait()
