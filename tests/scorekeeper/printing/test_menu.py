"""The print menu."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.conf import settings

from scorekeeper.pdf.pool import pool
from tests.tables import play


def thumbnails(client, url):
    return re.findall(r'/(sheets/[\w-]+\.png)"', client.get(url).content.decode())


@pytest.mark.parametrize(
    ("key", "layout"),
    [("partners", "stacked"), ("smith", "short"), ("hand-knee-foot", "neighbours")],
)
def test_each_sheet_has_a_light_thumbnail_and_none_is_rendered(outsider, monkeypatch, key, layout):
    monkeypatch.setattr(pool, "render", lambda _: pytest.fail("A PDF was made."))
    shown = thumbnails(outsider, f"/rules/{key}/print/")
    assert (len(set(shown)), shown[0]) == (6, f"sheets/{layout}.png")
    assert sum((settings.ASSETS_DIR / "static" / name).stat().st_size for name in shown) < 60_000


def test_a_games_thumbnail_follows_the_game(member, game):
    url = f"/games/{game.pk}/rules/print/"
    under_way = thumbnails(member, url)[0]
    play(game, *[[100, 50]] * 4)
    over = thumbnails(member, url)[0]
    assert (under_way, over) == ("sheets/so-far.png", "sheets/record.png")
    assert all((settings.ASSETS_DIR / "static" / name).is_file() for name in (under_way, over))


@pytest.mark.parametrize("lacks_pango", [False, True])
def test_the_menu_starts_a_worker_that_can_be_of_use(outsider, settings, monkeypatch, lacks_pango):
    settings.USE_WORKERS = True
    jobs = []
    monkeypatch.setattr(pool, "start", jobs.append)
    monkeypatch.setattr(pool, "lacks_pango", lacks_pango)
    with ThreadPoolExecutor() as server:
        assert server.submit(outsider.get, "/rules/partners/print/").result().status_code == 200
    assert [pool.call(job)[:4] for job in jobs] == ([] if lacks_pango else [b"%PDF"])
