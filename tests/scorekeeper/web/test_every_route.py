"""Who gets through each route. A new route fails here until it is listed."""

import copy
import datetime

import pytest
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from scorekeeper.families.actions import create_family
from scorekeeper.games.actions import play_again
from tests.nights import loaded, phone_of
from tests.routes import ROUTES, furnish
from tests.tables import join

# The club's player came by the code of a night that the game is no part of.
# The online player has a seat at a table whose scores go to another game.
EVERYONE = (
    "outsider",
    "another family",
    "club player",
    "online player",
    "watcher",
    "guest",
    "member",
)
WATCHERS, GUESTS, MEMBERS = EVERYONE[4:], EVERYONE[5:], EVERYONE[6:]
AT_THE_TABLE = ("online player", "member")
PLAYERS = ("club player", "member")
# These are mounted under every set of rules, and are as private as that set is.
OF_ANY_RULES = """
    play:deal play:lessons play:lesson
    reference:rules reference:compare_with house_rules:copy house_rules:download
    referee:meld referee:opening referee:hand referee:adding referee:pile referee:going_out
    referee:discard house_rules:write_down
    printing:menu printing:score_sheet printing:cheat_sheet printing:large_print
    printing:table_cards printing:full_rules printing:booklet printing:pack
"""
WHO_MAY = {
    # These need the secret link, or an empty site: see tests/scorekeeper/this_computer/.
    (): """
        this_computer:page this_computer:close this_computer:add_family this_computer:folder
        this_computer:back_up this_computer:download this_computer:choose this_computer:confirm
        this_computer:done this_computer:my_family this_computer:my_family_done
    """,
    EVERYONE: """
        this_computer:open
        play:home play:table
        healthz families:start families:join families:preview families:new
        navigation:score navigation:rules navigation:stats navigation:more
        out_of_reach:manifest out_of_reach:service_worker out_of_reach:offline
        reference:search_data
        no_family:home no_family:new no_family:game no_family:file no_family:move
        clubs:shared_season clubs:shared_season_tv clubs:shared_night clubs:shared_night_tv
        reference:presets reference:compare printing:change house_rules:which
        house_rules:own_page no_family:our_rules
        house_rules:which_result house_rules:which_keep house_rules:which_download
    """,
    WATCHERS: """
        games:board games:menu rounds:working games:poll games:big_board games:big_poll games:log
        printing:certificate
        printing:record families:leave_game games:follow games:big_follow clubs:on_board
    """,
    PLAYERS: """
        clubs:night clubs:poll clubs:menu clubs:name clubs:own_table clubs:rules clubs:leave
        clubs:moves
        clubs:night_standings clubs:night_tv clubs:season_standings clubs:season_tv
    """,
    # Which of them may do what is tested in tests/scorekeeper/online/.
    AT_THE_TABLE: """
        online:table online:play online:poll online:players online:players_poll online:sit
        online:stop_asking online:own_seat online:take_back online:take_over online:leave
        online:pause online:resume online:invite online:change_code online:settings
        online:video online:sides online:add_computer online:let_in online:turn_down online:deal
        online:close online:seat online:move_seat online:remove online:stand_in online:wait_for
        online:hand_over online:stop_watching online:rules online:call online:reseat
    """,
    GUESTS: """
        rounds:entry rounds:running_total rounds:restore rounds:went_out
        games:play_again
    """,
    MEMBERS: """
        families:home families:settings families:invitation families:reset_invitation
        families:leave families:delete families:deleted
        games:new games:deleted games:another_round games:end games:abandon games:resume
        games:delete games:bring_back games:details games:table games:drop_side
        games:take_back_side games:invite printing:invitation online:new
        clubs:seasons clubs:roster clubs:new_night clubs:invite clubs:settings clubs:who_came
        clubs:people clubs:person clubs:delete clubs:draw clubs:start clubs:take_back_start
        clubs:timer clubs:end clubs:reopen clubs:seats clubs:paper clubs:end_tables clubs:on_paper
        clubs:standings_settings clubs:share_standings
        clubs:cards clubs:bring_back printing:card_set
        clubs:night_csv clubs:night_xlsx clubs:season_csv clubs:season_xlsx
        printing:night printing:night_draw printing:night_slips printing:night_cards
        printing:night_results printing:season_standings printing:season_certificate
        printing:yearbook printing:year_certificate
        players:list players:detail players:edit players:merge players:delete
        history:list history:from_paper no_family:move_in out_of_reach:start out_of_reach:declare
        out_of_reach:home out_of_reach:kit out_of_reach:new_game out_of_reach:more out_of_reach:game
        stats:standings stats:pairs stats:records stats:year stats:game_records
        house_rules:list house_rules:new house_rules:upload house_rules:edit house_rules:delete
        house_rules:share house_rules:publish house_rules:withdraw house_rules:change_game
        house_rules:vary_game house_rules:apply_to_game house_rules:first_use house_rules:change
        transfer:import transfer:preview transfer:undo transfer:export transfer:export_json
        transfer:export_csv transfer:export_xlsx transfer:game transfer:game_file
        archive:html
    """,
}
# A POST here has no fields, so a form may well turn it down. Neither method may get a 403.
LET_IN = {"get": (200, 204, 302, 405), "post": (200, 204, 302, 307, 405, 422)}


def who_may(route):
    if route.name in OF_ANY_RULES.split():
        private = {"family_id": MEMBERS, "game_id": WATCHERS}
        if route.name == "house_rules:write_down":
            private["game_id"] = MEMBERS
        return private.get(route.parameters[0], EVERYONE)
    listed = [who for who, names in WHO_MAY.items() if route.name in names.split()]
    assert len(listed) == 1, f"Say once, in WHO_MAY, who may use {route.name}"
    return listed[0]


def visit(phone, method, url):
    """One request, which is then undone. Returns its reply and what it wrote."""
    client = Client()
    client.cookies = copy.deepcopy(phone.cookies)
    sent = {"round": 1, "side": phone.side_id} if url.endswith("running-total/") else {}
    with transaction.atomic(), CaptureQueriesContext(connection) as queries:
        response = getattr(client, method)(url, sent)
        transaction.set_rollback(True)
    writes = [q["sql"] for q in queries if q["sql"].startswith(("INSERT", "UPDATE", "DELETE"))]
    return response, [sql for sql in writes if "scorekeeper_attempts" not in sql]


@pytest.fixture
def ours(family, settings, pdfs_as_html):
    settings.MANY_FAMILIES = True
    ours = furnish(family)
    play_again(game=ours.game)
    return ours


@pytest.mark.parametrize("who", EVERYONE)
def test_every_route_lets_in_only_those_who_may(ours, who):
    game = ours.game
    secret = {
        "another family": create_family(name="The Lees").invitation,
        "watcher": game.watch_token,
        "guest": game.code,
        "online player": ours.table.seats.get(position=1).phone.token,
        "member": ours.family.invitation,
    }.get(who)
    phone = join(secret) if secret else Client()
    if who == "club player":
        phone = phone_of(ours.night, ours.family.players.get(name="Ann"))
    if who == "online player":
        # So that no request in this test is the one that notes its being there.
        later = timezone.now() + datetime.timedelta(hours=1)
        ours.table.visits.update(is_connected=True, seen_at=later)
    phone.side_id = ours.ids["side_id"]
    not_theirs = [ours.family.invitation, game.code, game.watch_token, game.guest_key]
    not_theirs += [ours.night.code, f"{ours.night.code[:4]} {ours.night.code[4:]}"]
    not_theirs += ours.table.visits.exclude(seat__position=1).values_list("token", flat=True)
    if who not in AT_THE_TABLE:
        not_theirs += [ours.table.code, f"{ours.table.code[:4]} {ours.table.code[4:]}"]
    in_standings = [ours.ids["share_token"]]
    if who not in (*WATCHERS, *PLAYERS, *AT_THE_TABLE):
        in_standings += [ours.family.name, "李", "112,345"]

    for route in ROUTES:
        for method in ("get", "post"):
            response, writes = visit(phone, method, route.url(ours.ids))
            case = f"{method} {route.pattern}: {response.status_code}"
            if who in who_may(route):
                assert response.status_code in LET_IN[method], case
                assert method == "post" or writes == [], case
            else:
                assert (response.status_code, writes) == (404, []), case
            assert "private" in response["Cache-Control"], case
            if who != "member":
                page = response.content.decode(errors="replace")
                has_link = "share_token" in route.parameters
                secrets = not_theirs if has_link else not_theirs + in_standings
                assert [each for each in secrets if each in page] == [], case


@pytest.mark.parametrize(("own_table", "like"), [(True, "guest"), (False, "watcher")])
def test_a_club_player_is_a_guest_of_their_own_table_and_watches_the_rest(ours, own_table, like):
    tables = loaded(ours.night, 1).tables
    phone, game = phone_of(ours.night, tables[1 if own_table else 0].players[0]), tables[1].game
    ids = ours.ids | {"game_id": game.pk, "side_id": game.sides.first().pk}
    phone.side_id = ids["side_id"]
    for route in (route for route in ROUTES if "game_id" in route.parameters):
        for method in ("get", "post"):
            response, writes = visit(phone, method, route.url(ids))
            case = f"{method} {route.pattern}: {response.status_code}"
            # A club's table has no rematch to go on to.
            if like in who_may(route) and (route.name, method) != ("games:play_again", "post"):
                assert response.status_code in LET_IN[method], case
            else:
                assert (response.status_code, writes) == (404, []), case


def test_nothing_of_ours_is_reached_through_another_familys_own_pages(ours):
    theirs = furnish(create_family(name="The Lees"))
    phone = join(theirs.family.invitation)
    mixed = ours.ids | {name: theirs.ids[name] for name in ("family_id", "game_id", "night_id")}
    inner = {"side_id", "player_id", "rules_id", "import_id"}
    routes = [route for route in ROUTES if inner & set(route.parameters)]
    assert len(routes) > 20
    for route in routes:
        for method in ("get", "post"):
            response, writes = visit(phone, method, route.url(mixed))
            assert response.status_code in (302, 404, 405), f"{method} {route.pattern}"
            assert writes == [], f"{method} {route.pattern}"


def test_no_route_is_listed_that_is_gone():
    listed = " ".join([OF_ANY_RULES, *WHO_MAY.values()]).split()
    assert set(listed) == {route.name for route in ROUTES}
