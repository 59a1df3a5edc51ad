"""Plural forms that a language has, by CLDR, and a message lacks."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

import babel
from fluent.syntax import ast

from bot.i18n import languages
from bot.i18n.catalogue import FALLBACK
from bot.i18n.checks.source import Defect, Source, Text, nodes, variables
from game.language import Language

_COUNTS = range(1001)  # forms for fractions and for millions are never needed
_NAMED_FORMS = {"zero", "one", "two", "few", "many"}  # "other" is any selector's default
_NOUN = re.compile(r"\**\s+[^\W\d_]{3,}")


def faults(source: Source, english: Source) -> Iterator[Defect]:
    forms = _forms(source.language)
    for text in source.texts.values():
        model = english.texts.get(text.key)
        counts = _counts(english.reach(model)) if model else set()
        for choice in nodes(text.pattern, ast.SelectExpression):
            lone = len(choice.variants) == 1 and variables(choice.selector) & counts
            if _is_plural(choice) or lone or _before_nouns(choice) & variables(choice.selector) & counts:
                yield from _missing_forms(text, choice, forms)
        if len(forms) > 1:
            chosen = {
                name
                for each in nodes(text.pattern, ast.SelectExpression)
                for name in variables(each.selector)
            }
            for name in sorted((_before_nouns(text.pattern) & counts) - chosen):
                yield text.fault(f"missing plural forms: ${name} needs {', '.join(f'[{f}]' for f in forms)}")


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
