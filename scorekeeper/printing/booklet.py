"""The whole reference on paper, with cards drawn beside the rules that they show."""

from collections.abc import Sequence

import rules
from rules.pictures import Picture, book_pictures, value_pictures
from scorekeeper.printing.grids import split_evenly

_BOOKS_ACROSS, _VALUES_ACROSS = 2, 5


def drawings(profile: rules.Profile) -> dict[str, list[Sequence[Picture]]]:
    """Returns rows of pictures, by the key of the rule that they follow."""
    books = [picture for picture in book_pictures(profile) if picture.cards]
    return {
        "book_kinds": split_evenly(books, _BOOKS_ACROSS) if books else [],
        "card_values": split_evenly(value_pictures(profile), _VALUES_ACROSS),
    }
