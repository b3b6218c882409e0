"""The home-screen icons, as a phone crops them."""

import io
import math
import re

from PIL import Image

GREEN, GOLD, CREAM, RED = (20, 80, 58), (243, 198, 78), (247, 243, 234), (179, 38, 30)


def test_each_icon_has_its_cards_where_no_mask_can_cut_them(outsider):
    listed = outsider.get("/manifest.webmanifest").json()["icons"]
    sizes = {icon["src"]: icon["sizes"] for icon in listed}
    page = outsider.get("/").content.decode()
    assert re.search(r'rel="apple-touch-icon" href="(.+?)"', page)[1] in sizes
    for address, size in sizes.items():
        icon = Image.open(io.BytesIO(outsider.get(address).getvalue())).convert("RGB")
        assert f"{icon.width}x{icon.height}" == size
        spots = [(x / 64, y / 64) for x in range(64) for y in range(64)]
        colours = {(x, y): icon.getpixel((x * icon.width, y * icon.height)) for x, y in spots}
        # A maskable icon is sure to keep only a circle whose radius is 40% of its width.
        assert {colours[spot] for spot in spots if math.dist(spot, (0.5, 0.5)) > 0.4} == {GREEN}
        assert {GOLD, CREAM, RED} <= set(colours.values())
