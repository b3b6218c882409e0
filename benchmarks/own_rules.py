"""Reading a family's page of rules into the short form, beside drawing that form for a preset."""

from collections.abc import Iterator
from functools import partial

from benchmarks.measurements import Measurement, median_times
from benchmarks.visitor import Visitor
from rules.own_page import LONGEST
from scorekeeper.families.actions import create_family

PAGE = (
    "Deal 13 cards for the hand and 13 for the foot. To go down you need 60, 100, 140 and 180.\n"
    "A clean book is 700 and a dirty book is 300. Whoever spills the lemonade shuffles.\n"
)


def measure() -> Iterator[Measurement]:
    visitor = Visitor(create_family(name="Own rules", time_zone="UTC").invitation)
    paste = partial(visitor.request, "/rules/our-page/")
    # A phone may send 60 pages in an hour.
    short, longest, preset = median_times(
        partial(paste, {"page": PAGE * 10}),
        partial(paste, {"page": PAGE * (LONGEST // len(PAGE))}),
        partial(visitor.request, "/rules/partners/copy/"),
        runs=15,
    )
    yield Measurement("A pasted page of rules, against a preset's short form", short, "ms", preset)
    yield Measurement("The longest page that may be pasted", longest, "ms", limit=1000)
