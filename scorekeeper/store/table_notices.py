"""What everyone at an online table is told."""

from scorekeeper.models import OnlineTable, TableSeat

# How many of a table's notices are kept, and how many more about each seat's hand.
MAX_NOTICES = 12


def tell(table: OnlineTable, text: str, *, handed_over: TableSeat | None = None) -> None:
    """Tells everyone at a table that is being changed, and forgets the oldest notice."""
    table.notices.create(text=text, seat=handed_over)
    alike = table.notices.filter(seat=handed_over)
    alike.filter(pk__in=alike.order_by("-pk").values("pk")[MAX_NOTICES:]).delete()
