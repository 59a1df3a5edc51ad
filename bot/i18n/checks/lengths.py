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
_VARIABLE = "x" * 12  # room for a day's name or a number


def faults(source: Source) -> Iterator[Defect]:
    for key in source.messages:
        place, limit = next((place, limit) for name, place, limit in _PLACES if fnmatchcase(key, name))
        text = source.texts[key]
        longest = _longest(source, text.pattern, {key})
        if len(longest) > limit:
            yield text.fault(f"{len(longest):,} characters, and Discord allows {limit:,} in {place}")
        elif not longest.strip():
            yield text.fault("it is empty")


def _longest(source: Source, node: ast.BaseNode, open_keys: set[str]) -> str:
    """The longest text that it can give. That is blank only if every variant is."""
    if isinstance(node, ast.Pattern):
        return "".join(_longest(source, element, open_keys) for element in node.elements)
    if isinstance(node, ast.Placeable):
        return _longest(source, node.expression, open_keys)
    if isinstance(node, ast.SelectExpression):
        variants = (_longest(source, variant.value, open_keys) for variant in node.variants)
        return max(variants, key=lambda variant: len(variant.strip()))
    if isinstance(node, ast.StringLiteral):
        return node.parse()["value"]
    if isinstance(node, ast.TextElement | ast.NumberLiteral):
        return node.value
    if isinstance(node, Reference) and (key := key_of(node)) in source.texts and key not in open_keys:
        return _longest(source, source.texts[key].pattern, open_keys | {key})
    return _VARIABLE
