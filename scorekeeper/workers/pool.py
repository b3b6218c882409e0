"""A pool of worker processes, and the short queue for it. It needs no Django."""

import multiprocessing
import os
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing.util import Finalize
from threading import BoundedSemaphore, Lock, Thread, Timer
from typing import Any, ParamSpec, TypeVar
from weakref import WeakSet

import psutil
from pebble import ProcessExpired, ProcessPool

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

# A fresh process now and then gives back whatever the libraries have leaked.
MAX_JOBS_PER_WORKER = 200
# A third of a server thread's share of a core. Less could starve a worker that holds a write lock.
NICENESS = 5

_abandoned: Future[Any] = Future()
_pools: WeakSet["WorkerPool"] = WeakSet()


class NotDone(Exception):
    """A job has no result: its worker crashed or overran, or one of the kinds below."""


class Busy(NotDone):
    """The queue is full, the job's turn didn't come, or the site is stopping."""


def abandon_jobs() -> None:
    """Gives up every pool's jobs, now and from now on, so that the process can end."""
    _abandoned.set_result(None)


def stop_workers() -> None:
    """Ends every pool's idle workers, and with them their caches and connections."""
    for pool in list(_pools):
        pool.stop()


class WorkerPool:
    """Runs functions in worker processes, which start with the first job and first run `prepare`.

    `max_jobs` may run or wait at once, each holding a thread of the server. One waits `max_wait`
    seconds at most, and runs for `timeout`. After `max_idle` seconds with no job, the workers end.
    """

    def __init__(
        self,
        *,
        max_jobs: int,
        max_wait: float,
        timeout: float,
        workers: int = 1,
        max_idle: float | None = None,
        prepare: Callable[[], object] | None = None,
    ) -> None:
        self.max_jobs, self.max_wait, self.timeout = max_jobs, max_wait, timeout
        self.workers, self.max_idle, self.prepare = workers, max_idle, prepare
        self._places, self._turns = BoundedSemaphore(max_jobs), BoundedSemaphore(workers)
        self._lock = Lock()
        self._pool: ProcessPool | None = None
        self._running = 0
        self._idle_timer: Timer | None = None
        _pools.add(self)
        # Unlike atexit, this also runs in a worker that has workers of its own.
        Finalize(None, self.stop, exitpriority=20)

    def call(
        self,
        function: Callable[Arguments, Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """Calls a module's function in a worker. What goes in and comes out must pickle.

        Raises what the function raises, or NotDone.
        """
        with _held(self._places, 0), _held(self._turns, self.max_wait):
            if _abandoned.done():
                raise Busy
            try:
                with self._in_use() as pool:
                    job = pool.schedule(function, args, kwargs, self.timeout)
                    wait([job, _abandoned], return_when=FIRST_COMPLETED)
                    return job.result(timeout=0)
            except (ProcessExpired, BrokenProcessPool, TimeoutError) as error:
                # Or a command that ends now would cut off the new worker as it starts.
                self.stop()
                if _abandoned.done():
                    raise Busy from None
                raise NotDone(f"A worker crashed or took too long: {error!r}") from error

    def start(self, first_job: Callable[[], object] = os.getpid) -> None:
        """Starts the workers without waiting for them, so that they are ready for a likely job."""
        is_started = self._pool is not None
        with self._in_use() as pool:
            if not is_started:
                pool.schedule(first_job, timeout=self.timeout)

    def stop(self) -> None:
        """Ends the workers, unless a job is running. The next job starts them again."""
        with self._lock:
            if not self._running:
                self._stop()

    def _stop(self) -> None:
        if self._pool:
            self._pool.stop()  # type: ignore[no-untyped-call]
            self._pool.join()
            self._pool = None

    @contextmanager
    def _in_use(self) -> Iterator[ProcessPool]:
        with self._lock:
            if self._idle_timer:
                self._idle_timer.cancel()
            # pebble gives up on a pool whose worker was killed between jobs.
            if not (self._pool and self._pool.active):
                self._stop()
            # A fork would share the server's locks and its connections to the database.
            spawn = multiprocessing.get_context("spawn")
            pool = self._pool = self._pool or ProcessPool(
                self.workers, MAX_JOBS_PER_WORKER, _start_worker, [self.prepare], spawn
            )
            self._running += 1
        try:
            yield pool
        finally:
            with self._lock:
                self._running -= 1
                if self.max_idle and not self._running:
                    self._idle_timer = Timer(self.max_idle, self.stop)
                    self._idle_timer.daemon = True
                    self._idle_timer.start()


@contextmanager
def _held(semaphore: BoundedSemaphore, seconds: float) -> Iterator[None]:
    if not semaphore.acquire(timeout=seconds):
        raise Busy
    try:
        yield
    finally:
        semaphore.release()


def _start_worker(prepare: Callable[[], object] | None) -> None:
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(NICENESS)
    Thread(target=_end_with_parent, daemon=True).start()
    if prepare:
        prepare()


def _end_with_parent() -> None:
    """Ends this worker, even in mid-job, when the process that started it has gone."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
