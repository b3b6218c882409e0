from django.urls import include, path, register_converter
from django.urls.converters import IntConverter

from scorekeeper.rounds import views


class RoundConverter(IntConverter):
    regex = "[1-9][0-9]{0,2}"


register_converter(RoundConverter, "round")
app_name = "rounds"

of_a_round = [
    path("deal/", views.at_deal, name="at_deal"),
    path("<int:side_id>/", views.entry, name="entry"),
    path("<int:side_id>/working/", views.working, name="working"),
    path("<int:side_id>/restore/", views.restore, name="restore"),
    path("<int:side_id>/went-out/", views.went_out, name="went_out"),
]
urlpatterns = [
    path("games/<int:game_id>/running-total/", views.running_total, name="running_total"),
    path("games/<int:game_id>/rounds/<round:round_number>/", include(of_a_round)),
]
