"""A game's page in a browser that runs no scripts."""

import re

from django.urls import reverse

from tests.tables import entry_url, play, start, words_of


def plain(phone, game):
    page = phone.get(game.get_absolute_url()).text
    return re.search(r'(?s)<noscript> *<div class="bar">(.*?)</noscript>', page)[1]


def test_it_has_the_totals_the_openings_and_every_scores_form(family, member):
    game = play(start(family, ("Ann", "Bo"), "smith-10000"), [7000, 1500], [250, None])
    page = plain(member, game)
    said = words_of(page)
    assert "Bo has the first turn in round 2 Ann Opening: 150 7,250 Bo Opening: 90 1,500" in said
    assert (
        "In round 2 Ann: 250 Details Enter Bo: nothing Details Enter In round 1 Ann: 7,000" in said
    )
    assert f'href="{entry_url(game, 2, 1)}">Score round 2' in page
    assert all(f'"{entry_url(game, n, side)}"' in page for n in (1, 2) for side in (0, 1))


def test_a_watcher_is_led_to_no_form(game, watcher):
    page = plain(watcher, play(game, [100, None]))
    assert "Ann & Bo: 100 Details" in words_of(page)
    assert re.findall(r'rounds/\d+/\d+/"', page) == []


def test_it_says_what_holds_a_game_up(game, member):
    play(game, [{"total": 5, "went_out": True}] * 2)
    assert "Ann & Bo and Cy & Di each went out" in words_of(plain(member, game))


def test_a_game_is_ended_abandoned_and_deleted(game, member):
    def after(action):
        member.post(reverse(f"games:{action}", args=[game.pk]), {"drop": "on"})
        return words_of(plain(member, game))

    play(game, [100, 200], [900, None])
    assert "Given up" in after("abandon")
    assert "Score round 2" in after("resume")
    won = after("end")
    assert "Won by Cy & Di Ann & Bo 100 Cy & Di 200 Play again" in won
    assert "Ann & Bo: 900 (doesn't count yet)" in won
    assert "Deleted Undo the deletion" in after("delete")
    assert "Won by Cy & Di" in after("bring_back")
