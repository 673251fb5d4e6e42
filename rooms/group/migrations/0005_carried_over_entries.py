from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("group", "0004_contests_and_options"),
    ]

    operations = [
        migrations.AddField(
            model_name="group",
            name="carried_over",
            field=models.JSONField(default=list),
        ),
    ]
