import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QCoreApplication

from hanoi.text import amounts
from hanoi.text.language import set_language

ROOT = Path(__file__).parents[2]
CATALOGUES = sorted((ROOT / "resources/hanoi_resources/translations").glob("*.ts"))


def messages(path):
    """By the English text and, for a plural, its singular: the translated forms."""
    return {
        (m.findtext("source"), m.findtext("comment")): [form.text for form in m.iter("numerusform")]
        or [m.findtext("translation")]
        for m in ElementTree.parse(path).iter("message")
    }


@pytest.fixture
def chinese(qapp):
    set_language("zh")
    yield
    set_language("en")


@pytest.mark.parametrize("catalogue", CATALOGUES, ids=lambda path: path.stem)
def test_the_catalogue_holds_exactly_the_texts_in_the_code(tmp_path, catalogue):
    shutil.copy(catalogue, tmp_path)
    subprocess.run([sys.executable, ROOT / "packaging/translate.py", tmp_path], check=True)
    assert messages(tmp_path / catalogue.name) == messages(catalogue)


@pytest.mark.parametrize("catalogue", CATALOGUES, ids=lambda path: path.stem)
def test_every_text_is_translated_compiled_and_keeps_its_fields(chinese, catalogue):
    set_language(catalogue.stem)
    for (english, singular), forms in messages(catalogue).items():
        assert QCoreApplication.translate("", english, singular, 2 if singular else -1) in forms, english
        for form in forms:
            assert sorted(re.findall("{.*?}", form)) == sorted(re.findall("{.*?}", english))


def test_the_legend_takes_585_billion_years(qapp):
    assert amounts.duration(2**64 - 1) == "About 585 billion years"


def test_chinese_counts_in_ten_thousands(chinese):
    assert amounts.duration(2**64 - 1) == "约 5845 亿年"
