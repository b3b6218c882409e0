"""Sets out positions in a line or two."""

import json

import pytest

import rules
from rules import play

CLEAN = [" ".join([f"{rank}h"] * 7) for rank in "45"]
DIRTY = [" ".join([f"{rank}h"] * 6 + ["2c"]) for rank in "68"]
BOOKS = CLEAN + DIRTY
STOCK = "Qs Qd Js Jd 10s 10d 9s 9d"


def rules_with(key="partners", **settings):
    """Changes a preset; `melds__all_wild` stands for `melds.all_wild`."""
    return rules.preset(key).changed({k.replace("__", "."): v for k, v in settings.items()})


def set_out(
    hand, *, by="partners", foot="", melds=(), theirs=(), pile="", stock=STOCK, drawn=True, **more
):
    """Returns a deal of two sides of two, with seat 0 to move."""
    position = {
        "format": 1,
        "rules": by if isinstance(by, str) else by.as_dict(),
        "round": 1,
        "sides": [[0, 2], [1, 3]],
        "totals": [0, 0],
        "turn": 0,
        "drawn": drawn,
        "went_out": None,
        "hands": [hand.split(), ["Ac", "4c"], ["Ad", "4d"], ["As", "4s"]],
        "feet": [foot.split(), [], [], []],
        "melds": [[meld.split() for meld in side] for side in (melds, theirs)],
        "red_threes": [0, 0],
        "pile": pile.split(),
        "stock": stock.split(),
    }
    return play.load(position | more)


def refusal(deal, move):
    """Returns why a move is refused, once sure that it changed nothing."""
    before = json.dumps(deal.as_dict())
    with pytest.raises(play.IllegalMove) as refused:
        deal.push(move)
    assert json.dumps(deal.as_dict()) == before
    return str(refused.value)


def after(deal, *moves):
    for move in moves:
        deal.push(move)
    return deal.as_dict()
