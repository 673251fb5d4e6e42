from contextlib import suppress

import pytest
from django.db import connection, transaction
from django.utils.timezone import now

from piggame.actions import writer
from piggame.models import Receipt, pending, rows

pytestmark = [pytest.mark.stack, pytest.mark.django_db(transaction=True)]


@pytest.fixture(autouse=True)
def receipts():
    rows.insert(*(Receipt(key=key, presses=0, pressed_at=now()) for key in "abc"))


def stored():
    return list(Receipt.objects.order_by("key").values_list("presses", "refusal"))


def test_changes_share_statements_and_the_last_to_a_row_stands(django_assert_num_queries):
    statements = 2 if connection.vendor == "sqlite" else 3  # one a row, and never a pipeline
    with transaction.atomic(), django_assert_num_queries(statements), pending.sent_together():
        for key, presses in zip("abcaa", range(1, 6), strict=True):
            pending.update(Receipt, key, presses=presses)
        pending.update(Receipt, "b", refusal="no")
    assert stored() == [(5, ""), (2, "no"), (3, "")]


def test_any_other_statement_comes_after_the_changes_before_it():
    def work(batch):
        pending.update(Receipt, "a", presses=1)
        seen = stored()[0]
        pending.update(Receipt, "b", presses=1)
        Receipt.objects.filter(key="b").update(presses=2)
        return seen

    assert writer.write(work) == (1, "")
    assert stored() == [(1, ""), (2, ""), (0, "")]


def test_a_rollback_takes_back_exactly_the_changes_made_within_it():
    def work(batch):
        pending.update(Receipt, "a", presses=1)
        with suppress(ZeroDivisionError), transaction.atomic():
            pending.update(Receipt, "b", presses=1)
            raise ZeroDivisionError

    def fail(batch):
        pending.update(Receipt, "c", presses=1)
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        writer.write(fail)
    writer.write(work)
    assert stored() == [(1, ""), (0, ""), (0, "")]
