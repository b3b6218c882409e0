"""What a family already tells us about a file: its names, its rules and its earlier labels."""

from scorekeeper.models import Family
from scorekeeper.store.roster import former_names
from scorekeeper.store.rule_choices import last_game, rule_choices
from scorekeeper.transfer.reading import Choices

# In place of any rules: the games are not to take the family's own.
UNKNOWN_RULES = "unknown"
_SHEETS_REMEMBERED = 200


def family_choices(family: Family | None, *, with_rules: bool) -> Choices:
    if family is None:
        return Choices()
    has_rules = family.default_rules or family.house_rules.exists() or last_game(family)
    labels = family.imports.filter(labels__isnull=False).order_by("-pk").values_list("labels")
    return Choices(
        usual_profile=rule_choices(family)[0].profile if with_rules and has_rules else None,
        known_names=frozenset(
            [*family.players.people().values_list("key", flat=True), *former_names(family)]
        ),
        earlier_labels=[kept for (kept,) in labels[:_SHEETS_REMEMBERED] if kept][::-1],
    )
