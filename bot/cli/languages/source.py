"""A language's catalogue as it is written: every text with its file and line."""

import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TypeVar

from fluent.syntax import ast, parse

from bot.i18n import folders
from game.language import Language

Node = TypeVar("Node", bound=ast.BaseNode)
Reference = ast.MessageReference | ast.TermReference


@dataclass(frozen=True, slots=True, order=True)
class Defect:
    file: Path
    line: int  # 0 if it is the whole file's
    problem: str


@dataclass(frozen=True, slots=True)
class Text:
    """A message, a term or an attribute of either."""

    key: str  # "day-0", "day-0.on", "-term"
    pattern: ast.Pattern
    file: Path
    line: int
    noted: frozenset[str]  # variables that the comment above it names
    optional: frozenset[str]  # variables that the file's `###` comments name

    def fault(self, problem: str) -> Defect:
        return Defect(self.file, self.line, f"{self.key}: {problem}")


@dataclass(slots=True)
class Source:
    language: Language
    texts: dict[str, Text] = field(default_factory=dict)
    faults: list[Defect] = field(default_factory=list)  # of syntax

    @property
    def messages(self) -> list[str]:
        return [key for key in self.texts if not key.startswith("-")]

    def fault(self, key: str, problem: str) -> list[Defect]:
        """A fault in this language's own text. One that it takes from English is English's."""
        return [self.texts[key].fault(problem)] if key in self.texts else []

    def reach(self, text: Text, terms: bool = False) -> list[Text]:
        """`text` and the messages that it quotes, however deep."""
        reached = {text.key: text}
        waiting = [text]
        while waiting:
            for key in references(waiting.pop().pattern):
                if key in self.texts and key not in reached and (terms or not key.startswith("-")):
                    reached[key] = self.texts[key]
                    waiting.append(reached[key])
        return list(reached.values())


def read(language: Language) -> Source:
    source = Source(language)
    for file in folders.catalogue_files(language):
        try:
            _read_file(source, file, folders.read(file))
        except folders.FileError as error:
            source.faults.append(Defect(file, 0, str(error)))
    return source


def _read_file(source: Source, file: Path, written: str) -> None:
    def line(node: ast.SyntaxNode) -> int:
        return written.count("\n", 0, node.span.start) + 1 if node.span else 0

    entries = parse(written).body
    optional = _named(*(entry for entry in entries if isinstance(entry, ast.ResourceComment)))
    for entry in entries:
        if isinstance(entry, ast.Junk):
            at = line(entry)
            source.faults += [Defect(file, at, f"bad syntax: {each.message}") for each in entry.annotations]
        elif isinstance(entry, ast.Message | ast.Term):
            name = f"-{entry.id.name}" if isinstance(entry, ast.Term) else entry.id.name
            parts: dict[str, ast.Message | ast.Term | ast.Attribute] = {name: entry}
            parts |= {f"{name}.{each.id.name}": each for each in entry.attributes}
            for key, part in parts.items():
                if part.value is None:
                    continue
                text = Text(key, part.value, file, line(part.id), _named(entry.comment), optional)
                if (first := source.texts.setdefault(key, text)) is not text:
                    source.faults.append(text.fault(f"it already stands in {first.file.name}:{first.line}"))


def _named(*comments: ast.BaseComment | None) -> frozenset[str]:
    words = " ".join(comment.content or "" for comment in comments if comment)
    return frozenset(re.findall(r"\$([A-Za-z]\w*)", words))


def nodes(root: ast.BaseNode, kind: type[Node]) -> list[Node]:
    """Every node of that kind in a tree."""
    return [node for node in _tree(root) if isinstance(node, kind)]


@cache
def _tree(root: ast.BaseNode) -> tuple[ast.BaseNode, ...]:
    values = (each if isinstance(each, list) else [each] for each in vars(root).values())
    children = (child for value in values for child in value if isinstance(child, ast.BaseNode))
    return (root, *(node for child in children for node in _tree(child)))


def key_of(reference: Reference) -> str:
    name = f"-{reference.id.name}" if isinstance(reference, ast.TermReference) else reference.id.name
    return f"{name}.{reference.attribute.name}" if reference.attribute else name


def references(pattern: ast.Pattern) -> list[str]:
    return [key_of(node) for node in nodes(pattern, ast.Expression) if isinstance(node, Reference)]


def variables(root: ast.BaseNode) -> set[str]:
    return {reference.id.name for reference in nodes(root, ast.VariableReference)}
