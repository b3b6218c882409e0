"""A release's database as that release would have left it on PostgreSQL."""

import sqlite3
from contextlib import closing

import psycopg

_LAST_MIGRATIONS = "SELECT app, max(name) FROM django_migrations GROUP BY app"
_COLUMNS = """
    SELECT table_name, array_agg(column_name::text), array_agg(data_type::text),
        bool_or(is_identity = 'YES')
    FROM information_schema.columns
    WHERE table_schema = 'public' AND table_name <> 'django_migrations' GROUP BY table_name
"""


def copy_to_postgres(file, install):
    """Gives the install's empty database that release's tables, and then every row of the file."""
    released = sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)
    with closing(released), psycopg.connect(install.environment["DATABASE_URL"]) as database:
        for app, migration in released.execute(_LAST_MIGRATIONS).fetchall():
            install.run("migrate", app, migration)
        database.execute("SET TIME ZONE 'UTC'")
        for table, columns, types, counts_its_ids in database.execute(_COLUMNS).fetchall():
            _copy_rows(released, database, table, dict(zip(columns, types, strict=True)))
            if counts_its_ids:
                ids = f"pg_get_serial_sequence('{table}', 'id')"
                database.execute(f"SELECT setval({ids}, max(id)) FROM {table}")


def _copy_rows(released, database, table, types):
    names = [f'"{name}"' for name in types]
    # SQLite holds a length of time as a bare number.
    units = [" || ' microseconds'" * (kind == "interval") for kind in types.values()]
    rows = released.execute(f"SELECT {', '.join(map(str.__add__, names, units))} FROM {table}")
    with database.cursor().copy(f"COPY {table} ({', '.join(names)}) FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)
