import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("piggame", "0005_receipts"),
    ]

    operations = [
        migrations.AddField(
            model_name="result",
            name="on_shared_device",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="result",
            name="their_cost",
            field=models.FloatField(null=True),
        ),
        migrations.AlterField(
            model_name="result",
            name="browser",
            field=models.CharField(max_length=32),
        ),
        migrations.AlterField(
            model_name="result",
            name="game_id",
            field=models.CharField(blank=True, db_index=True, default="", max_length=16),
        ),
        migrations.CreateModel(
            name="Mention",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("browser", models.CharField(db_index=True, max_length=32)),
                ("side", models.PositiveSmallIntegerField()),
                (
                    "result",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="mentions",
                        to="piggame.result",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Rivalry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("browser", models.CharField(max_length=32)),
                ("opponent", models.CharField(blank=True, max_length=16)),
                ("friend", models.CharField(blank=True, db_index=True, max_length=32)),
                ("pair", models.CharField(blank=True, max_length=32)),
                ("players", models.JSONField(default=list)),
                ("score", models.JSONField(default=dict)),
                ("played_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "indexes": [models.Index(fields=["browser", "played_at"], name="latest_rivalries")],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("browser", "opponent", "friend", "pair"), name="one_rivalry"
                    )
                ],
            },
        ),
        migrations.AddField(
            model_name="result",
            name="rivalry",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="results",
                to="piggame.rivalry",
            ),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(fields=["browser", "id"], name="latest_results"),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(
                condition=models.Q(("by_stand_in", False), ("on_shared_device", False)),
                fields=["browser", "id"],
                name="latest_own_results",
            ),
        ),
    ]
