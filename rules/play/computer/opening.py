"""A side's first melds: enough points, for as few wild cards as will do."""

from rules import legality
from rules.play.computer.layout import Layout


def lay_opening(layout: Layout, *, first_only: bool = False) -> bool:
    """Adds to a layout until it opens, and says whether it does.

    With `first_only`, the meld that the layout already has must open by itself.
    """
    profile = layout.view.profile
    if not first_only:
        layout.lay_book_of_threes()
        for rank in layout.groups:
            layout.lay_rank(rank)
        if not _opens(layout, first_only) and profile.opening.several_melds:
            _start_needed_wild_book(layout)
    while not _opens(layout, first_only):
        if first_only or not profile.opening.several_melds:
            grown = _grow_one(layout, first_only)
        else:
            grown = layout.start_straight(1) or layout.start_with_wild() or _any_wild(layout)
        if not grown:
            return False
    return True


def _opens(layout: Layout, first_only: bool) -> bool:
    need = layout.view.table.need(layout.view.side)
    melds = layout.melds[:1] if first_only else layout.melds
    return bool(melds) and (isinstance(need, str) or not legality.fault_of_opening(melds, need))


def _start_needed_wild_book(layout: Layout) -> None:
    """Melds the wild cards together, if the side needs a book of them to go out."""
    profile = layout.view.profile
    needed = profile.quota(layout.view.table.round_number).books
    if layout.wilds and any(b.made_of == "wild" and b.key in needed for b in profile.books):
        layout.start(layout.wilds[: profile.melds.book_size])


def _grow_one(layout: Layout, first_only: bool) -> bool:
    """Puts a wild card on the dearest meld that takes one."""
    places = range(1 if first_only else len(layout.melds))
    dearest = sorted(places, key=lambda place: -layout.melds[place].points)
    helps = layout.view.profile.opening.wilds_count
    if helps and any(layout.add(place, layout.wilds[:1]) for place in dearest):
        return True
    return not first_only and (layout.start_with_wild() or layout.start_straight(1))


def _any_wild(layout: Layout) -> bool:
    """Puts a wild card on a meld that is dirty already, or else on the smallest."""
    melds, wilds = layout.melds, layout.wilds
    if not layout.view.profile.opening.wilds_count:
        return False
    places = sorted(range(len(melds)), key=lambda p: (not melds[p].wild_count, len(melds[p].cards)))
    if any(layout.add(place, wilds[:1]) for place in places):
        return True
    return bool(wilds) and layout.start(wilds[: layout.view.profile.melds.book_size])
