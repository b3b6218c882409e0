"""What the docs promise of actions, locks and templates."""

import ast
import re

import pytest

from tests.servers import ROOT

SITE = ROOT / "scorekeeper"
# Each of these opens a transaction.
TRANSACTION = re.compile(r"transaction\.atomic|\b(\w+_change|changing|as_host)\(")


def functions_in(source):
    return {node.name: node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)}


def opens_a_transaction(function):
    entered = (
        item.context_expr for node in ast.walk(function) for item in getattr(node, "items", ())
    )
    return any(
        TRANSACTION.search(ast.unparse(each)) for each in (*function.decorator_list, *entered)
    )


def is_atomic(function, functions):
    """True if it opens a transaction, or leaves its writing to one function beside it that does."""
    calls = (node.func for node in ast.walk(function) if isinstance(node, ast.Call))
    called = [functions[name] for name in map(ast.unparse, calls) if name in functions]
    return opens_a_transaction(function) or sum(map(opens_a_transaction, called)) == 1


def faults_in(source, *, all_are_actions):
    functions = functions_in(source)
    for name, function in functions.items():
        is_context = "contextmanager" in map(ast.unparse, function.decorator_list)
        if name.startswith("_") or is_context:
            continue
        if all_are_actions and not is_atomic(function, functions):
            yield f"{name} is not atomic"
        if function.args.args and (all_are_actions or opens_a_transaction(function)):
            yield f"{name} takes arguments by position"


def test_every_action_is_atomic_and_takes_keywords():
    features = {urls.parent for urls in SITE.glob("*/urls.py")}
    faults = [
        f"{file.relative_to(SITE)}: {fault}"
        for file in (file for feature in features for file in feature.rglob("*.py"))
        if "views" not in str(file.relative_to(SITE))
        for fault in faults_in(
            file.read_text(encoding="utf-8"), all_are_actions=file.stem == "actions"
        )
    ]
    assert faults == []


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("def end(*, game): game.save()", "end is not atomic"),
        ("@transaction.atomic\ndef end(game): game.save()", "end takes arguments by position"),
    ],
)
def test_a_faulty_action_is_found(source, fault):
    assert list(faults_in(source, all_are_actions=True)) == [fault]


def test_only_the_store_takes_a_lock_in_the_database():
    locking = {
        file.relative_to(SITE).parts[0]
        for file in SITE.rglob("*.py")
        if re.search("select_for_update|pg_advisory|LOCK TABLE", file.read_text(encoding="utf-8"))
    }
    assert locking == {"store"}


def test_no_line_of_a_template_needs_scrolling():
    """djLint wraps markup at 120 characters, but leaves prose and single tags as they are."""
    too_long = [
        f"{file.relative_to(ROOT)}:{number}"
        for file in (ROOT / "templates").rglob("*.html")
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), start=1)
        if len(line) > 140
    ]
    assert too_long == []
