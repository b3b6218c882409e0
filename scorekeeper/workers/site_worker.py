"""A worker process with the whole site loaded. It calls whichever function it is sent."""

import pickle
import traceback

import django
from django.db import close_old_connections

from scorekeeper.workers.process import Handler, work


def _start() -> Handler:
    django.setup()
    return _call


def _call(job: bytes) -> bytes:
    """Returns the function's result and None, or None and what it raised."""
    close_old_connections()
    try:
        return pickle.dumps((pickle.loads(job)(), None))
    except Exception as error:
        error.add_note(f"In a worker:\n{traceback.format_exc()}")
        return pickle.dumps((None, error))


if __name__ == "__main__":
    work(_start)
