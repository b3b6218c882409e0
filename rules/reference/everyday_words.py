"""Everyday words that go together, so that a question about beer finds a rule about drinks.

They serve only a family's own sentences. Other names for the game's things are in synonyms.py.
"""

from collections import defaultdict

from rules.reference.terms import stems

# A word stands for its regular forms too, and may be in several groups.
_GROUPS = (
    # Around the table
    "food eat ate snack dessert cake pie cookie chip candy popcorn pizza treat dinner supper lunch "
    "meal cook bake nibble refreshment greasy sticky",
    "drink coffee tea kettle beer soda cocktail alcohol glass cup coaster pour refreshment",
    "chore dish wash cleanup tidy sweep trash garbage rubbish vacuum clear",
    "money dollar quarter dime nickel penny cent cash coin buck bet wager stake gamble ante jar "
    "pay paid owe fee buy bought",
    "prize trophy crown reward award medal plaque champion champ winner",
    "phone cellphone mobile text call tablet ipad screen device",
    "tv television radio music song sing playlist movie football",
    "pet dog cat puppy animal",
    "smoke cigarette cigar vape",
    "break pause bathroom toilet restroom loo intermission",
    "seat sit sat chair spot",
    "rack holder",
    "pen pencil ink write wrote written erase record notebook scorepad",
    "scorekeeper scorer scoring scorepad scoresheet",
    # People
    "who whoever whose",
    "child children kid grandkid grandchild grandchildren grandson granddaughter young youngest "
    "little junior age",
    "old older oldest eldest elder senior age",
    "grandma granny nana gran grandmother grammy oma",
    "grandpa granddad grandad grandfather gramps papa opa",
    "mom mum mother mama",
    "dad father papa",
    "husband wife wives spouse married couple",
    "new newcomer beginner newbie novice rookie learn learner",
    "guest visitor company newcomer",
    "host hostess house home",
    "spectator watch onlooker bystander kibitz kibitzer audience",
    "win won winner champion champ ahead",
    "lose lost loser behind trail",
    # Manners
    "talk chat speak discuss conversation topic subject gossip",
    "signal hint wink nod gesture kick code clue cue",
    "help coach advice advise assist suggest tip kibitz",
    "say said announce declare tell told warn call shout yell aloud knock",
    "swear swore cuss curse profanity language",
    "whine complain moan grumble gripe sulk pout",
    "gloat brag boast taunt tease",
    "cheat cheater cheating dishonest",
    "argue argument dispute disagree disagreement quarrel fight settle decide referee judge ruling",
    "ban forbid forbidden prohibit",
    "choose chose chosen choice pick decide select",
    "bring brought provide supply",
    # Slips
    "mistake wrong error accident accidentally oops goof mess incorrect illegal misplay",
    "miscount short miscalculate",
    "misdeal redeal",
    "forget forgot forgotten fail neglect",
    "fix correct change amend alter",
    "undo mulligan redo takeback retract back change",
    "drop fall fell spill floor",
    "show shown reveal expose prove display flash",
    "look peek see saw seen glance check search dig rummage browse",
    "hide hid hidden conceal lap under",
    "touch finger handle",
    "skip miss forfeit",
    "penalty punish punishment fine forfeit",
    # Time
    "slow long longer minute timer clock hurry stall dawdle delay forever",
    "late midnight oclock bedtime night tonight pm hour tired",
    "late latecomer arrive join tardy",
    "stop quit",
    "leave absent away sub substitute replace",
    "early soon before until",
    "day tomorrow week weekend monday tuesday wednesday thursday friday saturday sunday",
    "holiday christmas thanksgiving easter",
    "continue resume carry postpone",
    # Handling cards
    "swap trade exchange replace switch substitute steal",
    "pass give gave lend share trade",
    "sort arrange rearrange organize organise",
    "shuffle shuffler reshuffle",
    "deal dealer",
    "cut cutter",
    "mark indicate top",
    "sideways crosswise crossways",
    "double twice triple",
    "extra additional spare",
    "zero nothing negative minus",
    "bad terrible awful lousy poor rotten",
    "high higher highest big biggest",
    "low lower lowest",
)


def _related() -> dict[str, set[str]]:
    related = defaultdict[str, set[str]](set)
    for group in map(stems, _GROUPS):
        for word in group:
            related[word].update(group)
    return dict(related)


# By stem: the stems of every group that it is in.
RELATED = _related()
