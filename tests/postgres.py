"""A throw-away PostgreSQL server, reached only by a socket in a private folder."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from urllib.parse import quote


def programs_folder() -> Path | None:
    if on_path := shutil.which("initdb"):
        return Path(on_path).resolve().parent
    return next(iter(sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)), None)


class Postgres:
    def __init__(self, *, fsync: bool = False) -> None:
        self.fsync = "on" if fsync else "off"
        self.folder = tempfile.mkdtemp(prefix="handfoot-pg-")
        # PostgreSQL refuses to run as root.
        self.user = "postgres" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run("initdb", "--username=handfoot", "--auth=trust", "--encoding=UTF8", "--no-sync")
        self.start()
        self.url = f"postgresql://handfoot@{quote(self.folder, safe='')}/postgres"

    def start(self) -> None:
        # Without fsync a commit still outlives the server's crash, though not the machine's.
        options = f"-c fsync={self.fsync} -c listen_addresses='' -k {self.folder}"
        self._run("pg_ctl", "start", "--wait", "-o", options, "-l", f"{self.folder}/log")

    def stop(self) -> None:
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def remove(self) -> None:
        if Path(self.folder, "data", "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder)

    def _run(self, program: str, *arguments: str) -> None:
        command = [f"{programs_folder()}/{program}", "-D", f"{self.folder}/data", *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, capture_output=True)
