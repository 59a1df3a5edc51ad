"""Faults of keys and variables, found by comparing a catalogue with the English one."""

from collections.abc import Iterator
from difflib import get_close_matches

from fluent.runtime.builtins import BUILTINS
from fluent.syntax import ast

from bot.i18n.checks.source import Defect, Source, Text, nodes, references, variables


def faults(source: Source, english: Source) -> Iterator[Defect]:
    quoted = {key for text in source.texts.values() for key in references(text.pattern)}
    for key in source.messages:
        text = source.texts[key]
        if key in english.texts:
            yield from _variable_faults(source, text, english)
        elif key not in quoted:
            guess = "".join(f"; is it {close}?" for close in get_close_matches(key, english.messages, n=1))
            yield text.fault(f"unknown key, which English doesn't have{guess}")
    for text in source.texts.values():
        yield from _reference_faults(source, text)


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
