from django.urls import URLPattern, URLResolver, include, path

from scorekeeper.clubs.views import nights, room, running

app_name = "clubs"

of_a_club = [
    path("", nights.seasons, name="seasons"),
    path("roster/", nights.roster, name="roster"),
    path("nights/new/", nights.new_night, name="new_night"),
]
of_a_game = [
    path("seats/", running.seats, name="seats"),
    path("paper/", running.paper_scores, name="paper"),
    path("end/", running.end_tables, name="end_tables"),
]
of_a_night: list[URLPattern | URLResolver] = [
    path("", room.room, name="night"),
    path("poll/", room.poll, name="poll"),
    path("more/", room.menu, name="menu"),
    path("moves/", room.moves, name="moves"),
    path("name/", room.name, name="name"),
    path("my-table/", room.own_table, name="own_table"),
    path("rules/", room.rules_of_night, name="rules"),
    path("leave/", room.leave, name="leave"),
    path("invite/", room.invite, name="invite"),
    path("settings/", nights.settings, name="settings"),
    path("who-came/", nights.who_came, name="who_came"),
    path("players/", nights.people, name="people"),
    path("players/<int:player_id>/", nights.person, name="person"),
    path("delete/", nights.delete, name="delete"),
    path("bring-back/", nights.bring_back, name="bring_back"),
    path("cards/", nights.cards, name="cards"),
    path("draw/", running.draw, name="draw"),
    path("start/", running.start, name="start"),
    path("start/take-back/", running.take_back_start, name="take_back_start"),
    path("timer/", running.timer, name="timer"),
    path("end/", running.end, name="end"),
    path("reopen/", running.reopen, name="reopen"),
    path("games/<int:game_number>/", include(of_a_game)),
]
urlpatterns = [
    path("families/<int:family_id>/club/", include(of_a_club)),
    path("nights/<int:night_id>/", include(of_a_night)),
    path("games/<int:game_id>/night/", room.on_board, name="on_board"),
    path("games/<int:game_id>/on-paper/", running.on_paper, name="on_paper"),
    path("", include("scorekeeper.clubs.standings.urls")),
]
