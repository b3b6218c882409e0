"""A phone's connection to a real server. It uses a bare socket, since it shares the cores."""

import asyncio
import re
import socket

from benchmarks.visitor import Visitor

# As long as a phone's own script waits.
SECONDS_FOR_A_REPLY = 6


def identity_of(visitor: Visitor) -> dict[str, str]:
    """Returns the headers by which a real server knows a phone."""
    return {
        "Host": "127.0.0.1",
        "Cookie": "; ".join(f"{name}={kept.value}" for name, kept in visitor.cookies.items()),
        "X-CSRFToken": visitor.cookies["csrftoken"].value,
    }


class Connection:
    def __init__(self, port: int, visitor: Visitor, address: str = "127.0.0.1") -> None:
        self.port, self.address, self.head = port, address, b""
        self.identity = identity_of(visitor)
        self.errors = 0
        self.link: socket.socket | None = None

    async def request(
        self, url: str, headers: dict[str, str], body: str = "", seconds_held: int = 0
    ) -> bytes:
        """Sends a GET, or with `body` a POST. Returns the reply's body, or counts an error."""
        headers = headers | self.identity
        if body:
            headers.setdefault("Content-Type", "application/x-www-form-urlencoded")
            headers["Content-Length"] = str(len(body))
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        message = f"{'POST' if body else 'GET'} {url} HTTP/1.1\r\n{lines}\r\n{body}"
        try:
            async with asyncio.timeout(seconds_held + SECONDS_FOR_A_REPLY):
                reply = await self._exchange(message.encode())
        except OSError:
            reply = self.head = b""
            self.errors += 1
            self.hang_up()
        return reply

    def header(self, name: str) -> str:
        """Returns a header of the last reply, or nothing."""
        found = re.search(rf"\n{name}: ([^\r]*)", self.head.decode(), re.IGNORECASE)
        return found[1] if found else ""

    def hang_up(self) -> None:
        if self.link:
            self.link.close()
        self.link = None

    async def _exchange(self, message: bytes) -> bytes:
        loop = asyncio.get_running_loop()
        # As a browser does: connect when there is something to ask, and stay if allowed.
        if self.link is None:
            self.link = socket.socket()
            self.link.bind((self.address, 0))
            self.link.setblocking(False)
            await loop.sock_connect(self.link, ("127.0.0.1", self.port))
        await loop.sock_sendall(self.link, message)
        reply = b""
        while not _is_whole(reply):
            if not (more := await loop.sock_recv(self.link, 65536)):
                raise ConnectionError("The reply was cut short.")
            reply += more
        self.head, _, body = reply.partition(b"\r\n\r\n")
        if self.head.split()[1] not in (b"200", b"204"):
            raise ConnectionError("The request was refused.")
        if self.header("Connection") == "close":
            self.hang_up()
        return body


def _is_whole(reply: bytes) -> bool:
    head, blank_line, body = reply.partition(b"\r\n\r\n")
    length = re.search(rb"Content-Length: (\d+)", head, re.IGNORECASE)
    return bool(blank_line) and len(body) >= (int(length[1]) if length else 0)
