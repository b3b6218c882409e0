from django.urls import include, path

from scorekeeper.access.decorators import rules_paths
from scorekeeper.house_rules.views import deciding, games, own_page, questions, sets, sharing

app_name = "house_rules"

of_a_family = [
    path("", sets.family_rules, name="list"),
    path("new/", sets.new, name="new"),
    path("change/", sets.change, name="change"),
    path("which/", questions.first_use, name="first_use"),
    path("upload/", own_page.upload, name="upload"),
    path("<int:rules_id>/edit/", sets.edit, name="edit"),
    path("<int:rules_id>/delete/", sets.delete, name="delete"),
    path("<int:rules_id>/share/", sharing.share, name="share"),
    path("<int:rules_id>/publish/", sharing.publish, name="publish"),
    path("<int:rules_id>/withdraw/", sharing.withdraw, name="withdraw"),
]
of_a_game = [
    path("", games.choose, name="change_game"),
    path("edit/", games.vary, name="vary_game"),
    path("apply/", games.apply, name="apply_to_game"),
]
which = [
    path("", questions.ask, name="which"),
    path("ours/", questions.result, name="which_result"),
    # Earlier releases linked to these two.
    path("ours/keep/", questions.result, name="which_keep"),
    path("ours/rules.toml", questions.download, name="which_download"),
]
urlpatterns = [
    path("families/<int:family_id>/rules/", include(of_a_family)),
    path("games/<int:game_id>/rules/change/", include(of_a_game)),
    path("rules/our-page/", own_page.own_page, name="own_page"),
    path("rules/which/", include(which)),
    *rules_paths("copy/", sets.copy, "copy"),
    *rules_paths("decided/", deciding.write_down, "write_down"),
    *rules_paths("rules.toml", sharing.download, "download"),
]
