from django.urls import path

from scorekeeper.navigation import views

app_name = "navigation"
urlpatterns = [
    path("score/", views.score, name="score"),
    path("our-rules/", views.rules_in_use, name="rules"),
    path("stats/", views.stats, name="stats"),
    path("more/", views.more, name="more"),
]
