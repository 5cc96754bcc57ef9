"""A language is one `.ts` file. This one has Polish plurals, and puts every text in brackets."""

import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from hanoi import assets
from hanoi.text import amounts
from hanoi.text.language import set_language
from legibility import drawn_texts

TRANSLATE = [sys.executable, Path(__file__).parents[2] / "packaging/translate.py"]


@pytest.fixture(scope="module")
def resources(tmp_path_factory):
    root = shutil.copytree(assets.ROOT, tmp_path_factory.mktemp("language") / "resources")
    catalogue = root / "translations/qps.ts"
    catalogue.write_text('<?xml version="1.0"?><TS version="2.1" language="pl_PL"></TS>')
    subprocess.run([*TRANSLATE, catalogue.parent], check=True)
    tree = ElementTree.parse(catalogue)
    for message in tree.iter("message"):
        english, translation = message.findtext("source"), message.find("translation")
        translation.attrib.clear()
        for number, form in enumerate(translation, 1):
            form.text = f"[{english}]{number}"
        if not len(translation):
            translation.text = "Pseudo" if english == "English" else f"[{english}]"
    tree.write(catalogue, "utf-8")
    subprocess.run([*TRANSLATE, catalogue.parent], check=True)
    return root


@pytest.fixture(autouse=True)
def with_pseudo_language(resources, monkeypatch, qapp):
    monkeypatch.setattr(assets, "ROOT", resources)
    yield
    set_language("en")


def test_it_is_offered_spoken_and_remembered(start):
    app = start(size=(1400, 720))
    app.choose("languageButton", "Pseudo")
    assert app["caption"] == "[Move [3 discs]2 from A to C]"
    assert "[Moves made]" in drawn_texts(app.window)
    assert start().window.preferences["language"] == "qps"


def test_a_lesson_speaks_it_and_keeps_languages_that_the_app_lacks(start, tmp_path):
    path = tmp_path / "a.hanoi"
    path.write_text('format = 1\n[[pages]]\ntitle = { fr = "Salut", en = "Hello", qps = "Hej" }\ntext.pt-br = "Oi"')
    assert start(f"'{path}' --lang zh")["lesson"] == "1 / 1\nHello\nOi"
    app = start(f"'{path}' --lang qps")
    app.press("Ctrl+S")
    assert (app["lesson"], 'fr = "Salut"' in path.read_text()) == ("1 / 1\nHej\nOi", True)


@pytest.mark.parametrize(
    ("count", "form"), [(1, 1), (2, 2), (5, 3), (22, 2), (112, 3), (10**12 + 1, 3), (2**64 + 6, 2)]
)
def test_plurals_follow_its_rules_at_any_size(count, form):
    set_language("qps")
    assert amounts.moves(count) == f"[{count:,} moves]{form}"
