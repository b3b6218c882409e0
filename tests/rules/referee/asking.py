"""Putting questions to the referee, with cards as they are typed. `K*7` is seven kings."""

import re

import rules
from rules import referee


def profile_of(profile):
    return rules.preset(profile) if isinstance(profile, str) else profile


def melds(typed):
    return referee.read_melds(re.sub(r"(\w+)\*(\d+)", lambda m: f"{m[1]} " * int(m[2]), typed))


def cards(typed):
    return melds(typed)[0]


def lay(profile, typed, need=None, **facts):
    return referee.judge_melds(profile_of(profile), melds(typed), need, **facts)


def add(profile, meld, extra):
    return referee.judge_adding(profile_of(profile), cards(meld), cards(extra))


def take(profile, top, hand="", onto="", others="", **facts):
    return referee.judge_pile(
        profile_of(profile),
        *cards(top),
        cards(hand),
        onto=cards(onto),
        others=melds(others),
        **facts,
    )


def go_out(profile, books, round_number=1, **facts):
    """Everything but the books is in order, unless `facts` says otherwise."""
    profile = profile_of(profile)
    in_order = {
        "in_foot": True,
        "discards": profile.going_out.discard != "never",
        "partner_in_foot": True,
        "partner_agrees": True,
    }
    return referee.judge_going_out(profile, books, round_number, **in_order | facts)


def said(ruling):
    return " ".join([ruling.headline, *(reason.text for reason in ruling.reasons)])
