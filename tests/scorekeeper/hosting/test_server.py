import socket
from contextlib import ExitStack
from unittest import mock

import pytest
from waitress import wasyncore

from scorekeeper.hosting.server import Server


@pytest.fixture
def server():
    """Has room for five phones, since its own two sockets count. Its loop is not running."""
    server = Server(None, socket.create_server(("127.0.0.1", 0)), threads=1, connection_limit=7)
    yield server
    server.task_dispatcher.shutdown()
    wasyncore.close_all(server._map)


@pytest.mark.parametrize(("waiting", "accepted"), [(3, 3), (8, 5)])
def test_waiting_phones_are_accepted_together_up_to_the_limit(server, waiting, accepted):
    with ExitStack() as phones:
        for _ in range(waiting):
            phones.enter_context(socket.create_connection(server.socket.getsockname()))
        server.handle_accept()
        assert len(server.active_channels) == accepted


def test_the_loop_waits_while_a_thread_sends_and_then_takes_what_is_left(server):
    with socket.create_connection(server.socket.getsockname()) as phone:
        server.handle_accept()
        [channel] = server.active_channels.values()
        meanwhile = []

        def send_nothing(data):
            meanwhile.append(channel.writable())
            return 0

        with mock.patch.object(channel, "socket", mock.Mock(send=send_nothing)):
            channel.write_soon(b"a score")
        assert meanwhile == [False]
        assert channel.writable()
        channel.handle_write()
        assert phone.recv(100) == b"a score"
