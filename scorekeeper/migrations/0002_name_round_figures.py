"""Turns each round in `Side.figures` from a list into a dict."""

from collections.abc import Callable
from typing import Any

from django.db import migrations

NAMES = ("points", "went_out", "books", "clean_books", "red_threes_caught")
SIDES_AT_A_TIME = 500


def converting(convert: Callable[[Any], Any]) -> Callable[..., None]:
    def run(apps: Any, schema_editor: Any) -> None:
        Side = apps.get_model("scorekeeper", "Side")
        sides = Side.objects.only("figures").order_by("pk")
        last = 0
        while batch := list(sides.filter(pk__gt=last)[:SIDES_AT_A_TIME]):
            for side in batch:
                side.figures = [each and convert(each) for each in side.figures]
            Side.objects.bulk_update(batch, ["figures"])
            last = batch[-1].pk

    return run


class Migration(migrations.Migration):
    dependencies = [("scorekeeper", "0001_initial")]

    operations = [
        migrations.RunPython(
            converting(lambda values: dict(zip(NAMES, values, strict=True))),
            converting(lambda named: [named[name] for name in NAMES]),
        )
    ]
