from django.urls import URLPattern, URLResolver, include, path

from scorekeeper.play.online.views import hosting, lobby, playing

app_name = "online"

of_a_seat = [
    path("", hosting.seat, name="seat"),
    path("move/", hosting.move_seat, name="move_seat"),
    path("remove/", hosting.remove, name="remove"),
    path("stand-in/", hosting.stand_in, name="stand_in"),
    path("wait/", hosting.wait_for, name="wait_for"),
    path("host/", hosting.hand_over, name="hand_over"),
]
of_a_table: list[URLPattern | URLResolver] = [
    path("", lobby.table, name="table"),
    path("play/", playing.table, name="play"),
    path("play/poll/", playing.poll, name="poll"),
    path("call/", playing.call, name="call"),
    path("players/", lobby.players, name="players"),
    path("players/poll/", lobby.poll, name="players_poll"),
    path("rules/", lobby.rules, name="rules"),
    path("sit/", lobby.sit, name="sit"),
    path("stop-asking/", lobby.stop_asking, name="stop_asking"),
    path("reseat/", lobby.reseat, name="reseat"),
    path("my-seat/", lobby.own_seat, name="own_seat"),
    path("take-back/", lobby.take_back, name="take_back"),
    path("take-over/", lobby.take_over, name="take_over"),
    path("leave/", lobby.leave, name="leave"),
    path("stop-watching/", lobby.stop_watching, name="stop_watching"),
    path("pause/", lobby.pause, name="pause"),
    path("resume/", lobby.resume, name="resume"),
    path("invite/", hosting.invite, name="invite"),
    path("invite/change/", hosting.change_code, name="change_code"),
    path("settings/", hosting.settings, name="settings"),
    path("video/", hosting.video, name="video"),
    path("sides/", hosting.sides, name="sides"),
    path("computer/", hosting.add_computer, name="add_computer"),
    path("let-in/", lobby.let_in, name="let_in"),
    path("turn-down/", lobby.turn_down, name="turn_down"),
    path("deal/", hosting.deal, name="deal"),
    path("close/", hosting.close, name="close"),
    path("seats/<int:seat_id>/", include(of_a_seat)),
]
urlpatterns = [
    path("families/<int:family_id>/tables/new/", hosting.new, name="new"),
    path("tables/<int:table_id>/", include(of_a_table)),
]
