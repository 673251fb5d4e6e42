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
    database, fields = connections[DEFAULT_DB_ALIAS], _fields(model)
    prepared = [
        fields[column].get_db_prep_save(value, database)
        for column, value in (*changes.items(), *where.items())
    ]
    assignments = ", ".join(f'"{column}" = %s' for column in changes)
    conditions = " AND ".join(f'"{column}" = %s' for column in where)
    with database.cursor() as cursor:
        cursor.execute(
            f'UPDATE "{model._meta.db_table}" SET {assignments} WHERE {conditions}', prepared
        )
        return int(cursor.rowcount)


@cache
def _fields(model: type[Model]) -> dict[str, "Field[object, object]"]:
    return {field.attname: field for field in model._meta.concrete_fields}
