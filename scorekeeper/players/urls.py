from django.urls import path

from scorekeeper.players import views

app_name = "players"
urlpatterns = [
    path("families/<int:family_id>/players/", views.roster, name="list"),
    path("families/<int:family_id>/players/<int:player_id>/", views.detail, name="detail"),
    path("families/<int:family_id>/players/<int:player_id>/edit/", views.edit, name="edit"),
    path("families/<int:family_id>/players/<int:player_id>/merge/", views.merge, name="merge"),
    path("families/<int:family_id>/players/<int:player_id>/delete/", views.delete, name="delete"),
]
