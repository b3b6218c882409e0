from django.urls import path

from scorekeeper._soon import soon

app_name = "history"
urlpatterns = [
    path("families/<int:family_id>/history/", soon, name="list"),
    path("families/<int:family_id>/history/add/", soon, name="from_paper"),
]
