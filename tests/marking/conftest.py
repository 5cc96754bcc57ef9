import pytest

from classes import HOMEWORK
from students import assign, report


@pytest.fixture
def handout(tmp_path):
    return assign(tmp_path, text=HOMEWORK)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "第五周").mkdir()
    return tmp_path / "第五周"


@pytest.fixture
def scores(capsys, tmp_path):
    """`hanoi report`: each student's name and score, or None for one who is missing."""

    def reported(path, *options, names=""):
        (tmp_path / "list.csv").write_text(names, "utf-8")
        _, lines, reported.said = report(capsys, path, *options, *(["--class", tmp_path / "list.csv"] if names else []))
        reported.lines = lines
        return [(line["student"], line["score"] if line["file"] else None) for line in lines]

    return reported
