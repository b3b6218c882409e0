from django.urls import path

from scorekeeper._soon import soon
from scorekeeper.access import rules_paths

app_name = "reference"
urlpatterns = [
    path("rules/", soon, name="presets"),
    path("rules/compare/", soon, name="compare"),
    *rules_paths("", soon, "rules"),
]
