"""Runs Django on threads that can be ended and begun afresh, while the server goes on listening."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

from a2wsgi import WSGIMiddleware
from django.core.handlers.wsgi import WSGIHandler
from django.db import connection

from scorekeeper.hosting.pauses import Job
from scorekeeper.web.waiting import Message, Receive, Send

# Entered for a job, in the server's own thread. It stops whatever else uses the database.
Alone = Callable[[], AbstractContextManager[None]]

SECONDS_TO_GO_QUIET = 10


class PausableSite:
    """An ASGI application. During a job, requests wait, and then meet what the job left."""

    def __init__(self, threads: int, alone: Alone) -> None:
        self._threads, self._alone = threads, alone
        self._django = self._start_django()
        self._requests = 0
        self._is_open = asyncio.Event()
        self._is_open.set()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        while not self._is_open.is_set():
            await self._is_open.wait()
        self._requests += 1
        try:
            await self._django(scope, receive, send)
        finally:
            self._requests -= 1

    async def pause_for(self, job: Job) -> None:
        """Does a job once every request has been answered, and with it every job of a worker's."""
        self._is_open.clear()
        try:
            async with asyncio.timeout(SECONDS_TO_GO_QUIET):
                while self._requests:
                    await asyncio.sleep(0.02)
            job.outcome.set_result(await self._do(job))
        except Exception as error:
            job.outcome.set_exception(error)
        finally:
            self._is_open.set()

    async def _do(self, job: Job) -> Any:
        # Each thread's connection to the database ends with it.
        self._django.executor.shutdown()
        try:
            with self._alone():
                return await asyncio.to_thread(_work, job)
        finally:
            self._django = self._start_django()

    def _start_django(self) -> Any:
        wsgi: Any = WSGIHandler()
        # With no bound on the queue, a phone that reads slowly holds no thread.
        return WSGIMiddleware(wsgi, workers=self._threads, send_queue_size=0)


def _work(job: Job) -> Any:
    try:
        return job.work()
    finally:
        connection.close()
