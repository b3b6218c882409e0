"""The ready-made sheets of a static build, as pages that the browser prints."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.template.loader import render_to_string
from django.urls import reverse

from rules.reference import at_a_glance
from scorekeeper.pdf.paper import PAPERS, Paper
from scorekeeper.printing.cheat_sheet import CheatSheet
from scorekeeper.printing.score_sheet import MIN_SIDES, ScoreSheet
from scorekeeper.store.rule_choices import RuleChoice

# Besides the rules' usual number: enough columns for most tables.
_MORE_SIDES = 4


@dataclass(frozen=True)
class Sheet:
    label: str
    picture: str
    paper: Paper
    url: str
    template: str
    context: dict[str, Any]

    @property
    def paper_name(self) -> str:
        return PAPERS[self.paper]

    def html(self) -> str:
        more = {"paper": self.paper, "why_no_pdf": "Print this page, or save it as a PDF."}
        return render_to_string(f"printing/{self.template}.html", self.context | more)


def ready_made_sheets(choice: RuleChoice, family: str) -> Iterator[Sheet]:
    """Yields blank score sheets and the cheat sheet, each on every paper."""
    profile = choice.profile
    folder = reverse("printing:menu", kwargs={"key": choice.value}) + choice.value
    shared = {"profile": profile, "family": family and {"name": family}}
    usual = max(profile.table.usual_players // profile.table.side_size, MIN_SIDES)
    for sides in sorted({usual, _MORE_SIDES}):
        for paper in PAPERS:
            blank = ScoreSheet(profile, [""] * sides, paper=paper, family=family)
            yield Sheet(
                f"Score sheet for {sides} sides",
                blank.thumbnail,
                paper,
                f"{folder}-score-sheet-{sides}-sides-{paper}.html",
                "score_sheet",
                shared | {"sheet": blank},
            )
    glance = at_a_glance(profile, None)
    for paper in PAPERS:
        cheat = CheatSheet(profile, glance, f"{family} · {profile.name}", paper)
        context = shared | {"glance": glance, "sheet": cheat}
        url = f"{folder}-cheat-sheet-{paper}.html"
        yield Sheet("Cheat sheet", "cheat-sheet", paper, url, "cheat_sheet", context)
