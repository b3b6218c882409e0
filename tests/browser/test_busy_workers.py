from playwright.sync_api import expect

from scorekeeper.games.actions import end_game
from scorekeeper.stats import views
from scorekeeper.workers.pool import Busy
from tests.tables import play, start


def test_a_games_records_are_asked_for_again_when_the_worker_is_busy(phone, family, monkeypatch):
    for scores in ([1000, 900], [5000, 900]):
        end_game(game=(game := play(start(family), scores)))

    family_stats = views.family_stats

    def busy_once(_):
        views.family_stats = family_stats
        raise Busy

    monkeypatch.setattr(views, "family_stats", busy_once)
    phone.goto(game.get_absolute_url())
    expect(phone.get_by_text("A family record")).to_be_visible(timeout=30_000)
    assert views.family_stats is not busy_once
