from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("group", "0002_pupils_as_members")]

    operations = [
        migrations.DeleteModel("Member"),
        migrations.RemoveField("group", "host"),
        migrations.RemoveField("group", "in_lobby"),
        migrations.RemoveField("group", "seats_given"),
    ]
