"""Today's server on a copy of a release's data folder."""

import json
import shutil
import sys
from pathlib import Path

from tests.players import Player
from tests.releases.on_postgres import copy_to_postgres
from tests.servers import Install

HERE = Path(__file__).parent
RELEASES = sorted(file.parent.name for file in HERE.glob("*/held.json"))


class Upgraded:
    """`held` is what phones held then. With a `database_url`, the rows are moved there first."""

    def __init__(self, version, folder, database_url):
        self.held = json.loads((HERE / version / "held.json").read_text())
        shutil.copytree(HERE / version / "data", folder, dirs_exist_ok=True)
        command = (sys.executable, HERE / "rewound.py", str(self.held["at"]))
        self.install = Install(folder, command, DATABASE_URL=database_url)
        if database_url:
            copy_to_postgres(folder / "handfoot.sqlite3", self.install)
            (folder / "handfoot.sqlite3").unlink()

    def serve(self):
        self.port = self.install.serve()

    def phone(self, name):
        phone = Player(self.port)
        phone.cookies.load(self.held["cookies"][name])
        return phone
