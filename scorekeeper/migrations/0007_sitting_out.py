from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("scorekeeper", "0006_visits")]

    operations = [
        migrations.AddField(
            "game",
            "sitting_out",
            models.ForeignKey(
                "scorekeeper.player",
                models.SET_NULL,
                blank=True,
                null=True,
                related_name="games_sat_out",
            ),
        ),
    ]
