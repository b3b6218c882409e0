"""WebKit and Firefox as Debian builds them, which Playwright can't drive.

Both take WebDriver's commands: WebKit over HTTP, and Firefox through its own Marionette, since
Debian has no geckodriver. Only the few commands that the tests use are here.

Each browser has the test's own server as its proxy. So a made-up host name leads there, which is no
secure context, and nothing that the browser asks for by itself can leave the machine.
"""

import http.client
import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress

from tests.servers import free_port, wait_for_port

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
WEBKIT = shutil.which("Xvfb") and shutil.which("WebKitWebDriver")
PATIENCE = 60
_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
# Nothing counts until the page's scripts have run.
_VISIBLE = """
  const [selector, text] = arguments;
  if (document.readyState !== "complete") return [];
  return [...document.querySelectorAll(selector)].filter(
    (each) => each.getClientRects().length && each.textContent.includes(text),
  )"""


class DriverError(Exception):
    """A command that the browser refused."""


class Phone:
    """A browser's one window. A subclass's `send` gives it a command."""

    def open(self, url):
        self.send("Navigate", url=url)

    def run(self, script, *arguments):
        return self.send("ExecuteScript", script=script, args=arguments)

    def tap(self, selector, text=""):
        """Clicks the first such element that holds the text, once it is there and uncovered."""
        # A driver is quicker than any finger, so the double-tap guard could take its click.
        self._retry(lambda: self.run("dispatchEvent(new Event('pointercancel'))"))
        self._retry(lambda: self.send("ElementClick", id=self._find(selector, text)))

    def type(self, selector, text):
        self._retry(lambda: self.send("ElementSendKeys", id=self._find(selector), text=text))

    def see(self, selector, text=""):
        self._retry(lambda: self._find(selector, text))

    def expect(self, script, value, *arguments):
        def check():
            assert self.run(script, *arguments) == value

        self._retry(check)

    def expect_texts(self, selector, *texts):
        self.expect(f"{_VISIBLE}.map((each) => each.textContent.trim())", list(texts), selector, "")

    def resize(self, width, height):
        """Gives the page this size, whatever the window has around it."""
        self.send("SetWindowRect", width=800, height=800)
        self.expect("return outerWidth", 800)
        across, down = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.send("SetWindowRect", width=width + across, height=height + down)
        self.expect("return [innerWidth, innerHeight]", [width, height])

    def _find(self, selector, text=""):
        found = self.run(_VISIBLE, selector, text)
        assert found, (
            f"No {selector} shows “{text}” in: {self.run('return document.body.innerText')}"
        )
        return found[0][_ELEMENT]

    def _retry(self, attempt):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            with suppress(AssertionError, DriverError):
                return attempt()
            time.sleep(0.05)
        return attempt()


class WebKit(Phone):
    PATHS = {
        "Navigate": "url",
        "ExecuteScript": "execute/sync",
        "ElementClick": "element/{id}/click",
        "ElementSendKeys": "element/{id}/value",
        "SetWindowRect": "window/rect",
    }

    def __init__(self, port, capabilities):
        self.port = port
        wanted = {"capabilities": {"alwaysMatch": capabilities}}
        self.session = self._post("/session", wanted)["sessionId"]

    def send(self, command, **parameters):
        path = f"/session/{self.session}/{self.PATHS[command].format(**parameters)}"
        return self._post(path, parameters)

    def _post(self, path, parameters):
        link = http.client.HTTPConnection("127.0.0.1", self.port, timeout=2 * PATIENCE)
        try:
            link.request("POST", path, json.dumps(parameters))
            reply = link.getresponse()
            value = json.load(reply)["value"]
        finally:
            link.close()
        if reply.status != 200:
            raise DriverError(value)
        return value


class Firefox(Phone):
    def __init__(self, stream, capabilities):
        self.stream = stream
        self._read()
        self.send("NewSession", **capabilities)

    def send(self, command, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        *_, error, result = self._read()
        if error:
            raise DriverError(error["error"], error["message"])
        return result.get("value")

    def _read(self):
        length = b""
        while (digit := self.stream.read(1)).isdigit():
            length += digit
        return json.loads(self.stream.read(int(length)))


@contextmanager
def webkit(folder, server_port):
    # Its toolbar would keep the window wider than a phone.
    _write(folder / ".config/gtk-3.0/gtk.css", "* { min-width: 0; margin: 0; padding: 0 }")
    with ExitStack() as stack:
        screen = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x1024x24"]
        xvfb = stack.enter_context(_running(screen, folder, stdout=subprocess.PIPE))
        display, port = f":{int(xvfb.stdout.readline())}", free_port()
        environment = {"DISPLAY": display, "NO_AT_BRIDGE": "1", "GTK_A11Y": "none"}
        # With no graphics card, this is much the quicker way to paint.
        environment |= {
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
        }
        command = [WEBKIT, "--host=127.0.0.1", f"--port={port}"]
        wait_for_port(stack.enter_context(_running(command, folder, environment)), port)
        yield WebKit(port, _through(server_port))


@contextmanager
def firefox(folder, server_port):
    port = free_port()
    # Marionette turns off updates and telemetry itself.
    preferences = {
        "marionette.port": port,
        "network.dns.disabled": True,
        "network.trr.mode": 5,
        "network.proxy.failover_direct": False,
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
        "services.settings.server": "data:,#remote-settings-dummy/v1",
        "toolkit.legacyUserProfileCustomizations.stylesheets": True,
    }
    lines = [
        f"user_pref({json.dumps(name)}, {json.dumps(to)});" for name, to in preferences.items()
    ]
    _write(folder / "user.js", "\n".join(lines))
    no_toolbar = ":root { min-width: 0 !important } #navigator-toolbox { display: none !important }"
    _write(folder / "chrome/userChrome.css", no_toolbar)
    command = [FIREFOX, "--headless", "--marionette", "--no-remote", "--profile", folder]
    environment = {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    with _running(command, folder, environment) as process:
        wait_for_port(process, port)
        link = socket.create_connection(("127.0.0.1", port), timeout=2 * PATIENCE)
        with link, link.makefile("rwb") as stream:
            yield Firefox(stream, _through(server_port))


def _through(port):
    proxies = dict.fromkeys(("httpProxy", "sslProxy"), f"127.0.0.1:{port}")
    return {"proxy": {"proxyType": "manual", **proxies, "noProxy": ["127.0.0.1"]}}


def _write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


@contextmanager
def _running(command, home, environment=None, **options):
    """Runs a program with a home of its own, and ends it with all that it has started."""
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), **(environment or {})}
    with subprocess.Popen(command, env=environment, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
