import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rooms", "0002_room_kind"),
    ]

    operations = [
        migrations.AddField(
            model_name="room",
            name="news_about",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="seat",
            name="at_board",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="pet",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AlterField(
            model_name="room",
            name="news",
            field=models.TextField(
                blank=True,
                choices=[
                    ("left", "Left"),
                    ("host_left", "Host Left"),
                    ("removed", "Removed"),
                    ("link_made", "Link Made"),
                    ("moved", "Moved"),
                    ("reclaimed", "Reclaimed"),
                ],
            ),
        ),
        migrations.AlterField(
            model_name="seat",
            name="name",
            field=models.TextField(blank=True),
        ),
        migrations.CreateModel(
            name="EarlierGame",
            fields=[
                ("game_id", models.CharField(max_length=16, primary_key=True, serialize=False)),
                (
                    "room",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="earlier_games",
                        to="rooms.room",
                    ),
                ),
            ],
        ),
    ]
