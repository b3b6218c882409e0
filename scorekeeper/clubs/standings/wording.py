"""How standings are worked out, in words for the page and for paper."""

from collections.abc import Iterator

from rules.ranking import Measure, Method
from rules.text.words import counted

_MEASURES = {
    Measure.POINTS: "total points",
    Measure.WINS: "games won",
    Measure.AVERAGE: "average points a game",
    Measure.WIN_RATE: "the share of games won",
    Measure.GAMES: "games played",
    Measure.LEAD: "points ahead of opponents",
    Measure.BEST_GAME: "the best single game",
}


def ranked_by(method: Method) -> str:
    return f"By {_MEASURES[method.rank_by]}"


def night_notes(method: Method) -> Iterator[str]:
    yield from _shared_notes(method)
    if method.by_pair:
        yield "A player whose partner changes keeps one total, and a substitute is listed with it."
    if method.rank_by == Measure.AVERAGE:
        yield "A place takes at least half of the night's games, played or sat out."
    else:
        yield "A game missed by coming late or leaving early adds nothing."


def season_notes(method: Method, nights: int, *, has_occasional: bool) -> Iterator[str]:
    yield from _shared_notes(method)
    if method.by_pair:
        yield "A substitute plays for the fixed pair."
    if best := method.best_nights:
        yield (
            f"Only your best {'night counts' if best == 1 else f'{best} nights count'}, so a "
            f"missed night costs nothing once you have played {best}."
        )
    elif method.rank_by == Measure.AVERAGE:
        yield "A missed night neither raises nor lowers an average."
    else:
        yield "Every night counts. A missed night adds nothing, and takes nothing away."
    if (least := method.least_nights) > 1:
        until = f" Until there have been {least}, it takes every one." if nights < least else ""
        yield f"A place takes at least {counted(least, 'night')}.{until}"
    if has_occasional:
        yield "Occasional players have no place in the season."


def _shared_notes(method: Method) -> Iterator[str]:
    first, *rest = (_MEASURES[measure] for measure in method.measures)
    who = "Pairs" if method.by_pair else "Players"
    yield (
        f"{who} are ranked by {first}. A tie goes by {', then '.join(rest)}. "
        "Those still level share the place, and its prizes."
    )
    whose = "" if method.by_pair else "Partners each get their side's whole score. "
    yield f"{whose}A game counts once it is finished, and a drawn game is a win for each side."
    until = (
        ""
        if method.by_pair
        else " Until you have played, it counts as the room's average, and you have no place."
    )
    yield f"A game sat out counts as your own average that night, in points and in wins.{until}"
