"""Real `handfoot` processes and nginx, on loopback, and a client that speaks plain HTTP to them."""

import http.client
import json
import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
import time
import uuid
from http.cookies import SimpleCookie
from pathlib import Path
from urllib.parse import urlencode

import psutil

from tests.drawn import announcement_of

ROOT = Path(__file__).resolve().parent.parent
FROM_CHECKOUT = (sys.executable, str(ROOT / "manage.py"))
NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
PUBLIC_HOST = "cards.test"
_OF_THE_TESTS = ("PYTHONPATH", "DJANGO_ALLOW_ASYNC_UNSAFE", "DJANGO_SETTINGS_MODULE")
_WSGI_SERVER = """
import sys
from socketserver import ThreadingMixIn
from wsgiref.simple_server import WSGIServer, make_server
sys.path.insert(0, {root!r})
from scorekeeper.wsgi import application
class Server(ThreadingMixIn, WSGIServer):
    request_queue_size = 64
make_server("127.0.0.1", {port}, application, Server).serve_forever()
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for_port(process, port):
    for _ in range(900):
        assert process.poll() is None, "the server stopped"
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
    raise TimeoutError(f"nothing listens on port {port}")


def wait_until(condition):
    for _ in range(900):
        if condition():
            return
        time.sleep(0.1)
    raise TimeoutError


class Install:
    """A data folder and the `handfoot` command, run from that folder."""

    def __init__(self, folder, command=FROM_CHECKOUT, **environment):
        folder.mkdir(exist_ok=True)
        self.folder, self.command = folder, command
        self.log = folder / "log.txt"
        self.environment = {
            **{name: value for name, value in os.environ.items() if name not in _OF_THE_TESTS},
            "HANDFOOT_DATA_DIR": str(folder),
            "DATABASE_URL": "",
            **environment,
        }
        self.servers = {}

    def run(self, *arguments, check=True):
        command = [*self.command, *map(str, arguments)]
        options = {"env": self.environment, "cwd": self.folder, "timeout": 180}
        done = subprocess.run(command, capture_output=True, text=True, **options)
        assert "Traceback" not in done.stderr, done.stderr
        assert done.returncode == 0 or not check, done.stderr
        return done

    def refusal(self, *arguments):
        """The one line that a command must fail with."""
        done = self.run(*arguments, check=False)
        assert done.returncode != 0
        (line,) = done.stderr.splitlines()
        return line

    def new_family(self, name="The Parkers"):
        """Returns its invitation."""
        return self.run("new_family", name).stdout.strip().rpartition("#")[2]

    def serve(self, port=None):
        port = port or free_port()
        command = [*self.command, "serve", "--host", "127.0.0.1", "--port", str(port)]
        return self._start(command, port)

    def serve_wsgi(self):
        """Runs `scorekeeper.wsgi` on a server that knows nothing of the site."""
        port = free_port()
        script = _WSGI_SERVER.format(root=str(ROOT), port=port)
        return self._start([sys.executable, "-c", script], port)

    def _start(self, command, port):
        with self.log.open("a") as log:
            self.servers[port] = subprocess.Popen(
                command, env=self.environment, cwd=self.folder, stdout=log, stderr=log
            )
        wait_for_port(self.servers[port], port)
        return port

    def kill(self):
        """As `kill -9` does."""
        while self.servers:
            _, server = self.servers.popitem()
            server.kill()
            server.wait()


def start_nginx(folder, port, upstream_ports):
    """Runs the block in docs/hosting.md, with only its ports, name and certificate changed."""
    subprocess.run(
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 "
        f"-subj /CN={PUBLIC_HOST} -keyout privkey.pem -out fullchain.pem".split(),
        cwd=folder,
        check=True,
        capture_output=True,
    )
    block = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text(), re.S)[1]
    for written, here in {
        "server 127.0.0.1:8000;": "".join(f"server 127.0.0.1:{n};" for n in upstream_ports),
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/letsencrypt/live/scores.example.org": str(folder),
        "scores.example.org": PUBLIC_HOST,
    }.items():
        assert written in block
        block = block.replace(written, here)
    uses = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{use}_temp_path {folder}/{use};" for use in uses)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/nginx.pid; error_log stderr;"
        f"events {{}} http {{ access_log off; {scratch} {block} }}"
    )
    nginx = subprocess.Popen([NGINX, "-e", "stderr", "-c", folder / "nginx.conf"])
    wait_for_port(nginx, port)
    return nginx


class Visitor:
    """A phone without a browser. `headers` and `body` are those of its last reply."""

    def __init__(self, port, invitation=None, tls=False):
        self.port, self.tls, self.cookies = port, tls, SimpleCookie()
        self.request("/join/")
        if invitation:
            assert self.request("/join/", {"invitation": invitation}) == 302
            self.home = self.headers["Location"]

    def request(self, path, form=None, **headers):
        """A GET, or with `form` a POST. Returns the status."""
        host = f"{PUBLIC_HOST}:{self.port}"
        headers["Host"] = host
        headers["Cookie"] = "; ".join(f"{name}={c.value}" for name, c in self.cookies.items())
        if form is not None:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            headers["X-CSRFToken"] = self.cookies["csrftoken"].value
            headers.setdefault("Origin", f"http{'s' * self.tls}://{host}")
        if self.tls:
            self_signed = ssl.create_default_context()
            self_signed.check_hostname, self_signed.verify_mode = False, ssl.CERT_NONE
            link = http.client.HTTPSConnection(
                "127.0.0.1", self.port, timeout=90, context=self_signed
            )
        else:
            link = http.client.HTTPConnection("127.0.0.1", self.port, timeout=90)
        try:
            link.request("GET" if form is None else "POST", path, form and urlencode(form), headers)
            reply = link.getresponse()
            self.headers, self.body = reply.headers, reply.read()
        finally:
            link.close()
        for cookie in reply.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        return reply.status

    def start_game(self, players="Ann, Cy, Bo, Di", **choices):
        """Returns the game's address."""
        sent = {"uid": uuid.uuid4(), "typed": players, **choices}
        assert self.request(f"{self.home}games/new/", sent) == 302
        return self.headers["Location"]

    def state(self, game):
        assert self.request(game) == 200
        return json.loads(re.search(rb'id="state"[^>]*>(.*?)</script>', self.body)[1])

    def announcement(self, game):
        return announcement_of(self.state(game))

    def sides(self, game):
        return [side["id"] for side in self.state(game)["game"]["sides"]]

    def saved_totals(self, game):
        """By round and side id."""
        entries = self.state(game)["game"]["entries"].items()
        return {tuple(map(int, slot.split("/"))): e["tally"]["total"] for slot, e in entries}

    def save(self, game, round_number, side, total, **more):
        sent = {"kind": "total", "total": total, "version": 0, "save_id": uuid.uuid4(), **more}
        return self.request(f"{game}rounds/{round_number}/{side}/", sent, Accept="application/json")


def workers_of(pid):
    children = psutil.Process(pid).children()
    return [child for child in children if "--multiprocessing-fork" in child.cmdline()]
