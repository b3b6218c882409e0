"""People at a real server's pages, with no browser: they follow links and play dealt cards."""

import html
import re
import uuid

from tests.servers import Visitor

AGAINST_THE_COMPUTER = "/play/table/"


class Player(Visitor):
    def follow(self, path, form=None):
        """A request, and the redirects after it. Returns the last status, and sets `path`."""
        for _ in range(6):
            self.path, status = path, self.request(path, form)
            if status not in (301, 302, 307):
                return status
            path, form = self.headers["Location"], form if status == 307 else None
        raise AssertionError(f"{path} keeps redirecting")

    def find(self, path, pattern, form=None):
        """Every match on a page."""
        assert self.follow(path, form) == 200, path
        return re.findall(pattern, html.unescape(self.body.decode()))

    def kept_cookies(self):
        return {name: cookie.value for name, cookie in self.cookies.items() if cookie.value}

    def hand(self, page):
        return self.find(page, r'name="card" value="([^"]+)"')

    def has_turn(self, page):
        return bool(self.find(page, 'id="hint"'))

    def press(self, page, **button):
        """Presses a button under the cards. True if the table took it."""
        [stamp] = self.find(page, r'name="stamp" value="([^"]+)"')
        return self.request(page, {"stamp": stamp, **button}) == 302

    def take_turn(self, page):
        """Draws and discards, which leaves one more card in the hand under the partners' rules."""
        before = len(self.hand(page))
        assert self.press(page, move="draw")
        assert any(self.press(page, move=f"discard {card}") for card in self.hand(page))
        assert len(self.hand(page)) == before + 1

    def deal_against_the_computer(self):
        assert self.follow("/rules/partners/play/") == 200
        assert self.follow("/rules/partners/play/", {"table": "2-1"}) == 200

    def play_the_computer(self):
        """Waits for its turn, and takes it."""
        if not self.has_turn(AGAINST_THE_COMPUTER):
            assert self.press(AGAINST_THE_COMPUTER, go_on="all")
        self.take_turn(AGAINST_THE_COMPUTER)


def deal_online(host):
    """A member hosts as Ann, and deals once Flo has come by the code. Returns the table and Flo."""
    form = {"name": "Ann", "rules": "partners", "uid": uuid.uuid4()}
    link = host.find(f"{host.home}tables/new/", r"/join/#\w+", form)[0]
    table, friend = host.path, Player(host.port)
    assert friend.follow("/join/", {"invitation": link, "name": "Flo"}) == 200
    assert host.follow(f"{table}deal/", {}) == 200
    return table, friend


def take_turns(table, *players):
    """Each player at an online table takes a turn, in the table's order."""
    page, waiting = f"{table}play/", list(players)
    while waiting:
        [player] = [each for each in waiting if each.has_turn(page)]
        player.take_turn(page)
        waiting.remove(player)
