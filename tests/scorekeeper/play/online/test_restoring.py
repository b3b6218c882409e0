"""A table comes back from a backup."""

import re

from tests.servers import Visitor


def test_a_restore_takes_a_table_back_and_its_phone_carries_on(install):
    printed = install.run("demo", "--games", 0, "--table").stdout
    port = install.serve()
    phone = Visitor(port, re.search(r"^Seat 1.*#(\w+)$", printed, re.MULTILINE)[1])
    cards = f"{phone.home}play/"

    def shown():
        assert phone.request(cards) == 200
        page = phone.body.decode()
        return re.search(r'name="stamp" value="(.+?)"', page)[1], re.findall(
            r'data-card=".+?"', page
        )

    def draw():
        assert phone.request(cards, {"stamp": shown()[0], "move": "draw"}) == 302
        return shown()

    dealt = shown()
    install.run("backup", "copy.sqlite3")
    drawn = draw()
    install.kill()
    install.run("restore", "copy.sqlite3")
    install.serve(port)
    assert shown() == dealt != drawn
    assert draw() == drawn
