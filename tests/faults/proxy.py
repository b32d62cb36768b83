"""A loopback relay between one server and PostgreSQL, which can cut the line in the middle of a commit."""

import contextlib
import select
import socket
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field

# A writer commits with this one statement, or else runs it between BEGIN and COMMIT.
APPEND = b"countersign.commit("
BEGIN, COMMIT = b"BEGIN ISOLATION", b"COMMIT\0"
# A crowd's batches follow each other unanswered, each with this behind it.
CHAIN = b"COMMIT AND CHAIN\0"
READY_FOR_QUERY = b"Z\0\0\0\x05"
ONE_ROW = b"SELECT 1\0"


@dataclass
class Cut:
    # The database commits, and only its answer is lost. Otherwise it never gets the statement.
    is_delivered: bool
    # Runs at that moment, while the server is still waiting.
    meanwhile: Callable[[], None]
    has_struck: threading.Event = field(default_factory=threading.Event)


class Proxy:
    def __init__(self, stage, database_port, append_delay_s=0):
        self.append_delay_s = append_delay_s
        self.database = ("127.0.0.1", database_port)
        self.listener = stage.enter_context(socket.create_server(("127.0.0.1", 0)))
        self.port = self.listener.getsockname()[1]
        self.cuts = []
        self.is_down = False
        self.chained_commits = 0
        threading.Thread(target=self._accept, daemon=True).start()

    def go_down(self):
        """Until `is_down` is cleared, the server cannot ask what became of its commit."""
        self.is_down = True

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                threading.Thread(target=self._serve, args=[self.listener.accept()[0]], daemon=True).start()

    def _serve(self, server):
        with contextlib.suppress(OSError), server, socket.create_connection(self.database) as database:
            for end in (server, database):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._relay(server, database)

    def _relay(self, server, database):
        is_in_transaction = has_appended = False
        cut, answer = None, b""
        while True:
            source = select.select([server, database], [], [])[0][0]
            data = source.recv(1 << 16)
            if not data or self.is_down:
                return
            if source is server:
                self.chained_commits += data.count(CHAIN)
                is_commit = (COMMIT in data and has_appended) or (APPEND in data and not is_in_transaction)
                is_commit = is_commit or CHAIN in data
                is_in_transaction = BEGIN in data or (is_in_transaction and COMMIT not in data)
                has_appended = is_in_transaction and (has_appended or APPEND in data) and CHAIN not in data
                if is_commit:
                    with contextlib.suppress(IndexError):
                        cut = self.cuts.pop()
                if cut and not cut.is_delivered:
                    break
                time.sleep(self.append_delay_s if APPEND in data else 0)
                database.sendall(data)
            elif not cut:
                server.sendall(data)
            elif READY_FOR_QUERY in (answer := answer + data):
                if COMMIT in answer or ONE_ROW in answer:
                    break
                # The head had moved, and nothing was written. The cut waits for a real commit.
                self.cuts.append(cut)
                server.sendall(answer)
                cut, answer = None, b""
        cut.meanwhile()
        cut.has_struck.set()
