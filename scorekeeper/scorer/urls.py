from django.urls import path

from scorekeeper.scorer import views

app_name = "scorer"
urlpatterns = [
    path("scorer/", views.home, name="home"),
    path("scorer/new/", views.new_game, name="new"),
    path("scorer/games/<slug:key>/", views.game, name="game"),
    path("scorer/file/", views.file, name="file"),
    path("scorer/move/", views.choose_family, name="move"),
    path("families/<int:family_id>/move-in/", views.move_in, name="move_in"),
]
