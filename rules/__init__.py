"""The rules of Hand and Foot as data, and the one engine that scores by them.

>>> import rules
>>> tally = rules.Tally(books={"clean": 2, "dirty": 3}, melded=485, leftover=35, went_out=True)
>>> rules.score(rules.preset("partners"), tally, round_number=2).total
2450
"""

from rules.carry_over import carry_over
from rules.checks import game_warnings, tally_warnings
from rules.game import Game, Side
from rules.presets import default_preset_key, preset, preset_keys
from rules.profile import Profile
from rules.scoreboard import Round, Scoreboard, score_game
from rules.scoring import Line, Score, score
from rules.tally import Tally
from rules.validation import Problem, RulesError

__all__ = [
    "Game",
    "Line",
    "Problem",
    "Profile",
    "Round",
    "RulesError",
    "Score",
    "Scoreboard",
    "Side",
    "Tally",
    "carry_over",
    "default_preset_key",
    "game_warnings",
    "preset",
    "preset_keys",
    "score",
    "score_game",
    "tally_warnings",
]
