"""Leaves a club night, a paused online table and a game against the computer under way.

test_data_folders.py knows the figures.
"""

from scorekeeper.clubs.standings.actions import share_standings
from tests.nights import set_up, start_next, type_totals
from tests.players import AGAINST_THE_COMPUTER, Player, deal_online, take_turns

NIGHT = "/nights/1/"


def add_night(family):
    """Eight players have finished one game, on paper, and started the second."""
    night = set_up(family)
    start_next(night)
    type_totals(night, 1, (4000, 1000), (2000, 3000))
    start_next(night)
    share_standings(season=night.season)
    return night


def private_link(player, table):
    return player.find(f"{table}my-seat/", r"/join/#\w+")[0]


def come_and_play(port, held, night):
    """Adds the phones of the night and the table to what is `held`. One seat changes phones."""
    host, club_player = Player(port, held["qr_codes"]["member"]), Player(port, night.code)
    alice = night.attendances.get(player__name="Alice").player_id
    assert club_player.follow(f"{NIGHT}name/", {"player": alice}) == 200

    table, friend = deal_online(host)
    take_turns(table, host, friend)
    friend = Player(port, private_link(friend, table))
    assert host.follow(f"{table}pause/", {}) == 200
    friend.deal_against_the_computer()
    friend.play_the_computer()

    held["qr_codes"] |= {
        "night": f"/join/#{night.code}",
        "season": host.find(f"{NIGHT}standings/share/", r"/standings/\w{16,}/")[0],
        "seat": private_link(friend, table),
    }
    held["table"] = table
    held["hands"] = {
        "host": host.hand(f"{table}play/"),
        "friend": friend.hand(f"{table}play/"),
        "against the computer": friend.hand(AGAINST_THE_COMPUTER),
    }
    phones = {"host": host, "friend": friend, "club player": club_player}
    held["cookies"] |= {name: phone.kept_cookies() for name, phone in phones.items()}
