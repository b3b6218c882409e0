from django.urls import include, path

from scorekeeper.live import views

app_name = "live"

of_a_game = [
    path("poll/", views.poll, {"template": "games/_board.html"}, name="poll"),
    path("big/", views.big_board, name="big_board"),
    path("big/poll/", views.poll, {"template": "live/_big_board.html"}, name="big_poll"),
    path("follow/", views.follow, {"page": "games:board"}, name="follow"),
    path("big/follow/", views.follow, {"page": "live:big_board"}, name="big_follow"),
    path("invite/", views.invite, name="invite"),
    path("log/", views.log, name="log"),
]
urlpatterns = [path("games/<int:game_id>/", include(of_a_game))]
