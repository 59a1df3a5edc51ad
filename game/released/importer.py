"""Answers imports of old paths and names, so that none needs a file or a line in the live code.

It is in `game` because every other package may import that one. Each package installs its own tables.
"""

import inspect
import pkgutil
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial, wraps
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from operator import attrgetter
from types import ModuleType
from typing import Any

MODULES: dict[str, str] = {}  # from an old path to the new one
NAMES: dict[str, str] = {}  # "module:name", where a name did not just follow its module
ARGUMENTS: dict[str, Mapping[str, str]] = {}  # a function's or method's renamed arguments, from old to new
CONVERSIONS: dict[str, str] = {}  # by an old argument's name, what turns its value into the new one's


def install(
    modules: Mapping[str, str],
    names: Mapping[str, str],
    arguments: Mapping[str, Mapping[str, str]] | None = None,
    conversions: Mapping[str, str] | None = None,
) -> None:
    MODULES.update(modules)
    NAMES.update(names)
    ARGUMENTS.update(arguments or {})
    CONVERSIONS.update(conversions or {})
    if not any(isinstance(finder, _OldPaths) for finder in sys.meta_path):
        sys.meta_path.insert(0, _OldPaths())


class _OldPaths(MetaPathFinder, Loader):
    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name in MODULES:
            return ModuleSpec(name, self, is_package=any(old.startswith(f"{name}.") for old in MODULES))
        spec = PathFinder.find_spec(name, path) if _moved_from(name) else None
        if spec and spec.origin:
            spec.loader = _WithOldNames(name, spec.origin)
        return spec

    def exec_module(self, module: ModuleType) -> None:
        old = module.__name__
        successor = import_module(MODULES[old])
        if hasattr(module, "__path__") or any(key.startswith(f"{old}:") for key in (*NAMES, *ARGUMENTS)):
            exported = [*_moved_from(old), *(name for name in vars(successor) if not name.startswith("_"))]
            vars(module).update(__getattr__=partial(_resolve, old), __all__=exported)
        else:
            sys.modules[old] = successor  # only moved: the very same module


class _WithOldNames(SourceFileLoader):
    """Loads a module that has kept its path and lost some of its names."""

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        vars(module)["__getattr__"] = partial(_resolve, module.__name__)


def _moved_from(module: str) -> list[str]:
    return [key.partition(":")[2] for key in NAMES if key.startswith(f"{module}:")]


@cache
def _resolve(module: str, name: str) -> Any:
    if f"{module}.{name}" in MODULES:
        return import_module(f"{module}.{name}")
    path = f"{module}:{name}"
    if path in NAMES:
        thing = pkgutil.resolve_name(NAMES[path])
    elif module in MODULES:
        thing = getattr(sys.modules[MODULES[module]], name)
    else:
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    if path in ARGUMENTS:
        return _with_old_arguments(thing, ARGUMENTS[path])
    methods = {
        key.removeprefix(f"{path}."): ARGUMENTS[key] for key in ARGUMENTS if key.startswith(f"{path}.")
    }
    if not methods:
        return thing
    adapted = {method: _with_old_arguments(getattr(thing, method), old) for method, old in methods.items()}
    # A renamed argument of a constructor is a renamed field too.
    fields = {old: property(attrgetter(new)) for old, new in methods.get("__init__", {}).items()}
    return type(thing)(name, (thing,), adapted | fields)


def _with_old_arguments(function: Callable[..., Any], renamed: Mapping[str, str]) -> Callable[..., Any]:
    @wraps(function)
    def adapted(*arguments: Any, **keywords: Any) -> Any:
        call = signature.bind(
            *arguments, **{renamed.get(name, name): value for name, value in keywords.items()}
        )
        for old in renamed.keys() & CONVERSIONS.keys():
            call.arguments[renamed[old]] = pkgutil.resolve_name(CONVERSIONS[old])(
                call.arguments[renamed[old]]
            )
        return function(*call.args, **call.kwargs)

    signature, old_names = inspect.signature(function), {new: old for old, new in renamed.items()}
    parameters = [each.replace(name=old_names.get(name, name)) for name, each in signature.parameters.items()]
    vars(adapted)["__signature__"] = signature.replace(parameters=parameters)
    return adapted
