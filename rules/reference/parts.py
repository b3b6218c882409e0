"""What a reference is made of: plain data, for a page or a PDF to draw."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class ValueRow:
    """One row of a small table, such as "Round 2" and "90"."""

    label: str
    value: str
    is_sum: bool = False

    def __str__(self) -> str:
        return f"{self.label}: {self.value}"


@dataclass(frozen=True)
class Rule:
    """A question and its answer, or a word and its meaning."""

    # The same in every profile, so that two references can be laid side by side.
    key: str
    heading: str
    sentences: tuple[str, ...]
    rows: tuple[ValueRow, ...] = ()
    # The settings that it puts into words, named as `Profile.setting` names them.
    settings: tuple[str, ...] = ()
    # Remarks on those of them that the source doesn't give.
    assumed: tuple[str, ...] = ()
    # Its sentences stand apart, and read better as a list than as a paragraph.
    is_list: bool = False
    # For search: the names that these rules give to things, each with the usual words for it.
    own_names: tuple[tuple[str, str], ...] = ()
    # What is usual at other tables, where these rules are silent.
    is_suggestion: bool = False
    # The key of the rule whose words it repeats. Search shows that one instead.
    quotes: str = ""

    @property
    def is_written(self) -> bool:
        return "written" in self.settings

    @property
    def own_sentences(self) -> tuple[str, ...]:
        """What it says in a family's own words: written rules, or notes on its bonuses."""
        is_own = self.is_written or (self.key == "bonuses" and self.own_names)
        return self.sentences if is_own else ()

    @property
    def text(self) -> str:
        return " ".join(self.sentences)

    @property
    def lines(self) -> tuple[str, ...]:
        return (*self.sentences, *map(str, self.rows))


@dataclass(frozen=True)
class Section:
    key: str
    title: str
    rules: tuple[Rule, ...]


def rule(
    key: str,
    heading: str,
    *sentences: str,
    rows: Iterable[ValueRow] = (),
    settings: str = "",
    is_list: bool = False,
    own_names: Iterable[tuple[str, str]] = (),
) -> Rule:
    """Builds a Rule, leaving out empty sentences. Spaces separate the names in `settings`."""
    said = tuple(filter(None, sentences))
    return Rule(
        key,
        heading,
        said,
        tuple(rows),
        tuple(settings.split()),
        is_list=is_list and len(said) > 1,
        own_names=tuple(own_names),
    )
