"""Redraws the print menu's thumbnails and docs/images/paper.png, from the real PDFs.

Run it after changing how a sheet looks. It needs `pdftoppm`, from Poppler:

    .venv/bin/python -m scripts.draw_sheets
"""

import io
import os
import subprocess
import tempfile
from pathlib import Path

import django
from PIL import Image, ImageOps

ROOT = Path(__file__).resolve().parent.parent
# Twice the size that they are shown at, for a phone's screen.
THUMBNAIL = (272, 352)
PAGE, MARGIN = (510, 660), 16
IN_THE_DOCS = ("stacked", "cheat-sheet", "record")


def first_pages() -> dict[str, Image.Image]:
    """Prints every kind of sheet for the demo family and club, in a database of its own."""
    from django.core.management import call_command
    from django.test import Client

    import rules
    from scorekeeper.management.demo_club import create_demo_club
    from scorekeeper.management.demo_family import create_demo

    call_command("migrate", verbosity=0)
    family = create_demo(games=12, seed=1)
    client = Client(headers={"Host": "localhost"})
    client.post("/join/", {"invitation": family.invitation})
    games = list(family.games.order_by("pk"))
    finished = next(game for game in games if not game.is_open and game.sides.count() == 2)
    usual = f"/rules/{rules.default_preset_key()}"
    addresses = {
        "stacked": f"{usual}/score-sheet.pdf",
        "short": f"{usual}/score-sheet.pdf?form=short&sides=4",
        "neighbours": "/rules/hand-knee-foot/score-sheet.pdf",
        "record": f"/games/{finished.pk}/record.pdf",
        "certificate": f"/games/{finished.pk}/certificate.pdf",
        "so-far": f"/games/{next(game for game in games if game.is_open).pk}/record.pdf",
    }
    for name in ("cheat-sheet", "large-print", "table-cards", "pack", "booklet"):
        addresses[name] = f"{usual}/{name}.pdf"
    club = create_demo_club(seed=1)
    client.post("/join/", {"invitation": club.invitation})
    night = club.nights.all()[0].get_absolute_url()
    for name in ("draw", "slips", "cards", "results"):
        addresses[f"night-{name}"] = f"{night}{name}.pdf"
    addresses["season-standings"] = f"{night}season.pdf"
    pages = {name: picture_of(client.get(url).content) for name, url in addresses.items()}
    # A booklet's cover is the right half of its first page.
    width, height = pages["booklet"].size
    pages["booklet"] = ImageOps.pad(
        pages["booklet"].crop((width // 2, 0, width, height)), (height, width), color="white"
    )
    return pages


def picture_of(pdf: bytes) -> Image.Image:
    command = ["pdftoppm", "-r", "150", "-singlefile", "-"]
    drawn = subprocess.run(command, input=pdf, capture_output=True, check=True)
    return Image.open(io.BytesIO(drawn.stdout))


def save(picture: Image.Image, path: Path) -> None:
    path.parent.mkdir(exist_ok=True)
    picture.quantize(16, Image.Quantize.MAXCOVERAGE, kmeans=1).save(path, optimize=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(HANDFOOT_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="scorekeeper.settings")
        django.setup()
        pages = first_pages()
    for name, page in pages.items():
        save(page.resize(THUMBNAIL, Image.Resampling.BOX), ROOT / f"static/sheets/{name}.png")
    step = PAGE[0] + MARGIN
    desk = Image.new("RGB", (len(IN_THE_DOCS) * step + MARGIN, PAGE[1] + 2 * MARGIN), "#14503a")
    for place, name in enumerate(IN_THE_DOCS):
        desk.paste(pages[name].resize(PAGE, Image.Resampling.BOX), (MARGIN + place * step, MARGIN))
    save(desk, ROOT / "docs/images/paper.png")


if __name__ == "__main__":
    main()
