"""Holds a page's request for changes until there is one, with no thread. See docs/architecture.md.

A view that has checked access names its reply's subject, and the phone gets a ticket for it. A
request with a ticket waits here until the subject's mark differs from the ticket's.
"""

import asyncio
import hashlib
import logging
import random
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

from django.core import signing
from django.db import connection
from django.db.models import Count, Max, OuterRef, Subquery, Sum
from django.http import HttpResponse

from scorekeeper.hosting.addresses import household_of
from scorekeeper.models import Game, Night, OnlineTable, Season
from scorekeeper.web.middleware import SITE_HEADER

logger = logging.getLogger(__name__)

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Message, Receive, Send], Awaitable[None]]
# A model's name and a row's id, as in "game/12".
Subject = str

# Under the minute that nginx waits for a reply.
SECONDS_HELD = 50
# An online table's requests then go on to Django, which notes that the phone is still there.
SECONDS_HELD_AT_A_TABLE = 6
SECONDS_A_TICKET_LASTS = 30 * 60
MAX_HELD_FOR_A_HOUSEHOLD = 250
# For other processes' changes. This one's own requests are looked for at once.
_SECONDS_BETWEEN_LOOKS = 0.1
# Requests whose time is up are answered a few together, which wakes the process less often.
_SECONDS_BETWEEN_RELEASES = 0.25
_SECONDS_WATCHED_UNASKED = 10
_SECONDS_A_TURN_LASTS = 0.2
_TICKET, _SUBJECT, _LENGTH = b"handfoot-ticket", b"handfoot-subject", b"content-length"

_UNDER_WAY = Game.objects.under_way().filter(family=OuterRef("family")).values("family")
# A mark is a digest of whatever changes when a subject's pages do, or when a phone is signed out.
_OF_THE_FAMILY = ("family__invitation", "family__deleted_at")
_MARKED_BY: dict[type[Game | Night | Season | OnlineTable], tuple[Any, ...]] = {
    Game: (
        *("version", "sitting__night__version", "online_table__version"),
        *(Max("visits__ended_at"), Max("past_tables__version")),
    ),
    Night: ("version", "family__stats_stamp", Sum("sittings__games__version")),
    Season: (
        *("share_token", "family__stats_stamp"),
        Subquery(_UNDER_WAY.annotate(count=Count("pk")).values("count")),
    ),
    OnlineTable: ("version",),
}


def about(row: Game | Night | Season | OnlineTable, reply: HttpResponse) -> HttpResponse:
    """Lets the phone that gets this reply wait for the row's next change."""
    reply[_SUBJECT.decode()] = f"{type(row).__name__}/{row.pk}"
    return reply


async def answer(send: Send, status: int, *headers: tuple[bytes, bytes], body: bytes = b"") -> None:
    """Replies without Django."""
    headers = (*headers, (SITE_HEADER.lower().encode(), b"1"), (b"cache-control", b"no-store"))
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body})


@dataclass
class _Watch:
    """A subject's mark, which is empty until it is read, and the requests that wait on it."""

    mark: str = ""
    held: dict[asyncio.Future[None], str] = field(default_factory=dict)
    asked_at: float = 0

    def wake(self, *, everyone: bool = False) -> None:
        for woken, mark in self.held.items():
            if everyone or self.mark not in ("", mark):
                _wake(woken)


def _wake(woken: asyncio.Future[None]) -> None:
    if not woken.done():
        woken.set_result(None)


class WaitingRoom:
    """ASGI middleware. It holds requests only while `watch` runs."""

    def __init__(self, site: Application, *, max_held: int) -> None:
        self._site, self._max_held = site, max_held
        self._watches: dict[Subject, _Watch] = {}
        self._unread: set[Subject] = set()
        self._held: Counter[str] = Counter()
        self._look_now = asyncio.Event()
        self._turn = asyncio.Lock()
        self._is_watching = False
        self._last_write: object = None

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        headers = dict(scope["headers"])
        household = household_of(scope["client"][0] if scope["client"] else "")
        may_wait = scope["method"] == "GET" and _TICKET in headers and _LENGTH not in headers
        if not (may_wait and self._has_room(household)):
            await self._site(scope, receive, send)
            if scope["method"] == "POST":
                self._look_now.set()
            return None
        # A ticket is good for one page of one phone.
        signer = signing.TimestampSigner(salt=f"wait {scope['path']} {headers.get(b'cookie')}")
        subject, mark = _read_ticket(signer, headers[_TICKET])
        if subject:
            await receive()
            watch = await self._hold(subject, mark, household, receive)
            if watch is None:
                return None
            if not self._is_watching:
                return await answer(send, 204)
            if watch.mark == mark and not _is_a_table(subject):
                return await answer(send, 204, (_TICKET, headers[_TICKET]))
            # From before Django reads anything, so that no change can fall between the two.
            mark = watch.mark

        async def send_with_ticket(message: Message) -> None:
            if named := dict(message.get("headers", ())).get(_SUBJECT, b"").decode():
                signed = signer.sign(f"{_seconds_held(named)} {named} {mark}")
                message["headers"].append((_TICKET, signed.encode()))
            await send(message)

        # One at a time, since busy threads spend half their time handing Python's lock around.
        async with self._turn:
            replying = asyncio.ensure_future(self._site(scope, _no_body, send_with_ticket))
            await asyncio.wait([replying], timeout=_SECONDS_A_TURN_LASTS)
        return await replying

    async def watch(self, is_stopping: Callable[[], bool]) -> None:
        """Looks at the database, where every writer's changes show, until the server stops."""
        loop = asyncio.get_running_loop()
        with ThreadPoolExecutor(1, "waiting") as thread:
            while not is_stopping():
                self._look_now.clear()
                timer = loop.call_later(_SECONDS_BETWEEN_LOOKS, self._look_now.set)
                try:
                    await self._look(thread)
                    self._is_watching = True
                except Exception as error:
                    logger.error("Changes can't be watched for: %r", error)
                    await loop.run_in_executor(thread, lambda: connection.close())
                    self._let_go()
                    await asyncio.sleep(1)
                await self._look_now.wait()
                timer.cancel()
            self._let_go()

    def _has_room(self, household: str) -> bool:
        is_full = self._held.total() >= self._max_held
        is_greedy = self._held[household] >= MAX_HELD_FOR_A_HOUSEHOLD
        return self._is_watching and not is_full and not is_greedy

    async def _hold(
        self, subject: Subject, mark: str, household: str, receive: Receive
    ) -> _Watch | None:
        """Waits for another mark, or until the time is up. Returns None if the phone hangs up."""
        if subject not in self._watches:
            self._watches[subject] = _Watch()
            self._unread.add(subject)
            self._look_now.set()
        watch = self._watches[subject]
        loop = asyncio.get_running_loop()
        woken = loop.create_future()
        hung_up = asyncio.ensure_future(receive())
        hung_up.add_done_callback(lambda _: _wake(woken))
        # Spread out, so that phones which came together don't all come back together.
        until = loop.time() + _seconds_held(subject) * random.uniform(0.9, 1)
        timer = loop.call_at(until - until % _SECONDS_BETWEEN_RELEASES, _wake, woken)
        watch.held[woken] = mark
        self._held[household] += 1
        try:
            watch.wake()
            await woken
            return None if hung_up.done() else watch
        finally:
            timer.cancel()
            hung_up.cancel()
            del watch.held[woken]
            watch.asked_at = time.monotonic()
            self._held[household] -= 1
            if not self._held[household]:
                del self._held[household]

    async def _look(self, thread: ThreadPoolExecutor) -> None:
        if not self._watches:
            return
        loop = asyncio.get_running_loop()
        last_write = await loop.run_in_executor(thread, _last_write)
        subjects, self._unread = self._unread, set()
        if last_write != self._last_write:
            self._last_write, lately = last_write, time.monotonic() - _SECONDS_WATCHED_UNASKED
            watched = self._watches.items()
            self._watches = {key: w for key, w in watched if w.held or w.asked_at > lately}
            subjects = set(self._watches)
        if subjects:
            marks = await loop.run_in_executor(thread, lambda: dict(_marks(subjects)))
            for subject in subjects:
                watch, mark = self._watches[subject], marks.get(subject, "erased")
                if watch.mark != mark:
                    watch.mark = mark
                    watch.wake()

    def _let_go(self) -> None:
        """Answers every request that is held. Its page then asks at intervals."""
        for watch in self._watches.values():
            watch.wake(everyone=True)
        self._is_watching, self._last_write = False, None
        self._watches, self._unread = {}, set()


def _read_ticket(signer: signing.TimestampSigner, ticket: bytes) -> tuple[Subject, str]:
    """Returns a ticket's subject and mark, which are empty unless it is good."""
    try:
        _, subject, mark = signer.unsign(ticket.decode("latin1"), SECONDS_A_TICKET_LASTS).split(" ")
    except signing.BadSignature:
        return "", ""
    return subject, mark


def _is_a_table(subject: Subject) -> bool:
    return subject.startswith(OnlineTable.__name__)


def _seconds_held(subject: Subject) -> int:
    return SECONDS_HELD_AT_A_TABLE if _is_a_table(subject) else SECONDS_HELD


async def _no_body() -> Message:
    return {"type": "http.request"}


def _last_write() -> object:
    """Returns a value that changes whenever another connection commits anything."""
    is_sqlite = connection.vendor == "sqlite"
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA data_version" if is_sqlite else "SELECT pg_current_snapshot()::text")
        return cursor.fetchone()


def _marks(subjects: Iterable[Subject]) -> Iterator[tuple[Subject, str]]:
    named = [subject.split("/") for subject in subjects]
    for model, facts in _MARKED_BY.items():
        if ids := [int(pk) for name, pk in named if name == model.__name__]:
            rows = model.objects.filter(pk__in=ids).order_by()
            for row in rows.values_list("pk", *_OF_THE_FAMILY, *facts):
                digest = hashlib.sha256(repr(row).encode()).hexdigest()
                yield f"{model.__name__}/{row[0]}", digest[:16]
