import secrets
from collections import Counter
from typing import Any

from django.db import migrations


def order_claims(apps: Any, _schema_editor: Any) -> None:
    """Ends the claims and private links that would open a hand without anyone's yes."""
    seats = apps.get_model("scorekeeper", "TableSeat").objects.select_related("table__game")
    for seat in seats:
        claims = list(seat.claims.order_by("pk"))
        copies = Counter(claim.token for claim in claims)
        seen = set()
        for claim in claims:
            # A link that was opened left a copy of its claim, with the same secret and time.
            link = claim.token
            if link in seen:
                claim.claimed_at = claim.joined_at
            if copies[link] > 1:
                claim.token = secrets.token_hex(16)
            seen.add(link)
        holder = next((claim for claim in claims if claim.pk == seat.phone_id), None)
        kept = [claim for claim in claims if not holder or claim.claimed_at <= holder.claimed_at]
        if game := seat.table.game:
            # Of the phones that had the seat before the deal, only the last was dealt to.
            early = [claim.claimed_at for claim in kept if claim.claimed_at <= game.created_at]
            kept = [claim for claim in kept if not early or claim.claimed_at >= max(early)]
        for claim in claims:
            claim.last_seat = seat
            if claim not in kept:
                claim.seat, claim.token, claim.claimed_at = None, "", None
            claim.save()


class Migration(migrations.Migration):
    # Apart from the new columns, since PostgreSQL won't change a table and its rows at once.
    dependencies = [("scorekeeper", "0017_seat_handovers")]

    operations = [migrations.RunPython(order_claims, migrations.RunPython.noop)]
