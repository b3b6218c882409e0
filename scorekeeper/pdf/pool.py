"""The workers that render PDFs, and the short queue for them."""

import atexit
import logging
import os
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, LifoQueue
from threading import BoundedSemaphore, Timer

from django.conf import settings

from scorekeeper.pdf.protocol import Kind, receive, send

logger = logging.getLogger(__name__)

# Rendering leaves a core for scoring, and five of the server's eight threads.
WORKERS = 2 if (os.cpu_count() or 1) > 2 else 1
MAX_JOBS = 3
TIMEOUT = 45
# A fresh process now and then gives back whatever the libraries have leaked.
MAX_RENDERS_PER_WORKER = 200


class NotRendered(Exception):
    pass


class NoPango(NotRendered):
    pass


class Busy(NotRendered):
    pass


class Worker:
    """One worker process, started when first needed, and again after it ends."""

    def __init__(self, command: Sequence[str]) -> None:
        self.command = command
        self.process: subprocess.Popen[bytes] | None = None
        self.renders = 0

    def render(self, html: str, timeout: float) -> bytes:
        if self.process and (
            self.process.poll() is not None or self.renders >= MAX_RENDERS_PER_WORKER
        ):
            self.stop()
        try:
            return self._exchange(html, timeout)
        except (EOFError, OSError, ValueError) as error:
            self.stop()
            logger.error("A PDF's worker crashed, or took over %s seconds (%r).", timeout, error)
            raise NotRendered from error

    def stop(self) -> None:
        process, self.process, self.renders = self.process, None, 0
        if process:
            # Leaving the block closes the pipes, which may be broken, and reaps the process.
            with suppress(OSError), process:
                process.kill()
            process.wait()

    def _exchange(self, html: str, timeout: float) -> bytes:
        if self.process is None:
            self.process = subprocess.Popen(
                self.command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=_environment()
            )
        process = self.process
        assert process.stdin and process.stdout
        # Pipes have no timeout on Windows. Killing the process ends a read or a write anywhere.
        deadline = Timer(timeout, process.kill)
        deadline.daemon = True
        deadline.start()
        try:
            if not self.renders:
                greeting, why = receive(process.stdout)
                if greeting is Kind.NO_PANGO:
                    self.stop()
                    raise NoPango(why.decode())
            send(process.stdin, Kind.HTML, html.encode(errors="replace"))
            self.renders += 1
            return receive(process.stdout)[1]
        finally:
            deadline.cancel()


class PdfWorkerPool:
    """Renders PDFs in worker processes.

    `max_jobs` may run or wait at once. Each waits, and then runs, `timeout` seconds at most.
    """

    def __init__(
        self,
        command: Sequence[str],
        *,
        workers: int = WORKERS,
        max_jobs: int = MAX_JOBS,
        timeout: float = TIMEOUT,
    ) -> None:
        self.workers = [Worker(command) for _ in range(workers)]
        self.timeout = timeout
        self.lacks_pango = False
        self._jobs = BoundedSemaphore(max_jobs)
        # Last in, first out: a second process starts only when two PDFs are wanted at once.
        self._idle: LifoQueue[Worker] = LifoQueue()
        for worker in self.workers:
            self._idle.put(worker)

    def render(self, html: str) -> bytes:
        """Renders HTML as a PDF, or raises NotRendered or one of its kinds."""
        if self.lacks_pango:
            raise NoPango
        if not self._jobs.acquire(blocking=False):
            raise Busy
        try:
            return self._render_in_turn(html)
        except NoPango as error:
            self.lacks_pango = True
            logger.warning("Sheets will open as pages to print, not as PDFs: %s", error)
            raise
        finally:
            self._jobs.release()

    def stop(self) -> None:
        for worker in self.workers:
            worker.stop()

    def _render_in_turn(self, html: str) -> bytes:
        try:
            worker = self._idle.get(timeout=self.timeout)
        except Empty:
            raise Busy from None
        try:
            return worker.render(html, self.timeout)
        finally:
            self._idle.put(worker)


def worker_command() -> list[str]:
    python = [sys.executable, "-P", "-m", "scorekeeper.pdf.worker"]
    return [*python, str(settings.STATIC_URL), str(settings.ASSETS_DIR / "static")]


def _environment() -> dict[str, str]:
    """Returns a worker's environment, in which it imports from where this process does."""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    if sys.platform == "darwin":
        # Homebrew's folder on Apple silicon is not one that the loader looks in.
        folders = "/opt/homebrew/lib:/usr/local/lib:/usr/lib"
        environment.setdefault("DYLD_FALLBACK_LIBRARY_PATH", folders)
    return environment


pool = PdfWorkerPool(worker_command())
atexit.register(pool.stop)
