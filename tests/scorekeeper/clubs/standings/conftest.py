import pytest

from tests.scorekeeper.clubs.standings.results import add_game, add_night


@pytest.fixture
def night(family):
    """Bo 6,000, Ed 5,400, Di 2,400, Ann 2,200 and Cy 2,000."""
    night = add_night(family.seasons.create(name="Spring"), prizes="$20, $10")
    add_game(night, {"Ann Bo": 1000, "Cy Di": 900}, out=["Ed"])
    add_game(night, {"Ann Cy": 500, "Bo Ed": 3000}, out=["Di"])
    add_game(night, {"Ann Di": 700, "Cy Ed": 600}, out=["Bo"])
    return night
