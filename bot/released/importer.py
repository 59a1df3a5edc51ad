"""Answers imports of the old paths in `forwards`, so that no old path needs a file."""

import inspect
import pkgutil
import sys
from collections.abc import Callable, Mapping
from functools import cache, partial, wraps
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from operator import attrgetter
from types import ModuleType
from typing import Any

from bot.released.forwards import ARGUMENTS, CLIENT_ATTRIBUTES, CONVERSIONS, MODULES, NAMES


class _OldPaths(MetaPathFinder, Loader):
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in MODULES:
            return None
        return ModuleSpec(name, self, is_package=any(old.startswith(f"{name}.") for old in MODULES))

    def exec_module(self, module: ModuleType) -> None:
        old = module.__name__
        successor = import_module(MODULES[old])
        if hasattr(module, "__path__") or any(key.startswith(f"{old}:") for key in (*NAMES, *ARGUMENTS)):
            renamed = [key.partition(":")[2] for key in NAMES if key.startswith(f"{old}:")]
            exported = [*renamed, *(name for name in vars(successor) if not name.startswith("_"))]
            vars(module).update(__getattr__=partial(_resolve, old), __all__=exported)
        else:
            sys.modules[old] = successor  # only moved: the very same module


def install() -> None:
    if not any(isinstance(finder, _OldPaths) for finder in sys.meta_path):
        sys.meta_path.insert(0, _OldPaths())


def add_old_attributes(client: type) -> None:
    for old, (new, released) in CLIENT_ATTRIBUTES.items():
        setattr(client, old, property(partial(_seen_as, released, new)))


def _seen_as(released: str, attribute: str, client: object) -> object:
    """The same object's state behind the released class's methods."""
    view: object = object.__new__(pkgutil.resolve_name(released))
    view.__dict__ = vars(getattr(client, attribute))
    return view


@cache
def _resolve(module: str, name: str) -> Any:
    if f"{module}.{name}" in MODULES:
        return import_module(f"{module}.{name}")
    path = f"{module}:{name}"
    thing = (
        pkgutil.resolve_name(NAMES[path]) if path in NAMES else getattr(sys.modules[MODULES[module]], name)
    )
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
