from django.urls import include, path

from scorekeeper.web.health import healthz

# Addresses are tried in order, so those that phones ask for most come first.
urlpatterns = [
    path("healthz", healthz, name="healthz"),
    path("", include("scorekeeper.on_phone.urls")),
    path("", include("scorekeeper.rounds.urls")),
    path("", include("scorekeeper.games.urls")),
    path("", include("scorekeeper.play.online.urls")),
    path("", include("scorekeeper.families.urls")),
    path("", include("scorekeeper.navigation.urls")),
    path("", include("scorekeeper.players.urls")),
    path("", include("scorekeeper.history.urls")),
    path("", include("scorekeeper.clubs.urls")),
    path("", include("scorekeeper.play.urls")),
    path("", include("scorekeeper.stats.urls")),
    path("", include("scorekeeper.transfer.urls")),
    path("", include("scorekeeper.archive.urls")),
    path("", include("scorekeeper.this_computer.urls")),
    path("", include("scorekeeper.printing.urls")),
    # Before the reference, whose /rules/KEY/ would take the other pages under /rules/.
    path("", include("scorekeeper.house_rules.urls")),
    path("", include("scorekeeper.referee.urls")),
    path("", include("scorekeeper.reference.urls")),
]

handler400 = "scorekeeper.web.errors.bad_request"
handler404 = "scorekeeper.web.errors.not_found"
handler500 = "scorekeeper.web.errors.server_error"
