"""The manual's examples run, and what it points to exists."""

import doctest
import pkgutil
import re
from pathlib import Path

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


def found(pattern):
    """Each match in the manual, with its page."""
    matches = [(page, each) for page in PAGES for each in re.findall(pattern, page.read_text("utf-8"))]
    assert matches
    return matches


def test_links_lead_somewhere():
    for page, (file, anchor) in found(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)"):
        target = page.parent / file if file else page
        assert target.exists(), f"{page.name}: {file}"
        assert not anchor or anchor in anchors(target), f"{page.name}: {file}#{anchor}"


def test_pictures_exist():
    for page, file in found(r'<img src="([^"]+)"'):
        assert (page.parent / file).exists(), f"{page.name}: {file}"


def test_paths_exist():
    for page, path in found(r"`((?:bot|cogs|data|game|rendering|tests)/[^` ]*)`"):
        pattern = re.sub(r"<\w+>", "*", path).rstrip("/")
        assert path == LANGUAGE_TO_COME or any(ROOT.glob(pattern)), f"{page.name}: {path}"
