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
CATALOGUE = ROOT / "resources/hanoi_resources/translations/zh_CN.ts"


def messages(path):
    return {m.findtext("source"): m.findtext("translation") for m in ElementTree.parse(path).iter("message")}


@pytest.fixture
def chinese(qapp):
    set_language("zh")
    yield
    set_language("en")


def test_the_catalogue_holds_exactly_the_texts_in_the_code(tmp_path):
    shutil.copy(CATALOGUE, tmp_path)
    subprocess.run([sys.executable, ROOT / "packaging/translate.py", tmp_path], check=True)
    assert messages(tmp_path / CATALOGUE.name) == messages(CATALOGUE)


def test_every_text_is_translated_compiled_and_keeps_its_fields(chinese):
    for english, translation in messages(CATALOGUE).items():
        assert translation, english
        assert QCoreApplication.translate("", english) == translation
        assert sorted(re.findall("{.*?}", translation)) == sorted(re.findall("{.*?}", english))


def test_the_legend_takes_585_billion_years(qapp):
    assert amounts.duration(2**64 - 1) == "About 585 billion years"


def test_chinese_counts_in_ten_thousands(chinese):
    assert amounts.duration(2**64 - 1) == "约 5845 亿年"
