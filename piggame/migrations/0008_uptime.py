from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("piggame", "0007_traced_results")]

    operations = [
        migrations.CreateModel(
            "Uptime",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("began_at", models.DateTimeField()),
                ("until", models.DateTimeField()),
            ],
            options={"ordering": ["-id"]},
        ),
    ]
