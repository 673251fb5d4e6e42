from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("piggame", "0002_reviewable_results"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="own_die",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="game",
            name="shows_hints",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="game",
            name="undos",
            field=models.PositiveIntegerField(db_default=0, default=0),
        ),
    ]
