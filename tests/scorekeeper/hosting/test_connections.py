"""Which connections `serve` drops to make room."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import uvicorn
from uvicorn.server import ServerState

from scorekeeper.management.connections import Connections


def test_a_request_is_spared_though_the_one_before_it_ends_late():
    connections = Connections(most=3)

    async def site(scope, receive, send):
        await scope["done"].wait()

    application = connections.noting_requests(site)
    config = uvicorn.Config(application, interface="asgi3", ws="none", log_config=None)

    def connect(port):
        transport = Mock(get_extra_info={"peername": ("127.0.0.1", port)}.get)
        connections.protocol()(config, ServerState(), {}).connection_made(transport)
        return transport

    async def drop_the_idle():
        waiting, idle = connect(1), connect(2)
        scopes = [{"client": ("127.0.0.1", 1), "done": asyncio.Event()} for _ in range(2)]
        first, _second = (asyncio.create_task(application(each, None, None)) for each in scopes)
        await asyncio.sleep(0)
        scopes[0]["done"].set()
        await first
        connect(3)
        return waiting.abort.called, idle.abort.called

    # Playwright may have a loop running in this thread.
    with ThreadPoolExecutor() as thread:
        assert thread.submit(asyncio.run, drop_the_idle()).result() == (False, True)
