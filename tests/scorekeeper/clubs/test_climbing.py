"""A night whose games carry on through the rules' rounds."""

import re

import pytest
from django.urls import reverse

import rules
from scorekeeper.clubs.forms.nights import with_rounds
from scorekeeper.stats.results import read_results
from scorekeeper.stats.scope import scope_choices
from scorekeeper.stats.summary import FamilyStats
from scorekeeper.store.rule_choices import rule_choices
from tests.nights import loaded, night_url, set_up, start_next
from tests.scorekeeper.clubs.pages import form_of, new_night, send
from tests.scorekeeper.pdf.reading import fetch
from tests.tables import play, scoreboard, text_of

RISING = rules.preset("partners").changed(
    {
        "going_out.points": [100, 200, 300, 400],
        "going_out.quota": [{"books": {"clean": n}} for n in (1, 2, 3, 4)],
        "deal.draw": [2, 2, 3],
        "deal.hand": [11, 13, 15],
        "deal.foot": [9, 11],
    }
)


def climbing(family, rounds=1, games=5):
    return set_up(family, 4, profile=with_rounds(RISING, rounds), climbs=True, game_count=games)


def test_each_game_has_the_next_rounds_values_and_the_stats_see_one_set_of_rules(family):
    night, found = climbing(family), []
    for _ in range(5):
        game = start_next(night).tables[0].game
        play(game, [{"melded": 1000, "went_out": True}, {"melded": 50}])
        profile = game.profile
        figures = (
            profile.opening.need(1, 0),
            profile.quota(1).books["clean"],
            profile.deal.draw[0],
        )
        found.append((*figures, scoreboard(game).totals[0]))
    assert found == [
        (50, 1, 2, 1100),
        (90, 2, 2, 1200),
        (120, 3, 3, 1300),
        *[(150, 4, 3, 1400)] * 2,
    ]

    deal = loaded(night, 2).tables[0].game.profile.deal
    assert (deal.hand, deal.foot, game.profile.deal.hand) == ((13, 15), 11, 15)

    family.refresh_from_db()
    assert list(scope_choices(family).rules.values()) == [RISING.name]
    [group] = FamilyStats(read_results(family.games.all())).main_records[:1]
    best = next(record.mark for record in group.records if record.kind.label == "Best round")
    assert (group.games, best.value, best.game_id) == (5, 1400, loaded(night, 4).tables[0].game.pk)
    assert {choice.profile.opening.need(1, 0) for choice in rule_choices(family)}.isdisjoint([150])


def test_every_setting_that_goes_by_round_climbs():
    def by_round(model, prefix=""):
        for name, field in model.model_fields.items():
            if hasattr(field.annotation, "model_fields"):
                yield from by_round(field.annotation, f"{prefix}{name}.")
            elif prefix and f"max_length={rules.rules_of_play.MAX_ROUNDS})" in repr(field):
                yield prefix + name

    assert {"opening.by_round", "deal.draw"} <= set(by_round(rules.Profile))
    assert set(by_round(rules.Profile)) <= set(rules.profile._BY_ROUND)


@pytest.mark.slow
def test_slips_climb_and_follow_the_rounds_that_were_played(family, member):
    def openings():
        text = fetch(member, reverse("printing:night_slips", args=[night.pk])).text
        return [row.split()[1::2] for row in re.findall(r"Open with ([\d ]+)", text)], text

    night = climbing(family, games=3)
    found, text = openings()
    assert found == [["50"] * 2, ["90"] * 2, ["120"] * 2]
    assert "Went out +300 +300" in text
    assert "To go out: 3 clean books" in text
    start_next(night)
    url = night_url(night, "settings")
    send(member, url, form_of(member, url) | {"rounds": 2, "climbs": "on"})
    assert openings()[0] == [["50"] * 2, ["90", "120"] * 2, ["150"] * 4]


def test_a_later_board_its_rules_and_its_slip_say_why_round_1_opens_higher(family, member):
    night, why = climbing(family, games=2), "Openings climb from game to game."
    games = [start_next(night).tables[0].game for _ in range(2)]
    for route in ("games:board", "reference:rules"):
        pages = [member.get(reverse(route, kwargs={"game_id": game.pk})) for game in games]
        assert [why in page.text for page in pages] == [False, True]
    assert fetch(member, reverse("printing:night_slips", args=[night.pk])).text.count(why) == 1


def test_the_television_shows_the_next_game_once_this_one_is_done(family, member):
    night, url = climbing(family), "night_tv"
    [table] = start_next(night).tables
    page = member.get(night_url(night, url))
    assert "Game 1 of 5: points to open Round 1 50" in text_of(page)
    asked = {"version": re.search('data-version="(.*?)"', page.text)[1]}
    assert member.get(night_url(night, url), asked).status_code == 204
    play(table.game, [500, 100])
    page = text_of(member.get(night_url(night, url), asked))
    assert "Game 2: who sits where" in page
    assert "points to open Round 1 90" in page


@pytest.mark.parametrize(
    ("values", "refusal"),
    [
        ({"rules": "partners"}, "say how many rounds"),
        ({"rules": "smith-10000"}, "open by a side's"),
    ],
)
def test_openings_that_cannot_climb_are_refused(family, member, values, refusal):
    assert refusal in new_night(member, family, climbs="on", **values)
