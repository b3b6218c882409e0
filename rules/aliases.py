"""Makes moved modules and renamed things answer to their released names.

Each of the two packages lists its own in `former_names`, and installs that table when it is
imported. An old path gives the very module that moved, and an old name reads and writes the new.
"""

import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import wraps
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from operator import attrgetter
from types import ModuleType
from typing import Any

# From the old name to the new.
Renames = Mapping[str, str]


@dataclass(frozen=True)
class Former:
    """What one module, and the things in it, used to be called.

    `attributes` goes by class and `arguments` by function or `Class.method`, as now named.
    A new name in `names` may lie in another module, as `package.module:name`.
    """

    path: str = ""
    names: Renames = field(default_factory=dict)
    attributes: Mapping[str, Renames] = field(default_factory=dict)
    arguments: Mapping[str, Renames] = field(default_factory=dict)


def install(table: Mapping[str, Former]) -> None:
    """Applies a table, keyed by today's module names, to each module as it is imported."""
    finder = _Finder(table)
    sys.meta_path.insert(0, finder)
    for name in finder.with_aliases & sys.modules.keys():
        finder.add_aliases(sys.modules[name])


class _Finder(MetaPathFinder):
    def __init__(self, table: Mapping[str, Former]) -> None:
        self.table = table
        self.moved = {former.path: name for name, former in table.items() if former.path}
        self.with_aliases = {
            *(name for name, former in table.items() if former != Former(former.path)),
            *(path.rpartition(".")[0] for path in self.moved),
        }

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in self.moved:
            return ModuleSpec(name, _MovedLoader(self.moved[name]))
        spec = PathFinder.find_spec(name, path) if name in self.with_aliases else None
        if spec and spec.origin:
            spec.loader = _AliasingLoader(name, spec.origin, self.add_aliases)
        return spec

    def add_aliases(self, module: ModuleType) -> None:
        former = self.table.get(module.__name__, Former())
        for name, renames in former.arguments.items():
            class_name, _, function = name.rpartition(".")
            owner = getattr(module, class_name) if class_name else module
            setattr(owner, function, _accepting(renames, getattr(owner, function)))
        for name, renames in former.attributes.items():
            for old, new in renames.items():
                setattr(attrgetter(name)(module), old, _Alias(new))

        aliases: dict[str, object] = {}
        for old, new in former.names.items():
            elsewhere, _, name = new.rpartition(":")
            aliases[old] = _Alias(name, elsewhere)
            if not elsewhere:
                # For `dir()` and `import *`, which look only here.
                vars(module)[old] = getattr(module, name)

        def moved_child(package: ModuleType, name: str) -> ModuleType:
            if (path := f"{package.__name__}.{name}") in self.moved:
                return import_module(self.moved[path])
            raise AttributeError(f"module {package.__name__!r} has no attribute {name!r}")

        module.__class__ = type("module", (ModuleType,), aliases | {"__getattr__": moved_child})


class _MovedLoader(Loader):
    """Answers an old path with the module at the new one."""

    def __init__(self, new_path: str) -> None:
        self.new_path = new_path

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(self.new_path)


class _AliasingLoader(SourceFileLoader):
    """Loads a module as usual, then adds its former names."""

    def __init__(self, name: str, path: str, add_aliases: Callable[[ModuleType], None]) -> None:
        super().__init__(name, path)
        self.add_aliases = add_aliases

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        self.add_aliases(module)


class _Alias:
    """An attribute that stands for another, of the same object or of the named module."""

    def __init__(self, name: str, module: str = "") -> None:
        self.name, self.module = name, module

    def __get__(self, instance: object, owner: type) -> Any:
        if instance is None:
            return getattr(owner, self.name, self)
        return getattr(self._holder(instance), self.name)

    def __set__(self, instance: object, value: object) -> None:
        setattr(self._holder(instance), self.name, value)

    def _holder(self, instance: object) -> object:
        return import_module(self.module) if self.module else instance


def _accepting(renames: Renames, function: Callable[..., Any]) -> Callable[..., Any]:
    """Wraps a function so that it takes its arguments by their old names too."""

    @wraps(function)
    def wrapper(*args: Any, **kwargs: Any) -> Any:
        for old in renames.keys() & kwargs.keys():
            kwargs[renames[old]] = kwargs.pop(old)
        return function(*args, **kwargs)

    vars(wrapper)["former_arguments"] = renames
    return wrapper
