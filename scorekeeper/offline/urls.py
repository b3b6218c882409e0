from django.urls import path

from scorekeeper.offline import installable, views

app_name = "offline"

# Released as "live:manifest" and so on, so the site's urls mount these in that namespace.
of_the_app = [
    path("manifest.webmanifest", installable.manifest, name="manifest"),
    path("service-worker.js", installable.service_worker, name="service_worker"),
    path("offline/", installable.offline, name="offline"),
]
urlpatterns = [
    path("families/<int:family_id>/offline/start/", views.start, name="start"),
    path("games/<int:game_id>/declare/", views.declare, name="declare"),
]
