from django.urls import URLPattern, URLResolver, include, path

from scorekeeper.on_phone.views import installable, no_family, out_of_reach, sending

of_a_family = [
    path("", out_of_reach.home, name="home"),
    path("kit/", out_of_reach.kit, name="kit"),
    path("new/", out_of_reach.new_game, name="new_game"),
    path("more/", out_of_reach.more, name="more"),
    path("games/<slug:key>/", out_of_reach.game, name="game"),
    path("start/", sending.start, name="start"),
]
with_a_family: list[URLPattern | URLResolver] = [
    path("manifest.webmanifest", installable.manifest, name="manifest"),
    path("service-worker.js", installable.service_worker, name="service_worker"),
    path("offline/", installable.offline, name="offline"),
    path("families/<int:family_id>/offline/", include(of_a_family)),
    path("games/<int:game_id>/declare/", sending.declare, name="declare"),
]
with_no_family = [
    path("scorer/", no_family.home, name="home"),
    path("scorer/new/", no_family.new_game, name="new"),
    path("scorer/games/<slug:key>/", no_family.game, name="game"),
    path("scorer/our-rules/", no_family.our_rules, name="our_rules"),
    path("scorer/file/", no_family.file, name="file"),
    path("scorer/move/", no_family.choose_family, name="move"),
    path("families/<int:family_id>/move-in/", sending.move_in, name="move_in"),
]
urlpatterns = [
    path("", include((with_a_family, "out_of_reach"))),
    path("", include((with_no_family, "no_family"))),
]
