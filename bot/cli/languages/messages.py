"""What is wrong with a language's messages: their keys, variables, plural forms and lengths."""

import re
from collections import defaultdict
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cache
from itertools import pairwise

import babel
from fluent.runtime.builtins import BUILTINS
from fluent.syntax import ast

from bot.cli.languages.source import Defect, Reference, Source, Text, key_of, nodes, references, variables
from bot.i18n import languages
from bot.i18n.catalogue import FALLBACK
from game.language import Language

# A key says where it is shown, and the first that matches holds.
# The commands are measured as they are registered.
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
_COUNTS = range(1001)  # forms for fractions and for millions are never needed
_NAMED_FORMS = {"zero", "one", "two", "few", "many"}  # "other" is any selector's default
_NOUN = re.compile(r"\**\s+[^\W\d_]{3,}")


def faults(source: Source, english: Source) -> Iterator[Defect]:
    quoted = {key for text in source.texts.values() for key in references(text.pattern)}
    for text in source.texts.values():
        model = english.texts.get(text.key)
        yield from _reference_faults(source, text)
        yield from _plural_faults(
            text, _forms(source.language), _counts(english.reach(model) if model else [])
        )
        if not text.key.startswith("-"):  # a term is never shown by itself
            yield from _length_faults(source, text)
            if model:
                yield from _variable_faults(source, text, english)
            elif text.key not in quoted:
                yield text.fault("unknown key, which English doesn't have")


def _variable_faults(source: Source, text: Text, english: Source) -> Iterator[Defect]:
    model = english.texts[text.key]
    ours, theirs = source.reach(text), english.reach(model)
    used = {name for each in ours for name in variables(each.pattern)}
    given = {name for each in theirs for name in variables(each.pattern) | each.noted} | model.optional
    english_file = f"{english.language}/{model.file.name}"
    for name in sorted(used - given):
        has = ", ".join(f"${each}" for each in sorted(given)) or "none"
        yield text.fault(f"wrong variable ${name}; {english_file} has {has}")
    # One that only chooses a form in English may be of no use here.
    for name in sorted(_printed(theirs) - used - model.optional):
        yield text.fault(f"the variable ${name} is left out; {english_file} has it")


def _printed(texts: list[Text]) -> set[str]:
    placeables = (each for text in texts for each in nodes(text.pattern, ast.Placeable))
    inline = (each for each in placeables if not isinstance(each.expression, ast.SelectExpression))
    return {name for each in inline for name in variables(each)}


def _reference_faults(source: Source, text: Text) -> Iterator[Defect]:
    for key in sorted(set(references(text.pattern)) - source.texts.keys()):
        yield text.fault(f"it quotes {{ {key} }}, which this language doesn't have (a variable needs a $)")
    if any(text.key in references(each.pattern) for each in source.reach(text, terms=True)):
        yield text.fault("it quotes itself")
    for function in nodes(text.pattern, ast.FunctionReference):
        if function.id.name not in BUILTINS:
            yield text.fault(f"unknown function {function.id.name}")


def _plural_faults(text: Text, forms: dict[str, list[int]], counts: set[str]) -> Iterator[Defect]:
    """`counts` are the variables by which English chooses a form."""
    choices = nodes(text.pattern, ast.SelectExpression)
    for choice in choices:
        counted = variables(choice.selector) & counts
        if _is_plural(choice) or (counted and len(choice.variants) == 1) or counted & _before_nouns(choice):
            yield from _missing_forms(text, choice, forms)
    chosen = {name for choice in choices for name in variables(choice.selector)}
    for name in (_before_nouns(text.pattern) & counts) - chosen if len(forms) > 1 else ():
        yield text.fault(f"missing plural forms: ${name} needs {', '.join(f'[{form}]' for form in forms)}")


@cache
def _forms(language: Language) -> dict[str, list[int]]:
    """Each form, and the counts that take it."""
    rule = (languages.cldr(language) or babel.Locale(FALLBACK.value)).plural_form
    forms = defaultdict(list)
    for count in _COUNTS:
        forms[rule(count)].append(count)
    return dict(forms)


def _keys(choice: ast.SelectExpression) -> set[str]:
    keys = (variant.key for variant in choice.variants)
    return {key.name if isinstance(key, ast.Identifier) else key.value for key in keys}


def _is_plural(choice: ast.SelectExpression) -> bool:
    return not _keys(choice).isdisjoint(_NAMED_FORMS)


def _counts(texts: list[Text]) -> set[str]:
    """The variables by which these texts choose a plural form."""
    choices = (choice for text in texts for choice in nodes(text.pattern, ast.SelectExpression))
    return {name for choice in choices if _is_plural(choice) for name in variables(choice.selector)}


def _before_nouns(root: ast.BaseNode) -> set[str]:
    """Variables with a word right after them. "Turns: 5" needs no plural, and "5 turns" does."""
    return {
        first.expression.id.name
        for pattern in nodes(root, ast.Pattern)
        for first, second in pairwise(pattern.elements)
        if isinstance(first, ast.Placeable)
        and isinstance(first.expression, ast.VariableReference)
        and isinstance(second, ast.TextElement)
        and _NOUN.match(second.value)
    }


def _missing_forms(text: Text, choice: ast.SelectExpression, forms: dict[str, list[int]]) -> Iterator[Defect]:
    keys = _keys(choice)
    for form, counts in forms.items():
        if form not in keys and (left := [str(count) for count in counts if str(count) not in keys]):
            yield text.fault(f"missing plural form [{form}], as for {', '.join(left[:3])}")


def _length_faults(source: Source, text: Text) -> Iterator[Defect]:
    place, limit = next((place, limit) for name, place, limit in _PLACES if fnmatchcase(text.key, name))
    longest = _longest(source, text.pattern, {text.key})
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
