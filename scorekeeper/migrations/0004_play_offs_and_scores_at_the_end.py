from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("scorekeeper", "0003_side_and_player_uids")]

    operations = [
        migrations.AddField(
            "game", "play_off_from", models.PositiveSmallIntegerField(blank=True, null=True)
        ),
        migrations.AddField("side", "ended_with", models.JSONField(blank=True, null=True)),
    ]
