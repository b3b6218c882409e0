"""The PDFs made most recently, up to a number of bytes."""

from collections import OrderedDict
from threading import Lock


class PdfCache:
    def __init__(self, max_bytes: int) -> None:
        self.max_bytes = max_bytes
        self._pdfs: OrderedDict[bytes, bytes] = OrderedDict()
        self._lock = Lock()

    def get(self, key: bytes) -> bytes | None:
        with self._lock:
            if key in self._pdfs:
                self._pdfs.move_to_end(key)
            return self._pdfs.get(key)

    def put(self, key: bytes, pdf: bytes) -> None:
        if len(pdf) > self.max_bytes:
            return
        with self._lock:
            self._pdfs[key] = pdf
            while sum(map(len, self._pdfs.values())) > self.max_bytes:
                self._pdfs.popitem(last=False)

    def clear(self) -> None:
        with self._lock:
            self._pdfs.clear()
