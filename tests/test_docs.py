"""The manual's links lead somewhere, and it leaves no page, picture or setting out."""

import re
from pathlib import Path

import pytest

from controller.storage.personal.settings import SETTINGS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), anchor


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_every_picture_is_shown():
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    assert [it.name for it in ROOT.glob("docs/images/*") if f"images/{it.name}" not in manual] == []


@pytest.mark.parametrize("file", ["docs/lab.md", "lamegame.example.ini"])
def test_every_setting_is_explained(file):
    text = (ROOT / file).read_text(encoding="utf-8")
    assert [it.key for it in SETTINGS if not re.search(rf"[`;]{it.key}\b", text)] == []
