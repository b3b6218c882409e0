"""Workers that crash, hang, take too much, crowd each other or lose their server."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, as_completed

import psutil
import pytest

from scorekeeper.workers.pool import Busy, NotDone, WorkerPool
from tests.scorekeeper.workers.jobs import hang, hoard, spin, wait_until
from tests.servers import ROOT


@pytest.fixture
def pool():
    pool = WorkerPool(max_jobs=3, max_wait=60, timeout=60)
    yield pool
    pool.stop()


def hung_worker(file):
    wait_until(lambda: file.exists() and file.read_text())
    return psutil.Process(int(file.read_text()))


def test_a_worker_stays_warm_until_it_has_done_its_share(pool, monkeypatch):
    monkeypatch.setattr("scorekeeper.workers.pool.MAX_JOBS_PER_WORKER", 2)
    first, second, third = (pool.call(os.getpid) for _ in range(3))
    assert first == second != third


def test_the_job_after_a_crash_succeeds(pool):
    before = pool.call(os.getpid)
    with pytest.raises(NotDone):
        pool.call(os._exit, 1)
    assert pool.call(os.getpid) != before


def test_a_worker_that_died_while_idle_costs_nobody_a_job(pool):
    before = pool.call(os.getpid)
    psutil.Process(before).kill()
    wait_until(lambda: not psutil.pid_exists(before))
    time.sleep(0.2)
    assert pool.call(os.getpid) != before


def test_a_hung_worker_is_ended_and_replaced(pool):
    before = pool.call(os.getpid)
    pool.timeout = 0.2
    with pytest.raises(NotDone):
        pool.call(time.sleep, 60)
    assert not psutil.pid_exists(before)
    pool.timeout = 60
    assert pool.call(os.getpid) != before


def test_a_job_is_held_to_its_budget(pool):
    assert pool.call(spin, earning_until=1) == "done"
    with pytest.raises(NotDone):
        pool.call(spin, earning_until=0.1)
    assert pool.call(hoard, 50) == 50
    with pytest.raises(NotDone):
        pool.call(hoard, 230)


def test_a_crowd_is_turned_away(pool, tmp_path):
    with ThreadPoolExecutor(8) as threads:
        hung = threads.submit(pool.call, hang, tmp_path / "begun")
        worker = hung_worker(tmp_path / "begun")
        answers = as_completed([threads.submit(pool.call, os.getpid) for _ in range(7)])
        for _ in range(5):
            assert isinstance(next(answers).exception(), Busy)
        worker.kill()
        assert [answer.exception() for answer in answers] == [None, None]
    assert isinstance(hung.exception(), NotDone)


def test_a_job_whose_turn_does_not_come_is_turned_away(pool, tmp_path):
    with ThreadPoolExecutor() as threads:
        threads.submit(pool.call, hang, tmp_path / "begun")
        worker = hung_worker(tmp_path / "begun")
        pool.max_wait = 0.05
        with pytest.raises(Busy):
            pool.call(os.getpid)
        worker.kill()


def test_a_killed_server_leaves_no_worker_even_in_mid_job(tmp_path):
    script = (
        "import pathlib, sys; from scorekeeper.workers.pool import WorkerPool;"
        "from tests.scorekeeper.workers.jobs import hang;"
        "WorkerPool(max_jobs=1, max_wait=1, timeout=60).call(hang, pathlib.Path(sys.argv[1]))"
    )
    command = [sys.executable, "-c", script, tmp_path / "begun"]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE) as server:
        try:
            hung_worker(tmp_path / "begun")
        finally:
            server.kill()
        # The worker shares this pipe, which closes only when both have gone.
        assert b"Traceback" not in server.communicate(timeout=20)[1]


def test_a_worker_that_was_started_early_takes_the_first_job(pool):
    pool.start()
    pool.start()
    started = {child.pid for child in psutil.Process().children()}
    assert pool.call(os.getpid) in started
