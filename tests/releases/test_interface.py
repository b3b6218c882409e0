"""Whatever was written against a release still works: its names, commands and routes."""

import inspect
import json
from importlib import import_module
from pathlib import Path

import pytest
from django.urls import get_resolver

from tests.releases import interface
from tests.servers import ROOT

RELEASES = {
    file.parent.name: json.loads(file.read_text())
    for file in sorted(Path(__file__).parent.glob("*/interface.json"))
}
each_release = pytest.mark.parametrize("release", RELEASES.values(), ids=RELEASES)


def signature_faults(released, thing):
    """How calls that `released` allowed would fail today."""
    function = thing
    if inspect.isclass(thing):
        function = thing.__new__ if issubclass(thing, tuple) else thing.__init__
    renames = getattr(function, "former_arguments", {})
    signature = inspect.signature(thing)
    today = list(signature.parameters)
    positional, required, optional = True, {}, {}
    for place, written in enumerate(filter(None, released.split(", "))):
        if written.startswith("*") or written == "/":
            positional = written == "/"
            continue
        name = renames.get(written.rstrip("="), written.rstrip("="))
        (optional if written.endswith("=") else required)[name] = None
        kind = name in today and signature.parameters[name].kind
        if positional and (
            today[place : place + 1] != [name] or kind == inspect.Parameter.KEYWORD_ONLY
        ):
            yield f"{name} has moved"
    for keywords in (required, required | optional):
        try:
            signature.bind(**keywords)
        except TypeError as error:
            yield str(error)


def name_faults(module, name, released):
    *owners, last = name.split(".")
    owner = getattr(module, owners[0], None) if owners else module
    if not hasattr(owner, last):
        if not (inspect.isclass(owner) and last in interface.field_names(owner)):
            yield "gone"
    elif released is not None:
        yield from signature_faults(released, getattr(owner, last))


@each_release
def test_every_name_answers_and_takes_its_arguments(release):
    faults = [
        f"{path}.{name}: {fault}"
        for path, names in release["names"].items()
        for name, released in names.items()
        for fault in name_faults(import_module(path), name, released)
    ]
    assert faults == []


@pytest.mark.parametrize(
    "today",
    [
        lambda game, *, version: None,
        lambda side, game=0, *, version: None,
        lambda game, side, *, version: None,
        lambda game, *, side=0, version: None,
        lambda game, side=0, *, version, more: None,
    ],
)
def test_a_changed_signature_is_caught(today):
    assert list(signature_faults("game, side=, *, version", today))


@each_release
def test_every_command_takes_its_flags(release):
    today = interface.commands()
    for name, flags in release["commands"].items():
        assert set(flags) <= set(today[name]), name
        positional = [flag for flag in flags if not flag.startswith("-")]
        assert today[name][: len(positional)] == positional, name


@each_release
def test_every_route_keeps_its_name_and_address(release):
    assert set(release["routes"]) <= set(interface.routes(get_resolver().url_patterns))


def test_only_the_first_releases_scripts_are_exempt_from_checks():
    exempt = json.loads((ROOT / "package.json").read_text())["exemptScripts"]
    assert set(exempt) <= set(RELEASES["1.0.0"]["scripts"])
