from scorekeeper.store.roster import computer_players, players_named


def test_computer_seats_have_the_same_players_in_every_game(family):
    first = computer_players(family, 1)
    three = computer_players(family, 3)
    assert [player.name for player in three] == ["Computer", "Computer 2", "Computer 3"]
    assert three[:1] == first
    assert all(player.retired and player.is_occasional for player in three)
    assert not family.players.people()


def test_a_computer_seat_never_takes_the_name_of_a_person(family):
    players_named(family, ["computer"])
    assert [player.name for player in computer_players(family, 2)] == ["Computer 2", "Computer 3"]
    assert [player.name for player in family.players.people()] == ["computer"]
