"""Reading the JSON that the app BG Stats exports."""

import uuid
from collections import Counter, defaultdict
from typing import Any

import rules
from rules.game_file import MAX_PARTNERS, MAX_SIDES
from rules.same_game import derived_uid
from rules.text.dates import written_date
from rules.text.words import listed, quoted
from scorekeeper.store.names import name_key, tidy_name
from scorekeeper.transfer.cells import is_hand_and_foot, read_figure
from scorekeeper.transfer.limits import MAX_GAMES, Unreadable, check_count
from scorekeeper.transfer.reading import Calendar, FoundGame, Reading

JsonObject = dict[str, Any]
# Plays of other games count here too.
_MAX_RECORDS = 200_000
# Any number of plays may use one name. This is long enough to be refused as a player's.
_MAX_NAME_READ = 200


def read_bg_stats(data: JsonObject, reading: Reading) -> None:
    data = _tidy(data)
    players, titles, places = (
        {_id(record.get("id")): record for record in _records(data, key, key)}
        for key in ("players", "games", "locations")
    )
    plays = [
        (f"plays[{number}]", _name(titles.get(_id(play.get("gamerefid")))) or "No name", play)
        for number, play in enumerate(_records(data, "plays", "plays"), start=1)
        if not _is_true(play.get("ignored"))
    ]
    _pick_titles(Counter(title for _, title, _ in plays), reading)
    check_count(sum(reading.titles[title] for title in reading.titles_taken), MAX_GAMES, "games")
    calendar = Calendar(reading, [written_date(_text(p.get("playdate"))) for *_, p in plays])
    taken, uids = set(reading.titles_taken), set()
    for where, title, play in plays:
        if title not in taken:
            continue
        try:
            sides = _sides(play, players, where)
        except ValueError as error:
            reading.refuse(where, str(error))
            continue
        if sum(total is not None for _, total in sides) < 2:
            reading.remark(where, "Left out, as it has no scores for two sides.")
            continue
        for names, total in sides:
            if total is None:
                reading.remark(where, f"There is no score for {listed(names)}.")
        written = written_date(date := _text(play.get("playdate")))
        if date and not written:
            reading.refuse(f"{where}.playDate", f"{quoted(date)} is not a date.")
        engine_game = rules.Game(
            reading.profile,
            [rules.Side(names) for names, _ in sides],
            [[None if total is None else rules.Tally(total=total) for _, total in sides]],
            "ended",
            written and calendar.day(written, date, f"{where}.playDate"),
        )
        uid: uuid.UUID | None = None
        if (own := _text(play.get("uuid")).lower()) and own not in uids:
            uid = derived_uid(["BG Stats", own])
            uids.add(own)
        place = _name(places.get(_id(play.get("locationrefid"))))
        known = reading.rules_known
        reading.add(
            FoundGame(engine_game, where, known, True, place, _text(play.get("comments")), uid)
        )


def _pick_titles(plays: Counter[str], reading: Reading) -> None:
    reading.titles = dict(plays.most_common())
    if reading.choices.titles is None:
        taken = list(filter(is_hand_and_foot, plays))
    else:
        wanted = {name_key(title): title for title in reading.choices.titles}
        taken = [title for title in plays if name_key(title) in wanted]
        for key in wanted.keys() - set(map(name_key, taken)):
            reading.refuse("", f"The file has no plays of {quoted(wanted[key])}.")
    reading.titles_taken = taken
    if plays and not taken and not reading.problems:
        others = listed(map(quoted, list(reading.titles)[:8]))
        reading.refuse("", f"No play is of Hand and Foot or a relative. The file has {others}.")


def _sides(
    play: JsonObject, players: dict[str, JsonObject], where: str
) -> list[tuple[tuple[str, ...], int | None]]:
    """Returns each side's names and total, or raises ValueError."""
    teams: dict[object, list[tuple[str, int | None]]] = defaultdict(list)
    in_teams = _is_true(play.get("usesteams", True))
    scores = _records(play, "playerscores", f"{where}.playerScores")
    if len(scores) > MAX_SIDES * MAX_PARTNERS:
        raise ValueError(f"This has {len(scores):,} players, which no table seats.")
    # Some versions give everybody team 0 when there are no teams.
    in_teams &= len({_id(score.get("team")) for score in scores}) > 1
    strangers = 0
    for seat, score in enumerate(scores):
        player = players.get(_id(score.get("playerrefid")))
        if player is None:
            raise ValueError(f"There is no player with the id {quoted(score.get('playerrefid'))}.")
        name = _name(player)
        if _is_true(player.get("isanonymous")):
            strangers += 1
            name = _text(score.get("anonymousname")) or f"Anonymous {strangers}"
        team = _id(score.get("team")) if in_teams else ""
        teams[team or seat].append((name, read_figure(_text(score.get("score")))))
    sides = []
    for team_scores in teams.values():
        names = tuple(name for name, _ in team_scores)
        totals = {total for _, total in team_scores if total is not None}
        if len(totals) > 1:
            raise ValueError(f"{listed(names)} are partners, but have different scores.")
        sides.append((names, totals.pop() if totals else None))
    return sides


def _records(data: JsonObject, key: str, where: str) -> list[JsonObject]:
    records = data.get(key) or []
    if not isinstance(records, list) or not all(isinstance(record, dict) for record in records):
        raise Unreadable(f"{where}: This should be a list of records, as BG Stats writes it.")
    check_count(len(records), _MAX_RECORDS, f"records in {where}")
    return [_tidy(record) for record in records]


def _tidy(record: JsonObject) -> JsonObject:
    """Puts a record's keys in lower case, and cuts a long name short."""
    tidy = {key.strip().lower(): value for key, value in record.items()}
    if "name" in tidy:
        tidy["name"] = _text(tidy["name"])[:_MAX_NAME_READ]
    return tidy


def _text(value: object) -> str:
    return "" if value is None else str(value).strip()


def _id(value: object) -> str:
    return _text(value).removesuffix(".0")


def _name(record: JsonObject | None) -> str:
    return tidy_name(_text(record.get("name"))) if record else ""


def _is_true(value: object) -> bool:
    return _id(value).lower() in ("true", "1", "yes")
