"""A page of rules and a notebook's lines, from the paste to what is stored."""

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction

from scorekeeper.models import HouseRules
from tests.fuzz.damage import as_bytes, assert_clear, junk, mistyped
from tests.rules.own_page.test_suggestions import PAGES
from tests.scorekeeper.house_rules.editing import fields_of
from tests.scorekeeper.house_rules.test_own_page import ADDRESS
from tests.scorekeeper.transfer.test_damage import check, store_if_ready
from tests.scorekeeper.transfer.test_notebook import notebook

RULE_WORDS = (
    *("A wild book is ", "red threes ", "Deal ", " cards", " rounds", "play to ", "go out with "),
    *(" clean", " dirty", "open with ", "50, ", "90, ", "1,000", "two", " hundred", ". ", "\n"),
)
GAME_WORDS = (
    *("Jan 4 2025 ", "3/4/24 ", "Feb ", "Ida ", "Kit ", " & ", " beat ", " lost to ", " vs "),
    *(" to ", "9450", "8,120", "-120", " won", " pts", "Round 2 ", "Total ", "\n"),
)


def test_any_page_is_refused_clearly_or_kept_whole_with_rules_that_can_be_read(member, dice):
    kept = 0
    for _ in range(12):
        page = dice.choice(list(PAGES.values()))["text"]
        page += "".join(junk(dice, RULE_WORDS) for _ in range(dice.randrange(6)))
        content = mistyped(dice, page, RULE_WORDS).encode(errors="replace")
        form = member.post(ADDRESS, {"file": SimpleUploadedFile("ours.txt", content)})
        assert form.status_code == 200, content
        with transaction.atomic():
            refusals = form.context["form"].errors
            if not refusals:
                form = member.post(ADDRESS, fields_of(form))
                refusals = form.status_code != 302 and form.context["form"].errors
            for messages in (refusals or {}).values():
                assert_clear(messages[0])
            if not refusals:
                house = HouseRules.objects.get()
                assert house.profile.own_page.split() == content.decode().split(), content
                assert member.get(house.get_absolute_url()).status_code == 200
                kept += 1
            transaction.set_rollback(True)
    assert kept


def test_any_notebook_is_refused_clearly_or_stored_as_it_was_read(db, dice):
    for _ in range(15):
        store_if_ready(check(as_bytes(mistyped(dice, notebook(dice)[1], GAME_WORDS))))
    for _ in range(200):
        check(as_bytes(mistyped(dice, notebook(dice)[1], GAME_WORDS)))
        check(as_bytes("".join(junk(dice, GAME_WORDS) for _ in range(4))))
