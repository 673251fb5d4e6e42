import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("piggame", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Mistake",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("browser", models.CharField(db_index=True, max_length=32)),
                ("target", models.PositiveSmallIntegerField()),
                ("own", models.PositiveSmallIntegerField()),
                ("opponent", models.PositiveSmallIntegerField()),
                ("rolls", models.JSONField()),
                ("cost", models.FloatField()),
            ],
        ),
        migrations.AddField(
            model_name="result",
            name="by_stand_in",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="result",
            name="game_id",
            field=models.CharField(blank=True, default="", max_length=16),
        ),
        migrations.AddField(
            model_name="result",
            name="notation",
            field=models.TextField(blank=True, default=""),
        ),
        migrations.AddField(
            model_name="result",
            name="players",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="result",
            name="side",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="result",
            name="stand_in_moves",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="result",
            name="target",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.CreateModel(
            name="PracticeDay",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("browser", models.CharField(max_length=32)),
                ("day", models.DateField()),
                ("marks", models.CharField(blank=True, max_length=8)),
                ("streak", models.PositiveIntegerField(default=0)),
                ("answered_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("browser", "day"), name="one_practice_a_day")
                ],
            },
        ),
    ]
