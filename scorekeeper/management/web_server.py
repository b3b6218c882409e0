"""Runs the site on uvicorn, within limits on requests and connections."""

import asyncio
import gc
import re
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from tempfile import SpooledTemporaryFile
from threading import Event
from typing import Any

import uvicorn
from django.conf import settings
from django.http import parse_cookie
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from scorekeeper.hosting.environment import proxy_address
from scorekeeper.hosting.pauses import pauses
from scorekeeper.management.connections import Connections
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
# Python's own figure has it collect several times in one request.
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
_BYTES_IN_MEMORY = 256 * 1024


def web_server(listener: socket.socket, stop: Event, alone: Alone) -> Callable[[], None]:
    """Sets the server up, and returns a function that runs it until Ctrl+C or `stop`."""
    # Or a reply's body would wait 40 ms for the phone to acknowledge its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    most = _connections_allowed()
    connections = Connections(most)
    django = PausableSite(THREADS, alone)
    room = WaitingRoom(django, max_held=most * 5 // 6)
    site = _behind_proxy(room, listener) if settings.PUBLIC_URL else room
    config = uvicorn.Config(
        _with_whole_bodies(connections.noting_requests(_with_plain_paths(site))),
        interface="asgi3",
        http=connections.protocol(),
        ws="none",
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=False,
        limit_concurrency=most,
        timeout_keep_alive=SECONDS_OF_SILENCE,
    )
    server = uvicorn.Server(config)
    load_views()
    # Or the garbage collector would stop every request, again and again, to walk all the modules.
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)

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
        asyncio.get_running_loop().call_later(SECONDS_TO_FINISH, connections.drop_all)

    async def serve() -> None:
        sweeping = asyncio.create_task(connections.drop_the_silent(SECONDS_OF_SILENCE))
        await asyncio.gather(watch_until_stopped(), server.serve([listener]))
        sweeping.cancel()
        # A second Ctrl+C leaves requests unfinished.
        connections.drop_all()
        await asyncio.wait(asyncio.all_tasks() - {asyncio.current_task()})

    return lambda: asyncio.run(serve())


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
        if not {b"content-length", b"transfer-encoding"} & headers.keys():
            return await site(scope, receive, send)
        declared = int(headers.get(b"content-length", 0))
        if declared > most and is_admitted(
            parse_cookie(headers.get(b"cookie", b"").decode("latin-1"))
        ):
            most += largest_upload()
        with SpooledTemporaryFile(_BYTES_IN_MEMORY) as body:
            has_more, size = True, 0
            while has_more and max(declared, size) <= most:
                message = await receive()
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
