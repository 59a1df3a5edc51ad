"""Discord's dialect of Markdown, as HTML in which a message's own text is always escaped."""

import re
from collections.abc import Mapping
from html import escape

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

# Unlike CommonMark's, Discord's blocks end with their line.
_LINE = re.compile(r"(?:(#{1,3}|-#|>|[-*]|\d+\.) )?(.*)", re.DOTALL)
_LINE_STYLES = {"#": "h1", "##": "h2", "###": "h3", "-#": "subtext", ">": "quote", "-": "item", "*": "item"}
_FENCE = re.compile(r"\n?```(?:\w*\n)?(.*?)\n?```\n?", re.DOTALL)
# Unlike CommonMark's, these hold inside a word too.
_SPAN = re.compile(r"(\|\||__)(.+?)\1")
_SPAN_HTML = {"||": '<span class="spoiler" tabindex="0">{}</span>', "__": "<u>{}</u>"}
_REFERENCE = re.compile(
    r"<(?P<sign>[@#])[!&]?(?P<id>\d+)>"
    r"|</(?P<command>[\w -]+):\d+>"
    r"|<t:(?P<time>\d+)(?::(?P<style>[tTdDfFR]))?>"
)


def to_html(text: str, names: Mapping[int, str]) -> str:
    """`names` are those of the people, roles and channels that may be mentioned."""
    parts = _FENCE.split(text)
    blocks = [
        f"<pre>{escape(part)}</pre>"
        if index % 2
        else "".join(_line(line, names) for line in part.split("\n"))
        for index, part in enumerate(parts)
        if part
    ]
    return "".join(blocks)


def _line(line: str, names: Mapping[int, str]) -> str:
    [(marker, rest)] = _LINE.findall(line)[:1]
    html = _PARSER.renderInline(rest, {"names": names}) or "<br>"
    if marker and marker not in _LINE_STYLES:
        return f'<div class="item" data-number="{marker}">{html}</div>'
    return f'<div class="{_LINE_STYLES.get(marker, "line")}">{html}</div>'


def _reference(state: StateInline, silent: bool) -> bool:
    found = _REFERENCE.match(state.src, state.pos)
    if not found:
        return False
    if not silent:
        state.push("html_inline", "", 0).content = _reference_html(found, state.env["names"])
    state.pos = found.end()
    return True


def _span(state: StateInline, silent: bool) -> bool:
    found = _SPAN.match(state.src, state.pos)
    if not found:
        return False
    if not silent:
        inside = _PARSER.renderInline(found[2], state.env)
        state.push("html_inline", "", 0).content = _SPAN_HTML[found[1]].format(inside)
    state.pos = found.end()
    return True


def _reference_html(found: re.Match[str], names: Mapping[int, str]) -> str:
    if found["time"]:
        return f'<time data-at="{found["time"]}" data-style="{found["style"] or "f"}"></time>'
    if command := found["command"]:
        return f'<a class="mention" href="#" data-command="{command}">/{command}</a>'
    name = escape(names.get(int(found["id"]), "unknown"))
    if found["sign"] == "#":
        return f'<a class="mention" href="#" data-channel="{found["id"]}">#{name}</a>'
    return f'<span class="mention" data-user="{found["id"]}">@<bdi>{name}</bdi></span>'


_PARSER = MarkdownIt("zero").enable(["escape", "backticks", "emphasis", "strikethrough", "link", "autolink"])
_PARSER.inline.ruler.before("autolink", "reference", _reference)
_PARSER.inline.add_terminator_char("|")
_PARSER.inline.ruler.before("emphasis", "span", _span)
