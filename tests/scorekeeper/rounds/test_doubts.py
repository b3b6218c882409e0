"""What can't be true is asked about before it is saved."""

import pytest

from scorekeeper.models import Entry
from tests.tables import enter, post_entry, scoreboard, start, text_of


@pytest.mark.parametrize(
    ("fields", "question", "points"),
    [
        # Five decks of 590 points come to 2,950, and their 270 cards make 38 books.
        ({"melded": "4850"}, "4,850 is more than all the cards in 5 decks come to.", 4850),
        ({"books.clean.more": "785", "partial": "on"}, "785 books are more than 5 decks", 392_500),
        ({"books.clean": "2"}, "The cards are not counted.", 1000),
        ({"books.clean": "2", "melded": "45"}, "come to at least 70, not 45", 1045),
        ({"melded": "48"}, "48 doesn't end in 0 or 5", 48),
        ({"kind": "base_and_count", "base": "0", "count": "9000"}, "9,000 is more than a", 9000),
        ({"kind": "total", "total": "45000"}, "45,000 is more than a round with 5 decks", 45_000),
    ],
)
def test_it_is_asked_about_and_the_table_may_insist(member, game, fields, question, points):
    assert question in text_of(post_entry(member, game, fields))
    assert not Entry.objects.exists()
    post_entry(member, game, fields | {"insist": "on", "shown": points})
    assert scoreboard(game).totals == (points, 0)


def test_insisting_holds_only_for_the_score_that_was_asked_about(member, game):
    changed = {"melded": "48500", "insist": "on", "shown": 4850}
    assert "48,500 is more than" in text_of(post_entry(member, game, changed))


def test_books_may_wait_for_their_cards(member, game):
    assert b'name="partial" value="on"' in post_entry(member, game, {"books.clean": 2}).content
    post_entry(member, game, {"books.clean": 2, "partial": "on"})
    assert (scoreboard(game).totals, scoreboard(game).rounds[0].waiting) == ((1000, 0), (0, 1))


def test_a_fix_is_not_asked_what_the_table_has_answered(member, game):
    enter(game, 1, 0, {"melded": 4850})
    post_entry(member, game, {"melded": "4850", "leftover": "50", "version": 1})
    assert scoreboard(game).totals == (4800, 0)


def test_where_the_table_does_not_score_going_out_needs_no_cards(member, game):
    game = start(game.family, profile=game.profile.changed({"cards.table_scores": False}))
    post_entry(member, game, {"books.clean": 2, "books.dirty": 2, "went_out": "on"})
    assert scoreboard(game).totals == (1700, 0)
