import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("rooms", "0004_news_as_events")]

    operations = [
        migrations.AddField("room", "next_number", models.BigIntegerField(default=0)),
        migrations.AddField("room", "games_played", models.PositiveIntegerField(default=0)),
        migrations.AddField("room", "starter_number", models.BigIntegerField(null=True)),
        migrations.RenameModel("Seat", "Member"),
        migrations.AlterModelOptions("member", {"ordering": ["number"]}),
        migrations.RenameField("member", "pet", "alias"),
        migrations.RenameField("member", "wins", "earlier_wins"),
        migrations.AddField("member", "number", models.BigIntegerField(default=0)),
        migrations.AddField("member", "barred_name", models.CharField(blank=True, max_length=32)),
        migrations.AddField("member", "stay", models.PositiveIntegerField(default=0)),
        migrations.AddField("member", "colour", models.PositiveSmallIntegerField(default=0)),
        migrations.AlterField("member", "link_expires_at", models.DateTimeField(null=True)),
        migrations.AlterField("member", "reacted_at", models.DateTimeField(null=True)),
        migrations.AlterField(
            "member",
            "role",
            models.CharField(
                choices=[
                    ("player", "Player"),
                    ("standing", "Standing"),
                    ("left", "Left"),
                    ("removed", "Removed"),
                ],
                default="player",
                max_length=16,
            ),
        ),
        migrations.AlterField(
            "member",
            "room",
            models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="members", to="rooms.room"
            ),
        ),
        migrations.AlterField(
            "presence", "browser", models.CharField(db_index=True, max_length=32)
        ),
        migrations.CreateModel(
            "FinishedGame",
            [
                ("id", models.CharField(max_length=16, primary_key=True, serialize=False)),
                ("number", models.PositiveIntegerField()),
                ("finished_at", models.DateTimeField()),
                ("played", models.JSONField()),
                (
                    "room",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="finished_games",
                        to="rooms.room",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("room", "number"), name="one_game_a_number")
                ]
            },
        ),
        migrations.CreateModel(
            "Finisher",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("member", models.BigIntegerField(null=True)),
                ("browser", models.CharField(blank=True, db_index=True, max_length=32)),
                ("computer", models.CharField(blank=True, max_length=16)),
                ("name", models.TextField(blank=True)),
                ("alias", models.PositiveSmallIntegerField()),
                ("won", models.BooleanField()),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="players",
                        to="rooms.finishedgame",
                    ),
                ),
            ],
            options={"ordering": ["id"]},
        ),
    ]
