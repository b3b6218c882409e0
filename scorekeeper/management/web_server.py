"""Runs the site on uvicorn, within limits on requests and connections."""

import asyncio
import gc
import re
import socket
import sys
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from tempfile import SpooledTemporaryFile
from threading import Event
from typing import Any

import uvicorn
from django.conf import settings
from django.http import parse_cookie
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware
from uvicorn.protocols.http.h11_impl import H11Protocol

from scorekeeper.hosting.addresses import household_of
from scorekeeper.hosting.environment import proxy_address
from scorekeeper.hosting.pauses import pauses
from scorekeeper.management.pausing import Alone, PausableSite
from scorekeeper.this_computer.backup_files import largest_upload
from scorekeeper.this_computer.secret_link import is_admitted
from scorekeeper.web.waiting import Application, Message, Receive, Send, WaitingRoom, answer
from scorekeeper.workers.pool import abandon_jobs
from scorekeeper.workers.site_pool import load_views

# Eight may be waiting for workers, which leaves four for scoring.
THREADS = 12
MAX_CONNECTIONS = 6000
# A connection that neither sends nor reads for this long is dropped.
SECONDS_OF_SILENCE = 60
SECONDS_TO_FINISH = 5
# The database's files in every thread, locks, and the pipes to the workers.
_FILES_FOR_THE_SITE = 80
_BYTES_IN_MEMORY = 256 * 1024


def web_server(listener: socket.socket, stop: Event, alone: Alone) -> Callable[[], None]:
    """Sets the server up, and returns a function that runs it until Ctrl+C or `stop`."""
    # Or a reply's body would wait 40 ms for the phone to acknowledge its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    connections = _connections_allowed()
    django = PausableSite(THREADS, alone)
    room = WaitingRoom(_with_whole_bodies(django), max_held=connections * 5 // 6)
    site = _behind_proxy(room, listener) if settings.PUBLIC_URL else room
    config = uvicorn.Config(
        _with_plain_paths(site),
        interface="asgi3",
        http=_Connection,
        ws="none",
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=False,
        limit_concurrency=connections,
        timeout_keep_alive=SECONDS_OF_SILENCE,
    )
    server = uvicorn.Server(config)
    load_views()
    # Or the garbage collector would stop every request, again and again, to walk all the modules.
    gc.freeze()

    def is_stopping() -> bool:
        return server.should_exit or stop.is_set()

    async def watch_until_stopped() -> None:
        while not is_stopping():
            # Held requests are let go for a pause, and ask again.
            await room.watch(lambda: is_stopping() or bool(pauses.waiting()))
            if job := pauses.waiting():
                await django.pause_for(job)
        server.should_exit = True
        abandon_jobs()
        # uvicorn's own time limit would cancel their requests, with a traceback for each.
        asyncio.get_running_loop().call_later(SECONDS_TO_FINISH, _drop_connections, server)

    async def serve() -> None:
        sweeping = asyncio.create_task(_drop_silent_connections(server))
        await asyncio.gather(watch_until_stopped(), server.serve([listener]))
        sweeping.cancel()
        # A second Ctrl+C leaves requests unfinished.
        _drop_connections(server)
        await asyncio.gather(*server.server_state.tasks)

    return lambda: asyncio.run(serve())


class _Connection(H11Protocol):
    """Makes room when the site is full. uvicorn would keep what is idle, and refuse what is new."""

    def connection_made(self, transport: Any) -> None:
        if self.limit_concurrency and len(self.connections) + 1 >= self.limit_concurrency:
            _drop_most_idle_household(self.connections)
        super().connection_made(transport)


def _drop_most_idle_household(connections: set[Any]) -> None:
    """Drops the connections that await no reply, of whichever household has the most."""
    idle = defaultdict(list)
    for each in connections:
        if each.cycle is None or each.cycle.response_complete or each.cycle.more_body:
            idle[household_of(each.client[0] if each.client else "")].append(each)
    for each in max(idle.values(), key=len, default=[]):
        each.transport.abort()


def _connections_allowed() -> int:
    """Raises the limit on open files as far as needed or allowed. Returns how many then fit."""
    if sys.platform == "win32":
        return MAX_CONNECTIONS
    import resource

    wanted = MAX_CONNECTIONS + _FILES_FOR_THE_SITE
    limit, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    if limit == resource.RLIM_INFINITY or limit >= wanted:
        return MAX_CONNECTIONS
    with suppress(OSError, ValueError):
        raised = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
        resource.setrlimit(resource.RLIMIT_NOFILE, (raised, ceiling))
        limit = raised
    return max(limit - _FILES_FOR_THE_SITE, limit // 2)


def _with_plain_paths(site: Application) -> Application:
    """Takes a request for a whole URL, as a proxy may send. uvicorn gives all that as the path."""

    async def application(scope: Message, receive: Receive, send: Send) -> None:
        scope["path"] = re.sub(r"^https?://[^/]*/?", "/", scope["path"])
        await site(scope, receive, send)

    return application


def _behind_proxy(site: Any, listener: socket.socket) -> Application:
    """Takes the phone's address and scheme from the proxy's headers."""
    proxy = proxy_address(ipv6=listener.family == socket.AF_INET6)
    trusting: Any = ProxyHeadersMiddleware(site, proxy)

    async def application(scope: Message, receive: Receive, send: Send) -> None:
        # Only the last address is the proxy's word. uvicorn may go by one that the phone wrote.
        headers = dict(scope["headers"])
        if forwarded := headers.get(b"x-forwarded-for"):
            _set_header(scope, b"x-forwarded-for", forwarded.rpartition(b",")[2])
        await trusting(scope, receive, send)

    return application


def _with_whole_bodies(site: Application) -> Application:
    """Gives Django a request only once all of it has come, and refuses one that is too big.

    So a slow phone holds no thread, and a form that was cut short is never saved.
    """

    async def application(scope: Message, receive: Receive, send: Send) -> None:
        headers, most = dict(scope["headers"]), settings.MAX_REQUEST_SIZE
        declared = int(headers.get(b"content-length", 0))
        if declared > most and is_admitted(
            parse_cookie(headers.get(b"cookie", b"").decode("latin-1"))
        ):
            most += largest_upload()
        with SpooledTemporaryFile(_BYTES_IN_MEMORY) as body:
            has_more, size = True, 0
            while has_more and max(declared, size) <= most:
                try:
                    async with asyncio.timeout(SECONDS_OF_SILENCE):
                        message = await receive()
                except TimeoutError:
                    return await answer(send, 408, (b"connection", b"close"))
                if message["type"] == "http.disconnect":
                    return None
                size += body.write(message.get("body", b""))
                has_more = message.get("more_body", False)
            if max(declared, size) > most:
                text = (b"content-type", b"text/plain")
                return await answer(send, 413, text, body=b"That is too big to send.\n")
            body.seek(0)
            _set_header(scope, b"content-length", b"%d" % size)

            async def replay() -> Message:
                part = body.read(_BYTES_IN_MEMORY)
                return {"type": "http.request", "body": part, "more_body": body.tell() < size}

            return await site(scope, replay, send)

    return application


def _set_header(scope: Message, name: bytes, value: bytes) -> None:
    scope["headers"] = [*(each for each in scope["headers"] if each[0] != name), (name, value)]


def _drop_connections(server: uvicorn.Server) -> None:
    for each in list(server.server_state.connections):
        each.transport.abort()


async def _drop_silent_connections(server: uvicorn.Server) -> None:
    """Drops connections that never finish asking, or never read. uvicorn would keep them."""
    before: set[tuple[Any, ...]] = set()
    while True:
        await asyncio.sleep(SECONDS_OF_SILENCE)
        links: set[Any] = server.server_state.connections
        states = ((each, each.cycle, each.transport.get_write_buffer_size()) for each in links)
        now = {
            (each, request, unsent)
            for each, request, unsent in states
            if unsent or request is None or request.response_complete
        }
        for each, *_ in now & before:
            each.transport.abort()
        before = now
