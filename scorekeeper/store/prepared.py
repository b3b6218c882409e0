"""Queries whose SQL is built once, for polls, boards, saves, and a club's tables and standings.

Django takes several times as long to build such a query as the database takes to answer it.
"""

from collections.abc import Callable
from functools import lru_cache, wraps
from itertools import count, islice
from typing import Any, TypeVar, TypeVarTuple
from uuid import UUID

from django.core.exceptions import EmptyResultSet
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import BigIntegerField, Expression, Model, QuerySet, UUIDField
from django.db.models.query import get_related_populators

Arguments = TypeVarTuple("Arguments")
Row = TypeVar("Row")
_UUID_FIELD: "UUIDField[UUID, UUID]" = UUIDField()


def prepared(
    build: Callable[[*Arguments], QuerySet[Any, Row]],
) -> Callable[[*Arguments], list[Row]]:
    """Turns a function that builds a queryset into one that returns its rows.

    Arguments are positional: numbers, text, UUIDs, or lists of those. The function is called with
    placeholders, so it may filter by its arguments but not read them, or anything that changes.
    Filter a relation by a list with `game__pk__in`, since `game__in` reads it.
    Rows are models, with `select_related` and `only`, or the tuples of `values_list`.
    """

    @lru_cache
    def statement_for(*lengths: int | None) -> _Statement | None:
        places = map(_Placeholder, count())
        blanks: Any = [next(places) if n is None else [*islice(places, n)] for n in lengths]
        try:
            return _Statement(build(*blanks))
        except EmptyResultSet:
            return None

    @wraps(build)
    def run(*arguments: *Arguments) -> list[Row]:
        lengths = (len(each) if isinstance(each, list) else None for each in arguments)
        values = [v for each in arguments for v in (each if isinstance(each, list) else [each])]
        statement = statement_for(*lengths)
        return statement.run(values) if statement and all(map(_fits, values)) else []

    return run


def save_fields(row: Model, *names: str) -> None:
    """Does what `row.save(update_fields=names)` does, for plain values. It sends no signal."""
    sql, fields = _update_for(type(row), frozenset(names))
    with connection.cursor() as cursor:
        cursor.execute(sql, [*_values(row, fields), row.pk])


def insert(row: Model) -> None:
    """Does what `row.save()` does for a new row of plain values. It sends no signal."""
    if not connection.features.can_return_columns_from_insert:  # SQLite before 3.35
        row.save()
        return
    sql, fields = _insert_for(type(row))
    with connection.cursor() as cursor:
        cursor.execute(sql, _values(row, fields))
        [(row.pk,)] = cursor.fetchall()
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def _values(row: Model, fields: list[Any]) -> list[Any]:
    database = connections[DEFAULT_DB_ALIAS]
    return [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields]


@lru_cache
def _insert_for(model: type[Model]) -> tuple[str, list[Any]]:
    quote = connection.ops.quote_name
    fields: list[Any] = [field for field in model._meta.concrete_fields if not field.primary_key]
    columns = ", ".join(quote(field.column) for field in fields)
    table, blanks = quote(model._meta.db_table), ", ".join("%s" for _ in fields)
    return f"INSERT INTO {table} ({columns}) VALUES ({blanks}) RETURNING id", fields


@lru_cache
def _update_for(model: type[Model], names: frozenset[str]) -> tuple[str, list[Any]]:
    quote = connection.ops.quote_name
    fields: list[Any] = [*{model._meta.get_field(name) for name in names}]
    changes = ", ".join(f"{quote(field.column)} = %s" for field in fields)
    return f"UPDATE {quote(model._meta.db_table)} SET {changes} WHERE id = %s", fields


class _Placeholder(Expression):
    """Stands in a query, and then among its parameters, for the value at `index`."""

    def __init__(self, index: int) -> None:
        super().__init__()
        self.index = index

    def as_sql(self, compiler: object, connection: object) -> tuple[str, Any]:
        return "%s", [self]


class _Statement:
    """A compiled queryset. It reads rows as Django's `ModelIterable` does."""

    def __init__(self, queryset: QuerySet[Any, Any]) -> None:
        self.compiler: Any = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.parameters = self.compiler.as_sql()
        columns = [column for column, _, _ in self.compiler.select]
        self.converters = self.compiler.get_converters(columns)
        self.read: Callable[[list[Any]], Any] = tuple
        if not queryset.query.selected:
            self.read = _model_reader(self.compiler)

    def run(self, values: list[Any]) -> list[Any]:
        parameters = [
            _for_database(values[each.index]) if isinstance(each, _Placeholder) else each
            for each in self.parameters
        ]
        with connection.cursor() as cursor:
            cursor.execute(self.sql, parameters)
            rows = cursor.fetchall()
        return list(map(self.read, self.compiler.apply_converters(rows, self.converters)))


def _model_reader(compiler: Any) -> Callable[[list[Any]], Any]:
    model, places = compiler.klass_info["model"], compiler.klass_info["select_fields"]
    names = [compiler.select[place][0].target.attname for place in places]
    # The stubs describe a later Django.
    related = get_related_populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS)  # type: ignore[call-arg]

    def read(row: list[Any]) -> Any:
        instance = model.from_db(DEFAULT_DB_ALIAS, names, [row[place] for place in places])
        for each in related:
            each.populate(row, instance)
        return instance

    return read


def _fits(value: object) -> bool:
    """False for a number that no column can hold, as an address may have."""
    return not isinstance(value, int) or abs(value) <= BigIntegerField.MAX_BIGINT


def _for_database(value: object) -> Any:
    return _UUID_FIELD.get_db_prep_value(value, connection) if isinstance(value, UUID) else value
