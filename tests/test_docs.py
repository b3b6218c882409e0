"""The docs' examples run, and the commands, flags, addresses and files that they show exist."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest
from django.core.management import get_commands, load_command_class
from django.urls import is_valid_path

import rules
from tests.servers import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
FLAG = r"(?<![\w-])--[a-z][a-z-]*"
# What the docs' capitals stand for in an address.
EXAMPLES = {"RULES": "/rules/partners", "KEY": "partners", "ID": "1", "CHANGES": "x"}


def text_of(page):
    return page.read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", text_of(page))


def spans(page):
    return re.findall(r"`([^`\n]+)`", re.sub(r"(?s)```.*?```", "", text_of(page)))


@cache
def flags_of(command):
    parser = load_command_class(get_commands()[command], command).create_parser("handfoot", command)
    return set(re.findall(FLAG, parser.format_help()))


def our_commands():
    return {name for name, app in get_commands().items() if app == "scorekeeper"}


def stated_value(line):
    """Returns the value in a list, if the line's comment is one, as in `score.total  # 2450`."""
    try:
        return [ast.literal_eval(line.partition("  # ")[2])]
    except (SyntaxError, ValueError):
        return []


@pytest.mark.parametrize("example", [block for page in PAGES for block in blocks(page, "python")])
def test_an_example_runs_and_gives_what_it_says(example):
    names = {"rules": rules}
    for statement in ast.parse(example).body:
        code = ast.unparse(statement)
        stated = stated_value(example.splitlines()[statement.lineno - 1])
        if stated:
            assert [eval(code, names)] == stated, code
        else:
            exec(code, names)


@each_page
def test_its_commands_take_the_flags_shown(page):
    lines = [
        line.partition("  #")[0] for block in blocks(page, "sh") for line in block.splitlines()
    ]
    for shown in [*spans(page), *lines]:
        if called := re.search(r"(?:^|bin/)handfoot ([a-z_]+)(.*)", shown):
            assert called[1] in get_commands(), shown
            assert set(re.findall(FLAG, called[2])) <= flags_of(called[1]), shown
        elif (command := shown.partition(" ")[0]) in our_commands():
            assert set(re.findall(FLAG, shown)) <= flags_of(command), shown
        elif flag := re.match(FLAG, shown):
            # `--again` is tests/releases/make.py's.
            assert flag[0] in {"--again"}.union(*map(flags_of, our_commands())), shown


def test_the_readme_names_every_command():
    table = text_of(PAGES[0]).partition("## Commands")[2].partition("\n## ")[0]
    first_cells = " ".join(re.findall(r"(?m)^\| (`.*?) \| ", table))
    assert set(re.findall(r"`([a-z_]+)", first_cells)) == our_commands() - {
        "migrate",
        "rebuild_totals",
    }


@each_page
def test_its_addresses_lead_to_a_page(page):
    for shown in spans(page):
        if re.match(r"RULES/|/(?!etc/|proc|var/|opt/|tmp|data)[a-z]", shown):
            path = re.sub("[A-Z]+", lambda word: EXAMPLES[word[0]], shown.partition("?")[0])
            assert is_valid_path(path) or is_valid_path(f"{path}/"), shown


@cache
def project_files():
    tops = ("rules", "scorekeeper", "static", "templates", "tests", "scripts", "benchmarks", "docs")
    found = [*ROOT.iterdir(), *(path for top in tops for path in (ROOT / top).rglob("*"))]
    return (
        "\n".join(f"/{path.relative_to(ROOT).as_posix()}{'/' * path.is_dir()}" for path in found)
        + "\n"
    )


@each_page
def test_the_source_files_that_it_names_exist(page):
    named = {shown for shown in spans(page) if re.fullmatch(r"\w[\w/.]*\.(py|js|ts|css)", shown)}
    assert [name for name in named if f"/{name}\n" not in project_files()] == []


def test_the_map_names_every_package():
    table = text_of(ROOT / "docs/architecture.md").partition("## The map")[2].partition("\n#")[0]
    packages = [init.parent.name for init in ROOT.glob("scorekeeper/*/__init__.py")]
    assert [name for name in packages if f"`{name}/`" not in table] == []


@each_page
def test_its_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", text_of(target).lower())
            assert anchor in {re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings}


def test_the_settings_shown_are_those_that_are_read():
    def named(files):
        return {name for file in files for name in re.findall("HANDFOOT_[A-Z_]+", text_of(file))}

    assert named(PAGES) == named(Path(ROOT, "scorekeeper").rglob("*.py"))
