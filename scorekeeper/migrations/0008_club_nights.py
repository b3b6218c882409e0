import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import scorekeeper.models.clubs
import scorekeeper.models.tokens


class Migration(migrations.Migration):
    dependencies = [
        ("scorekeeper", "0007_sitting_out"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="on_paper",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="game",
            name="table_number",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.CreateModel(
            name="Night",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("uid", models.UUIDField(default=uuid.uuid4)),
                ("name", models.CharField(max_length=60)),
                ("played_on", models.DateField()),
                ("game_count", models.PositiveSmallIntegerField()),
                ("minutes", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("warning_minutes", models.PositiveSmallIntegerField(default=10)),
                (
                    "format",
                    models.CharField(
                        choices=[
                            ("rotating", "Rotating partners"),
                            ("pairs", "Fixed pairs"),
                            ("move_up", "Winners move up"),
                            ("singles", "Singles"),
                        ],
                        default="rotating",
                        max_length=10,
                    ),
                ),
                ("table_size", models.PositiveSmallIntegerField(default=4)),
                ("side_size", models.PositiveSmallIntegerField(default=2)),
                ("sit_out", models.BooleanField(default=True)),
                ("seed", models.PositiveIntegerField(default=scorekeeper.models.clubs.new_seed)),
                ("prizes", models.CharField(blank=True, max_length=200)),
                ("best_game_prize", models.CharField(blank=True, max_length=50)),
                (
                    "code",
                    models.CharField(
                        blank=True,
                        default=scorekeeper.models.tokens.new_code,
                        max_length=8,
                        null=True,
                        unique=True,
                    ),
                ),
                ("version", models.PositiveIntegerField(default=1)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("ended_at", models.DateTimeField(blank=True, null=True)),
                (
                    "family",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="nights",
                        to="scorekeeper.family",
                    ),
                ),
                (
                    "imported_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="nights",
                        to="scorekeeper.import",
                    ),
                ),
                (
                    "rules",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="nights",
                        to="scorekeeper.rulescopy",
                    ),
                ),
            ],
            options={
                "ordering": ["-played_on", "-pk"],
            },
        ),
        migrations.CreateModel(
            name="Attendance",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("left", models.BooleanField(default=False)),
                ("keeps_table", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "partner",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="partnered",
                        to="scorekeeper.player",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="attendances",
                        to="scorekeeper.player",
                    ),
                ),
                (
                    "night",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attendances",
                        to="scorekeeper.night",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="NightVisit",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(db_index=True, max_length=20)),
                ("device", models.CharField(blank=True, max_length=20)),
                ("joined_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "attendance",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="visit",
                        to="scorekeeper.attendance",
                    ),
                ),
                (
                    "night",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="visits",
                        to="scorekeeper.night",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Season",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("uid", models.UUIDField(default=uuid.uuid4)),
                ("name", models.CharField(max_length=60)),
                (
                    "rank_by",
                    models.CharField(
                        choices=[
                            ("points", "Total points"),
                            ("wins", "Wins"),
                            ("average", "Average"),
                        ],
                        default="points",
                        max_length=10,
                    ),
                ),
                ("by_pair", models.BooleanField(default=False)),
                ("best_nights", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("least_nights", models.PositiveSmallIntegerField(default=0)),
                ("prizes", models.CharField(blank=True, max_length=200)),
                ("best_game_prize", models.CharField(blank=True, max_length=50)),
                ("share_token", models.CharField(blank=True, db_index=True, max_length=64)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "family",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seasons",
                        to="scorekeeper.family",
                    ),
                ),
                (
                    "imported_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="seasons",
                        to="scorekeeper.import",
                    ),
                ),
            ],
            options={
                "ordering": ["-created_at", "-pk"],
            },
        ),
        migrations.AddField(
            model_name="night",
            name="season",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="nights",
                to="scorekeeper.season",
            ),
        ),
        migrations.CreateModel(
            name="Sitting",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("started_at", models.DateTimeField(blank=True, null=True)),
                ("ends_at", models.DateTimeField(blank=True, null=True)),
                ("paused_with", models.DurationField(blank=True, null=True)),
                (
                    "night",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sittings",
                        to="scorekeeper.night",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Place",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("table", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("side", models.PositiveSmallIntegerField(default=0)),
                ("position", models.PositiveSmallIntegerField(default=0)),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="places",
                        to="scorekeeper.player",
                    ),
                ),
                (
                    "sitting",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="places",
                        to="scorekeeper.sitting",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="game",
            name="sitting",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="games",
                to="scorekeeper.sitting",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.UniqueConstraint(
                condition=models.Q(("sitting__isnull", False)),
                fields=("sitting", "table_number"),
                name="one_game_a_table",
            ),
        ),
        migrations.AddConstraint(
            model_name="attendance",
            constraint=models.UniqueConstraint(
                fields=("night", "player"), name="one_attendance_a_night"
            ),
        ),
        migrations.AddConstraint(
            model_name="nightvisit",
            constraint=models.UniqueConstraint(
                fields=("night", "key"), name="one_night_visit_a_key"
            ),
        ),
        migrations.AddConstraint(
            model_name="season",
            constraint=models.UniqueConstraint(fields=("family", "uid"), name="one_season_a_uid"),
        ),
        migrations.AddConstraint(
            model_name="night",
            constraint=models.UniqueConstraint(fields=("family", "uid"), name="one_night_a_uid"),
        ),
        migrations.AddConstraint(
            model_name="sitting",
            constraint=models.UniqueConstraint(
                fields=("night", "number"), name="one_sitting_a_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="place",
            constraint=models.UniqueConstraint(
                fields=("sitting", "player"), name="one_place_a_player"
            ),
        ),
    ]
