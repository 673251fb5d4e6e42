from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("group", "0003_without_members_of_its_own"),
    ]

    operations = [
        migrations.AddField(
            model_name="group",
            name="best_rule_shown",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="group",
            name="contest",
            field=models.CharField(
                choices=[
                    ("none", "None"),
                    ("open", "Open"),
                    ("closed", "Closed"),
                    ("ranked", "Ranked"),
                ],
                default="none",
                max_length=8,
            ),
        ),
        migrations.AddField(
            model_name="group",
            name="devices",
            field=models.CharField(
                choices=[("own", "Own"), ("none", "None")], default="own", max_length=8
            ),
        ),
        migrations.AddField(
            model_name="group",
            name="entries",
            field=models.JSONField(default=dict),
        ),
    ]
