from django.urls import path

from scorekeeper.stats import views

app_name = "stats"
urlpatterns = [
    path("families/<int:family_id>/stats/", views.standings, name="standings"),
    path("families/<int:family_id>/stats/pairs/", views.pairs, name="pairs"),
    path("families/<int:family_id>/stats/records/", views.records, name="records"),
    path("families/<int:family_id>/stats/<int:year>/", views.year, name="year"),
    path("games/<int:game_id>/records/", views.game_records, name="game_records"),
]
