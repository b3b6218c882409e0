"""What a newcomer must know of the rules in use, in a sentence or two."""

from rules.cards import groups_of
from rules.play.table import most_wild_cards
from rules.profile import Profile
from rules.reference.phrases import BLOCKERS
from rules.text.words import counted, format_number, listed


def aim(profile: Profile) -> str:
    who = "You score" if profile.table.side_size == 1 else "You and your partner score together,"
    return f"{who} by collecting cards of one rank, such as kings."


def threes(profile: Profile) -> str:
    melds, said = profile.melds, []
    if melds.black_threes != "like_any_rank":
        said.append("Black threes are of little use, so discard them first.")
    if profile.bonus_for("red_threes_laid"):
        said.append("Red threes are a bonus, and are laid for you.")
    else:
        said.append("Never keep a red three.")
    return " ".join(said)


def card_values(profile: Profile) -> str:
    groups = groups_of(profile.cards.laid)
    return " ".join(f"{group.label}: {format_number(group.points)}." for group in groups)


def later_openings(profile: Profile) -> str:
    return "Later rounds may ask for more." if len(set(profile.opening.needs)) > 1 else ""


def wild_cards(profile: Profile) -> str:
    most = counted(most_wild_cards(profile), "wild card")
    return f"A book may hold at most {most}. A star on a meld stands for each."


def pile_needs(profile: Profile) -> str:
    return {
        "pair": "if you hold two cards of its top card’s rank, and meld all three",
        "pair_or_open_meld": "if its top card matches a pair in your hand, or an unfinished meld",
        "meld": "if you can meld its top card at once",
    }[profile.pile.needs]


def pile_limits(profile: Profile) -> str:
    pile = profile.pile
    brings = "all of its cards" if pile.take == "all" else f"up to {counted(pile.cards, 'card')}"
    said = [f"The pile brings {brings}, so keep pairs for it."]
    if pile.to_open == "no":
        said.append("Your side must have opened first.")
    if blockers := listed((BLOCKERS[key] for key in pile.blocked_by), "or"):
        said.append(f"Nobody can take it with {blockers} on top.")
    if pile.freezes:
        said.append("A wild card in it freezes it: then only a pair of the top card takes it.")
    return " ".join(said)
