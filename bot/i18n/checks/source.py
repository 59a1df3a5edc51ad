"""A language's catalogue as it is written: every text with its file and line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from fluent.syntax import ast, parse

from bot.i18n import folders
from game.language import Language

Node = TypeVar("Node", bound=ast.BaseNode)
Reference = ast.MessageReference | ast.TermReference


@dataclass(frozen=True, slots=True, order=True)
class Fault:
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

    def fault(self, problem: str) -> Fault:
        return Fault(self.file, self.line, f"{self.key}: {problem}")


@dataclass(slots=True)
class Source:
    language: Language
    texts: dict[str, Text] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)  # of syntax

    @property
    def messages(self) -> list[str]:
        return [key for key in self.texts if not key.startswith("-")]

    def fault(self, key: str, problem: str) -> list[Fault]:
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
            written = file.read_text(encoding=folders.ENCODING)
        except UnicodeError:
            source.faults.append(Fault(file, 0, "it is not saved as UTF-8"))
        except OSError as error:
            source.faults.append(Fault(file, 0, f"it cannot be read: {error.strerror}"))
        else:
            _read_file(source, file, written)
    return source


def _read_file(source: Source, file: Path, written: str) -> None:
    def line(node: ast.SyntaxNode) -> int:
        return written.count("\n", 0, node.span.start if node.span else 0) + 1

    entries = parse(written).body
    optional = _named(*(entry for entry in entries if isinstance(entry, ast.ResourceComment)))
    for entry in entries:
        if isinstance(entry, ast.Junk):
            source.faults += [Fault(file, line(entry), f"bad syntax: {a.message}") for a in entry.annotations]
        elif isinstance(entry, ast.Message | ast.Term):
            name = f"-{entry.id.name}" if isinstance(entry, ast.Term) else entry.id.name
            parts = [
                (name, entry.value, entry.id),
                *((f"{name}.{a.id.name}", a.value, a.id) for a in entry.attributes),
            ]
            for key, pattern, start in parts:
                if pattern is None:
                    continue
                text = Text(key, pattern, file, line(start), _named(entry.comment), optional)
                if (first := source.texts.setdefault(key, text)) is not text:
                    source.faults.append(text.fault(f"it already stands in {first.file.name}:{first.line}"))


def _named(*comments: ast.BaseComment | None) -> frozenset[str]:
    words = " ".join(comment.content or "" for comment in comments if comment)
    return frozenset(re.findall(r"\$([A-Za-z]\w*)", words))


def nodes(root: object, kind: type[Node]) -> Iterator[Node]:
    """Every node of that kind in a tree."""
    if isinstance(root, kind):
        yield root
    children = (
        root if isinstance(root, list) else vars(root).values() if isinstance(root, ast.BaseNode) else ()
    )
    for child in children:
        if isinstance(child, list | ast.BaseNode) and not isinstance(child, ast.Span):
            yield from nodes(child, kind)


def key_of(reference: Reference) -> str:
    name = f"-{reference.id.name}" if isinstance(reference, ast.TermReference) else reference.id.name
    return f"{name}.{reference.attribute.name}" if reference.attribute else name


def references(pattern: ast.Pattern) -> list[str]:
    return [key_of(node) for node in nodes(pattern, ast.Expression) if isinstance(node, Reference)]


def variables(root: ast.BaseNode) -> set[str]:
    return {reference.id.name for reference in nodes(root, ast.VariableReference)}
