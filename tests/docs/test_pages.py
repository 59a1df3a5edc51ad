"""The manual's examples run, and what it points to exists."""

import doctest
import pkgutil
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]
PYTHON = ROOT / "docs" / "python.md"
LANGUAGE_TO_COME = "bot/locales/cs"  # the translator's example


def test_the_python_examples_give_what_they_show():
    failed, attempted = doctest.testfile(str(PYTHON), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 20) == (0, True)


def test_every_name_offered_to_python_exists():
    rows = re.findall(r"^\| `([\w.]+)` \| (.*) \|$", PYTHON.read_text(encoding="utf-8"), re.MULTILINE)
    offered = [f"{module}:{name}" for module, names in rows for name in re.findall(r"`(\w+)`", names)]
    assert len(offered) > 20
    assert all(callable(pkgutil.resolve_name(name)) for name in offered)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_paths_lead_somewhere(page):
    text = page.read_text(encoding="utf-8")
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"
    for path in re.findall(r"`((?:bot|cogs|data|game|rendering|tests)/[^` ]*)`", text):
        assert path == LANGUAGE_TO_COME or any(ROOT.glob(re.sub(r"<\w+>", "*", path).rstrip("/"))), path
