"""The real settings, with a data folder and a database file that last one test run."""

import atexit
import os
import shutil
import tempfile

_folder = tempfile.mkdtemp(prefix="handfoot-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
for _name in [name for name in os.environ if name.startswith("HANDFOOT_")]:
    del os.environ[_name]
os.environ["HANDFOOT_DATA_DIR"] = _folder
# Never the developer's own database: only the throw-away one that the test command names.
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")

from scorekeeper.settings import *  # noqa: E402, F403
from scorekeeper.settings import DATABASES  # noqa: E402

DATABASES["default"]["CONN_MAX_AGE"] = 0
if not os.environ["DATABASE_URL"]:
    # A file, because threads can't share a database in memory.
    DATABASES["default"]["TEST"] = {"NAME": f"{_folder}/test.sqlite3"}
