"""The kinds of file that a family can be written as."""

from typing import IO

from scorekeeper.models import Family
from scorekeeper.transfer.family_export import family_json
from scorekeeper.transfer.spreadsheet_export import family_csv, write_xlsx
from scorekeeper.web.file_names import file_stem

FORMATS = {
    "json": "application/json",
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def export_name(family: Family) -> str:
    """Returns the name of today's export, with no ending."""
    return f"{file_stem(family.name) or 'family'}-{family.today()}"


def write_export(family: Family, kind: str, file: IO[bytes]) -> None:
    if kind == "xlsx":
        write_xlsx(family, file)
    else:
        pieces = family_json(family) if kind == "json" else family_csv(family)
        file.writelines(piece.encode() for piece in pieces)
