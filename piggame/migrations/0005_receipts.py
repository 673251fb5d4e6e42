from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("piggame", "0004_unnamed_owners")]

    operations = [
        migrations.CreateModel(
            "Receipt",
            [
                ("key", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("presses", models.PositiveIntegerField()),
                ("refusal", models.TextField(blank=True)),
                ("pressed_at", models.DateTimeField()),
            ],
        ),
        migrations.AddField(
            "game", "undone", models.CharField(blank=True, db_default="", default="", max_length=1)
        ),
    ]
