import pytest
from django.urls import reverse

from tests.tables import text_of


@pytest.fixture
def board(member):
    return lambda game: text_of(member.get(game.get_absolute_url()))


@pytest.fixture
def press(member):
    def post(name, game, *args, query=None, **sent):
        url = reverse(f"games:{name}", args=[game.pk, *args], query=query)
        response = member.post(url, sent, follow=True)
        game.refresh_from_db()
        return text_of(response)

    return post
