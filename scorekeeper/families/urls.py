from django.urls import include, path

from scorekeeper.families import views

app_name = "families"

of_a_family = [
    path("", views.home, name="home"),
    path("settings/", views.family_settings, name="settings"),
    path("invitation/", views.invitation, name="invitation"),
    path("invitation/reset/", views.reset_invitation, name="reset_invitation"),
    path("leave/", views.leave, name="leave"),
    path("delete/", views.delete, name="delete"),
    path("deleted/", views.deleted, name="deleted"),
]
urlpatterns = [
    path("", views.start, name="start"),
    path("join/", views.join, name="join"),
    path("join/preview/", views.preview, name="preview"),
    path("families/new/", views.new_family, name="new"),
    path("families/<int:family_id>/", include(of_a_family)),
    path("games/<int:game_id>/leave/", views.leave_game, name="leave_game"),
]
