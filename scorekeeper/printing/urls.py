from django.urls import include, path

from scorekeeper.access.decorators import rules_paths
from scorekeeper.printing import presents, views
from scorekeeper.printing.club import views as club

app_name = "printing"
of_a_night = [
    path("print/", club.menu, name="night"),
    path("draw.pdf", club.wall, name="night_draw"),
    path("slips.pdf", club.slips, name="night_slips"),
    path("cards.pdf", club.cards, name="night_cards"),
    path("results.pdf", club.standings, {"of": "night"}, name="night_results"),
    path("season.pdf", club.standings, {"of": "season"}, name="season_standings"),
    path("season/certificate.pdf", presents.season_certificate, name="season_certificate"),
]
urlpatterns = [
    *rules_paths("print/", views.menu, "menu"),
    *rules_paths("score-sheet.pdf", views.score_sheet, "score_sheet"),
    *rules_paths("cheat-sheet.pdf", views.cheat_sheet, "cheat_sheet"),
    *rules_paths("large-print.pdf", views.large_print, "large_print"),
    *rules_paths("table-cards.pdf", views.table_cards, "table_cards"),
    *rules_paths("full-rules.pdf", views.full_rules, "full_rules"),
    *rules_paths("booklet.pdf", views.booklet, "booklet"),
    *rules_paths("pack.pdf", views.pack, "pack"),
    path("rules/<slug:key>/print/change/", views.change, name="change"),
    path("games/<int:game_id>/record.pdf", views.record, name="record"),
    path("games/<int:game_id>/certificate.pdf", presents.game_certificate, name="certificate"),
    path("families/<int:family_id>/stats/<int:year>.pdf", presents.yearbook, name="yearbook"),
    path(
        "families/<int:family_id>/stats/<int:year>/certificate.pdf",
        presents.year_certificate,
        name="year_certificate",
    ),
    path("families/<int:family_id>/invitation.pdf", views.invitation, name="invitation"),
    path("families/<int:family_id>/club/cards/", club.card_set, name="card_set"),
    path("nights/<int:night_id>/", include(of_a_night)),
]
