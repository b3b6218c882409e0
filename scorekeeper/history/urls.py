from django.urls import path

from scorekeeper.history import views

app_name = "history"
urlpatterns = [
    path("families/<int:family_id>/history/", views.games, name="list"),
    path("families/<int:family_id>/history/add/", views.from_paper, name="from_paper"),
]
