"""Messages between the site and a worker: a kind, a length, and that many bytes."""

import struct
from enum import IntEnum
from typing import IO

_HEADER = struct.Struct("!BI")


class Kind(IntEnum):
    READY = 1
    CANT_START = 2
    JOB = 3
    RESULT = 4


def send(pipe: IO[bytes], kind: Kind, body: bytes = b"") -> None:
    pipe.write(_HEADER.pack(kind, len(body)))
    pipe.write(body)
    pipe.flush()


def receive(pipe: IO[bytes]) -> tuple[Kind, bytes]:
    """Reads one message, or raises EOFError if the other end has gone."""
    kind, length = _HEADER.unpack(_read(pipe, _HEADER.size))
    return Kind(kind), _read(pipe, length)


def _read(pipe: IO[bytes], length: int) -> bytes:
    data = pipe.read(length)
    if len(data) < length:
        raise EOFError
    return data
