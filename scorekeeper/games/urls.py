from django.urls import include, path

from scorekeeper.games import views

app_name = "games"

of_a_game = [
    path("", views.board, name="board"),
    path("more/", views.menu, name="menu"),
    path("again/", views.play_again, name="play_again"),
    path("another-round/", views.another_round, name="another_round"),
    path("end/", views.end, name="end"),
    path("abandon/", views.abandon, name="abandon"),
    path("resume/", views.resume, name="resume"),
    path("delete/", views.delete, name="delete"),
    path("bring-back/", views.bring_back, name="bring_back"),
    path("details/", views.details, name="details"),
    path("table/", views.table, name="table"),
    path("sides/<int:side_id>/drop/", views.drop_side, name="drop_side"),
    path("sides/<int:side_id>/take-back/", views.take_back_side, name="take_back_side"),
]
urlpatterns = [
    path("families/<int:family_id>/games/new/", views.new_game, name="new"),
    path("families/<int:family_id>/games/deleted/", views.deleted, name="deleted"),
    path("games/<int:game_id>/", include(of_a_game)),
]
