from django.urls import path

from scorekeeper._soon import soon

app_name = "players"
urlpatterns = [
    path("families/<int:family_id>/players/", soon, name="list"),
]
