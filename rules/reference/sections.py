"""Puts the reference together, with the written rules and the assumptions in their places."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from rules.presets.own import without_presets_words
from rules.profile import Profile
from rules.reference import melding, play, points
from rules.reference.example import example
from rules.reference.glossary import glossary
from rules.reference.mistakes import mistakes
from rules.reference.own_page import OWN_PAGE, own_page
from rules.reference.parts import Rule, Section, rule
from rules.reference.phrases import sentence, when

# To be shown with each of a rule's `assumed` remarks.
NOT_IN_THE_SOURCE = "Not in the source; change it if your table differs."


def _source(profile: Profile) -> Iterator[Rule]:
    yield rule(
        "source",
        "Where do these rules come from?",
        f"They go by the name “{profile.name}”.",
        when(profile.credit, f"Source: {profile.credit}"),
    )


# A section's key is its anchor on the page, and the topic of the written rules that it holds.
_SECTIONS: tuple[tuple[str, str, Callable[[Profile], Iterator[Rule]] | None], ...] = (
    (OWN_PAGE, "Our own page", own_page),
    ("aim", "The aim", play.aim),
    ("setup", "Setting up", play.setup),
    ("turn", "Your turn", play.turn),
    ("melds", "Melds and books", melding.melds),
    ("opening", "Opening", melding.opening),
    ("pile", "The discard pile", play.pile),
    ("foot", "The foot", play.foot),
    ("going_out", "Going out", points.going_out),
    ("scoring", "Scoring", points.scoring),
    ("end", "The end", points.end),
    ("other", "Other house rules", None),
    ("mistakes", "Mistakes at the table", None),
    ("example", "A worked example", example),
    ("glossary", "Glossary", glossary),
    ("source", "Source", _source),
)


def reference(profile: Profile) -> tuple[Section, ...]:
    """Writes a profile's reference.

    Every profile has every section, but for "own_page" and "other", which hold a family's words.
    """
    profile = without_presets_words(profile)
    rules = {
        key: [*(answers(profile) if answers else ()), *_written(profile, key)]
        for key, _, answers in _SECTIONS
    }
    every_rule = [each for section in rules.values() for each in section]
    rules["mistakes"] = list(mistakes(every_rule))
    assumed = defaultdict(list)
    for setting, remark in profile.assumed.items():
        assumed[_bears_on(setting, every_rule).key].append(sentence(remark) or "Assumed.")
    return tuple(
        Section(key, title, tuple(replace(r, assumed=tuple(assumed[r.key])) for r in rules[key]))
        for key, title, _ in _SECTIONS
        if rules[key]
    )


def _written(profile: Profile, topic: str) -> Iterator[Rule]:
    if texts := [sentence(written.text) for written in profile.written if written.topic == topic]:
        yield rule(
            f"written_{topic}", "Also at this table", *texts, settings="written", is_list=True
        )


def _bears_on(setting: str, rules: Sequence[Rule]) -> Rule:
    """Finds the rule that a setting bears on.

    It tries rules that name the setting, then a setting inside it, then the nearest one around
    it. Failing those it takes the last rule, so that every assumption is shown somewhere.
    """
    naming = [(named, each) for each in rules for named in each.settings]
    exact = [each for named, each in naming if named == setting]
    parts = [each for named, each in naming if named.startswith(f"{setting}.")]
    naming.sort(key=lambda pair: -pair[0].count("."))
    wholes = [each for named, each in naming if setting.startswith(f"{named}.")]
    return [*exact, *parts, *wholes, rules[-1]][0]
