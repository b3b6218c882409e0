"""Lists what a release offers to others: its names, commands, routes and scripts.

It reads whichever checkout is first on the path, so it can describe an earlier release too.
"""

import ast
import dataclasses
import inspect
import json
import re
from importlib import import_module
from pathlib import Path

from django.conf import settings
from django.core.management import get_commands, load_command_class
from django.db import models
from django.urls import get_resolver
from pydantic import BaseModel

# The engine, the models, the actions, and what a script needs to load and store games.
# Each module is here under every path that a release has had it at.
OFFERED = re.compile(
    r"rules(?!\.(aliases|former_names))(\..+)?"
    r"|scorekeeper\.(models(\..+)?|\w+\.actions|store\..+|cli|wsgi|names"
    r"|games\.(cache|changes|lineup|records|rule_choices|seating|sheet|summaries|table_changes)"
    r"|rounds\.entries|players\.roster|(hosting\.)?(backups|database))"
)


def describe():
    root = Path(settings.ASSETS_DIR)
    files = sorted(file for top in ("rules", "scorekeeper") for file in (root / top).rglob("*.py"))
    paths = (".".join(file.relative_to(root).with_suffix("").parts) for file in files)
    modules = filter(OFFERED.fullmatch, (path.removesuffix(".__init__") for path in paths))
    return {
        "names": {module: dict(_names(import_module(module))) for module in modules},
        "commands": commands(),
        "routes": sorted(routes(get_resolver().url_patterns)),
        "scripts": sorted(f.relative_to(root).as_posix() for f in root.glob("static/js/**/*.js")),
    }


def write(file):
    Path(file).write_text(json.dumps(describe(), indent=1) + "\n")


def arguments(thing):
    """As in `game, side=, *, version`, where = marks a default. None unless it is our callable."""
    if not callable(thing) or not _is_ours(thing):
        return None
    if inspect.isclass(thing) and issubclass(thing, BaseException | models.Model | models.QuerySet):
        return None
    signature = inspect.signature(thing)
    bare = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else 0)
        for each in signature.parameters.values()
    ]
    return str(inspect.Signature(bare))[1:-1].replace("=0", "=")


def field_names(cls):
    """The fields that a class's instances have, though the class itself may not."""
    if issubclass(cls, BaseModel):
        return list(cls.model_fields)
    return (
        [field.name for field in dataclasses.fields(cls)] if dataclasses.is_dataclass(cls) else []
    )


def commands():
    ours = sorted(name for name, app in get_commands().items() if app == "scorekeeper")
    return {name: _flags(name) for name in ours}


def routes(patterns, prefix="/", namespace=""):
    """Each as `name pattern`."""
    for each in patterns:
        if hasattr(each, "url_patterns"):
            inner = each.namespace or namespace
            yield from routes(each.url_patterns, f"{prefix}{each.pattern}", inner)
        else:
            yield f"{namespace}:{each.name} {prefix}{each.pattern}".lstrip(":")


def _flags(name):
    """Positional arguments in order, then flags, with `--flag=choice` for each choice."""
    parser = load_command_class("scorekeeper", name).create_parser("handfoot", name)
    found = []
    for action in sorted(parser._actions, key=lambda action: bool(action.option_strings)):
        for flag in action.option_strings or [action.dest.upper()]:
            found += [flag, *(f"{flag}={choice}" for choice in action.choices or ())]
    return found


def _names(module):
    defined = [*getattr(module, "__all__", ())]
    for node in ast.parse(Path(module.__file__).read_text(encoding="utf-8")).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            defined.append(node.name)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = getattr(node, "targets", None) or [node.target]
            defined += (n.id for t in targets for n in ast.walk(t) if isinstance(n, ast.Name))
    for name in filter(_is_public, defined):
        thing = getattr(module, name)
        yield name, arguments(thing)
        if inspect.isclass(thing) and thing.__module__ == module.__name__:
            for member in filter(_is_public, dict.fromkeys([*field_names(thing), *vars(thing)])):
                value = getattr(thing, member, None)
                yield f"{name}.{member}", arguments(value) if inspect.isroutine(value) else None


def _is_public(name):
    return not name.startswith("_")


def _is_ours(thing):
    return getattr(thing, "__module__", "").partition(".")[0] in ("rules", "scorekeeper")
