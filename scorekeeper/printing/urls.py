from django.urls import path

from scorekeeper.access import rules_paths
from scorekeeper.printing import views

app_name = "printing"
urlpatterns = [
    *rules_paths("print/", views.menu, "menu"),
    *rules_paths("score-sheet.pdf", views.score_sheet, "score_sheet"),
    path("games/<int:game_id>/record.pdf", views.record, name="record"),
    path("families/<int:family_id>/invitation.pdf", views.invitation, name="invitation"),
]
