import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scorekeeper", "0014_online_tables"),
    ]

    operations = [
        migrations.AddField(
            model_name="place",
            name="came_late",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="sitting",
            name="drawn_from",
            field=models.JSONField(blank=True, null=True),
        ),
        migrations.CreateModel(
            name="ErasedTable",
            fields=[
                ("game_id", models.BigIntegerField(primary_key=True, serialize=False)),
                (
                    "night",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="erased_tables",
                        to="scorekeeper.night",
                    ),
                ),
            ],
        ),
    ]
