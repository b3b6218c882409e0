from django.urls import path

from scorekeeper.printing import views
from scorekeeper.web.access import rules_paths

app_name = "printing"
urlpatterns = [
    *rules_paths("print/", views.menu, "menu"),
    *rules_paths("score-sheet.pdf", views.score_sheet, "score_sheet"),
    *rules_paths("cheat-sheet.pdf", views.cheat_sheet, "cheat_sheet"),
    *rules_paths("large-print.pdf", views.large_print, "large_print"),
    *rules_paths("table-cards.pdf", views.table_cards, "table_cards"),
    *rules_paths("full-rules.pdf", views.full_rules, "full_rules"),
    path("rules/<slug:key>/print/change/", views.change, name="change"),
    path("games/<int:game_id>/record.pdf", views.record, name="record"),
    path("families/<int:family_id>/invitation.pdf", views.invitation, name="invitation"),
]
