"""Drops connections that are only in the way. uvicorn would keep them, and refuse new ones."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol

from scorekeeper.hosting.addresses import household_of
from scorekeeper.web.waiting import Application, Message, Receive, Send


@dataclass(eq=False)
class _Link:
    transport: asyncio.Transport
    # How many the site is working on. A phone's next can begin while its last is being tidied up.
    requests: int = 0
    # Rises whenever it sends something, or is answered.
    activity: int = 0


class Connections:
    """A server's open connections, by the address and port that each comes from."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._links: dict[tuple[str, int], _Link] = {}

    def protocol(self) -> type[asyncio.Protocol]:
        """Returns uvicorn's HTTP protocol, with asyncio's callbacks noted here."""
        links, make_room = self._links, self._make_room

        class Protocol(H11Protocol):
            def connection_made(self, transport: Any) -> None:
                make_room()
                self._peer = transport.get_extra_info("peername")[:2]
                self._link = links[self._peer] = _Link(transport)
                super().connection_made(transport)

            def data_received(self, data: bytes) -> None:
                self._link.activity += 1
                super().data_received(data)

            def connection_lost(self, exc: Exception | None) -> None:
                if links.get(self._peer) is self._link:
                    del links[self._peer]
                super().connection_lost(exc)

        return Protocol

    def noting_requests(self, site: Application) -> Application:
        """Spares a connection while `site` works on its request."""

        async def application(scope: Message, receive: Receive, send: Send) -> None:
            link = self._links.get(scope["client"])
            if link is None:
                return await site(scope, receive, send)
            link.requests += 1
            try:
                return await site(scope, receive, send)
            finally:
                link.requests -= 1
                link.activity += 1

        return application

    async def drop_the_silent(self, seconds: float) -> None:
        """Keeps dropping those that neither send nor read for so long, unless awaiting a reply."""
        before: set[tuple[_Link, int, int]] = set()
        while True:
            await asyncio.sleep(seconds)
            now = {
                (link, link.activity, unsent)
                for link in self._links.values()
                if (unsent := link.transport.get_write_buffer_size()) or not link.requests
            }
            for link, *_ in now & before:
                link.transport.abort()
            before = now

    def drop_all(self) -> None:
        for link in self._links.values():
            link.transport.abort()

    def _make_room(self) -> None:
        """If the site is full, drops the idle connections of the household that has the most."""
        if len(self._links) + 1 < self._most:
            return
        idle = defaultdict(list)
        for (address, _), link in self._links.items():
            if not link.requests:
                idle[household_of(address)].append(link)
        for link in max(idle.values(), key=len, default=[]):
            link.transport.abort()
