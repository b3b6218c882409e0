import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scorekeeper", "0018_order_seat_claims"),
    ]

    operations = [
        migrations.CreateModel(
            name="FormerName",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=180)),
            ],
        ),
        migrations.RemoveIndex(
            model_name="game",
            name="games_by_date",
        ),
        migrations.RemoveIndex(
            model_name="game",
            name="games_by_state",
        ),
        migrations.RemoveIndex(
            model_name="game",
            name="games_by_rules",
        ),
        migrations.RemoveIndex(
            model_name="game",
            name="online_games",
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                fields=["family", "played_on", "created_at", "id"], name="games_by_date"
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                fields=["family", "state", "played_on", "created_at", "id"], name="games_by_state"
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                fields=["family", "rules", "played_on", "created_at", "id"], name="games_by_rules"
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("played_online", True)),
                fields=["family", "played_on", "created_at", "id"],
                name="online_games",
            ),
        ),
        migrations.AddField(
            model_name="formername",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="former_names",
                to="scorekeeper.player",
            ),
        ),
    ]
