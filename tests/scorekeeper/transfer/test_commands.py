import json

import pytest
from django.core.management import CommandError
from openpyxl import load_workbook

from scorekeeper.models import Entry, Family, Game, Import, Player, RulesCopy, Side
from scorekeeper.store.changes import rebuild_caches
from scorekeeper.store.loading import load_games
from scorekeeper.transfer import game_rows, limits
from tests.scorekeeper.transfer.conftest import ODD_NAMES
from tests.scorekeeper.transfer.files import EXPECTED, SAMPLES, read, run

pytestmark = pytest.mark.django_db
HEADINGS = "Date,Ann,Bo\n"
A_GAME = "2024-11-28,3105,2980\n"


@pytest.fixture
def bring_in(tmp_path):
    def import_text(text, *flags, family="The Parkers"):
        (file := tmp_path / "scores.csv").write_text(text, encoding="utf-8")
        return run("import_games", file, "--family", family, *flags)

    return import_text


@pytest.fixture
def export(tmp_path):
    def export_as(kind):
        file = tmp_path / f"export.{kind}"
        run("export_games", "--family", "the parkers", "--format", kind, "--output", file)
        return file

    return export_as


def caches():
    sides = Side.objects.order_by("pk")
    return list(sides.values_list("game__state", "total", "won", "contends", "figures"))


def as_played(games):
    return {
        sheet.game.uid: (
            (sheet.game.state, sheet.game.played_on, sheet.game.place),
            (sheet.engine_game.sides, sheet.scoreboard.totals, sheet.scoreboard.winners),
        )
        for sheet in load_games(list(games))
    }


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_is_stored_finished_and_only_once(name):
    printed = json.loads(run("import_games", SAMPLES / name, "--family", "New", "--json"))
    totals = [game["totals"] for game in EXPECTED[name]]
    assert [game["totals"] for game in printed["games"]] == totals
    assert set(printed["games"][0]) == {"date", "sides", "rounds", "totals"}
    sheets = load_games(list(Game.objects.finished().order_by("pk")))
    assert [list(sheet.scoreboard.totals) for sheet in sheets] == totals
    assert [sheet.scoreboard.winners for sheet in sheets] == [(t.index(max(t)),) for t in totals]
    stored = caches()
    rebuild_caches(Family.objects.get())
    assert caches() == stored

    assert "Added 0 games" in run("import_games", SAMPLES / name, "--family", "new")
    assert (Game.objects.count(), Import.objects.count()) == (len(totals), 1)


def test_export_import_export_is_the_same_bytes(lived_in, export):
    file = export("json")
    first, engine_game, stored = file.read_bytes(), as_played(Game.objects.all()), caches()
    versions = list(
        Entry.objects.order_by("created_at").values_list("counted", "rules", "by_guest")
    )
    lived_in.delete()
    RulesCopy.objects.all().delete()

    run("import_games", file, "--family", "The Parkers")

    assert export("json").read_bytes() == first
    assert (as_played(Game.objects.all()), caches()) == (engine_game, stored)
    entries = Entry.objects.order_by("created_at")
    assert list(entries.values_list("counted", "rules", "by_guest")) == versions
    family = Family.objects.get()
    assert family.time_zone == "America/Los_Angeles"
    assert family.default_rules == family.house_rules.get().choice
    assert family.players.filter(name="Old Ed", retired=True, is_guest=True).exists()
    assert family.games.exclude(rematch=None).count() == 1
    assert family.games.exclude(deleted_at=None).count() == 1


@pytest.mark.parametrize("kind", ["json", "csv"])
def test_an_export_holds_no_secret(lived_in, export, kind):
    secrets = [lived_in.invitation, "a-published-secret"]
    secrets += [
        s for row in Game.objects.values_list("code", "guest_key", "watch_token") for s in row
    ]
    secrets += [form for e in Entry.objects.all() for form in (str(e.save_id), e.save_id.hex)]
    text = export(kind).read_text(encoding="utf-8")
    assert [secret for secret in secrets if secret and secret in text] == []


@pytest.mark.parametrize("kind", ["json", "csv", "xlsx"])
def test_our_own_export_adds_nothing_to_its_family(lived_in, export, kind):
    before = export("json").read_bytes()
    assert "Added 0 games" in run("import_games", export(kind), "--family", lived_in.pk)
    assert export("json").read_bytes() == before


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_a_spreadsheet_brings_back_names_scores_and_status(lived_in, export, kind):
    run("import_games", export(kind), "--family", "Elsewhere")
    there = Family.objects.get(name="Elsewhere")
    assert as_played(there.games.all()) == as_played(lived_in.games.not_deleted())
    assert set(ODD_NAMES) < set(there.players.values_list("name", flat=True))


def test_no_cell_of_a_spreadsheet_is_a_formula(lived_in, export):
    cells = [cell for page in load_workbook(export("xlsx")) for row in page for cell in row]
    assert "=1+1" in [cell.value for cell in cells]
    assert "f" not in {cell.data_type for cell in cells}
    text = export("csv").read_text(encoding="utf-8")
    assert ",'=1+1,''@home," in text
    assert ",=" not in text
    assert ",-300," in text


def test_a_longer_sheet_adds_only_its_new_games_and_twins_count_if_told(bring_in):
    longer = HEADINGS + "2024-01-05,4000,5000\n" + A_GAME * 2
    assert "Added 2 games" in bring_in(HEADINGS + A_GAME * 2, "--repeats", "each")
    assert "Added 1 game to The Parkers. 2 there already." in bring_in(longer, "--repeats", "each")
    assert "Added 0 games" in bring_in("DATE;BO;ann\n28 Nov 2024;2.980;3.105")


def test_a_sheet_is_known_again_after_a_player_is_renamed(bring_in):
    bring_in(HEADINGS + A_GAME)
    Player.objects.filter(name="Ann").update(name="Annie", key="annie")
    assert "Added 0 games" in bring_in(HEADINGS + A_GAME, "--names", "headings")
    assert Player.objects.count() == 2


def test_a_game_scored_here_is_known_in_a_sheet(lived_in, bring_in):
    # 2 × 700 + 90 + 100, then 1,000 + 5 + 800; and 55 + 950 + 0 + 700.
    assert "Added 0 games" in bring_in("Date,Di/Cy,Ann/Bo\n2024-03-04,1705,3395")


@pytest.mark.parametrize(
    ("status", "rounds", "state"),
    [
        (None, 1, "playing"),
        (None, 4, "finished"),
        ("playing", 4, "playing"),
        ("ended", 1, "finished"),
        ("abandoned", 4, "abandoned"),
    ],
)
def test_a_game_file_keeps_its_status(bring_in, status, rounds, state):
    sides = [{"players": ["Ann"]}, {"players": ["Bo"]}]
    game = {"rules": "partners", "status": status, "sides": sides}
    game["rounds"] = [[{"total": 500}, {"total": 300}]] * rounds
    for _ in range(2):
        bring_in(json.dumps(game))
    rebuild_caches(Family.objects.get())
    assert Game.objects.get().state == state


def test_flags_name_the_rules_the_players_and_the_columns(bring_in):
    flags = ["--rules", "smith", "--player", "ann=Annie", "--column", "D=ignore"]
    bring_in("Date,Ann,Bo,Cy\n3/4/24,3105,2980,500", "--dates", "day-first", *flags)
    game = Game.objects.get()
    assert (str(game.played_on), game.totals_only) == ("2024-04-03", True)
    assert "Smith" in game.profile.name
    assert [player.name for player in Player.objects.all()] == ["Annie", "Bo"]


@pytest.mark.parametrize(
    ("text", "flags", "message"),
    [
        ("Date,Ann,Bo\n3/4/24,5,10", [], "--dates month-first or --dates day-first"),
        (HEADINGS + A_GAME + "2024-11-29,1x5y,5", [], "Row 3, column B"),
        (HEADINGS + A_GAME, ["--rules", "poker"], "no rules called “poker”"),
        (HEADINGS + A_GAME, ["--column", "Ann=nothing"], "“nothing” is not one of"),
        (HEADINGS + A_GAME, ["--player", "Ann=Bo"], "“Bo” is in this game twice"),
        (f"Date,{'n' * 61},Bo\n" + A_GAME, [], "A name has 1 to 60 letters"),
    ],
)
def test_a_refusal_is_one_line_and_makes_no_family(bring_in, text, flags, message):
    with pytest.raises(CommandError) as refused:
        bring_in(text, *flags)
    assert message in str(refused.value)
    assert "\n" not in str(refused.value)
    assert not Family.objects.exists()


def test_the_command_names_the_flags_for_an_unknown_heading_and_remembers_the_answer(bring_in):
    bring_in(HEADINGS + A_GAME)
    sheet = "Date,Ann,Bo,The pot\n2025-01-0{},3000,2000,7500"
    with pytest.raises(CommandError, match="--column 'The pot=score' or --column 'The pot=ignore'"):
        bring_in(sheet.format(1))
    bring_in(sheet.format(1), "--column", "D=ignore")
    assert "Added 1 game" in bring_in(sheet.format(2))
    assert Player.objects.count() == 2
    assert "New players: The pot" in bring_in(sheet.format(3), "--column", "D=side", "--dry-run")


def test_the_command_takes_the_familys_rules(family, bring_in):
    family.default_rules = "smith"
    family.save()
    bring_in(HEADINGS + A_GAME)
    bring_in(HEADINGS + "2025-01-01,3000,2000", "--rules", "unknown")
    first, second = Game.objects.order_by("pk")
    assert ("Smith" in first.profile.name, second.rules) == (True, None)


def test_a_file_that_mixes_utf_8_and_windows_1252_is_called_that(tmp_path):
    file = tmp_path / "mixed.csv"
    file.write_bytes(
        "Date,Łucja,Zoë,".encode() + "José\n2024-11-28,3000,4000,5500".encode("cp1252")
    )
    with pytest.raises(CommandError, match="mixes two encodings"):
        run("import_games", file, "--family", "A", "--dry-run")


@pytest.mark.parametrize("kind", ["json", "csv", "xlsx"])
def test_our_own_export_comes_back_past_every_limit(lived_in, export, monkeypatch, kind):
    file = export(kind)
    for limit in ("reading.MAX_GAMES", "reading.MAX_SCORES", "plan.MAX_NAMES"):
        monkeypatch.setattr(f"scorekeeper.transfer.{limit}", 1)
    if kind != "xlsx":
        for limit in ("limits.MAX_FILE_SIZE", "spreadsheets.grid.MAX_ROWS"):
            monkeypatch.setattr(f"scorekeeper.transfer.{limit}", 1)
    run("import_games", file, "--family", "Elsewhere")
    there = Family.objects.get(name="Elsewhere").games.not_deleted()
    assert as_played(there) == as_played(lived_in.games.not_deleted())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_big_export_comes_back_after_an_editor_saved_it(lived_in, export, monkeypatch, encoding):
    file = export("json")
    file.write_text(json.dumps(json.loads(file.read_bytes()), indent=4), encoding=encoding)
    monkeypatch.setattr("scorekeeper.transfer.limits.MAX_FILE_SIZE", 1)
    run("import_games", file, "--family", "Elsewhere")
    assert Family.objects.get(name="Elsewhere").games.count() == lived_in.games.count()


def test_a_note_that_is_too_long_is_said_to_be_cut_short():
    plan = read(f"Date,Ann,Bo,Notes\n2024-11-28,3105,2980,{'pie ' * 600}")
    assert plan.reading.remarks == ["Row 2: The note is cut short, at 2,000 characters."]
    assert len(plan.games[0].found.note) == 2000


def test_a_dry_run_shows_the_games_and_makes_no_family(bring_in):
    assert "2024-11-28  Ann 3,105, Bo 2,980" in bring_in(HEADINGS + A_GAME, "--dry-run")
    assert not Family.objects.exists()


def test_a_failure_while_storing_leaves_nothing(bring_in, monkeypatch):
    insert = game_rows.GameRows.insert
    monkeypatch.setattr(game_rows.GameRows, "insert", lambda *given: insert(*given) / 0)
    with pytest.raises(ZeroDivisionError):
        bring_in(HEADINGS + A_GAME)
    assert not Family.objects.exists()
    assert not Game.objects.exists()


def test_a_file_past_the_limit_is_refused(bring_in):
    with pytest.raises(CommandError, match="the most is 20 MB"):
        bring_in(" " * (limits.MAX_FILE_SIZE + 1))


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["format"], 2, "from a later release"),
        (["invitation"], "x", "There is no key “invitation”"),
        (["time_zone"], "../etc", "There is no time zone"),
        (["default_rules"], 7, "default_rules: "),
        (["games", 0, "rules"], 9, "games[1].rules: The file has no such rules"),
        (["games", 0, "note"], "\0", "games[1].note: "),
        (["games", 0, "created_at"], "0001-01-01T00:00:00+12:00", "games[1].created_at: "),
        (["games", 0, "seats", 0, "side"], 5, "games[1].seats: "),
        (["games", 0, "seats", 0, "player"], "cy", "“Cy” is in this game twice"),
        (["games", 0, "entries", 0, "side"], 2, "games[1].entries[1].side: "),
        (["games", 0, "entries", 0, "round"], 2, "This version is there twice"),
        (["games", 0, "entries", 0, "counted", "books"], {"gold": 1}, "have no “gold”"),
    ],
)
@pytest.mark.slow
def test_a_tampered_export_is_refused_by_place(lived_in, export, bring_in, path, value, message):
    holder = data = json.loads(export("json").read_bytes())
    for step in path[:-1]:
        holder = holder[step]
    holder[path[-1]] = value
    with pytest.raises(CommandError) as refused:
        bring_in(json.dumps(data), family="Elsewhere")
    assert message in str(refused.value)
