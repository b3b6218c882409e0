from scorekeeper.pictures.card_drawing import fan

RED, BLACK = "#b3261e", "#1c1f1d"


def test_a_fan_is_read_aloud_without_the_suits_that_it_made_up():
    assert fan("K 4h joker red3").description == "king, 4 of hearts, joker, red three"


def test_threes_keep_their_colour_wherever_they_lie():
    inks = [face.ink for face in fan("red3 red3 black3 black3 3").faces]
    assert inks == [RED, RED, BLACK, BLACK, BLACK]


def test_no_suit_is_made_up_where_suits_matter():
    assert [bool(face.pip) for face in fan("K 4h", any_suit=False).faces] == [False, True]
