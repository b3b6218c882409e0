from django.urls import path

from scorekeeper._soon import soon
from scorekeeper.access import rules_paths

app_name = "printing"
urlpatterns = [
    *rules_paths("print/", soon, "menu"),
    path("families/<int:family_id>/invitation.pdf", soon, name="invitation"),
]
