from django.urls import path

from scorekeeper.access.decorators import rules_paths
from scorekeeper.reference import views

app_name = "reference"
urlpatterns = [
    path("rules/", views.presets, name="presets"),
    path("rules/search.json", views.search_data, name="search_data"),
    path("rules/compare/", views.comparison, name="compare"),
    *rules_paths("", views.rules_page, "rules"),
    *rules_paths("compare/", views.comparison, "compare_with"),
]
