"""How often one address may do the things that cost the site, or could be guessed at."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import F
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from scorekeeper.hosting.addresses import household_of
from scorekeeper.models import Attempts
from scorekeeper.store.attempts import count_attempt


@dataclass(frozen=True)
class RateLimit:
    name: str
    max_attempts: int
    period: timedelta

    def allow(self, request: HttpRequest) -> bool:
        """Counts one attempt, unless the limit has been reached."""
        return count_attempt(self._key(request), self.max_attempts, self.period)

    def refund(self, request: HttpRequest) -> None:
        """Takes back one attempt, so that many phones on one Wi-Fi can all use a right code."""
        Attempts.objects.filter(key=self._key(request), count__gt=0).update(count=F("count") - 1)

    def _key(self, request: HttpRequest) -> str:
        address = household_of(request.META.get("REMOTE_ADDR", ""))
        return salted_hmac(self.name, address, algorithm="sha256").hexdigest()


NEW_FAMILIES = RateLimit("new families", 10, timedelta(hours=1))
GUESSES = RateLimit("guesses", 10, timedelta(minutes=10))
UPLOADS = RateLimit("uploads", 60, timedelta(hours=1))
DEALS = RateLimit("deals", 60, timedelta(hours=1))
PDFS = RateLimit("pdfs", 600, timedelta(minutes=10))
