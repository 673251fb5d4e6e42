"""Reads and writes by key, for the statements behind every press, poll and pulse.

The ORM takes several times longer to build one of these than the database takes to run it. They
know columns of numbers, text, times and JSON, and nothing of `auto_now` or signals.
Kept for speed alone: `make bench ARGS=shortcuts` measures the gain.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import DateTimeField, JSONField, Model
from django.db.models.query import RawQuerySet

M = TypeVar("M", bound=Model)


def find(
    model: type[M], key: str, keys: Collection[str], *, lock: bool = False, **also: object
) -> list[M]:
    """As `model.objects.filter(key__in=keys, **also)`, with columns for names."""
    if not keys:
        return []
    conditions = [_is_one_of(key, keys), *(f'"{column}" = %s' for column in also)]
    sql = f'SELECT * FROM "{model._meta.db_table}" WHERE {" AND ".join(conditions)}'
    if ordering := model._meta.ordering:
        sql += f" ORDER BY {_listed(map(str, ordering))}"
    if lock and connections[DEFAULT_DB_ALIAS].features.has_select_for_update:
        sql += " FOR UPDATE"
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
    statement = _updating(model, tuple(changes), tuple(where))
    return statement.run([[*changes.values(), *where.values()]])


def update_each(model: type[Model], columns: tuple[str, ...], rows: list[list[Any]]) -> None:
    """Each row is the new values of those columns, and then its primary key."""
    _updating(model, columns, (model._meta.pk.attname,)).run(rows)


def insert(*new: Model) -> None:
    """As `bulk_create`, for rows of one model whose generated ids are not needed."""
    if new:
        statement = _inserting(type(new[0]))
        statement.run([[getattr(row, column) for column in statement.columns] for row in new])


class _Statement:
    def __init__(self, model: type[Model], sql: str, columns: Sequence[str]) -> None:
        self.sql, self.columns = sql, columns
        fields = {field.attname: field for field in model._meta.concrete_fields}
        self._to_convert = [  # numbers and text go as they are
            (place, fields[column])
            for place, column in enumerate(columns)
            if isinstance(fields[column], DateTimeField | JSONField)
        ]

    def run(self, rows: list[list[Any]]) -> int:
        database = connections[DEFAULT_DB_ALIAS]
        for row in rows:
            for place, field in self._to_convert:
                row[place] = field.get_db_prep_save(row[place], database)
        with database.cursor() as cursor:
            if database.vendor == "sqlite":
                cursor.executemany(self.sql, rows)
            else:  # a worker that hung in a pipeline would not count as idle, and keep its locks
                for row in rows:
                    cursor.execute(self.sql, row)
            return int(cursor.rowcount)


def _listed(columns: Iterable[str]) -> str:
    return ", ".join(f'"{column}"' for column in columns)


def _is_one_of(column: str, keys: Collection[str]) -> str:
    return f'"{column}" IN ({", ".join(["%s"] * len(keys))})'


@cache
def _updating(model: type[Model], changed: tuple[str, ...], matched: tuple[str, ...]) -> _Statement:
    assignments = ", ".join(f'"{column}" = %s' for column in changed)
    conditions = " AND ".join(f'"{column}" = %s' for column in matched)
    sql = f'UPDATE "{model._meta.db_table}" SET {assignments} WHERE {conditions}'
    return _Statement(model, sql, (*changed, *matched))


@cache
def _inserting(model: type[Model]) -> _Statement:
    columns = [f.attname for f in model._meta.concrete_fields if f is not model._meta.auto_field]
    places = ", ".join(["%s"] * len(columns))
    sql = f'INSERT INTO "{model._meta.db_table}" ({_listed(columns)}) VALUES ({places})'
    return _Statement(model, sql, columns)
