import time
from unittest import mock


def days_later(days):
    """Moves on the clock that cookies are dated by."""
    return mock.patch("time.time", return_value=time.time() + days * 24 * 60 * 60)
