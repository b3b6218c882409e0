from django.urls import path

from scorekeeper._soon import soon

app_name = "stats"
urlpatterns = [
    path("families/<int:family_id>/stats/", soon, name="standings"),
    path("games/<int:game_id>/records/", soon, name="game_records"),
]
