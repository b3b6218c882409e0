from django.urls import path

from scorekeeper._soon import soon

app_name = "transfer"
urlpatterns = [
    path("families/<int:family_id>/import/", soon, name="import"),
    path("families/<int:family_id>/export/", soon, name="export"),
    path("families/<int:family_id>/export.json", soon, name="export_json"),
    path("games/<int:game_id>/export/", soon, name="game"),
]
