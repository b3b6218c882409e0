"""A game's date, from what was written for it."""

import datetime
import re
from collections.abc import Sequence

from rules.text.dates import WrittenDate, find_date, written_date
from rules.text.words import counted, quoted
from scorekeeper.transfer.cells import is_blank
from scorekeeper.transfer.reading import Calendar, Reading
from scorekeeper.transfer.spreadsheets.headings import read_heading
from scorekeeper.transfer.spreadsheets.lines import Written, caption_date
from scorekeeper.transfer.spreadsheets.unscored_games import Draft


def fill_in_dates(drafts: Sequence[Draft], reading: Reading) -> None:
    """Dates a sheet's games from their titles, or else from the game before: the same night's."""
    filled = []
    for before, draft in zip([None, *drafts], drafts, strict=False):
        layout = draft.layout
        if draft.date:
            continue
        first = before is None or before.layout is not layout
        titled = caption_date([layout.table.sheet, *layout.captions]) if first else ""
        if titled:
            draft.date = Written(titled, layout.table.header.number)
        elif before and (not first or all(read_heading(c).use == "game" for c in layout.captions)):
            draft.date = before.date
            filled += [draft] if draft.date and (first or draft.date.column is not None) else []
    if not filled:
        return
    # A sheet on which most dates stand over several games is dated once a night.
    dates = {draft.date for draft in drafts if _written_date(draft)}
    if 2 * len({draft.date for draft in filled}) < len(dates):
        question = "This game has no date. Was it, and any like it, played on the date above?"
        reading.ask("undated", filled[0].where, question)
    if reading.answer("undated") == "unknown":
        for draft in filled:
            draft.date = None
    else:
        games = counted(len(filled), "game with no date takes", "games with no date take")
        reading.remark(filled[0].where, f"{games} the date above. Write ? for one that is unknown.")


def calendar_for(drafts: Sequence[Draft], reading: Reading) -> Calendar:
    dates = [_written_date(draft) for draft in drafts]
    # A heading such as "Date (dd/mm/yy)" is made into a date that shows which way round they go.
    for text in {column.text.lower() for draft in drafts for column in draft.layout.by_use["date"]}:
        example = re.sub("y+", "2000", re.sub("m+", "1", re.sub(r"\bd+\b", "31", text)))
        dates.append(find_date(example))
    return Calendar(reading, dates)


def _written_date(draft: Draft) -> WrittenDate | None:
    """Returns a game's date as written. A missing year comes from the titles, if they have one."""
    if not draft.date:
        return None
    text = draft.date.text
    years = {*re.findall(r"\b(?:19|20)\d\d\b", " ".join(draft.layout.words))}
    if (written := written_date(text)) or len(years) != 1:
        return written
    mark = re.search(r"(?<=\d)[-/.](?=\d)", text)
    return find_date(f"{text.rstrip('.')}{mark[0] if mark else ' '}{years.pop()}")


def date_of(draft: Draft, calendar: Calendar, reading: Reading) -> datetime.date | None:
    if draft.date is None or is_blank(text := draft.date.text):
        return None
    place = draft.layout.where(draft.date.row, draft.date.column)
    if written := _written_date(draft):
        return calendar.day(written, text, place)
    if re.search(r"\b(19|20)\d\d\b|[a-zA-Z]\W*\d|\d\W*[a-zA-Z]|^\d\d?[-/.]\d\d?\.?$", text):
        reading.remark(place, f"{quoted(text)} is not a whole date, so it goes in the note.")
    else:
        reading.refuse(place, f"{quoted(text)} is not a date.")
    return None
