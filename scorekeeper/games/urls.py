from django.urls import include, path

from scorekeeper.games.views import inviting, running, starting, watching

app_name = "games"

of_a_game = [
    path("", running.board, name="board"),
    path("more/", running.menu, name="menu"),
    path("again/", running.play_again, name="play_again"),
    path("another-round/", running.another_round, name="another_round"),
    path("end/", running.end, name="end"),
    path("abandon/", running.abandon, name="abandon"),
    path("resume/", running.resume, name="resume"),
    path("delete/", running.delete, name="delete"),
    path("bring-back/", running.bring_back, name="bring_back"),
    path("details/", running.details, name="details"),
    path("table/", running.table, name="table"),
    path("sides/<int:side_id>/drop/", running.drop_side, name="drop_side"),
    path("sides/<int:side_id>/take-back/", running.take_back_side, name="take_back_side"),
    path("poll/", watching.poll, name="poll"),
    path("big/", watching.big_board, name="big_board"),
    path("big/poll/", watching.poll, {"big": True}, name="big_poll"),
    path("follow/", watching.follow, {"page": "games:board"}, name="follow"),
    path("big/follow/", watching.follow, {"page": "games:big_board"}, name="big_follow"),
    path("invite/", inviting.invite, name="invite"),
    path("log/", watching.log, name="log"),
]
urlpatterns = [
    path("families/<int:family_id>/games/new/", starting.new_game, name="new"),
    path("families/<int:family_id>/games/deleted/", running.deleted, name="deleted"),
    path("games/<int:game_id>/", include(of_a_game)),
]
