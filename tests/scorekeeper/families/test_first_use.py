"""The front page, the questions that a new family is asked, and Home."""

import re

import pytest
from django.core.management import call_command

import rules
from rules.questions import QUESTIONS, nearest, next_question
from scorekeeper.families.interview import next_step
from scorekeeper.games.actions import delete_game
from scorekeeper.models import Family
from scorekeeper.pictures.card_drawing import fan
from tests.tables import join, play, start, text_of

ASKED = "Which rules do you play?"


def test_everything_on_the_front_page_opens_for_a_stranger(family, outsider):
    page = outsider.get("/")
    assert "Keep score, settle the rules and print the sheets." in text_of(page)
    links = re.findall(r'<a class="card" href="(.*?)"', page.content.decode())
    assert [outsider.get(link).status_code for link in links] == [200] * 4


def test_the_front_page_has_one_button_to_start_with(db, outsider, settings):
    def buttons():
        found = re.findall(r'class="(?:button|primary) wide[^>]*>(.+?)</', outsider.get("/").text)
        return [name for name in found if name.startswith(("Start", "Keep", "<span>Keep"))]

    settings.MANY_FAMILIES = True
    assert buttons() == ["Start keeping score"]
    call_command("new_family", "The Lees")
    assert buttons() == ["Keep score now"]
    assert "Start a new family or club" in text_of(outsider.get("/"))


def test_home_offers_deleted_games_only_once_there_is_one(family, member, game):
    assert "Deleted games" not in text_of(member.get(family.get_absolute_url()))
    delete_game(game=game)
    assert "Deleted games" in text_of(member.get(family.get_absolute_url()))


def test_a_family_made_by_a_command_is_asked_until_it_has_a_game(db):
    call_command("new_family", "The Lees")
    family = Family.objects.get()
    phone = join(family.invitation)
    assert ASKED in text_of(phone.get("/", follow=True))
    start(family)
    assert ASKED not in text_of(phone.get("/", follow=True))


@pytest.mark.parametrize("key", rules.preset_keys())
def test_every_preset_is_found_in_a_few_taps(key):
    given = {}
    while question := next_question(given):
        words = question.answer_of(rules.preset(key))
        given[question.key] = next(a.key for a in question.answers.values() if a.words == words)
    assert nearest(given) == rules.preset(key)
    assert len(given) <= 5


def test_every_answer_has_a_picture_of_its_own():
    for question in QUESTIONS:
        step = next_step({other.key: "" for other in QUESTIONS if other is not question})
        pictures = [option.picture for option in step.options]
        assert len(set(map(repr, pictures))) == len(question.answers)
        assert all(fan(held).faces for picture in pictures for held in picture.fans)


def test_home_shows_the_leaders_of_the_game_under_way(family, member):
    play(start(family, ("A", "B", "C", "D", "E")), [5, 40, 10, 30, 20])
    words = text_of(member.get(family.get_absolute_url()))
    assert "Under way · round 2 of 4 B 40 D 30 E 20 and 2 more Continue New game" in words
