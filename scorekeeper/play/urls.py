from django.urls import path

from scorekeeper.access.decorators import rules_paths
from scorekeeper.play.views import learning, playing, starting

app_name = "play"

urlpatterns = [
    path("play/", starting.home, name="home"),
    path("play/table/", playing.table, name="table"),
    *rules_paths("play/", starting.deal, "deal"),
    *rules_paths("learn/", learning.contents, "lessons"),
    *rules_paths("learn/<slug:topic>/", learning.lesson, "lesson"),
]
