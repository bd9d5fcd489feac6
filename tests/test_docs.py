"""The manual's links lead somewhere, and its map has every file."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), anchor


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_map_has_a_line_for_each_file():
    text = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    mapped = {
        f"{folder}/{name}"
        for folder, lines in re.findall(r"(?m)^### `(.+)`\n([^#]*)", text)
        for name in re.findall(r"(?m)^- `(.+?)`", lines)
    }
    files = (
        path
        for folder in ("model", "controller", "view", "tools")
        for path in (ROOT / folder).rglob("*.py")
    )
    assert mapped == {f.relative_to(ROOT).as_posix() for f in files if f.name != "__init__.py"}
