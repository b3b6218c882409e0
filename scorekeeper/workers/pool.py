"""The server's side: worker processes, and the short queue for them."""

import logging
import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import Empty, LifoQueue
from threading import BoundedSemaphore, Lock, Timer

from scorekeeper.workers.protocol import Kind, receive, send

logger = logging.getLogger(__name__)

# A fresh process now and then gives back whatever the libraries have leaked.
MAX_JOBS_PER_WORKER = 200
_LOW_PRIORITY_ON_WINDOWS = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)


class NotDone(Exception):
    """A job has no result: its worker crashed or overran, or one of the kinds below."""


class CantStart(NotDone):
    """The worker lacks a library."""


class Busy(NotDone):
    """The queue is full, or the job's turn didn't come."""


class Worker:
    """One worker process, started when first needed, and again after it ends."""

    def __init__(self, command: Sequence[str], max_idle: float | None = None) -> None:
        self.command = command
        self.max_idle = max_idle
        self.process: subprocess.Popen[bytes] | None = None
        self.jobs_done = 0
        self._working = Lock()
        self._idle_timer: Timer | None = None

    def run(self, job: bytes, timeout: float) -> bytes:
        with self._working:
            if self._idle_timer:
                self._idle_timer.cancel()
            if self.process and (
                self.process.poll() is not None or self.jobs_done >= MAX_JOBS_PER_WORKER
            ):
                self.stop()
            try:
                result = self._exchange(job, timeout)
            except (EOFError, OSError, ValueError) as error:
                self.stop()
                logger.error("A worker crashed, or took over %s seconds (%r).", timeout, error)
                raise NotDone from error
            if self.max_idle is not None:
                self._idle_timer = _after(self.max_idle, self._stop_unless_working)
            return result

    def stop(self) -> None:
        process, self.process, self.jobs_done = self.process, None, 0
        if process:
            # Leaving the block closes the pipes, which may be broken, and reaps the process.
            with suppress(OSError), process:
                process.kill()
            process.wait()

    def _stop_unless_working(self) -> None:
        if self._working.acquire(timeout=1):
            self.stop()
            self._working.release()

    def _exchange(self, job: bytes, timeout: float) -> bytes:
        if self.process is None:
            self.process = subprocess.Popen(
                self.command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=_environment(),
                creationflags=_LOW_PRIORITY_ON_WINDOWS,
            )
        process = self.process
        assert process.stdin and process.stdout
        # Pipes have no timeout on Windows. Killing the process ends a read or a write anywhere.
        deadline = _after(timeout, process.kill)
        try:
            if not self.jobs_done:
                greeting, why = receive(process.stdout)
                if greeting is Kind.CANT_START:
                    self.stop()
                    raise CantStart(why.decode())
            send(process.stdin, Kind.JOB, job)
            self.jobs_done += 1
            return receive(process.stdout)[1]
        finally:
            deadline.cancel()


class WorkerPool:
    """Runs jobs in worker processes.

    `max_jobs` may run or wait at once, each holding a thread of the server. One waits `max_wait`
    seconds at most, and runs for `timeout`. A worker left alone for `max_idle` seconds is ended.
    """

    def __init__(
        self,
        command: Sequence[str],
        *,
        max_jobs: int,
        max_wait: float,
        timeout: float,
        workers: int = 1,
        max_idle: float | None = None,
    ) -> None:
        self.workers = [Worker(command, max_idle) for _ in range(workers)]
        self.max_jobs, self.max_wait, self.timeout = max_jobs, max_wait, timeout
        self._jobs = BoundedSemaphore(max_jobs)
        # Last in, first out: a second process starts only when two jobs come at once.
        self._idle: LifoQueue[Worker] = LifoQueue()
        for worker in self.workers:
            self._idle.put(worker)

    def run(self, job: bytes) -> bytes:
        """Returns a job's result, or raises NotDone or one of its kinds."""
        if not self._jobs.acquire(blocking=False):
            raise Busy
        try:
            return self._run_in_turn(job)
        finally:
            self._jobs.release()

    def stop(self) -> None:
        for worker in self.workers:
            worker.stop()

    def _run_in_turn(self, job: bytes) -> bytes:
        try:
            worker = self._idle.get(timeout=self.max_wait)
        except Empty:
            raise Busy from None
        try:
            return worker.run(job, self.timeout)
        finally:
            self._idle.put(worker)


def module_command(module: str, *arguments: str) -> list[str]:
    return [sys.executable, "-P", "-m", module, *arguments]


def _after(seconds: float, action: Callable[[], None]) -> Timer:
    timer = Timer(seconds, action)
    timer.daemon = True
    timer.start()
    return timer


def _environment() -> dict[str, str]:
    """Returns a worker's environment, in which it imports from where this process does."""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    if sys.platform == "darwin":
        # Homebrew's folder on Apple silicon is not one that the loader looks in.
        folders = "/opt/homebrew/lib:/usr/local/lib:/usr/lib"
        environment.setdefault("DYLD_FALLBACK_LIBRARY_PATH", folders)
    return environment
