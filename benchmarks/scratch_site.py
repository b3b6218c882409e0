"""A site with no games, in a folder that is deleted afterwards."""

import importlib
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

import django


@contextmanager
def scratch_site(database_url: str = "") -> Iterator[None]:
    """Sets Django up, which a process can do only once. Import benchmarks after this."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for name in [name for name in os.environ if name.startswith("HANDFOOT_")]:
            del os.environ[name]
        os.environ.update(
            DJANGO_SETTINGS_MODULE="scorekeeper.settings",
            HANDFOOT_DATA_DIR=folder,
            HANDFOOT_HOSTS="testserver",
            DATABASE_URL=database_url,
        )
        django.setup()
        importlib.import_module("scorekeeper.store.database").prepare_database()
        yield
