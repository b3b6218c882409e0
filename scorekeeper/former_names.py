"""The released names of whatever has moved or been renamed in the site, by today's module."""

from rules.aliases import Former

FORMER_NAMES = {
    "scorekeeper.families.actions": Former(names={"describe_family": "update_family"}),
    "scorekeeper.games.actions": Former(names={"describe_game": "update_game"}),
    "scorekeeper.games.board": Former(
        attributes={
            "SideCard": {"honour": "rank_label"},
            "Board": {"sheet": "loaded", "standings": "scoreboard"},
        },
        arguments={
            "SideCard.__init__": {"honour": "rank_label"},
            "totals_chart": {"sheet": "loaded"},
            "Board.__init__": {"sheet": "loaded"},
        },
    ),
    "scorekeeper.games.entry_fields": Former("scorekeeper.rounds.fields"),
    "scorekeeper.games.forms": Former(
        attributes={"SeatsForm": {"sheet": "loaded"}},
        arguments={"SeatsForm.__init__": {"sheet": "loaded"}},
    ),
    "scorekeeper.games.lineup": Former("scorekeeper.games.table_changes"),
    "scorekeeper.games.pages": Former(
        names={"refusal_as_message": "scorekeeper.web.refusals:refusal_as_message"},
        arguments={"game_page": {"sheet": "loaded"}, "board_context": {"sheet": "loaded"}},
    ),
    "scorekeeper.history.actions": Former(arguments={"log_game": {"record": "whole_game"}}),
    "scorekeeper.history.forms": Former(
        names={"LEAST_SIDES": "MIN_SIDES", "MOST_ROUNDS": "MAX_ROUNDS"},
        attributes={"PaperForm": {"record": "whole_game"}},
    ),
    "scorekeeper.hosting.addresses": Former("scorekeeper.addresses"),
    "scorekeeper.hosting.backups": Former(
        "scorekeeper.backups",
        names={
            "KEPT": "MAX_BACKUPS",
            "keep_backup": "add_backup",
            "keep_daily_backup": "add_daily_backup",
        },
    ),
    "scorekeeper.hosting.database": Former("scorekeeper.database"),
    "scorekeeper.hosting.environment": Former("scorekeeper.environment"),
    "scorekeeper.hosting.locks": Former(
        "scorekeeper.locks", arguments={"locked": {"patience": "timeout"}}
    ),
    "scorekeeper.hosting.logs": Former(
        "scorekeeper.logs", names={"WithoutSecrets": "RedactingFormatter"}
    ),
    "scorekeeper.house_rules.actions": Former(names={"MOST_SETS": "MAX_SETS"}),
    "scorekeeper.house_rules.editor.kind_rows": Former(
        names={"MOST_KINDS": "MAX_KINDS", "MOST_STEPS": "MAX_STEPS"}
    ),
    "scorekeeper.house_rules.editor.layout": Former(
        names={"MOST_BANDS": "MAX_BANDS", "MOST_WRITTEN": "MAX_WRITTEN"}
    ),
    "scorekeeper.house_rules.editor.parts": Former(names={"fold": "section"}),
    "scorekeeper.house_rules.editor.sanity_checks": Former(
        "scorekeeper.house_rules.editor.clashes", names={"clashes": "new_problems"}
    ),
    # It has moved again, to web.overrides.
    "scorekeeper.house_rules.overrides": Former("scorekeeper.printing.changes"),
    "scorekeeper.live.log": Former(
        names={"Change": "LogLine", "changes": "log_lines"},
        arguments={"log_lines": {"sheet": "loaded"}},
    ),
    "scorekeeper.live.views": Former(
        names={
            "CHANGES_A_PAGE": "LINES_A_PAGE",
            "HTMX": "scorekeeper.offline.assets:HTMX",
            "manifest": "scorekeeper.offline.installable:manifest",
            "offline": "scorekeeper.offline.installable:offline",
            "service_worker": "scorekeeper.offline.installable:service_worker",
        }
    ),
    "scorekeeper.management.commands.demo": Former(names={"MOST_GAMES": "MAX_GAMES"}),
    "scorekeeper.management.commands.score": Former(names={"LARGEST_FILE": "MAX_FILE_SIZE"}),
    "scorekeeper.management.commands.serve": Former(names={"MOST_CONNECTIONS": "MAX_CONNECTIONS"}),
    "scorekeeper.management.demo_family": Former("scorekeeper.demo"),
    "scorekeeper.management.maintenance": Former(
        "scorekeeper.chores",
        names={
            "SECONDS_BETWEEN_ROUNDS": "SECONDS_BETWEEN_RUNS",
            "forget_old_attempts": "delete_old_attempts",
            "CHORES": "TASKS",
            "do_chores": "run_maintenance",
            "start_chores": "start_maintenance",
        },
    ),
    "scorekeeper.models.games": Former(
        attributes={
            "GameQuerySet": {"kept": "not_deleted"},
            "Game.objects.__class__": {"kept": "not_deleted"},
        }
    ),
    "scorekeeper.models.rule_sets": Former(
        attributes={"RulesCopyManager": {"keep": "for_profile"}}
    ),
    "scorekeeper.pdf.cache": Former(
        "scorekeeper.printing.recent",
        names={"RecentPDFs": "PdfCache"},
        attributes={"PdfCache": {"keep": "put", "most_bytes": "max_bytes"}},
        arguments={"PdfCache.__init__": {"most_bytes": "max_bytes"}},
    ),
    "scorekeeper.pdf.paper": Former("scorekeeper.printing.paper"),
    "scorekeeper.pdf.pool": Former(
        "scorekeeper.printing.press",
        names={
            "PLACES": "MAX_JOBS",
            "SECONDS": "TIMEOUT",
            "RENDERS_PER_WORKER": "scorekeeper.workers.pool:MAX_JOBS_PER_WORKER",
            "NotRendered": "scorekeeper.workers.pool:NotDone",
            "NoPango": "scorekeeper.workers.pool:CantStart",
            "Busy": "scorekeeper.workers.pool:Busy",
            "Press": "PdfWorkerPool",
            "press": "pool",
        },
        attributes={"PdfWorkerPool": {"seconds": "timeout"}},
        arguments={"PdfWorkerPool.__init__": {"places": "max_jobs", "seconds": "timeout"}},
    ),
    "scorekeeper.pdf.renderer": Former(
        "scorekeeper.printing.typesetter", names={"Typesetter": "PdfRenderer"}
    ),
    "scorekeeper.pdf.responses": Former("scorekeeper.printing.pdf", names={"recent": "pdf_cache"}),
    "scorekeeper.pdf.worker": Former("scorekeeper.printing.worker"),
    "scorekeeper.players.actions": Former(
        names={"describe_player": "update_player"},
        arguments={"update_player": {"is_guest": "is_occasional"}},
    ),
    "scorekeeper.printing.filled_sheet": Former(
        "scorekeeper.printing.record",
        names={"Record": "FilledSheet"},
        attributes={"FilledSheet": {"foot": "footer", "sheet": "loaded", "played": "rounds_begun"}},
        arguments={"FilledSheet.__init__": {"sheet": "loaded"}},
    ),
    "scorekeeper.printing.forms": Former(names={"MOST_ROUNDS": "MAX_ROUNDS"}),
    "scorekeeper.printing.grids": Former(
        names={"stretches": "round_ranges", "shared_out": "split_evenly"},
        arguments={"layout_for": {"foot": "footer"}, "short_rounds_down": {"foot": "footer"}},
    ),
    "scorekeeper.printing.rows": Former(names={"Foot": "Footer", "foot_of": "footer_of"}),
    "scorekeeper.printing.score_sheet": Former(
        names={"LEAST_SIDES": "MIN_SIDES", "MOST_SIDES": "MAX_SIDES"},
        attributes={"ScoreSheet": {"foot": "footer"}},
    ),
    "scorekeeper.printing.views": Former(names={"with_changes": "with_overrides"}),
    "scorekeeper.referee.forms": Former(
        names={"MOST_BOOKS": "MAX_BOOKS"},
        attributes={"Question": {"table": "game_context"}},
        arguments={
            "Question.__init__": {"table": "game_context"},
            "Question.add_side": {"table": "game_context"},
        },
    ),
    "scorekeeper.referee.game_context": Former(
        "scorekeeper.referee.table", names={"Table": "GameContext", "table_of": "context_of"}
    ),
    "scorekeeper.rounds.actions": Former(
        names={"Clash": "SaveConflict", "record_at_deal": "add_bonus_at_deal"}
    ),
    "scorekeeper.rounds.breakdown": Former(
        "scorekeeper.rounds.working", names={"Working": "ScoreBreakdown"}
    ),
    "scorekeeper.rounds.slots": Former(
        attributes={"Slot": {"sheet": "loaded", "work_out": "breakdown_of"}},
        arguments={"Slot.__init__": {"sheet": "loaded"}, "slot_or_404": {"sheet": "loaded"}},
    ),
    "scorekeeper.rounds.views.correcting": Former(names={"working": "breakdown"}),
    "scorekeeper.settings": Former(names={"LARGEST_REQUEST": "MAX_REQUEST_SIZE"}),
    "scorekeeper.stats.careers": Former(names={"Outing": "Appearance"}),
    "scorekeeper.stats.family_stats": Former(
        names={"RecordGroup": "scorekeeper.stats.summary:RecordGroup"}
    ),
    "scorekeeper.stats.forms": Former(names={"Pick": "OptionalChoiceField"}),
    "scorekeeper.stats.pairs": Former(names={"surest": "best_by_rate"}),
    "scorekeeper.stats.player_stats": Former(
        "scorekeeper.stats.portrait", names={"Portrait": "PlayerStats"}
    ),
    "scorekeeper.stats.ratios": Former("scorekeeper.stats.shares", names={"Share": "Ratio"}),
    "scorekeeper.stats.records": Former(names={"Mark": "RecordValue"}),
    "scorekeeper.stats.results": Former(
        attributes={
            "Person": {"is_guest": "is_occasional"},
            "Result": {"went_the_distance": "was_full_length"},
        },
        arguments={"Person.__new__": {"is_guest": "is_occasional"}},
    ),
    "scorekeeper.stats.review": Former(
        names={"Honour": "Award"}, attributes={"YearInReview": {"honours": "awards"}}
    ),
    "scorekeeper.stats.rule_groups": Former(names={"PlayedBy": "RuleGroup"}),
    "scorekeeper.store.cache": Former(
        "scorekeeper.games.cache",
        names={"RoundFigures": "RoundSummary"},
        arguments={
            "game_state": {"played": "engine_game", "standings": "scoreboard"},
            "side_cache": {"played": "engine_game", "standings": "scoreboard"},
        },
    ),
    "scorekeeper.store.changes": Former(
        "scorekeeper.games.changes",
        names={"lock": "lock_game", "publish": "commit_change"},
        arguments={"commit_change": {"sheet": "loaded"}},
    ),
    "scorekeeper.store.entries": Former(
        "scorekeeper.rounds.entries", arguments={"append_entry": {"sheet": "loaded"}}
    ),
    "scorekeeper.store.loading": Former(
        "scorekeeper.games.sheet",
        names={
            "Sheet": "LoadedGame",
            "load_sheet": "load_game",
            "load_sheets": "load_games",
            "latest": "latest_entries",
        },
        attributes={"LoadedGame": {"played": "engine_game", "standings": "scoreboard"}},
    ),
    "scorekeeper.store.names": Former(
        "scorekeeper.names", names={"LONGEST_NAME": "MAX_NAME_LENGTH"}
    ),
    "scorekeeper.store.roster": Former("scorekeeper.players.roster"),
    "scorekeeper.store.rule_choices": Former("scorekeeper.games.rule_choices"),
    "scorekeeper.store.seating": Former(
        "scorekeeper.games.seating",
        names={"LEAST_PLAYERS": "MIN_PLAYERS", "MOST_PLAYERS": "MAX_PLAYERS"},
    ),
    "scorekeeper.store.summaries": Former("scorekeeper.games.summaries"),
    "scorekeeper.store.whole_games": Former(
        "scorekeeper.games.records",
        names={
            "GameRecord": "WholeGame",
            "StoredGame": "PreparedGame",
            "as_stored": "prepare_game",
        },
        attributes={
            "WholeGame": {"played": "engine_game"},
            "PreparedGame": {"played": "engine_game"},
        },
        arguments={
            "WholeGame.__init__": {"played": "engine_game"},
            "PreparedGame.__init__": {"played": "engine_game"},
            "prepare_game": {"played": "engine_game"},
            "store_games": {"records": "whole_games"},
        },
    ),
    "scorekeeper.templatetags.site_tags": Former(
        "scorekeeper.templatetags.table_words", names={"figure": "format_number"}
    ),
    "scorekeeper.transfer.actions": Former(
        names={
            "MOST_OPEN_PREVIEWS": "MAX_OPEN_PREVIEWS",
            "forget_abandoned_previews": "delete_abandoned_previews",
        },
        arguments={
            "close_preview": {"record": "file_import"},
            "finish_import": {"record": "file_import"},
            "undo_import": {"record": "file_import"},
        },
    ),
    "scorekeeper.transfer.bg_stats": Former(names={"Record": "JsonObject"}),
    "scorekeeper.transfer.cells": Former(
        names={
            "is_our_game": "is_hand_and_foot",
            "guarded": "escape_formula",
            "unguarded": "unescape_formula",
        }
    ),
    "scorekeeper.transfer.duplicates": Former(
        "scorekeeper.transfer.identity", arguments={"outline": {"played": "engine_game"}}
    ),
    "scorekeeper.transfer.family_file": Former(
        names={
            "LONGEST_PLACE": "MAX_PLACE_LENGTH",
            "LONGEST_NOTE": "MAX_NOTE_LENGTH",
            "KeptPlayer": "ExportedPlayer",
            "KeptHouseRules": "ExportedHouseRules",
            "KeptSide": "ExportedSide",
            "KeptSeat": "ExportedSeat",
            "KeptEntry": "ExportedEntry",
            "KeptEvent": "ExportedEvent",
            "KeptGame": "ExportedGame",
            "played_game": "as_engine_game",
        },
        arguments={"as_engine_game": {"kept": "exported"}},
    ),
    "scorekeeper.transfer.game_rows": Former(
        names={"Row": "scorekeeper.store.bulk_insert:Row"},
        arguments={"GameRows.insert": {"record": "file_import"}},
    ),
    "scorekeeper.transfer.game_text": Former(arguments={"game_text": {"sheet": "loaded"}}),
    "scorekeeper.transfer.limits": Former(
        "scorekeeper.transfer.bounds",
        names={
            "LARGEST_FILE": "MAX_FILE_SIZE",
            "LARGEST_FAMILY_FILE": "MAX_FAMILY_FILE_SIZE",
            "LARGEST_UNPACKED": "MAX_UNPACKED_SIZE",
            "MOST_GAMES": "MAX_GAMES",
            "MOST_SCORES": "MAX_SCORES",
            "MOST_NAMES": "MAX_NAMES",
            "MOST_ROWS": "MAX_ROWS",
            "MOST_COLUMNS": "MAX_COLUMNS",
            "MOST_CELLS": "MAX_CELLS",
            "MOST_SHEETS": "MAX_SHEETS",
            "MOST_PROBLEMS": "MAX_PROBLEMS",
        },
    ),
    "scorekeeper.transfer.plan": Former(
        attributes={"PlannedGame": {"stored": "prepared", "played": "engine_game"}},
        arguments={"PlannedGame.__init__": {"stored": "prepared"}},
    ),
    "scorekeeper.transfer.reading": Former(
        attributes={"FoundGame": {"played": "engine_game"}},
        arguments={"FoundGame.__init__": {"played": "engine_game"}},
    ),
    "scorekeeper.transfer.spreadsheet_export": Former("scorekeeper.transfer.table_export"),
    "scorekeeper.transfer.spreadsheets": Former("scorekeeper.transfer.sheets"),
    "scorekeeper.transfer.spreadsheets.column_roles": Former("scorekeeper.transfer.sheets.uses"),
    "scorekeeper.transfer.spreadsheets.columns": Former("scorekeeper.transfer.sheets.columns"),
    "scorekeeper.transfer.spreadsheets.dates": Former("scorekeeper.transfer.sheets.dating"),
    "scorekeeper.transfer.spreadsheets.derived_columns": Former(
        "scorekeeper.transfer.sheets.strays",
        names={"leave_out_strays": "leave_out_derived_columns"},
    ),
    "scorekeeper.transfer.spreadsheets.drafts": Former("scorekeeper.transfer.sheets.drafts"),
    "scorekeeper.transfer.spreadsheets.formulas": Former("scorekeeper.transfer.sheets.formulas"),
    "scorekeeper.transfer.spreadsheets.grid": Former("scorekeeper.transfer.sheets.grid"),
    "scorekeeper.transfer.spreadsheets.grouping": Former("scorekeeper.transfer.sheets.grouping"),
    "scorekeeper.transfer.spreadsheets.headings": Former("scorekeeper.transfer.sheets.headings"),
    "scorekeeper.transfer.spreadsheets.layouts": Former("scorekeeper.transfer.sheets.layouts"),
    "scorekeeper.transfer.spreadsheets.lines": Former("scorekeeper.transfer.sheets.lines"),
    "scorekeeper.transfer.spreadsheets.own_export": Former("scorekeeper.transfer.sheets.own"),
    "scorekeeper.transfer.spreadsheets.running_totals": Former(
        "scorekeeper.transfer.sheets.running"
    ),
    "scorekeeper.transfer.spreadsheets.scores": Former("scorekeeper.transfer.sheets.figures"),
    "scorekeeper.transfer.spreadsheets.segments": Former(
        "scorekeeper.transfer.sheets.runs", names={"cut_in_runs": "cut_into_segments"}
    ),
    "scorekeeper.transfer.spreadsheets.side_rows": Former(
        "scorekeeper.transfer.sheets.sittings", names={"sittings": "join_side_rows"}
    ),
    "scorekeeper.transfer.spreadsheets.tables": Former("scorekeeper.transfer.sheets.tables"),
    "scorekeeper.transfer.spreadsheets.text": Former("scorekeeper.transfer.sheets.text"),
    "scorekeeper.transfer.spreadsheets.workbook": Former("scorekeeper.transfer.sheets.workbook"),
    "scorekeeper.web.access": Former("scorekeeper.access"),
    "scorekeeper.web.charts": Former("scorekeeper.charts"),
    "scorekeeper.web.credentials": Former("scorekeeper.credentials"),
    "scorekeeper.web.errors": Former("scorekeeper.errors"),
    "scorekeeper.web.forms": Former("scorekeeper.forms", names={"Renderer": "FormRenderer"}),
    "scorekeeper.web.health": Former("scorekeeper.health"),
    "scorekeeper.web.links": Former("scorekeeper.links"),
    "scorekeeper.web.middleware": Former(
        "scorekeeper.middleware",
        names={
            "CompressText": "CompressTextMiddleware",
            "DatabaseTrouble": "DatabaseErrorMiddleware",
        },
    ),
    "scorekeeper.web.overrides": Former(
        "scorekeeper.house_rules.overrides",
        names={
            "LONGEST": "MAX_LENGTH",
            "BadChanges": "BadOverrides",
            "TooManyChanges": "TooManyOverrides",
            "changes_from": "pack_overrides",
            "apply_changes": "apply_overrides",
        },
        arguments={"apply_overrides": {"changes": "overrides"}},
    ),
    "scorekeeper.web.rate_limits": Former(
        "scorekeeper.limits",
        names={"Limit": "RateLimit"},
        attributes={"RateLimit": {"most": "max_attempts", "forgive": "refund"}},
        arguments={"RateLimit.__init__": {"most": "max_attempts"}},
    ),
    "scorekeeper.web.rule_sources": Former("scorekeeper.rule_sources"),
    "scorekeeper.web.tabs": Former("scorekeeper.tabs"),
    "scorekeeper.workers.protocol": Former(
        "scorekeeper.printing.wire",
        attributes={"Kind": {"NO_PANGO": "CANT_START", "HTML": "JOB", "PDF": "RESULT"}},
    ),
}
