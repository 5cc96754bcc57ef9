"""The manual, in the window and as files."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QUrl

import hanoi_manual
from hanoi import __version__, assets

MANUAL = Path(hanoi_manual.__file__).parent
ROOT = Path(__file__).parents[2]
LINK = re.compile(r"\]\(([^)#]+)[^)]*\)")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_f1_shows_every_page_with_pictures_that_fit(start, language):
    app = start(f"--lang {language}", (1024, 768))
    app.press("F1")
    topics, page = app.find("helpTopics"), app.find("helpText")
    assert app.find("version").text().endswith(__version__)
    for row, path in enumerate(sorted((MANUAL / language).glob("*.md")), 1):
        topics.setCurrentRow(row)
        text = path.read_text("utf-8")
        assert page.toPlainText().startswith(text.split("\n")[0].removeprefix("# "))
        assert page.document().idealWidth() <= page.viewport().width()
        for picture in re.findall(r"\((\S+\.png)\)", text):
            assert 300 < page.document().resource(2, QUrl(picture)).width() < page.viewport().width()
    assert topics.count() == 7
    page.anchorClicked.emit(QUrl("4-marking.md"))
    assert topics.currentRow() == 4


def test_chinese_in_a_command_is_set_in_the_face_of_the_words_around_it(start):
    app = start("--lang zh")
    app.press("F1")
    app.find("helpTopics").setCurrentRow(3)
    document = app.find("helpText").document()
    found = document.find("127步")
    document.size()
    layout, end = found.block().layout(), found.positionInBlock()
    in_code, in_words = ({run.rawFont().familyName() for run in layout.glyphRuns(at, 1)} for at in (end - 1, 0))
    assert in_code == in_words != set()


def test_a_student_gets_the_rules_and_keys_alone(start):
    app = start("--challenges --student Ada")
    app.press("F1")
    assert (app.shows("helpText"), app.shows("helpTopics")) == (True, False)


@pytest.mark.parametrize(("language", "tag"), [("en", "source"), ("zh", "translation")])
def test_the_manual_calls_things_what_the_window_calls_them(language, tag):
    catalogue = ElementTree.parse(assets.ROOT / "translations/zh.ts")
    texts = {re.sub(r"\s*\{\w+\}\s*", "", each.text or "").rstrip(":：") for each in catalogue.iter(tag)}
    pages = "".join(path.read_text("utf-8") for path in (MANUAL / language).glob("*.md"))
    labels = set(re.findall(r"\*\*(.+?)\*\*", pages))
    assert len(labels) > 40
    assert labels - texts - {"中文", "English"} == set()


def test_every_link_in_the_docs_leads_to_a_file():
    pages = [*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")]
    links = [(page, link) for page in pages for link in LINK.findall(page.read_text("utf-8")) if "://" not in link]
    assert len(links) > 20
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
