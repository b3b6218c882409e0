import django.db.models.deletion
import django.utils.timezone
import scorekeeper.models.tokens
import uuid
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
    ]

    operations = [
        migrations.CreateModel(
            name='Attempts',
            fields=[
                ('key', models.CharField(max_length=64, primary_key=True, serialize=False)),
                ('count', models.PositiveIntegerField(default=0)),
                ('resets_at', models.DateTimeField(db_index=True)),
            ],
            options={
                'verbose_name_plural': 'attempts',
            },
        ),
        migrations.CreateModel(
            name='Family',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=60)),
                ('invitation', models.CharField(default=scorekeeper.models.tokens.new_token, max_length=32, unique=True)),
                ('time_zone', models.CharField(blank=True, max_length=64)),
                ('default_rules', models.CharField(blank=True, max_length=64)),
                ('stats_stamp', models.CharField(default=scorekeeper.models.tokens.new_token, max_length=32)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('deleted_at', models.DateTimeField(blank=True, null=True)),
            ],
            options={
                'verbose_name_plural': 'families',
            },
        ),
        migrations.CreateModel(
            name='RulesCopy',
            fields=[
                ('digest', models.CharField(max_length=32, primary_key=True, serialize=False)),
                ('data', models.JSONField()),
                ('name', models.CharField(max_length=60)),
                ('scoring_fingerprint', models.CharField(max_length=32)),
                ('game_fingerprint', models.CharField(max_length=32)),
            ],
            options={
                'verbose_name_plural': 'rules copies',
            },
        ),
        migrations.CreateModel(
            name='Game',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('uid', models.UUIDField(default=uuid.uuid4)),
                ('played_on', models.DateField(blank=True, null=True)),
                ('place', models.CharField(blank=True, max_length=100)),
                ('note', models.TextField(blank=True)),
                ('declared', models.CharField(blank=True, choices=[('ended', 'Ended'), ('abandoned', 'Abandoned')], max_length=9)),
                ('rounds_dealt', models.PositiveSmallIntegerField(default=0)),
                ('totals_only', models.BooleanField(default=False)),
                ('first_seat', models.PositiveSmallIntegerField(default=0)),
                ('code', models.CharField(blank=True, max_length=8, null=True, unique=True)),
                ('guest_key', models.CharField(default=scorekeeper.models.tokens.new_token, max_length=32)),
                ('watch_token', models.CharField(default=scorekeeper.models.tokens.new_token, max_length=32, unique=True)),
                ('version', models.PositiveIntegerField(default=1)),
                ('state', models.CharField(choices=[('playing', 'Playing'), ('finished', 'Finished'), ('abandoned', 'Abandoned')], default='playing', max_length=9)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('updated_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('deleted_at', models.DateTimeField(blank=True, null=True)),
                ('family', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='games', to='scorekeeper.family')),
                ('rematch', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='scorekeeper.game')),
            ],
        ),
        migrations.CreateModel(
            name='Event',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('text', models.TextField()),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('game', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='events', to='scorekeeper.game')),
            ],
        ),
        migrations.CreateModel(
            name='Import',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('file_name', models.CharField(max_length=200)),
                ('content', models.BinaryField(null=True)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('finished_at', models.DateTimeField(blank=True, null=True)),
                ('family', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='imports', to='scorekeeper.family')),
            ],
        ),
        migrations.CreateModel(
            name='HouseRules',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('data', models.JSONField()),
                ('published_as', models.CharField(blank=True, max_length=32, null=True, unique=True)),
                ('updated_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('family', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='house_rules', to='scorekeeper.family')),
                ('imported_by', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='house_rules', to='scorekeeper.import')),
            ],
            options={
                'verbose_name_plural': 'house rules',
                'ordering': ['pk'],
            },
        ),
        migrations.AddField(
            model_name='game',
            name='imported_by',
            field=models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='games', to='scorekeeper.import'),
        ),
        migrations.CreateModel(
            name='Player',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=60)),
                ('key', models.CharField(max_length=180)),
                ('retired', models.BooleanField(default=False)),
                ('is_guest', models.BooleanField(default=False)),
                ('family', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='players', to='scorekeeper.family')),
                ('imported_by', models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='players', to='scorekeeper.import')),
            ],
            options={
                'ordering': ['key'],
            },
        ),
        migrations.AddField(
            model_name='game',
            name='rules',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='games', to='scorekeeper.rulescopy'),
        ),
        migrations.CreateModel(
            name='Side',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('position', models.PositiveSmallIntegerField()),
                ('first_round', models.PositiveSmallIntegerField(default=1)),
                ('last_round', models.PositiveSmallIntegerField(blank=True, null=True)),
                ('total', models.BigIntegerField(default=0)),
                ('won', models.BooleanField(default=False)),
                ('contends', models.BooleanField(default=True)),
                ('figures', models.JSONField(default=list)),
                ('game', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='sides', to='scorekeeper.game')),
            ],
            options={
                'ordering': ['position'],
            },
        ),
        migrations.CreateModel(
            name='Seat',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('position', models.PositiveSmallIntegerField()),
                ('game', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='seats', to='scorekeeper.game')),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.RESTRICT, related_name='seats', to='scorekeeper.player')),
                ('side', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='seats', to='scorekeeper.side')),
            ],
            options={
                'ordering': ['position'],
            },
        ),
        migrations.CreateModel(
            name='Entry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('round', models.PositiveSmallIntegerField()),
                ('version', models.PositiveIntegerField()),
                ('counted', models.JSONField(null=True)),
                ('save_id', models.UUIDField(default=uuid.uuid4, unique=True)),
                ('by_guest', models.BooleanField(default=False)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('game', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='entries', to='scorekeeper.game')),
                ('rules', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='entries', to='scorekeeper.rulescopy')),
                ('side', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='entries', to='scorekeeper.side')),
            ],
            options={
                'verbose_name_plural': 'entries',
            },
        ),
        migrations.AddConstraint(
            model_name='player',
            constraint=models.UniqueConstraint(fields=('family', 'key'), name='one_player_a_name'),
        ),
        migrations.AddIndex(
            model_name='game',
            index=models.Index(fields=['family', 'played_on', 'id'], name='games_by_date'),
        ),
        migrations.AddIndex(
            model_name='game',
            index=models.Index(fields=['family', 'state', 'played_on', 'id'], name='games_by_state'),
        ),
        migrations.AddIndex(
            model_name='game',
            index=models.Index(fields=['family', 'rules', 'played_on', 'id'], name='games_by_rules'),
        ),
        migrations.AddConstraint(
            model_name='game',
            constraint=models.UniqueConstraint(fields=('family', 'uid'), name='one_game_a_uid'),
        ),
        migrations.AddConstraint(
            model_name='side',
            constraint=models.UniqueConstraint(fields=('game', 'position'), name='one_side_a_place'),
        ),
        migrations.AddConstraint(
            model_name='seat',
            constraint=models.UniqueConstraint(fields=('game', 'player'), name='one_seat_a_player'),
        ),
        migrations.AddConstraint(
            model_name='entry',
            constraint=models.UniqueConstraint(fields=('side', 'round', 'version'), name='one_entry_a_version'),
        ),
    ]
