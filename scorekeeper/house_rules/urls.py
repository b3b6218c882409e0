from django.urls import path

from scorekeeper._soon import soon
from scorekeeper.access import rules_paths

app_name = "house_rules"
urlpatterns = [
    path("families/<int:family_id>/rules/", soon, name="list"),
    path("games/<int:game_id>/rules/change/", soon, name="change_game"),
    path("rules/which/", soon, name="which"),
    *rules_paths("copy/", soon, "copy"),
    *rules_paths("rules.toml", soon, "download"),
    path("families/<int:family_id>/rules/<int:rules_id>/edit/", soon, name="edit"),
]
