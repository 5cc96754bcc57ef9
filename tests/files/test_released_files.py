"""Files written by earlier releases, and what those releases showed for them. Never make them again."""

import hashlib
import json
from itertools import islice
from pathlib import Path

import pytest

from hanoi.core.puzzle.notation import write_position
from hanoi.core.slices import finish
from hanoi.files.work_files import open_file, read_work, write_work
from students import report

FROZEN = Path(__file__).with_name("format-1")
PLANS = json.loads((FROZEN / "plans.json").read_text("utf-8"))


def outline(board):
    """The length, the position shown, and a digest of 200 moves from there and from each fifth of the way."""
    timeline = board.timeline
    firsts = [board.step, *(timeline.length * fifth // 5 for fifth in range(1, 5))]
    moves = [step.move for first in firsts for step in islice(timeline.walk(first), 200) if step.move]
    digest = hashlib.sha256(" ".join(f"{move.src}-{move.dst}" for move in moves).encode()).hexdigest()[:16]
    return [timeline.length, write_position(timeline.step(board.step).position, timeline.puzzle.rules), digest]


@pytest.mark.parametrize("name", PLANS)
def test_the_same_plan_is_chosen_after_each_move_by_hand(name):
    assert [outline(page.board) for page in finish(open_file(FROZEN / name)).work.lesson.pages] == PLANS[name]


def test_stored_preferences_are_all_taken_up(start, tmp_path):
    (tmp_path / "settings").mkdir()
    (tmp_path / "settings/preferences.ini").write_bytes((FROZEN / "preferences.ini").read_bytes())
    preferences = start().window.preferences
    names = "language", "theme", "code", "reduced_motion", "sound", "b_blanks", "display"
    assert [preferences[name] for name in names] == ["zh", "dark", "java", "on", "on", "on", "HDMI-1"]


FORMAT_2 = FROZEN.with_name("format-2")


def test_hand_ins_of_format_2_report_as_they_did(capsys):
    before = [json.loads(line) for line in (FORMAT_2 / "report.jsonl").read_text("utf-8").splitlines()]
    for key in ([], ["--key", FORMAT_2 / "lesson.hanoi"]):
        status, lines, _ = report(capsys, FORMAT_2 / "hand-ins", *key)
        assert (status, [line["student"] for line in lines]) == (0, [line["student"] for line in before])
        for line, old in zip(lines, before, strict=True):
            assert [{key: page[key] for key in page if key != "score"} for page in line["pages"]] == old["pages"]


def test_saved_work_of_format_2_opens_whole_and_again_after_a_save():
    opened = finish(open_file(FORMAT_2 / "saved-work.hanoi")).work
    for work in (opened, finish(read_work(write_work(opened)))):
        assert (work.page, work.board.step, list(work.results.values())) == (1, 1, [9])
        assert [attempt.step for attempt in work.attempts_on(0)] == [1, 3]
        assert work.progress[1].ink[0].points == ((100, 250), (900, 250))
        assert (work.lesson.pages[0].notes, work.lesson.pages[7].answer["zh"]) == ("SECRET NOTE", "长得多")
