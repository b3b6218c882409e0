"""Small files that would take gigabytes or minutes to read. Each is made when it is called."""

import io
import json
import zipfile

from tests.scorekeeper.transfer.files import workbook

MILLION = 1_000_000
SHEET, BOOK, STYLES = "xl/worksheets/sheet1.xml", "xl/workbook.xml", "xl/styles.xml"
STRINGS = "xl/sharedStrings.xml"
GAME = '"rules":"partners","sides":[{"players":["Ann"]},{"players":["Bo"]}]'
FAMILY = '"kind":"handfoot family","format":1,"name":"Us","created_at":"2024-01-01T00:00:00Z"'
BG_STATS = '"games":[{"id":1,"name":"Hand and Foot"}]'


def xlsx(*changes, compression=zipfile.ZIP_DEFLATED):
    """A real workbook of one game, with each (part, before, text) put in."""
    real = workbook(Scores=[["Round", "Ann", "Bo"], [1, 1200, 900], [2, -145, 1445]])
    with zipfile.ZipFile(io.BytesIO(real)) as pack:
        parts = {name: pack.read(name).decode() for name in pack.namelist()}
    parts[STRINGS] = '<sst xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"></sst>'
    link = '<Relationship Id="texts" Type="/sharedStrings" Target="sharedStrings.xml"/>'
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    for part, before, text in [
        ("xl/_rels/workbook.xml.rels", "</Relationships>", link),
        (
            "[Content_Types].xml",
            "</Types>",
            f'<Override PartName="/{STRINGS}" ContentType="{kind}"/>',
        ),
        *changes,
    ]:
        assert before in parts[part]
        parts[part] = parts[part].replace(before, text + before, 1)
    with zipfile.ZipFile(file := io.BytesIO(), "w", compression, compresslevel=1) as pack:
        for name, text in parts.items():
            pack.writestr(name, text)
    return file.getvalue()


def with_rows(text, *more):
    return xlsx((SHEET, "</sheetData>", text), *more)


def nested(depth):
    return "<a>" * depth + "</a>" * depth


def keys(count):
    return ",".join(f'"k{number}":0' for number in range(count))


def many(item, count):
    return f"[{','.join([item] * count)}]"


def game(rest):
    return f"{{{GAME},{rest}}}"


def family(rest):
    return f"{{{FAMILY},{rest}}}"


def one_sheet_many_times():
    links = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    tab = f'<sheet xmlns:r="{links}" name="Again" sheetId="2" r:id="rId1"/>'
    return with_rows(" " * 5 * MILLION, (BOOK, "</sheets>", tab * 900))


def entities():
    chain = "".join(f"<!ENTITY e{n + 1} '" + f"&e{n};" * 10 + "'>" for n in range(10))
    doctype = (SHEET, "<worksheet", f'<!DOCTYPE a [<!ENTITY e0 "ha">{chain}]>')
    return with_rows('<row><c t="inlineStr"><is><t>&e10;</t></is></c></row>', doctype)


def long_games():
    sides = [{"players": [f"Player {number}"]} for number in range(24)]
    one = {"rules": "partners", "sides": sides, "rounds": [[None] * 24] * 500}
    return json.dumps([one] * 200)


# Each with a pattern that its refusal must match.
WORKBOOKS = {
    "empty cells in one row": (lambda: with_rows(f"<row>{'<c/>' * 5 * MILLION}</row>"), "swollen"),
    "empty cells in many rows": (
        lambda: with_rows(f"<row>{'<c><v></v></c>' * 1000}</row>" * 7000),
        "swollen",
    ),
    "too many cells": (
        lambda: with_rows(f"<row>{'<c><v>1</v></c>' * 900}</row>" * 9000),
        "cells|swollen",
    ),
    "a cell far to the right": (
        lambda: with_rows(
            "".join(f'<row><c r="ALL{n}"><v>1</v></c></row>' for n in range(4, 10_000))
        ),
        "cells",
    ),
    "empty rows": (lambda: with_rows("<row/>" * 5 * MILLION), "spreadsheet is swollen|rows"),
    "a row far down": (lambda: with_rows('<row r="999999999"/>'), "rows"),
    "a nested sheet": (lambda: with_rows(nested(5 * MILLION)), "swollen"),
    "nested text": (lambda: xlsx((STRINGS, "</sst>", nested(5 * MILLION))), "swollen"),
    "nested styles": (lambda: xlsx((STYLES, "</cellXfs>", nested(5 * MILLION))), "swollen"),
    "styles": (lambda: xlsx((STYLES, "</cellXfs>", "<xf/>" * 2 * MILLION)), "swollen"),
    "texts": (lambda: xlsx((STRINGS, "</sst>", "<si><t>a</t></si>" * 3 * MILLION)), "swollen"),
    "one long text in every cell": (
        lambda: with_rows(
            '<row><c t="s"><v>0</v></c></row>' * 100_000,
            (STRINGS, "</sst>", f"<si><t>{'a ' * 16_000}</t></si>"),
        ),
        "characters",
    ),
    "an endless tag": (lambda: with_rows(f'<row a="{"a" * 190 * MILLION}"/>'), "swollen"),
    "one sheet many times": (one_sheet_many_times, "swollen"),
    "too much, unpacked": (lambda: with_rows(" " * 210 * MILLION), "Unpacked"),
    "tags that never close": (lambda: with_rows("<fonts><f>" * 2 * MILLION), "damaged|swollen"),
    "entities within entities": (entities, "damaged|swollen"),
}
# These take little, and come in.
ODD_WORKBOOKS = {
    "unknown attributes": lambda: with_rows("".join(f'<row a{n}=""/>' for n in range(100_000))),
    "another packing": lambda: xlsx(compression=zipfile.ZIP_BZIP2),
}
GAME_FILES = {
    "a million unknown keys": (lambda: game(keys(MILLION)), "10,000 keys"),
    "unknown keys in every tally": (
        lambda: game('"rounds":' + many(many(f"{{{keys(250)}}}", 2), 500)),
        "250,000 unknown keys",
    ),
    "numbers for tallies": (lambda: game(f'"rounds":[{many("0", 9 * MILLION)}]'), "too big"),
    "empty lists": (lambda: game(f'"rounds":{many("[]", 6 * MILLION)}'), "lists and objects"),
    "deep lists": (lambda: game(f'"rounds":{"[" * MILLION}{"]" * MILLION}'), "nested"),
}
OTHER_FILES = {
    "a family's unknown keys": (lambda: family(f'"games":[],{keys(MILLION)}'), "10,000 keys"),
    "a family's empty rules": (
        lambda: family(f'"games":[],"rules":{many("{}", 100_000)}'),
        "lists and objects",
    ),
    "a family's empty entries": (
        lambda: family('"games":' + many(f'{{"entries":{many("{}", 49_000)}}}', 30)),
        "more problems",
    ),
    "a game on each of a million lines": (lambda: '{"rules":1}\n' * MILLION, "15,000 games"),
    "long games": (long_games, "scores"),
    "plays": (lambda: f'{{{BG_STATS},"plays":{many("{}", MILLION)}}}', "records in plays"),
    "plays of ours": (
        lambda: f"""{{{BG_STATS},"plays":{many('{"gameRefId":1}', 150_000)}}}""",
        "15,000 games",
    ),
    "one long title for every play": (
        lambda: (
            f'{{"games":[{{"id":1,"name":"{"a " * 4 * MILLION}"}}],'
            f""""plays":{many('{"gameRefId":1}', 20_000)}}}"""
        ),
        "No play is of",
    ),
    "a row of commas": (lambda: "Ann,Bo\n" + "ab," * 6 * MILLION, "Row 2 is too long"),
    "rows of commas": (lambda: "Ann,Bo\n5,10\n" + ("," * 999 + "\n") * 20_000, "cells"),
    "empty lines": (lambda: "Ann,Bo" + "\r" * 20 * MILLION, "rows"),
    "stray bytes": (lambda: b"a\x80" * 10 * MILLION, "too long"),
}
RULE_FILES = {
    "unknown keys": (lambda: "".join(f"k{number}=0\n" for number in range(55_000)), "unknown keys"),
    "empty books": (lambda: f"books = {many('{}', 170_000)}", "too many to list"),
    "deep lists": (lambda: f"books = {'[' * 200_000}{']' * 200_000}", "nested"),
    "too long": (lambda: "k=0\n" * MILLION, "at most 512 KB"),
}
