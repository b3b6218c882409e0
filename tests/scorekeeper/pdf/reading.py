"""Reading a PDF back: its words, the size of its type and where its lines fall."""

import io
import math
from dataclasses import dataclass
from functools import cached_property

from pypdf import PdfReader

MM = 72 / 25.4


@dataclass(frozen=True)
class Run:
    """A piece of text, and where it starts: millimetres from the page's lower left corner."""

    text: str
    points: float
    x: float
    y: float


class Pdf:
    def __init__(self, content):
        self.reader = PdfReader(io.BytesIO(content))

    @cached_property
    def runs(self):
        """Each page's pieces of text."""
        return [_runs(page) for page in self.reader.pages]

    @cached_property
    def pages(self):
        return [" ".join(" ".join(run.text for run in runs).split()) for runs in self.runs]

    @property
    def text(self):
        return " ".join(self.pages)

    @property
    def size(self):
        box = self.reader.pages[0].mediabox
        return round(box.width / MM), round(box.height / MM)

    @property
    def smallest_type(self):
        return min(run.points for runs in self.runs for run in runs)

    def has(self, words):
        """True if the text has these words, wherever its lines break."""
        return "".join(words.split()) in "".join(self.text.split())

    def heights_of(self, words, page=0):
        return [run.y for run in self.runs[page] if run.text == words]

    @property
    def everything(self):
        """The words, and every object: links, bookmarks and metadata too."""
        numbers = range(1, self.reader.trailer["/Size"])
        objects = [repr(self.reader.get_object(number)) for number in numbers]
        return "".join(self.text.split()) + "".join(objects)


def fetch(client, url, headers=None, **query):
    response = client.get(url, query, headers=headers)
    assert (response.status_code, response["Content-Type"]) == (200, "application/pdf")
    return Pdf(response.content)


def _runs(page):
    runs = []

    def note(text, outer, inner, font, size):
        if text.strip():
            x = (inner[4] * outer[0] + inner[5] * outer[2] + outer[4]) / MM
            y = (inner[4] * outer[1] + inner[5] * outer[3] + outer[5]) / MM
            runs.append(Run(text.strip(), round(size * math.hypot(*outer[:2]), 1), x, y))

    page.extract_text(visitor_text=note)
    return runs
