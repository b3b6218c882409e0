from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("scorekeeper", "0019_former_names_and_order")]

    operations = [
        migrations.AddField("import", "labels", models.JSONField(blank=True, null=True)),
        migrations.AddField("import", "changes", models.JSONField(blank=True, null=True)),
    ]
