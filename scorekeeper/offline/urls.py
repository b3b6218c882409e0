from django.urls import include, path

from scorekeeper.offline import installable, kept_pages, views

app_name = "offline"

of_a_family = [
    path("", kept_pages.home, name="home"),
    path("kit/", kept_pages.kit, name="kit"),
    path("new/", kept_pages.new_game, name="new_game"),
    path("games/<slug:key>/", kept_pages.game, name="game"),
    path("start/", views.start, name="start"),
]
urlpatterns = [
    path("manifest.webmanifest", installable.manifest, name="manifest"),
    path("service-worker.js", installable.service_worker, name="service_worker"),
    path("offline/", installable.offline, name="offline"),
    path("families/<int:family_id>/offline/", include(of_a_family)),
    path("games/<int:game_id>/declare/", views.declare, name="declare"),
]
