"""The form in which a profile is stored, exported and digested.

It has each of release 1.0.0's settings, and a later one only if that is not at its default. So a
new setting changes no stored profile's digest, and its default may never change.
"""

from typing import Any

from pydantic import BaseModel

_KIND = "key name plural points common note"
# Release 1.0.0's settings, by the table that they are in. Never add to this.
_ALWAYS_STORED = {
    table: frozenset(names.split())
    for table, names in {
        "": "format name credit table deal cards books bonuses melds pile opening going_out end "
        "written assumed",
        "table": "side_size usual_players advice decks_per_player extra_decks least_decks",
        "deal": "hand knee foot draw choose_hand foot_after first_turn_moves",
        "cards": "laid caught table_scores",
        "books": f"{_KIND} made_of rank counts_as top_card",
        "bonuses": f"{_KIND} steps negative_unless once_per at_deal needs_going_out waives_opening",
        "bonuses.steps": "count points",
        "bonuses.negative_unless": "has count book",
        "melds": "least_cards most_cards book_size least_naturals most_wild wild_share all_wild "
        "straights black_threes red_threes clean_book_takes dirty_book_takes rank_again",
        "pile": "take cards needs freezes to_open blocked_by first_turn_takes_top",
        "opening": "by_round by_total several_melds",
        "opening.by_total": "total need",
        "going_out": "points quota discard ask_partner partner_in_foot leftovers_charged "
        "nobody_out_allowed",
        "going_out.quota": "books any",
        "end": "rounds target ties",
        "written": "topic text",
    }.items()
}


def always_stored(table: str) -> frozenset[str]:
    return _ALWAYS_STORED.get(table, frozenset())


def stored_form(profile: BaseModel, table: str = "") -> dict[str, Any]:
    """Dumps a profile, or one item of its `table`."""
    data = profile.model_dump(mode="json", exclude_none=True)
    _drop_later_defaults(profile, data, table)
    return data


def _drop_later_defaults(value: object, data: Any, table: str) -> None:
    if isinstance(value, tuple):
        for item, dumped in zip(value, data, strict=True):
            _drop_later_defaults(item, dumped, table)
    elif isinstance(value, BaseModel):
        always = always_stored(table)
        for name, field in type(value).model_fields.items():
            if name not in data:
                continue
            if name not in always and getattr(value, name) == field.default:
                del data[name]
            elif isinstance(data[name], dict | list):
                inner = f"{table}.{name}".lstrip(".")
                _drop_later_defaults(getattr(value, name), data[name], inner)
