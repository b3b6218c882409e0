"""The views of the yearbook and the certificates."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_safe

from scorekeeper.access.credentials import Role
from scorekeeper.access.decorators import Request, game_view, night_view
from scorekeeper.clubs.standings.report import standings_of
from scorekeeper.models import Family, Game, Night
from scorekeeper.pdf.responses import pdf_response
from scorekeeper.printing import certificates
from scorekeeper.printing.certificates import Certificate
from scorekeeper.printing.grids import in_batches
from scorekeeper.printing.yearbook import MAX_GAMES_LISTED, also_played, close_games, games_by_month
from scorekeeper.stats.review import YearInReview
from scorekeeper.stats.year_view import year_view
from scorekeeper.store.loading import load_game


@year_view
def yearbook(request: Request, family: Family, review: YearInReview) -> HttpResponse:
    context = {
        "family": family,
        "review": review,
        "also_played": also_played(review),
        "awards": in_batches(review.games.awards, 2),
        "close_games": in_batches(list(close_games(review)), 2),
        "months": games_by_month(family.pk, review),
        "most_listed": MAX_GAMES_LISTED,
    }
    file_name = f"{family} {review.year}"
    return pdf_response(request, "printing/yearbook.html", context, file_name=file_name)


@game_view(Role.WATCHER)
@require_safe
def game_certificate(request: Request, game: Game) -> HttpResponse:
    certificate = certificates.of_a_game(load_game(game))
    return _certificate(request, game.family, certificate, back=game.get_absolute_url())


@year_view
def year_certificate(request: Request, family: Family, review: YearInReview) -> HttpResponse:
    back = reverse("stats:year", args=[family.pk, review.year]) + review.query
    return _certificate(request, family, certificates.of_a_year(review), back=back)


@night_view(Role.MEMBER)
@require_safe
def season_certificate(request: Request, night: Night) -> HttpResponse:
    certificate = certificates.of_a_season(standings_of(night.season))
    back = reverse("clubs:season_standings", args=[night.pk])
    return _certificate(request, night.family, certificate, back=back)


def _certificate(
    request: Request, family: Family, certificate: Certificate | None, *, back: str
) -> HttpResponse:
    if certificate is None:
        messages.info(request, "There is a certificate once somebody has won.")
        return redirect(back)
    context = {"family": family, "certificate": certificate}
    file_name = f"Certificate {certificate.names}"
    return pdf_response(request, "printing/certificate.html", context, file_name=file_name)
