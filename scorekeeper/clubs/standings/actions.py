from django.db import transaction

from scorekeeper.models import Night, Season
from scorekeeper.models.tokens import new_token
from scorekeeper.store.nights import night_change


def update_standings(
    *,
    night: Night,
    rank_by: str,
    by_pair: bool,
    best_nights: int | None,
    least_nights: int,
    prizes: str,
    best_game_prize: str,
    night_prizes: str,
    night_best_game_prize: str,
) -> None:
    """Sets how a night's season is ranked, and the prizes of both."""
    with night_change(night) as night:
        Season.objects.filter(pk=night.season_id).update(
            rank_by=rank_by,
            by_pair=by_pair,
            best_nights=best_nights,
            least_nights=least_nights,
            prizes=prizes,
            best_game_prize=best_game_prize,
        )
        night.prizes, night.best_game_prize = night_prizes, night_best_game_prize
        night.save(update_fields=["prizes", "best_game_prize"])


@transaction.atomic
def share_standings(*, season: Season) -> None:
    """Gives a season a read-only link, unless it has one."""
    Season.objects.filter(pk=season.pk, share_token="").update(share_token=new_token())


@transaction.atomic
def withdraw_standings(*, season: Season) -> None:
    """Ends a season's link for good. Sharing again makes another."""
    Season.objects.filter(pk=season.pk).update(share_token="")
