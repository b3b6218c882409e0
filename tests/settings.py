"""The real settings, with a data folder and a database that last one test run.

The database is SQLite, or with TEST_DATABASE=postgres a PostgreSQL server of the run's own.
"""

import atexit
import os
import shutil
import tempfile

from tests.postgres import Postgres

_folder = tempfile.mkdtemp(prefix="handfoot-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
for _name in [name for name in os.environ if name.startswith("HANDFOOT_")]:
    del os.environ[_name]
os.environ["HANDFOOT_DATA_DIR"] = _folder
os.environ["DATABASE_URL"] = ""
if os.environ.get("TEST_DATABASE") == "postgres":
    _postgres = Postgres()
    atexit.register(_postgres.remove)
    os.environ["DATABASE_URL"] = _postgres.url

from scorekeeper.settings import *  # noqa: E402, F403
from scorekeeper.settings import DATABASES  # noqa: E402

# A worker would load these settings afresh, and get another database. Real servers test workers.
USE_WORKERS = False
# Or each new test client would first read the details of every static file.
WHITENOISE_AUTOREFRESH = True
DATABASES["default"]["CONN_MAX_AGE"] = 0
if not os.environ["DATABASE_URL"]:
    # A file, because threads can't share a database in memory.
    DATABASES["default"]["TEST"] = {"NAME": f"{_folder}/test.sqlite3"}
