from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("scorekeeper", "0001_initial")]

    operations = [
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                fields=["family", "rules", "played_on", "id"], name="games_by_rules"
            ),
        ),
    ]
