"""Reads and writes by key, for the statements behind every press and every pulse.

The ORM takes several times longer to build one of these than the database takes to run it.
Kept for speed alone: `make bench ARGS=shortcuts` measures the gain.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model


def values(
    model: type[Model],
    columns: Sequence[str],
    key: str,
    keys: Collection[str],
    *,
    lock: bool = False,
) -> list[tuple[Any, ...]]:
    """As `model.objects.filter(key__in=keys).values_list(*columns)`, for numbers and text."""
    database = connections[DEFAULT_DB_ALIAS]
    selected = ", ".join(f'"{column}"' for column in columns)
    sql = f'SELECT {selected} FROM "{model._meta.db_table}" WHERE "{key}" IN '
    sql += f"({', '.join(['%s'] * len(keys))})"
    if lock and database.features.has_select_for_update:
        sql += f' ORDER BY "{key}" FOR NO KEY UPDATE'
    with database.cursor() as cursor:
        cursor.execute(sql, list(keys))
        return list(cursor.fetchall())


def update(model: type[Model], where: Mapping[str, object], **changes: object) -> int:
    """As `model.objects.filter(**where).update(**changes)`, with columns for names."""
    database = connections[DEFAULT_DB_ALIAS]
    sql, fields = _updating(model, tuple(changes), tuple(where))
    given = zip(fields, (*changes.values(), *where.values()), strict=True)
    with database.cursor() as cursor:
        cursor.execute(sql, [field.get_db_prep_save(value, database) for field, value in given])
        return int(cursor.rowcount)


@cache
def _updating(
    model: type[Model], changed: tuple[str, ...], matched: tuple[str, ...]
) -> tuple[str, list["Field[object, object]"]]:
    fields = {field.attname: field for field in model._meta.concrete_fields}
    assignments = ", ".join(f'"{column}" = %s' for column in changed)
    conditions = " AND ".join(f'"{column}" = %s' for column in matched)
    sql = f'UPDATE "{model._meta.db_table}" SET {assignments} WHERE {conditions}'
    return sql, [fields[column] for column in (*changed, *matched)]
