"""Waitress, with its loop spared the work that hundreds of polling phones would give it."""

import socket
from typing import Any
from wsgiref.types import WSGIApplication

from waitress.channel import HTTPChannel
from waitress.server import TcpWSGIServer

_ACCEPTS_AT_A_TIME = 32


class Channel(HTTPChannel):
    """A connection that the loop leaves alone while a request's thread is sending on it.

    Otherwise the loop spins until that thread runs again. The thread wakes it if any is unsent.
    """

    sending = False

    def send(self, data: bytes, do_close: bool = True) -> int:
        self.sending = True
        try:
            return super().send(data, do_close)
        finally:
            self.sending = False

    def writable(self) -> bool:
        return not self.sending and super().writable()


class Server(TcpWSGIServer):
    """Serves on a socket that is already listening. `options` are waitress's."""

    channel_class = Channel
    active_channels: dict[int, Channel]  # type: ignore[assignment]  # The stubs have it wrong.

    def __init__(
        self, application: WSGIApplication, listener: socket.socket, **options: Any
    ) -> None:
        address = (listener.family, listener.type, listener.proto, listener.getsockname())
        super().__init__(
            application, _sock=listener, sockinfo=address, bind_socket=False, **options
        )

    def handle_accept(self) -> None:
        """Accepts the connections that wait, where waitress takes one at each turn of its loop.

        It closes a connection after a 204, so nearly every poll is a new one.
        """
        for _ in range(_ACCEPTS_AT_A_TIME):
            before = len(self.active_channels)
            super().handle_accept()
            if len(self.active_channels) == before or not self.readable():
                break
