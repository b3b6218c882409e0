"""A worker's own side: jobs on standard input, results on standard output. It needs no Django."""

import os
import signal
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread
from typing import IO

from scorekeeper.workers.protocol import Kind, receive, send

# A third of a server thread's share of a core. Less could starve a worker that holds a write lock.
NICENESS = 5
Handler = Callable[[bytes], bytes]


def work(start: Callable[[], Handler]) -> None:
    """Answers jobs until the server ends. `start` loads and returns their handler."""
    # Ctrl+C is the server's to answer. This process ends when that one does.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    requests, replies = _private_pipes()
    jobs: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(requests, jobs), daemon=True).start()
    try:
        handle = start()
    except (ImportError, OSError) as error:
        send(replies, Kind.CANT_START, str(error).encode(errors="replace"))
        os._exit(0)
    send(replies, Kind.READY)
    while True:
        send(replies, Kind.RESULT, handle(jobs.get()))


def _private_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """Moves the pipes off the standard streams, where a library may print."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    return pipes


def _listen(requests: IO[bytes], jobs: SimpleQueue[bytes]) -> None:
    """Queues jobs from the pipe, and ends the worker when that closes, even in mid-job."""
    try:
        while True:
            jobs.put(receive(requests)[1])
    finally:
        os._exit(0)
