"""Two phones' entries for one side's round, as one."""

import rules


def combined(profile: rules.Profile, one: rules.Tally, other: rules.Tally) -> rules.Tally | None:
    """Returns what "Use both" would store, or None if the two disagree or may overlap."""
    both = one.combined_with(other)
    return None if both is None or both.doubled_bonuses(profile) else both
