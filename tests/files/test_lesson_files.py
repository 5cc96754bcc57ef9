import errno
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import oracle
from hanoi.core.history.legs import HandMove
from hanoi.core.history.recording import record
from hanoi.core.history.timeline import Timeline
from hanoi.core.phrase import Problem
from hanoi.core.puzzle.notation import write_position
from hanoi.core.puzzle.position import Move
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.rules import RULES, read_rules
from hanoi.core.slices import finish
from hanoi.core.solve.planner import solve
from hanoi.core.teach.lesson import BoardSnapshot, Lesson, Page
from hanoi.core.teach.page_kinds import SHORTEST
from hanoi.core.teach.progress import Attempt, Progress
from hanoi.core.teach.results import Cell, PuzzleKind
from hanoi.core.teach.work import Work
from hanoi.files.work_files import open_file, read_work, write_file, write_work

# These files are frozen: every later release must open them to the boards below.
FROZEN = Path(__file__).with_name("format-1")
GAME = "format = 1\n[[pages]]\n"
GAME_2 = GAME.replace("1", "2")


def shown(board):
    timeline = board.timeline
    return write_position(next(timeline.walk(board.step)).position, timeline.puzzle.rules), timeline.length


def essence(work):
    pages = work.lesson.pages if work.lesson else ()
    boards = [(shown(board), board[1:], board.timeline.hints) for board in (work.board, *(p.board for p in pages))]
    return boards, [page._replace(board=None) for page in pages], work.page, work.results


def test_the_frozen_game():
    work = finish(open_file(FROZEN / "game.hanoi")).work
    timeline = work.board.timeline
    assert next(timeline.walk(work.board.step)).position == oracle.classic_position(64, 2**63 + 1)
    assert [leg.by_hand[2:] for leg in timeline.hand_legs()] == [(True, False), (False, True)]
    assert (work.lesson, work.board[1:4], timeline.hints) == (None, (2**63 + 1, "moves", ("results", "formula")), 1)
    assert {cell[1:]: count for cell, count in work.results.items()} == {
        ("best", 1): 1,
        ("best", 2): 7,
        ("predicted", 3): 15,
    }
    assert {cell.kind for cell in work.results} == {PuzzleKind(RULES["cyclic"], 3, 1)}


def test_the_frozen_lesson():
    work = finish(open_file(FROZEN / "lesson.hanoi")).work
    assert (work.page, shown(work.board)) == (1, ("/1a,1b/2a,2b", 6))
    assert [shown(page.board) for page in work.lesson.pages] == [
        ("3,2,1//", 7),
        ("6/3,2,1/5,4/", 18),
        ("30,29,28,27,26,25,24,23,22/15,14,13,12,11,10,9,8,7,6,5,4,3,2,1/20/19,18,17,16//21", 171),
        ("/2/3,1", 5),
        ("8b,4a,4b,1a,1b/8a,5a,5b/7a,7b,6b,6a,3a,3b,2b,2a", 1020),
        ("4,2,1/3/", 40),
        ("8,7,6/2,1/5,4,3/", 69),
        ("//3,2,1", 7),
    ]
    text = "Two lines, with <b>no</b> markup\nand a \\ in them."
    assert work.lesson.pages[0]._replace(board=None, id="") == Page(
        None, "三个圆盘", text, {"en": "Notes"}, SHORTEST, (0, 1), 3, True, "How many?", ("6", "7"), "7", ("count",)
    )


@pytest.mark.parametrize("name", ["game.hanoi", "lesson.hanoi"])
def test_saving_again_changes_nothing(name):
    work = finish(open_file(FROZEN / name)).work
    assert essence(finish(read_work(write_work(work)))) == essence(work)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_a_file_as_notepad_saves_it_opens_the_same(tmp_path, encoding, newline):
    saved = tmp_path / "课.hanoi"
    saved.write_text((FROZEN / "lesson.hanoi").read_text("utf-8"), encoding, newline=newline)
    assert essence(finish(open_file(saved)).work) == essence(finish(open_file(FROZEN / "lesson.hanoi")).work)


@pytest.mark.parametrize("rules", RULES)
def test_an_attempt_reopens_move_for_move(rules):
    puzzle = Puzzle.of_towers(7 if RULES[rules].one_tower else 4, 3, RULES[rules])
    solve(puzzle)
    chance, timeline, number = random.Random(1), Timeline.of(puzzle), 0
    for _ in range(30):
        number = min(number + chance.choice([0, 0, 5]), timeline.length)
        position = next(timeline.walk(number)).position
        src, dst = chance.choice(oracle.options(rules, position))
        timeline, number = timeline.with_move(HandMove(number, Move(position[src][-1], src, dst))), number + 1
    again = finish(read_work(write_work(Work(BoardSnapshot(timeline, number))))).board
    assert [step[:3] for step in again.timeline.walk()] == [step[:3] for step in timeline.walk()]


@pytest.mark.parametrize(("discs", "dead_end"), [(2, 0), (3, None)])
def test_a_game_with_no_way_to_the_goal_reopens(discs, dead_end):
    work = finish(read_work(GAME + f'arrows = "ab, bc, ac"\ndiscs = {discs}\nmoves = "AC AB"\nstep = 2'))
    assert 'arrows = "AB,AC,BC"' in write_work(work)
    board = finish(read_work(write_work(work))).board
    assert (shown(board), board.timeline.dead_end) == ((f"{'3' * (discs == 3)}/2/1", 2), dead_end)


def test_long_lists_reopen_in_their_places_beside_text_that_looks_like_one():
    def listed(discs):
        puzzle = Puzzle.of_towers(discs)
        hops = [step.move[1:] for step in solve(puzzle).walk() if step.move]
        return Timeline.recorded(puzzle, finish(record(puzzle, *map(bytes, zip(*hops, strict=True)))))

    text = 'listed = """\n\n"""\nlisted = ""'
    lesson = Lesson("Lists", (Page(BoardSnapshot(listed(6)), text=text),))
    earlier = tuple(Attempt(listed(discs), 0) for discs in (7, 2, 8))
    work = finish(read_work(write_work(Work(BoardSnapshot(listed(9)), lesson, progress=(Progress(earlier),)))))
    boards = [work.lesson.pages[0].board, *work.progress[0].earlier, work.board]
    assert [board.timeline.listed for board in boards] == [63, 127, 3, 255, 511]
    assert work.lesson.pages[0].text == text


def test_class_results_keep_their_rules_and_pegs():
    puzzles = [
        Puzzle.of_towers(3, 3, RULES["two-colour"]),
        Puzzle.of_towers(3, 4, RULES["adjacent"], 1, 2),
        Puzzle.of_towers(3, 4, read_rules(None, "AB,BC,CA"), 2, 0),
        Puzzle.of_towers(3, 3, read_rules(None, "")),
    ]
    results = {Cell(PuzzleKind.of(puzzle), "predicted", 2): count for count, puzzle in enumerate(puzzles, 1)}
    assert (
        finish(read_work(write_work(Work(BoardSnapshot(Timeline.of(puzzles[0])), results=results)))).results == results
    )


@given(st.text(st.characters(codec="utf-8", exclude_characters="\r"), max_size=60).map(str.strip))
def test_any_text_survives(text):
    board = BoardSnapshot(Timeline.of(Puzzle.of_towers(3)))
    lesson = Lesson(text, (Page(board, text, {"zh": text}),))
    again = finish(read_work(write_work(Work(board, lesson)))).lesson
    assert (again.title, again.pages[0].title, again.pages[0].text) == (text, text, {"zh": text})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not a lesson"),
        ("format = 4\nwhatever = 1", "format 4, from a newer"),
        (GAME + "discs = 3\ntitle = “curly”", "Line 4 is not valid TOML"),
        (GAME + "[[pages]]\ndisks = 3", "Page 2: “disks” is not a key"),
        (GAME + "discs = 1001", "Page 1: The number of discs must be a whole number from 0 to 1,000"),
        (GAME + "step = 8", "Page 1, “step”: The step must be a whole number from 0 to 7"),
        (GAME + "step = 1.5", "“step”: text in quotes or a whole number"),
        (GAME + 'moves = "AB AB"', "“moves”: move 2 is not legal: Disc 2 can't go on disc 1"),
        (GAME + 'listed = "AB AZ"', "“listed”: move 2 is not legal"),
        (GAME + 'start = "1,2//"', "Disc 2 can't go on disc 1"),
        (GAME + 'panel = "code"', "“code” is not one of numbers"),
        (GAME + 'question = "?"\nchoices = [1, 2]\nanswer = 3', "one of the choices"),
        (GAME + f'text = "{"x" * 801}"', "the most is 800 characters"),
        (GAME + "[now]\npage = 2", "[now], “page”"),
        ("format = 1\n" + "[[pages]]\n" * 1001, "1 to 1,000 pages"),
        ("format = 1\npages = " + "[" * 5000, "not valid TOML"),
        (GAME + "a" + ".a" * 20_000 + " = 1", "Line 3 has a key or a number that is far too long"),
        (GAME + "[" + '"a" . ' * 20_000 + "b]", "Line 3 has a key"),
        (GAME + "title = { " + "a." * 20_000 + "b = 1 }", "Line 3 has a key"),
        (GAME + 'notes = """\n\n"""\nstep = 0x' + "F" * 2**20, "Line 6 has a key or a number"),
        (GAME + "title.english = 1", "not a language's code"),
        (GAME + "[[progress]]", "“progress” is not a key"),
        (GAME_2 + "[[progress]]\npage = 2", "[[progress]], “page”"),
        (GAME_2 + "[[progress]]\n[[progress]]", "page 1 is listed twice"),
        (
            GAME_2 + '[[progress]]\nattempts = [{ moves = "BA" }]',
            "The progress on page 1, “moves”: move 1 is not legal",
        ),
        ("\0\1\2", "not a text file"),
    ],
    ids=lambda value: value[-25:].encode("unicode_escape").decode(),
)
def test_a_broken_file_is_refused_with_its_place_and_cause(tmp_path, text, message):
    (tmp_path / "a.hanoi").write_text(text, "utf-8")
    with pytest.raises(Problem) as refusal:
        finish(open_file(tmp_path / "a.hanoi"))
    assert message in str(refusal.value)


@pytest.mark.parametrize("quote", ['"', "'", '"""', "'''"])
def test_dots_and_long_words_are_welcome_in_a_text(quote):
    notes = "a." * 5000 + "b" * 5000 + " # c"
    assert finish(read_work(f"{GAME}notes = {quote}{notes}{quote} # {notes}")).lesson.pages[0].notes == notes


def test_an_oversized_file_names_the_limit(tmp_path):
    (tmp_path / "a.hanoi").write_bytes(b" " * (16 * 2**20 + 1))
    with pytest.raises(Problem, match="16 MiB"):
        finish(open_file(tmp_path / "a.hanoi"))


def test_a_value_of_any_type_in_any_key_is_read_or_refused_without_a_traceback():
    lines, refused = (FROZEN / "lesson.hanoi").read_text("utf-8").split("[[pages]]  #")[0].splitlines(), 0
    for place, line in enumerate(lines):
        for value in ("-1", "true", '""', "[[]]", "{ a = 1 }", "1979-05-27", "nan", '"ß"') if " = " in line else ():
            try:
                finish(read_work("\n".join([*lines[:place], f"{line.split()[0]} = {value}", *lines[place + 1 :]])))
            except Problem:
                refused += 1
    assert refused > 60


def test_a_save_that_fails_halfway_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "full")

    (tmp_path / "a.hanoi").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Problem, match="the disk is full"):
        write_file(tmp_path / "a.hanoi", finish(read_work(GAME)))
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("a.hanoi", "old")]


def test_a_process_that_dies_while_saving_leaves_the_old_file_whole(tmp_path):
    (tmp_path / "a.hanoi").write_text("old")
    code = (
        "import os, pathlib; from hanoi.files.disk import replacing\n"
        "with replacing(pathlib.Path('a.hanoi')) as draft: draft.write_text('ne'); os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=tmp_path).returncode == 9
    assert (tmp_path / "a.hanoi").read_text() == "old"
