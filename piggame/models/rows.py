"""Reads and writes by key, for the statements behind every press, poll and pulse.

The ORM takes several times longer to build one of these than the database takes to run it.
Kept for speed alone: `make bench ARGS=shortcuts` measures the gain.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import DateTimeField, Field, JSONField, Model
from django.db.models.query import RawQuerySet

M = TypeVar("M", bound=Model)


def find(model: type[M], key: str, keys: Collection[str], **also: int) -> list[M]:
    """As `model.objects.filter(key__in=keys, **also)`, with columns for names."""
    if not keys:
        return []
    conditions = [_is_one_of(key, keys), *(f'"{column}" = %s' for column in also)]
    sql = f'SELECT * FROM "{model._meta.db_table}" WHERE {" AND ".join(conditions)}'
    if ordering := model._meta.ordering:
        sql += f" ORDER BY {_listed(map(str, ordering))}"
    return list(RawQuerySet(sql, model, params=(*keys, *also.values())))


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
    sql = f'SELECT {_listed(columns)} FROM "{model._meta.db_table}" WHERE {_is_one_of(key, keys)}'
    if lock and database.features.has_select_for_update:
        sql += f' ORDER BY "{key}" FOR NO KEY UPDATE'
    with database.cursor() as cursor:
        cursor.execute(sql, list(keys))
        return list(cursor.fetchall())


def update(model: type[Model], where: Mapping[str, object], **changes: object) -> int:
    """As `model.objects.filter(**where).update(**changes)`, with columns for names."""
    database = connections[DEFAULT_DB_ALIAS]
    sql, to_convert = _updating(model, tuple(changes), tuple(where))
    given: list[Any] = [*changes.values(), *where.values()]
    for place, field in to_convert:
        given[place] = field.get_db_prep_save(given[place], database)
    with database.cursor() as cursor:
        cursor.execute(sql, given)
        return int(cursor.rowcount)


def _listed(columns: Iterable[str]) -> str:
    return ", ".join(f'"{column}"' for column in columns)


def _is_one_of(column: str, keys: Collection[str]) -> str:
    return f'"{column}" IN ({", ".join(["%s"] * len(keys))})'


@cache
def _updating(
    model: type[Model], changed: tuple[str, ...], matched: tuple[str, ...]
) -> tuple[str, list[tuple[int, "Field[Any, Any]"]]]:
    """The statement, and those of its parameters that are neither numbers nor text."""
    fields = {field.attname: field for field in model._meta.concrete_fields}
    assignments = ", ".join(f'"{column}" = %s' for column in changed)
    conditions = " AND ".join(f'"{column}" = %s' for column in matched)
    sql = f'UPDATE "{model._meta.db_table}" SET {assignments} WHERE {conditions}'
    given = enumerate(fields[column] for column in (*changed, *matched))
    return sql, [(place, f) for place, f in given if isinstance(f, DateTimeField | JSONField)]
