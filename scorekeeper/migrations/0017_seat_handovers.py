from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("scorekeeper", "0016_ids_of_erased_tables")]

    operations = [
        migrations.AddField(
            "onlinetable",
            "past_games",
            models.ManyToManyField(related_name="past_tables", to="scorekeeper.game"),
        ),
        migrations.AddField(
            "tablenotice",
            "seat",
            models.ForeignKey(
                "scorekeeper.tableseat", models.CASCADE, null=True, related_name="handovers"
            ),
        ),
        migrations.AddField(
            "tableseat",
            "removed_by",
            models.ForeignKey(
                "scorekeeper.tableseat", models.SET_NULL, null=True, related_name="+"
            ),
        ),
        migrations.AddField(
            "tablevisit",
            "last_seat",
            models.ForeignKey(
                "scorekeeper.tableseat", models.SET_NULL, null=True, related_name="+"
            ),
        ),
    ]
