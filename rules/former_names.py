"""The released names of whatever has moved or been renamed in the engine, by today's module."""

from rules.aliases import Former

FORMER_NAMES = {
    "rules": Former(
        names={"Standings": "Scoreboard"}, arguments={"game_warnings": {"standings": "scoreboard"}}
    ),
    "rules.checks": Former(
        arguments={
            "round_warnings": {"played": "round_"},
            "game_warnings": {"standings": "scoreboard"},
        }
    ),
    "rules.game_file": Former(
        names={
            "MOST_SIDES": "MAX_SIDES",
            "MOST_PARTNERS": "MAX_PARTNERS",
            "MOST_ROUNDS_PLAYED": "MAX_ROUNDS_PLAYED",
            "DEEPEST_NESTING": "MAX_NESTING",
        }
    ),
    "rules.playing_cards": Former(
        "rules.referee.playing_cards",
        names={
            "MOST_CARDS": "MAX_CARDS",
            "MOST_MELDS": "MAX_MELDS",
            "LONGEST_TYPED": "MAX_TYPED_LENGTH",
        },
    ),
    "rules.questions": Former(names={"Change": "ChangedAnswer"}),
    "rules.referee.laying": Former(names={"standing_of": "book_progress"}),
    "rules.reference": Former(names={"Figure": "ValueRow"}),
    "rules.reference.parts": Former(
        names={"Figure": "ValueRow"},
        attributes={"Rule": {"figures": "rows"}},
        arguments={"Rule.__init__": {"figures": "rows"}, "rule": {"figures": "rows"}},
    ),
    "rules.reference.synonyms": Former("rules.reference.other_words"),
    "rules.rule_file": Former(names={"LARGEST_FILE": "MAX_FILE_SIZE"}),
    "rules.rules_of_play": Former(names={"MOST_ROUNDS": "MAX_ROUNDS", "Table": "TableAdvice"}),
    "rules.scoreboard": Former("rules.standings", names={"Standings": "Scoreboard"}),
    "rules.tally": Former(attributes={"Tally": {"misfits": "unscorable"}}),
    "rules.text.dates": Former("rules.dates"),
    "rules.text.decoding": Former("rules.decoding"),
    "rules.text.sums": Former(
        "rules.sums", names={"LARGEST": "MAX_NUMBER", "LONGEST_SUM": "MAX_SUM_LENGTH"}
    ),
    "rules.text.words": Former("rules.words", names={"figure": "format_number"}),
    "rules.validation": Former(names={"LONGEST_TEXT": "MAX_TEXT_LENGTH", "Frozen": "FrozenModel"}),
}
