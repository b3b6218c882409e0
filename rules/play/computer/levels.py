"""How each level plays."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Style:
    """Worths are in hundredths of the rules' dearest plain book."""

    # What a wild card must gain to be laid, while the round has long to go.
    patience: float
    # What each card of the pile costs, if a discard gives it away.
    caution: float
    # The share of turns on which it overlooks the pile, or discards at random.
    slips: float
    # Whether it keeps pairs to take the pile with, and puts off going out when that pays.
    plans_ahead: bool = False


STYLES = {
    "beginner": Style(patience=-100, caution=0, slips=0.4),
    "steady": Style(patience=30, caution=0, slips=0.15),
    "expert": Style(patience=62, caution=4, slips=0, plans_ahead=True),
}
LEVELS = tuple(STYLES)
