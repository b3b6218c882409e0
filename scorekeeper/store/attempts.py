"""The counters behind rate limits."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from scorekeeper.models import Attempts


@transaction.atomic
def count_attempt(key: str, max_attempts: int, period: timedelta) -> bool:
    """Counts one attempt and returns True, unless the limit for this period has been reached."""
    now = timezone.now()
    held = Attempts.objects.select_for_update()
    attempts, _ = held.get_or_create(key=key, defaults={"resets_at": now})
    if attempts.resets_at <= now:
        attempts.count, attempts.resets_at = 0, now + period
    if attempts.count >= max_attempts:
        return False
    attempts.count += 1
    attempts.save()
    return True
