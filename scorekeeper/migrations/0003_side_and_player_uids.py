"""Gives every side and player a uid.

Each is worked out from what the row holds, so an older backup gets the same ones when restored.
"""

import uuid
from collections.abc import Callable
from typing import Any

from django.db import migrations, models

ROWS_AT_A_TIME = 2000


def filling(model_name: str, owner_field: str) -> Callable[..., None]:
    def run(apps: Any, schema_editor: Any) -> None:
        model, connection = apps.get_model("scorekeeper", model_name), schema_editor.connection
        rows = model.objects.order_by("pk").values_list("pk", owner_field)
        field, last = model._meta.get_field("uid"), 0
        while batch := list(rows.filter(pk__gt=last)[:ROWS_AT_A_TIME]):
            uids = ((uuid.uuid5(uuid.NAMESPACE_OID, f"{owner} {pk}"), pk) for pk, owner in batch)
            with connection.cursor() as cursor:
                cursor.executemany(
                    f"UPDATE {model._meta.db_table} SET uid = %s WHERE id = %s",
                    [(field.get_db_prep_save(uid, connection), pk) for uid, pk in uids],
                )
            last = batch[-1][0]
        # PostgreSQL alters no table that still has checks put off.
        connection.check_constraints([model._meta.db_table])

    return run


class Migration(migrations.Migration):
    dependencies = [("scorekeeper", "0002_name_round_figures")]

    operations = [
        migrations.AddField("side", "uid", models.UUIDField(default=uuid.uuid4)),
        migrations.AddField("player", "uid", models.UUIDField(default=uuid.uuid4)),
        migrations.RunPython(filling("Side", "game__uid"), migrations.RunPython.noop),
        migrations.RunPython(filling("Player", "family__created_at"), migrations.RunPython.noop),
        migrations.AddConstraint(
            "side", models.UniqueConstraint(fields=("game", "uid"), name="one_side_a_uid")
        ),
        migrations.AddConstraint(
            "player", models.UniqueConstraint(fields=("family", "uid"), name="one_player_a_uid")
        ),
    ]
