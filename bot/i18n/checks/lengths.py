"""Texts that are empty or over Discord's limits. A key's name says where its text is shown."""

from collections.abc import Iterator
from fnmatch import fnmatchcase

from fluent.syntax import ast

from bot.i18n.checks.source import Defect, Reference, Source, key_of

# The first that matches holds. The commands are measured as they are registered.
_PLACES = (
    ("modal-*.placeholder", "a modal's hint", 100),
    ("modal-*", "a modal's title or label", 45),
    ("button-*", "a button", 80),
    ("*-button", "a button", 80),
    ("menu-*", "a menu", 100),
    ("alt-*", "alt text", 1024),
    ("*", "a message", 2000),
)
_VARIABLE = 12  # room for a day's name or a number


def faults(source: Source) -> Iterator[Defect]:
    for key in source.messages:
        place, limit = next((place, limit) for name, place, limit in _PLACES if fnmatchcase(key, name))
        text = source.texts[key]
        if (length := _longest(source, text.pattern, {key})) > limit:
            yield text.fault(f"{length:,} characters, and Discord allows {limit:,} in {place}")
        elif _is_empty(text.pattern):
            yield text.fault("it is empty")


def _is_empty(node: ast.BaseNode) -> bool:
    """Whatever its variables are. A selector may be empty in some of its variants."""
    if isinstance(node, ast.Pattern):
        return all(map(_is_empty, node.elements))
    if isinstance(node, ast.Placeable):
        return _is_empty(node.expression)
    if isinstance(node, ast.SelectExpression):
        return all(_is_empty(variant.value) for variant in node.variants)
    if isinstance(node, ast.StringLiteral):
        return not node.parse()["value"].strip()
    return isinstance(node, ast.TextElement) and not node.value.strip()


def _longest(source: Source, node: ast.BaseNode, open_keys: set[str]) -> int:
    if isinstance(node, ast.Pattern):
        return sum(_longest(source, element, open_keys) for element in node.elements)
    if isinstance(node, ast.Placeable):
        return _longest(source, node.expression, open_keys)
    if isinstance(node, ast.SelectExpression):
        return max(_longest(source, variant.value, open_keys) for variant in node.variants)
    if isinstance(node, ast.TextElement | ast.Literal):
        return len(node.value)
    if isinstance(node, Reference) and (key := key_of(node)) in source.texts and key not in open_keys:
        return _longest(source, source.texts[key].pattern, open_keys | {key})
    return _VARIABLE
