"""Slow Wi-Fi: a proxy on loopback that delays what passes through it, and can lose replies."""

import queue
import socket
import threading
import time
from contextlib import contextmanager, suppress


class SlowProxy:
    """Stands at its own `port` before a server's. `round_trip`, in seconds, may be changed."""

    def __init__(self, server_port, round_trip=0.0):
        self.round_trip = round_trip
        self.lost = 0
        self._server = ("127.0.0.1", server_port)
        self._losing = None
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = [self._listener]
        self.port = self._listener.getsockname()[1]
        _in_background(self._accept)

    @contextmanager
    def losing_replies(self, request_start):
        """Requests that start so, as "POST /join/ " does, arrive; then the connection drops."""
        self._losing = request_start.encode()
        try:
            yield
        finally:
            self._losing = None

    def close(self):
        for each in self._sockets:
            _hang_up(each)
            each.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                self._connect(self._listener.accept()[0])

    def _connect(self, phone):
        server = socket.create_connection(self._server)
        self._sockets += [phone, server]
        doomed = threading.Event()

        def to_server(data):
            if self._losing and data.startswith(self._losing):
                doomed.set()
            server.sendall(data)

        def to_phone(data):
            if doomed.is_set():
                self.lost += 1
                raise ConnectionAbortedError
            phone.sendall(data)

        # What a phone has sent still arrives after it gives up, as on a second tap.
        self._relay(phone, to_server, lambda: _hang_up(server, socket.SHUT_WR))
        self._relay(server, to_phone, lambda: _hang_up(phone))

    def _relay(self, source, deliver, finish):
        on_the_way = queue.SimpleQueue()

        def read():
            with suppress(OSError):
                while data := source.recv(65536):
                    on_the_way.put((time.monotonic() + self.round_trip / 2, data))
            on_the_way.put(None)

        def write():
            with suppress(OSError):
                for due, data in iter(on_the_way.get, None):
                    time.sleep(max(0, due - time.monotonic()))
                    deliver(data)
            finish()

        _in_background(read)
        _in_background(write)


def _in_background(work):
    threading.Thread(target=work, daemon=True).start()


def _hang_up(connection, how=socket.SHUT_RDWR):
    with suppress(OSError):
        connection.shutdown(how)
