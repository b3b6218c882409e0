"""A limit on the search's work, so that no hand and no rules can keep a server busy."""

MAX_STEPS = 40_000


class TooManyWays(Exception):
    """The hand has too many cards, or can be laid in too many ways, to try them all."""


class Budget:
    def __init__(self) -> None:
        self.steps = 0

    def spend(self, steps: int = 1) -> None:
        self.steps += steps
        if self.steps > MAX_STEPS:
            raise TooManyWays
