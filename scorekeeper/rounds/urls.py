from django.urls import include, path, register_converter
from django.urls.converters import IntConverter

from scorekeeper.rounds.views import correcting, entering


class RoundConverter(IntConverter):
    regex = "[1-9][0-9]{0,2}"


register_converter(RoundConverter, "round")
app_name = "rounds"

of_a_round = [
    path("<int:side_id>/", entering.entry, name="entry"),
    path("<int:side_id>/working/", correcting.breakdown, name="working"),
    path("<int:side_id>/restore/", correcting.restore, name="restore"),
    path("<int:side_id>/went-out/", correcting.went_out, name="went_out"),
]
urlpatterns = [
    path("games/<int:game_id>/running-total/", entering.running_total, name="running_total"),
    path("games/<int:game_id>/rounds/<round:round_number>/", include(of_a_round)),
]
