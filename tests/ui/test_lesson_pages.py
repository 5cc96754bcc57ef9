import pytest

from legibility import drawn_texts

LESSON = """format = 1
title = "Two pages"
[[pages]]
discs = 2
question = "How many?"
answer = 3
[[pages]]
discs = 3
"""


@pytest.fixture
def lesson(tmp_path):
    (tmp_path / "a.hanoi").write_text(LESSON)
    return tmp_path / "a.hanoi"


def test_a_second_try_at_an_answer_is_typed_over_the_first(start, lesson):
    app = start(str(lesson))
    app.type("answer", "14")
    app.press("3 Return")
    assert app["lesson"].endswith("Right: 3")
    app.press("1 2")
    assert app["board"] == "A: 2; B: 1; C: empty"


def test_undo_stays_within_a_page_until_the_lesson_closes(start, lesson):
    app = start("--discs 5")
    app.press("A B")
    app.drop(lesson)
    app.press("A C PgDown PgDown A B Ctrl+Z Ctrl+Z Ctrl+Z")
    assert (app["lesson"], app["board"]) == ("2 / 2", "A: 3, 2, 1; B: empty; C: empty")
    app.press("PgUp")
    assert app["board"] == "A: 2; B: empty; C: 1"
    app.press("Ctrl+Z Ctrl+Z")
    assert app["board"] == "A: 2, 1; B: empty; C: empty"
    app.click("closeLessonButton")
    app.press("Ctrl+Z " * 20 + "Ctrl+Shift+Z")
    assert app["board"] == "A: 5, 4, 3, 2; B: 1; C: empty"


def test_the_class_keeps_its_results_when_a_lesson_file_is_opened(start, lesson):
    app = start("--panel results")
    app.type("best3", "9")
    app.drop(lesson)
    app.board.open_panel("results")
    assert (app.find("best3").text(), app.shows("banner")) == ("9", False)


@pytest.mark.parametrize(
    ("pegs", "title", "count"),
    [(3, "Fewest moves on 3 pegs", "15"), (4, "Fewest moves on 4 pegs", "9"), (5, "Fewest moves on 5 pegs", "7")],
)
def test_the_first_reveal_is_the_count_for_the_pegs_on_the_board(start, pegs, title, count):
    app = start(f"--discs 4 --pegs {pegs} --hide-answers")
    app.press("Ctrl+E")
    assert (app["formula"], title in drawn_texts(app.window)) == (count, True)
