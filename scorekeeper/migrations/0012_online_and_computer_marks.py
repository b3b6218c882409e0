from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("scorekeeper", "0011_swaps_at_club_nights")]

    operations = [
        migrations.AddField("game", "played_online", models.BooleanField(default=False)),
        migrations.AddField("game", "with_computer", models.BooleanField(default=False)),
        migrations.AddField("player", "is_computer", models.BooleanField(default=False)),
    ]
