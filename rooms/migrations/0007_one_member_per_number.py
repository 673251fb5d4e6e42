from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("rooms", "0006_seats_as_members")]

    operations = [
        migrations.RemoveField("room", "starter"),
        migrations.DeleteModel("EarlierGame"),
        migrations.AddConstraint(
            "member",
            models.UniqueConstraint(fields=("room", "number"), name="one_member_per_number"),
        ),
    ]
