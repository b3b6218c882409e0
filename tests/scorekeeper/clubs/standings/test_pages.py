import logging
import re

from django.urls import reverse

from scorekeeper.hosting.logs import RedactingFormatter
from scorekeeper.models import Game
from tests.scorekeeper.clubs.standings.results import add_game, add_night
from tests.tables import enter, join, text_of

SETTINGS = {"rank_by": "points", "who": "player"}


def url(name, night):
    return reverse(f"clubs:{name}", args=[night.pk])


def shared_link(member, night):
    page = member.post(url("share_standings", night), {"do": "share"}, follow=True)
    return re.search(r'value="http://[^/]+(/standings/\w+/)"', page.content.decode())[1]


def test_the_page_ranks_and_says_how(member, night):
    page = text_of(member.get(url("night_standings", night)))
    assert "1 Bo $20 Played 2, sat out 1 (+2,000) 3 6,000 2 Ed $10" in page
    assert "Best game Bo & Ed 3,000" in page
    assert "A tie goes by games won, then points ahead of opponents" in page
    assert "A game sat out counts as your own average that night" in page


def test_a_player_reads_their_own_place_and_gets_no_settings(night, family):
    phone = join(night.code)
    attendance = night.attendances.create(player=family.players.get(name="Di"))
    night.visits.update(attendance=attendance)
    page = text_of(phone.get(url("season_standings", night)))
    assert "Di: place 3 of 5" in page
    assert "Ranking and prizes" not in page


def test_an_open_page_is_sent_again_only_after_a_change(member, night):
    address = url("night_tv", night)
    version = re.search(r'data-version="(\w+)"', member.get(address).content.decode())[1]
    assert member.get(address, {"version": version}).status_code == 204
    enter(Game.objects.order_by("pk").first(), 1, 1, 9000)
    assert "Cy $10 1 10,100" in text_of(member.get(address, {"version": version}))


def test_the_settings_rank_the_season(member, night):
    add_game(add_night(night.season, 10), {"Ann Bo": 100, "Cy Fay": 50})
    sent = {"rank_by": "wins", "best_nights": 1, "least_nights": 2, "prizes": "<b>A pie"}
    address = url("standings_settings", night) + "?from=season"
    page = text_of(member.post(address, SETTINGS | sent, follow=True))
    assert "1 Bo <b>A pie Best 1 of 2 nights 6,000 3 2 Ann" in page
    assert "Not qualified # Place Player Points Won – Ed 1 night" in page
    assert "A place takes at least 2 nights." in page


def test_a_bad_setting_keeps_what_was_typed(member, night):
    sent = SETTINGS | {"best_nights": 0, "prizes": "A pie"}
    page = member.post(url("standings_settings", night), sent)
    assert "greater than or equal to 1" in text_of(page)
    assert b'value="A pie"' in page.content
    night.season.refresh_from_db()
    assert night.season.prizes == ""


def test_a_second_organiser_does_not_undo_the_first(member, night):
    address = url("standings_settings", night)
    form = member.get(address).context["form"]
    shown = {name: "" if value is None else value for name, value in form.initial.items()}
    shown |= {f"initial-{name}": value for name, value in shown.items()}
    member.post(address, shown | {"who": "pair", "best_nights": 4})
    member.post(address, shown | {"prizes": "A pie"})
    season = night.season
    season.refresh_from_db()
    assert (season.by_pair, season.best_nights, season.prizes) == (True, 4, "A pie")


def test_the_link_reads_the_standings_until_it_is_withdrawn(member, outsider, night):
    link = shared_link(member, night)
    assert shared_link(member, night) == link
    add_night(night.season, 10)
    assert "The Parkers: Spring" in text_of(outsider.get(link))
    latest = outsider.get(f"{link}latest/")
    assert "The Parkers: March 3" in text_of(latest)
    assert b"/nights/" not in latest.content
    assert not latest.cookies

    member.post(url("share_standings", night), {"do": "withdraw"})
    assert shared_link(member, night) != link
    for page in ("", "tv/", "latest/", "latest/tv/"):
        assert outsider.get(link + page).status_code == 404


def test_the_link_ends_with_its_club(member, outsider, night, family):
    link = shared_link(member, night)
    family.deleted_at = family.created_at
    family.save()
    assert outsider.get(link).status_code == 404


def test_a_season_with_no_result_says_so(member, outsider, family):
    night = add_night(family.seasons.create(name="Spring"))
    link = shared_link(member, night)
    for page in (member.get(url("night_standings", night)), outsider.get(f"{link}latest/tv/")):
        assert "The standings start when the first table finishes" in text_of(page)


def test_the_link_stays_out_of_the_log(member, night):
    said = logging.makeLogRecord({"name": "django", "msg": f"{shared_link(member, night)}tv/"})
    assert RedactingFormatter().format(said).endswith(" /standings/…/tv/")
