"""An online table of four part of the way through a game, and what its phones send."""

from dataclasses import dataclass

from django.urls import reverse

import rules
from benchmarks.phone_requests import HEADERS
from benchmarks.visitor import Visitor
from rules import play
from scorekeeper.families.actions import create_family
from scorekeeper.models import OnlineTable
from scorekeeper.play import steps
from scorekeeper.play.online import actions, scores, seats
from scorekeeper.play.online.loading import TableDeal, load_table
from scorekeeper.store.online_tables import table_change

MOVE_HEADERS = HEADERS | {"X-Part": "screen"}
CHOICES_HEADERS = HEADERS | {"X-Part": "bar"}


@dataclass(frozen=True)
class PlannedMove:
    seat: int
    stamp: str
    move: play.Move

    @property
    def cards(self) -> list[str]:
        """The cards that are chosen to be laid."""
        return [str(card) for lay in self.move.lays for card in lay.cards]

    @property
    def form(self) -> dict[str, str]:
        return {"stamp": self.stamp, "ready": "", "move": str(self.move)}


class PlayedTable:
    def __init__(self, profile: rules.Profile, seed: int) -> None:
        family = create_family(name=f"Table {seed}")
        table = actions.host_table(family=family, profile=profile, name="Ann", key=f"{family.pk}")
        for name in ("Bo", "Cy", "Di"):
            visit = table.visits.create(key=f"{family.pk}{name}")
            seats.sit_down(table=table, visit=visit, name=name, is_member=True)
        actions.deal(table=table, by=table.host, seed=seed)
        self.table: OnlineTable = table
        self.url = reverse("online:play", args=[table.pk])
        tokens = table.visits.order_by("seat__position").values_list("token", flat=True)
        self.phones = [Visitor(token) for token in list(tokens)]

    def load(self) -> TableDeal:
        loaded = load_table(self.table, None).deal
        assert loaded is not None
        return loaded

    def rest_of_round(self) -> list[PlannedMove]:
        """Works out the moves that steady players would make, and stores none."""
        loaded, planned = self.load(), list[PlannedMove]()
        while (seat := loaded.deal.turn) is not None:
            move = play.suggest(loaded.deal.view(seat), "steady").move
            stamp = f"{loaded.game.pk}/{loaded.game.version + len(planned)}"
            planned.append(PlannedMove(seat, stamp, loaded.deal.push(move).move))
        return planned

    def skip(self, moves: list[PlannedMove]) -> None:
        """Stores some moves all at once."""
        loaded = self.load()
        made = [steps.own_move(loaded, each.seat, str(each.move)) for each in moves]
        with table_change(self.table) as table:
            if made:
                steps.Step(loaded, loaded.deal, [step.rows[0] for step in made]).store()
            if loaded.deal.turn is None:
                scores.write_round(table, loaded.deal)
