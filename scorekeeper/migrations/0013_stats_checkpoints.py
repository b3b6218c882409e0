from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("scorekeeper", "0012_online_and_computer_marks")]

    operations = [
        migrations.AddIndex(
            "game",
            models.Index(
                fields=["family", "played_on", "id"],
                condition=models.Q(played_online=True),
                name="online_games",
            ),
        ),
        migrations.CreateModel(
            "StatsCheckpoint",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "family",
                    models.ForeignKey(
                        "scorekeeper.family", models.CASCADE, related_name="+", db_index=False
                    ),
                ),
                ("scope", models.CharField(blank=True, max_length=200)),
                ("games", models.PositiveIntegerField()),
                ("pickled", models.BinaryField()),
                ("signature", models.CharField(max_length=64)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=["family", "scope"], name="one_checkpoint_a_scope"
                    )
                ]
            },
        ),
    ]
