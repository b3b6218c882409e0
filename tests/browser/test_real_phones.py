"""A phone's sleep, share sheet, camera and home screen, each acted out as its documents say.

See also test_tablet.py for an iPhone's wake lock, and test_saving_files.py for its app's files.
"""

import subprocess

from playwright.sync_api import expect

from tests.browser.phones import expect_totals, score_round, score_table_cards
from tests.browser.test_own_rules import scanned
from tests.browser.test_waiting import HIDE
from tests.online import open_table, seat_token
from tests.tables import enter, play, scoreboard

# Screen Wake Lock: a hidden page is refused a lock, and loses those that it had.
WAKE_LOCK = """
  window.locks = new Set();
  const request = async () => {
    if (document.hidden) throw new DOMException("", "NotAllowedError");
    const lock = { release: async () => locks.delete(lock) };
    locks.add(lock);
    return lock;
  };
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
  document.addEventListener("visibilitychange", () => document.hidden && locks.clear());"""
# Web Share: it opens only straight from a tap, and closing it is an AbortError.
CLOSED_SHARE_SHEET = """navigator.share = async (data) => {
  if (!navigator.userActivation.isActive) throw new DOMException("", "NotAllowedError");
  window.shared = data;
  throw new DOMException("", "AbortError");
};"""


def test_after_a_sleep_a_phone_sends_its_scores_catches_up_and_stays_awake(phone, game):
    phone.add_init_script(WAKE_LOCK)
    phone.goto(play(game, [10, 20]).get_absolute_url())
    score_round(phone, 2)
    phone.wait_for_function("() => locks.size === 1")
    phone.context.set_offline(True)
    score_table_cards(phone, "Ann & Bo", 100)
    score_table_cards(phone, "Cy & Di", 50)

    # Page Lifecycle: a page is hidden, and then frozen, so that no timer runs.
    browser = phone.context.new_cdp_session(phone)
    phone.evaluate(HIDE, True)
    browser.send("Page.setWebLifecycleState", {"state": "frozen"})
    enter(game, 1, 0, 1000)
    phone.context.set_offline(False)
    browser.send("Page.setWebLifecycleState", {"state": "active"})
    phone.evaluate(HIDE, False)

    expect_totals(phone, "1,100", "70")
    expect(phone.locator("#outbox")).to_be_hidden()
    assert scoreboard(game).totals == (1100, 70)
    assert phone.evaluate("locks.size") == 1


def test_a_tables_invitation_goes_to_the_share_sheet_which_may_be_closed(new_phone, family):
    table = open_table(family, ["Ann"])
    host = new_phone(seat_token(table, 0))
    host.evaluate(f"() => {{ {CLOSED_SHARE_SHEET} }}")
    lobby = host.url
    host.locator("[data-share]").tap()
    assert host.evaluate("shared.url").endswith(f"/join/#{table.code}")
    assert host.url == lobby


def test_a_camera_reads_invitations_off_a_dark_screen_and_off_paper(phone, new_phone, game):
    phone.emulate_media(color_scheme="dark")
    phone.goto(f"{game.get_absolute_url()}invite/")
    guest = new_phone()
    guest.goto(scanned(phone.screenshot()))
    guest.get_by_role("button", name="Join").click()
    expect_totals(guest, "0", "0")

    card = phone.evaluate(
        "async (url) => [...new Uint8Array(await (await fetch(url)).arrayBuffer())]",
        f"/families/{game.family_id}/invitation.pdf",
    )
    member = new_phone()
    member.goto(
        scanned(subprocess.check_output(["pdftoppm", "-png", "-r", "60"], input=bytes(card)))
    )
    member.get_by_role("button", name="Join").click()
    expect(member.get_by_role("heading", level=1)).to_have_text("The Parkers")


def test_an_iphones_app_starts_with_nothing_stored_and_is_joined_from_inside(new_phone, game):
    """It shares no storage with Safari, and a link that is tapped or scanned opens in Safari."""
    app = new_phone()
    app.add_init_script("navigator.standalone = true")
    app.goto("/")
    app.goto(
        app.evaluate("async () => (await (await fetch('/manifest.webmanifest')).json()).start_url")
    )
    app.get_by_label("paste a link").fill(f"{app.url}join/#{game.family.invitation}")
    app.get_by_role("button", name="Join").click()
    expect(app.get_by_role("heading", level=1)).to_have_text("The Parkers")
