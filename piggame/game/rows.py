"""Reads and writes by key, for the statements behind every press and every pulse.

The ORM takes several times longer to build one of these than the database takes to run it.
Kept for speed alone: `make bench ARGS=ways` measures the gain.
"""

from collections.abc import Collection, Mapping
from functools import cache
from typing import TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model
from django.db.models.expressions import RawSQL

M = TypeVar("M", bound=Model)


def find(model: type[M], field: str, key: str, *, lock: bool = False) -> list[M]:
    """As `model.objects.filter(field=key)`, with SQL that the ORM builds only once."""
    return list(model._default_manager.raw(_select(model, field, lock), [key]))


def update(model: type[Model], where: Mapping[str, object], **changes: object) -> int:
    """As `model.objects.filter(**where).update(**changes)`, with columns for names."""
    database, fields = connections[DEFAULT_DB_ALIAS], _fields(model)
    values = [
        fields[column].get_db_prep_save(value, database)
        for column, value in (*changes.items(), *where.items())
    ]
    assignments = ", ".join(f'"{column}" = %s' for column in changes)
    conditions = " AND ".join(f'"{column}" = %s' for column in where)
    with database.cursor() as cursor:
        cursor.execute(
            f'UPDATE "{model._meta.db_table}" SET {assignments} WHERE {conditions}', values
        )
        return int(cursor.rowcount)


def among(keys: Collection[str] | Collection[int]) -> RawSQL | list[str]:
    """For `field__in=`, which would otherwise prepare each key in turn."""
    return RawSQL(", ".join(["%s"] * len(keys)), list(keys)) if keys else []


@cache
def _select(model: type[Model], field: str, lock: bool) -> str:
    matching = model._default_manager.filter(**{field: "key"})
    query = (matching.select_for_update() if lock else matching).query
    return query.sql_with_params()[0]


@cache
def _fields(model: type[Model]) -> dict[str, "Field[object, object]"]:
    return {field.attname: field for field in model._meta.concrete_fields}
