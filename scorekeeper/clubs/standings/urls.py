from django.urls import include, path

from scorekeeper.clubs.standings import views

NIGHT, SEASON, ON_TV = {"of": "night"}, {"of": "season"}, {"on_tv": True}
CSV, XLSX = {"kind": "csv"}, {"kind": "xlsx"}

of_a_night = [
    path("standings/", views.standings, NIGHT, name="night_standings"),
    path("standings/tv/", views.standings, NIGHT | ON_TV, name="night_tv"),
    path("season/", views.standings, SEASON, name="season_standings"),
    path("season/tv/", views.standings, SEASON | ON_TV, name="season_tv"),
    path("results.csv", views.download, NIGHT | CSV, name="night_csv"),
    path("results.xlsx", views.download, NIGHT | XLSX, name="night_xlsx"),
    path("season.csv", views.download, SEASON | CSV, name="season_csv"),
    path("season.xlsx", views.download, SEASON | XLSX, name="season_xlsx"),
    path("standings/settings/", views.settings, name="standings_settings"),
    path("standings/share/", views.share, name="share_standings"),
]
by_link = [
    path("", views.shared, SEASON, name="shared_season"),
    path("tv/", views.shared, SEASON | ON_TV, name="shared_season_tv"),
    path("latest/", views.shared, NIGHT, name="shared_night"),
    path("latest/tv/", views.shared, NIGHT | ON_TV, name="shared_night_tv"),
]
urlpatterns = [
    path("nights/<int:night_id>/", include(of_a_night)),
    path("standings/<slug:share_token>/", include(by_link)),
]
