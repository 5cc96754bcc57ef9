"""What the class sees while the teacher presents."""

import random
import re
from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QApplication

import benches
from hanoi.cli.main import main
from hanoi.core.teach.panels import PANELS
from hanoi.ui.features.stage import timer
from legibility import drawn_texts, faults
from staging import LESSONS, lesson_file, present

WASTEFUL = "A B B C A B C B A C B A B C A C"


def buttons(app):
    return {each.objectName() for each in app.window.findChildren(QAbstractButton) if each.isVisible()}


def box(app, name):
    widget = app.find(name)
    return QRect(widget.mapTo(app.window, QPoint()), widget.size())


def test_a_page_has_its_words_the_board_and_one_bar_at_the_bottom(start, tmp_path):
    path = lesson_file(tmp_path, 'text = "Look"')
    app = present(start(f"'{path}'"))
    assert buttons(app) == {f"{name}Button" for name in ("previous", "next", "pen", "timer", "menu", "present")} | {
        "pageNumber"
    }
    assert box(app, "stageBar").top() > 800 * 0.85
    assert not any(map(app.shows, ("formula", "multiPeg", "timeline", "discs")))
    app.click("presentButton")
    assert (app.window.isFullScreen(), app.shows("stage"), app.shows("timeline")) == (False, False, True)


@pytest.mark.parametrize(
    ("page", "is_for_programmers"),
    [('panel = "tree"\nblocks = 1', False), ('panel = "tree"\nstride = "line"', True), ('panel = "recursion"', True)],
)
def test_only_a_page_about_code_has_the_debuggers_buttons(start, tmp_path, page, is_for_programmers):
    app = present(start(f"'{lesson_file(tmp_path, page)}'"))
    assert app.shows("lineStride") == is_for_programmers
    app.board.open_panel("stack")
    app.settle()
    assert app.shows("lineStride")


@pytest.mark.parametrize(("lang", "size"), [("en", (1024, 768)), ("zh", (1920, 1080))])
@pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: re.split(r"[\\/]", path)[-1])
def test_a_clicker_alone_teaches_each_lesson_in_type_for_the_back_row(start, lesson, lang, size):
    app = present(start(f"'{lesson}' --lang {lang}"), size)
    pages, seen = app.classroom.pages, []
    for _ in range(45):
        app.finish_search()
        if pages.index not in seen:
            seen.append(pages.index)
            assert app.find("lesson").placed[0].px >= size[1] / 20, pages.index
            assert benches.faults(app.window, lang == "zh") == [], pages.index
            names = ("lesson", "stepCounter", "caption", "board", "stageBar", "editor", "tiles", "plan", "pagePicture")
            parts = [box(app, name) for name in names if app.shows(name)]
            assert not any(one.intersects(other) for one, other in combinations(parts, 2)), pages.index
            assert (app.shows("board"), app.shows("penButton")) == (pages.page.has_tower, True)
            if app.shows("editor"):
                assert app.find("editor").font().pixelSize() >= size[1] / 30
        before = pages.index
        app.press("PgDown")
        if bench := getattr(app.window.screens.shown._below, "bench", None):
            app.qtbot.waitUntil(lambda bench=bench: not bench.runner.is_running, timeout=300_000)
        if pages.index != before and pages.lesson.pages[before].program:
            assert pages.progress[before].program.runs
        if app.board.feedback.notice:
            break
    assert seen == list(range(len(pages.lesson.pages)))


def test_without_a_lesson_the_panel_can_be_put_away_and_the_counts_are_one_tap_off(start):
    app = present(start("--discs 4"))
    narrow = app.find("board").width()
    assert app.shows("formula") and not app.shows("discs")
    app.click("viewButton")
    assert (app.shows("formula"), app.find("board").width()) == (False, 800) and narrow < 800
    app.click("puzzleButton")
    app.click("moreDiscsButton")
    app.click("morePegsButton")
    assert (app.counter, app.find("puzzleButton").text()) == ((0, 13), "5 discs, 4 pegs")
    app.press("Down Esc")
    assert (app.counter[0], app.shows("discs"), app.window.isFullScreen()) == (1, False, True)
    app.choose("menuButton", "All views")
    app.click("numbersTile")
    assert app.shows("formula")
    app.choose("menuButton", "Timeline and speed")
    app.click("endButton")
    assert app.counter == (13, 13)


def test_a_hidden_minimum_is_drawn_only_once_the_page_reveals_it(start, tmp_path):
    page = 'discs = 6\nhidden = ["count", "formula", "pegs"]\nreveal = ["count", "formula"]\ntask = "shortest"'
    app = present(start(f"'{lesson_file(tmp_path, page)}'"))

    def shown():
        return " ".join(drawn_texts(app.window))

    assert "63" not in shown() + app["stepCounter"] and "2ⁿ" not in shown()
    app.press("Ctrl+J Ctrl+J")
    assert app.shows("multiPeg") and not re.search("63|17", shown())
    app.press("PgDown")
    assert "minimum 63" in shown()


def test_free_play_keeps_its_answers_hidden_with_the_panel_put_away(start):
    app = present(start("--discs 6 --hide-answers"))
    app.click("viewButton")
    assert "63" not in " ".join(drawn_texts(app.window))
    app.choose("menuButton", "Reveal the next answer")
    assert "minimum 63" in " ".join(drawn_texts(app.window))


def test_a_student_gets_neither_the_stage_nor_a_race(start, tmp_path, capsys):
    lesson, copy = lesson_file(tmp_path, 'task = "shortest"\nnotes = "SECRET"'), tmp_path / "copy.hanoi"
    assert main(["assign", str(lesson), str(copy)]) == 0
    app = start(f"'{copy}' --student Ann")
    app.finish_jobs()
    app.press("F5 Ctrl+E Ctrl+J End")
    assert (app.window.isFullScreen(), app.shows("stage"), app.board.model.number) == (True, False, 0)
    assert not app.window.findChildren(QAction, "race")
    assert main([str(copy), "--race"]) == 2
    assert "--race is not for a student's screen" in capsys.readouterr().err


def test_a_question_is_answered_on_the_stage_and_nothing_moves(start, tmp_path):
    pages = 'question = "How many?"\nanswer = 7', 'question = "Which?"\nchoices = ["A & B", "C"]\nanswer = "C"'
    app = present(start(f"'{lesson_file(tmp_path, *pages)}'"))
    board, field = box(app, "board"), box(app, "answer")
    app.type("answer", "8")
    assert app["lesson"].endswith("Not yet. Try again") and box(app, "answer") == field
    app.type("answer", "7")
    assert app["lesson"].endswith("Right: 7") and box(app, "board") == board
    app.press("PgDown")
    app.click("choice2")
    assert app["lesson"].endswith("Right: C")


@pytest.mark.parametrize("size", [(900, 450), (1280, 720), (1920, 1080)])
@pytest.mark.parametrize("panel", ["numbers", "results"])
@pytest.mark.parametrize("on_stage", [False, True])
def test_a_students_review_is_in_sight_in_a_lesson(start, tmp_path, size, panel, on_stage):
    page = f'title = "Try"\ntext = "Move the tower."\ntask = "solve"\npanel = "{panel}"'
    app = start(f"'{lesson_file(tmp_path, page)}'", size)
    if on_stage:
        present(app, size)
    app.press(WASTEFUL)
    plot = app.find("reviewPlot")
    assert "8 moves; the minimum is 7" in app["review"]
    assert plot.visibleRegion().boundingRect() == plot.rect()
    assert faults(app.window, False) == []
    app.click("reviewPlot", plot.mark(app.board.feedback.review.slips[0]))
    assert app.counter[0] in (0, 1) and app.board.feedback.slip


@pytest.fixture
def seconds(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(timer, "monotonic", lambda: now[0])
    return now


def test_the_timer_counts_down_pauses_and_runs_out(start, seconds, qtbot):
    app = present(start())

    def after(passed, text):
        seconds[0] += passed
        qtbot.waitUntil(lambda: app["timer"] == text)

    app.click("timerButton")
    app.click("countDown2")
    assert not app.shows("timerTray")
    after(30.5, "1:30")
    app.click("timer")
    after(500, "1:30, paused")
    app.click("timer")
    app.press("Esc")
    seconds[0] += 60
    present(app)
    after(0, "0:30")
    after(29.5, "Time's up")
    app.press("Ctrl+T")
    app.click("addMinute")
    after(1, "0:59")
    app.click("stopTimer")
    assert not app.shows("timer")


def test_the_timer_counts_up_by_keyboard_alone(start, seconds, qtbot):
    app = present(start())
    app.press("Ctrl+T Tab Space")
    seconds[0] += 3725.9
    qtbot.waitUntil(lambda: app["timer"] == "1:02:05")
    app.press("Right")
    assert app.counter[0] == 1


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("size", [(900, 450), (1024, 768), (3840, 2160)])
def test_every_control_fits(start, lang, size):
    app = present(start(f"--discs 100 --pegs 10 --lang {lang}"), size)
    for button in ("timerButton", "countDown10", "puzzleButton", "viewButton", "penButton"):
        app.click(button)
        assert faults(app.window, lang == "zh") == [], button


@pytest.mark.parametrize(("lang", "size"), [("en", (1024, 768)), ("zh", (1280, 720))])
def test_every_view_fits(start, lang, size):
    app = present(start(f"--discs 4 --step 5 --lang {lang}"), size)
    for name in PANELS:
        app.board.open_panel(name)
        app.settle()
        assert faults(app.window, lang == "zh") == [], name


@pytest.mark.parametrize("seed", range(4))
def test_random_use_breaks_nothing_and_no_disc_moves_under_the_pen(start, seed):
    chance = random.Random(seed)
    app = present(start(f"'{LESSONS[seed + 1]}'" if seed else ""))
    keys = "PgDown PgDown PgDown PgUp A B C 8 0 Space Right Ctrl+D Ctrl+D Ctrl+T Ctrl+J Ctrl+Z Ctrl+Y Ctrl+Up Esc F5 ?"
    for _ in range(150):
        pen, page, before = app.stage.pen, app.classroom.pages.index, app["board"]
        was_on, act = pen.is_on, chance.random()
        if act < 0.6:
            app.press(chance.choice(keys.split()))
        elif act < 0.8:
            skipped = ("challengesButton", "")
            app.click(chance.choice(sorted(name for name in buttons(app) if name not in skipped)))
        elif act < 0.98:
            app.drag(*chance.sample("ABC", 2))
        elif app.window.commands.get("race") and not app.race:
            app.window.commands["race"].trigger()
        while popup := QApplication.activePopupWidget() or app.dialog:
            popup.close()
        app.activate()
        app.wait(0.3)
        if was_on and pen.is_on and page == app.classroom.pages.index:
            assert app["board"] == before


@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
@pytest.mark.parametrize("sentences", [1, 3, 5, 7, 9, 28])
def test_words_of_any_length_are_whole_beside_a_view(start, tmp_path, size, sentences):
    text = "Move the small tower aside. " * sentences
    page = f'title = "Long"\ntext = "{text}"\npanel = "growth"\nquestion = "So?"\nanswer = 1'
    app = present(start(f"'{lesson_file(tmp_path, page)}'"), size)
    app.type("answer", "2")
    parts = [box(app, name) for name in ("lesson", "stepCounter", "caption", "board", "stageBar")]
    assert not any(one.intersects(other) for one, other in combinations(parts, 2))
    assert faults(app.window, False) == [] and app.find("board").height() > size[1] / 8
    if sentences <= 5:
        assert app.find("lesson").placed[0].px >= size[1] / 20


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("1. Lift\\n2. Drop", {"1", "Lift", "2", "Drop"}),
        ("1、2 号盘先到 B\\n2、3 号盘不动", {"1、2 号盘先到 B", "2、3 号盘不动"}),
        ("3. Disc three", {"3. Disc three"}),
    ],
)
def test_only_a_list_is_set_as_one(start, tmp_path, text, drawn):
    path = lesson_file(tmp_path, f'text = "{text}"')
    app = present(start(f"'{path}'"))
    assert drawn <= {text.replace("\u2060", "").replace("\xa0", " ") for text in drawn_texts(app.window)}


def test_a_dialog_outlives_the_end_of_presenting(start):
    app = present(start())
    app.press("Ctrl+G")
    app.window.presenter.leave()
    QApplication.processEvents()
    app.activate_dialog()
    assert app.dialog is not None
    app.press("Esc")
    assert (app.dialog, app.shows("stage"), app.shows("timeline")) == (None, False, True)
