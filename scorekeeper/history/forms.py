"""Finding games in the history, and adding one that was scored on paper."""

import uuid
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django import forms
from django.db.models import Exists, OuterRef
from django.http import QueryDict

import rules
from rules.text.words import format_number, listed
from scorekeeper.history.doubts import find_twin, huge_scores
from scorekeeper.models import Family, Game, Seat
from scorekeeper.models.games import GameQuerySet
from scorekeeper.models.rule_sets import profile_of
from scorekeeper.stats.forms import OptionalChoiceField, ScopeForm
from scorekeeper.stats.rule_groups import UNKNOWN
from scorekeeper.stats.scope import choices_among
from scorekeeper.store.cache import NEVER_PLAYED
from scorekeeper.store.loading import load_game
from scorekeeper.store.names import ADD_AN_INITIAL, name_key
from scorekeeper.store.roster import in_name_order
from scorekeeper.store.rule_choices import rule_choices
from scorekeeper.store.seating import MAX_PLAYERS
from scorekeeper.store.whole_games import WholeGame
from scorekeeper.web.forms import AboutGameForm, NamesField, SumField

MIN_SIDES = 2
MAX_ROUNDS = 40


class HistoryForm(ScopeForm):
    def __init__(self, data: QueryDict, family: Family) -> None:
        super().__init__(data, choices_among(family.games.not_deleted()))
        self.family = family
        players = {player.pk: player.name for player in in_name_order(family.players.people())}
        self.fields["player"] = OptionalChoiceField(
            "Player", "Anyone", players, "There is no such player."
        )
        self.order_fields(["player"])

    @property
    def games(self) -> GameQuerySet:
        games = self.scope.narrow(self.family.games.not_deleted())
        if player := self.picked("player"):
            seats = Seat.objects.filter(~NEVER_PLAYED, game=OuterRef("pk"), player=player)
            games = games.filter(Exists(seats))
        return games.newest_first()


class PointsField(SumField):
    # An iPhone's number pad has no minus: paper.js asks for that pad when it adds a key for one.
    widget = forms.TextInput({"autocomplete": "off", "data-points": True})


@dataclass(frozen=True)
class SideFields:
    number: int
    players: forms.BoundField
    rounds: list[forms.BoundField]
    total: forms.BoundField


class PaperForm(AboutGameForm):
    """Reads a game from paper: final totals, or every round.

    `more` asks for another side or round, or else just for the page again. A game that comes
    `after` another starts with its date, rules, place and sides.
    """

    uid = forms.UUIDField(
        widget=forms.HiddenInput,
        initial=uuid.uuid4,
        error_messages=dict.fromkeys(("required", "invalid"), "That page was out of date."),
    )
    # The uid of the game whose doubts were answered, so that other scores are asked about afresh.
    confirmed = forms.CharField(required=False)

    def __init__(self, data: QueryDict | None, family: Family, after: Game | None = None) -> None:
        self.family, self.after = family, after
        self.known_names = list(family.players.values_list("name", flat=True))
        self.doubts: list[str] = []
        self.twin: Game | None = None
        self.profiles = {choice.value: choice for choice in rule_choices(family)}
        sent = data or (self._carried_on(after) if after else QueryDict())
        self.more = sent.get("more")
        sides = _number(sent, "sides") + (self.more == "sides")
        rounds = _number(sent, "rounds") + (self.more == "rounds")
        if self.more == "rounds" and rounds == 1:
            rounds = self._profile(sent.get("rules")).end.rounds or 1
        self.side_count = min(max(sides, MIN_SIDES), MAX_PLAYERS)
        self.round_count = min(max(rounds, 0), MAX_ROUNDS)

        # Asking for more boxes keeps what was typed, and doesn't yet complain of it.
        initial: dict[str, Any] = {"played_on": family.today(), **({} if data else sent.dict())}
        if self.more:
            data, initial = None, sent.dict()
        super().__init__(data, initial=initial, today=family.today())
        labels = {value: choice.label for value, choice in self.profiles.items()}
        self.fields["rules"] = forms.ChoiceField(
            choices=[*labels.items(), (UNKNOWN, "Other rules, or not known")],
            error_messages={"invalid_choice": "Those rules are gone. Choose again."},
        )
        self.sides = [self._add_side(number) for number in range(1, self.side_count + 1)]
        if after and not data and not self.more:
            first = self.sides[0]
            (first.rounds or [first.total])[0].field.widget.attrs["autofocus"] = True

    @property
    def has_room_for_a_side(self) -> bool:
        return self.side_count < MAX_PLAYERS

    @property
    def has_room_for_a_round(self) -> bool:
        return self.round_count < MAX_ROUNDS

    def clean(self) -> dict[str, Any]:
        super().clean()
        self._used = [
            side
            for side in self.sides
            if side.number <= MIN_SIDES
            or any(_is_filled(field) for field in (side.players, *side.rounds, side.total))
        ]
        filled = (n for s in self._used for n, box in enumerate(s.rounds, 1) if _is_filled(box))
        self._rounds = max(filled, default=0)
        self._check_players()
        for side in self._used:
            self._check_scores(side)
        if not self.errors:
            self._ask_about_doubts()
        return self.cleaned_data

    @property
    def whole_game(self) -> WholeGame:
        """Returns the game to store.

        Sent twice it is one game; with other scores, it is another.
        """
        data = self.cleaned_data
        sides = [rules.Side(tuple(data[side.players.name])) for side in self._used]
        boxes = (side.rounds[: self._rounds] or [side.total] for side in self._used)
        rounds = [
            [rules.Tally(total=data[box.name]) for box in row] for row in zip(*boxes, strict=True)
        ]
        return WholeGame(
            rules.Game(self._profile(data["rules"]), sides, rounds, "ended", data["played_on"]),
            rules_known=data["rules"] != UNKNOWN,
            totals_only=not self._rounds,
            place=data["place"],
            note=data["note"],
            uid=uuid.uuid5(data["uid"], repr((sides, rounds, data["played_on"]))),
        )

    @property
    def game_uid(self) -> str:
        return str(self.whole_game.uid)

    @property
    def names(self) -> list[str]:
        return [name for side in self._used for name in self.cleaned_data[side.players.name]]

    def _carried_on(self, game: Game) -> QueryDict:
        loaded, carried = load_game(game), QueryDict(mutable=True)
        same_rules = (
            value for value, each in self.profiles.items() if each.digest == game.rules_id
        )
        carried.update(
            {
                "played_on": game.played_on.isoformat() if game.played_on else "",
                "rules": next(same_rules, UNKNOWN),
                "place": game.place,
                "sides": str(len(loaded.sides)),
                "rounds": "0" if game.totals_only else str(len(loaded.engine_game.rounds)),
            }
        )
        for number, side in enumerate(loaded.engine_game.sides, start=1):
            carried[f"side{number}-players"] = " & ".join(side.players)
        return carried

    def _profile(self, value: str | None) -> rules.Profile:
        choice = self.profiles.get(value or "")
        return choice.profile if choice else profile_of(None)

    def _add_side(self, number: int) -> SideFields:
        def add(name: str, field: forms.Field) -> forms.BoundField:
            self.fields[f"side{number}-{name}"] = field
            return self[f"side{number}-{name}"]

        box = forms.TextInput({"list": "players", "autocapitalize": "words"})
        names = NamesField(label="Who played?", known=self.known_names, required=False, widget=box)
        total = "Final total, if you have it" if self.round_count else "Final total"
        return SideFields(
            number,
            add("players", names),
            [
                add(f"round{n}", PointsField(label=f"Round {n}", required=False))
                for n in range(1, self.round_count + 1)
            ],
            add("total", PointsField(label=total, required=False)),
        )

    def _ask_about_doubts(self) -> None:
        game = self.whole_game
        sent_before = self.family.games.filter(uid=game.uid).exists()
        if sent_before or self.cleaned_data["confirmed"] == self.game_uid:
            return
        self.doubts = list(huge_scores(game))
        self.twin = find_twin(self.family, game)
        if self.twin:
            self.doubts.append(
                "A game with this date, these players and these totals is here already. "
                "Is this another one?"
            )
        for doubt in self.doubts:
            self.add_error(None, doubt)

    def _check_players(self) -> None:
        seated: set[str] = set()
        for field in (side.players for side in self._used):
            if field.name in self.errors:
                continue
            names, twice = self.cleaned_data[field.name], []
            for name in names:
                if name_key(name) in seated:
                    twice.append(name)
                seated.add(name_key(name))
            if not names:
                self.add_error(field.name, "Who was on this side?")
            elif twice:
                self.add_error(field.name, f"{listed(twice)} can't sit twice. {ADD_AN_INITIAL}")
            elif len(seated) > MAX_PLAYERS:
                self.add_error(field.name, f"A game takes at most {MAX_PLAYERS} players.")

    def _check_scores(self, side: SideFields) -> None:
        boxes = side.rounds[: self._rounds]
        for box in boxes or [side.total]:
            if not _is_filled(box):
                self.add_error(box.name, "This is blank. Type 0 if the side scored nothing.")
        points = [self.cleaned_data.get(box.name) for box in boxes]
        total = self.cleaned_data.get(side.total.name)
        if total is None or not points or None in points:
            return
        if (added := sum(filter(None, points))) != total:
            message = f"The rounds add up to {format_number(added)}, not {format_number(total)}."
            self.add_error(side.total.name, f"{message} Correct one, or empty this box.")


def _is_filled(field: forms.BoundField) -> bool:
    return bool((field.data or "").strip())


def _number(sent: QueryDict, name: str) -> int:
    with suppress(ValueError):
        return int(sent.get(name, ""))
    return 0
