"""A worker process: HTML on standard input, PDFs on standard output. It has no Django."""

import os
import signal
import sys
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import IO

from scorekeeper.pdf.protocol import Kind, receive, send


def main(static_url: str, folder: str) -> None:
    # Ctrl+C is the server's to answer. This process ends when that one does.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests, replies = _private_pipes()
    pages: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(requests, pages), daemon=True).start()
    try:
        from scorekeeper.pdf.renderer import PdfRenderer
    except (ImportError, OSError) as error:
        send(replies, Kind.NO_PANGO, str(error).encode(errors="replace"))
        os._exit(0)
    renderer = PdfRenderer(static_url, Path(folder))
    send(replies, Kind.READY)
    while True:
        send(replies, Kind.PDF, renderer.pdf(pages.get().decode()))


def _private_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """Moves the pipes off the standard streams, where a library may print."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    return pipes


def _listen(requests: IO[bytes], pages: SimpleQueue[bytes]) -> None:
    """Queues pages from the pipe, and ends the worker when that closes, even in mid-render."""
    try:
        while True:
            pages.put(receive(requests)[1])
    finally:
        os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
