"""A made-up club in the middle of its season, with a night under way."""

import datetime
from collections.abc import Mapping
from random import Random

from django.db import transaction
from django.db.models import F

import rules
from scorekeeper.clubs.actions import Plan, add_to_roster, create_night, update_attendance
from scorekeeper.clubs.drawing import draw_ahead
from scorekeeper.clubs.forms.nights import with_rounds
from scorekeeper.clubs.paper import PaperTotals, mark_on_paper, save_totals
from scorekeeper.clubs.sittings import end_night, set_timer, start_sitting
from scorekeeper.clubs.standings.actions import update_standings
from scorekeeper.families.actions import create_family
from scorekeeper.management.demo_family import made_up_round
from scorekeeper.models import Family, Game, Night
from scorekeeper.rounds.actions import save_tally
from scorekeeper.store.loading import load_game
from scorekeeper.store.nights import LoadedSitting, Table, load_sittings

ROSTER = (
    *("Alice Moreno", "Barb Lindqvist", "Bernie Katz", "Carol Ann Webb", "Chuck Dooley"),
    *("Dolores Vega", "Don Whitaker", "Edna Pruitt", "Fay Okafor", "Gus Pappas", "Hal Jensen"),
    *("Ida Mae Collins", "Joyce Tanaka", "Ken Tanaka", "Lou Marchetti", "Marge O'Neill"),
    *("Nan Fischer", "Norm Fischer", "Pat Delgado", "Phyllis Grant", "Ray Thibodeaux"),
    *("Ruth Adler", "Shirley Boone", "Vern Haugen"),
)
NIGHTS_PLAYED = 6
_GAMES, _ROUNDS, _MINUTES = 3, 2, 50
_KEEPS_TABLE_ONE = "Edna Pruitt"
_CAME_TONIGHT = 21

# How many books more than usual each player tends to make in a round.
Knack = Mapping[str, float]


@transaction.atomic
def create_demo_club(*, seed: int) -> Family:
    """Makes a club that has met each week, and is in the second of tonight's games."""
    family, luck = create_family(name="Demo Club"), Random(seed)
    add_to_roster(family=family, names=ROSTER)
    knack = {name: luck.gauss(0.2, 0.3) for name in ROSTER}
    for weeks_ago in range(NIGHTS_PLAYED, 0, -1):
        night = _set_up(luck, family, weeks_ago, came=luck.randint(17, len(ROSTER) - 1))
        for _ in range(_GAMES):
            _play_game(luck, knack, night)
        end_night(night=night)
        _backdate(night, datetime.timedelta(weeks=weeks_ago))
    tonight = _set_up(luck, family, 0, came=_CAME_TONIGHT)
    _play_game(luck, knack, tonight)
    _play_part_of_a_game(luck, knack, tonight)
    return family


def _set_up(luck: Random, family: Family, weeks_ago: int, *, came: int) -> Night:
    day = family.today() - datetime.timedelta(weeks=weeks_ago)
    profile = with_rounds(rules.preset(rules.default_preset_key()), _ROUNDS)
    plan = Plan(f"{day:%A} night", day, "Ten-week league", profile, _GAMES, _MINUTES)
    others = luck.sample([name for name in ROSTER if name != _KEEPS_TABLE_ONE], came - 1)
    walk_ins = [[name] for name in (_KEEPS_TABLE_ONE, *others)]
    night = create_night(family=family, plan=plan, walk_ins=walk_ins)
    Night.objects.filter(pk=night.pk).update(seed=luck.getrandbits(31))
    # Later nights start from the first.
    if weeks_ago == NIGHTS_PLAYED:
        player = family.players.get(name=_KEEPS_TABLE_ONE)
        update_attendance(night=night, player=player, keeps_table=1, partner_id=None)
        update_standings(
            night=night,
            rank_by="points",
            by_pair=False,
            best_nights=8,
            least_nights=4,
            prizes="$50, $30, $20",
            best_game_prize="$10",
            night_prizes="$12, $8",
            night_best_game_prize="A pie",
        )
    draw_ahead(night=night)
    return night


def _start_next(night: Night) -> LoadedSitting:
    sitting = night.sittings.filter(started_at=None)[0]
    start_sitting(night=night, sitting_id=sitting.pk)
    return load_sittings([sitting])[0]


def _play_game(luck: Random, knack: Knack, night: Night) -> None:
    """Plays the next game out: table 1 on a phone, and the others on paper."""
    loaded = _start_next(night)
    on_a_phone, *on_paper = loaded.tables
    _score_on_a_phone(luck, knack, on_a_phone, _ROUNDS)
    totals = [_paper_totals(luck, knack, table) for table in on_paper]
    save_totals(night=night, sitting=loaded.sitting, tables=totals)


def _play_part_of_a_game(luck: Random, knack: Knack, night: Night) -> None:
    """Starts the next game, which one table has finished and one keeps on paper."""
    loaded = _start_next(night)
    done, *playing, on_paper = loaded.tables
    _score_on_a_phone(luck, knack, done, _ROUNDS)
    for table in playing:
        _score_on_a_phone(luck, knack, table, _ROUNDS - 1)
    mark_on_paper(game=_game_at(on_paper), on_paper=True)
    set_timer(night=night, sitting_id=loaded.sitting.pk, minutes=_MINUTES // 2, running=True)


def _score_on_a_phone(luck: Random, knack: Knack, table: Table, rounds: int) -> None:
    game = _game_at(table)
    sides = load_game(game).sides
    for number in range(1, rounds + 1):
        for side, tally in zip(sides, _round_at(luck, knack, table, number), strict=True):
            save_tally(game=game, side_id=side.pk, round_number=number, tally=tally, version=0)


def _paper_totals(luck: Random, knack: Knack, table: Table) -> PaperTotals:
    game = _game_at(table)
    rounds = [_round_at(luck, knack, table, number) for number in range(1, _ROUNDS + 1)]
    totals = rules.score_game(rules.Game(game.profile, _sides(table), rounds)).totals
    return PaperTotals(table.number, game.updated_at.isoformat(), totals)


def _round_at(luck: Random, knack: Knack, table: Table, number: int) -> list[rules.Tally]:
    return made_up_round(luck, _game_at(table).profile, _sides(table), number, knack)


def _sides(table: Table) -> list[rules.Side]:
    return [rules.Side(tuple(player.name for player in side.players)) for side in table.sides]


def _game_at(table: Table) -> Game:
    assert table.game
    return table.game


def _backdate(night: Night, by: datetime.timedelta) -> None:
    """Moves a night's times to its own day, so that its code has lapsed."""
    created_at = F("created_at") - by
    Night.objects.filter(pk=night.pk).update(created_at=created_at, ended_at=F("ended_at") - by)
    night.sittings.update(started_at=F("started_at") - by)
    games = Game.objects.filter(sitting__night=night)
    games.update(created_at=created_at, updated_at=F("updated_at") - by)
