import datetime

import pytest

from scorekeeper.play.online import turns


@pytest.fixture(autouse=True)
def _quick_computer(monkeypatch):
    monkeypatch.setattr(turns, "COMPUTER_PAUSE", datetime.timedelta())
