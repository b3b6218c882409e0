from django.urls import path

from scorekeeper.transfer import views
from scorekeeper.transfer.exports import FORMATS

app_name = "transfer"
urlpatterns = [
    path("families/<int:family_id>/import/", views.upload, name="import"),
    path("families/<int:family_id>/import/<int:import_id>/", views.preview, name="preview"),
    path("families/<int:family_id>/import/<int:import_id>/undo/", views.undo, name="undo"),
    path("families/<int:family_id>/export/", views.export, name="export"),
    *(
        path(
            f"families/<int:family_id>/export.{kind}",
            views.download,
            {"kind": kind},
            name=f"export_{kind}",
        )
        for kind in FORMATS
    ),
    path("games/<int:game_id>/export/", views.share_game, name="game"),
    path("games/<int:game_id>/export.json", views.game_file, name="game_file"),
]
