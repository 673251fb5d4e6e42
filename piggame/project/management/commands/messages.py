from typing import Any

from django.core.management.base import BaseCommand

from piggame.project import catalogues


class Command(BaseCommand):
    help = "Bring the catalogues in piggame/locale into step with the text marked in a checkout."

    def handle(self, *args: Any, **options: Any) -> None:
        marked = catalogues.extract()
        for locale in catalogues.locales():
            messages = [each for each in catalogues.update(locale, marked) if each.id]
            to_do = sum(each.fuzzy or not each.string or not all(each.string) for each in messages)
            self.stdout.write(f"{locale}: {to_do} of {len(messages)} messages to translate.")
