import sys

import pytest
from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import QAction, QFileOpenEvent, QKeyEvent
from PySide6.QtWidgets import QApplication

from legibility import faults

LESSON = 'format = 1\n[[pages]]\nquestion = "?"\nanswer = 3\n[[pages]]\n'


@pytest.fixture
def lesson(tmp_path):
    (tmp_path / "a.hanoi").write_text(LESSON)
    return f"'{tmp_path / 'a.hanoi'}'"


def set_up(app, keys):
    app.choose("menuButton", "Preferences", "Set up my clicker…")
    app.press(keys)


@pytest.mark.parametrize(("forward", "back"), [("Down", "Up"), ("Right", "Left"), ("Return", "Backspace")])
def test_a_clicker_turns_pages_even_while_an_answer_is_being_typed(start, lesson, forward, back):
    if forward != "Down":
        set_up(app := start(), f"{forward} {back}")
        app.click("confirm")
    app = start(lesson)
    if forward != "Return":
        app.type("answer", "14")
    app.press(f"{forward} {forward}")
    assert (app["lesson"], app.counter[0]) == ("2 / 2", 0)
    app.press(back)
    assert app["lesson"].endswith("Answer: 3")


def test_outside_a_lesson_down_and_up_step(start):
    app = start()
    app.press("Down Down Down Up")
    assert app.counter[0] == 2


def test_the_blank_button_is_learned_and_all_can_be_forgotten(start, lesson):
    set_up(app := start(lesson), "Right Right Shift Left")
    assert faults(app.dialog, chinese=False) == []
    app.press("C Right")
    assert app.dialog is None
    app.press("C")
    assert app.shows("blank")
    app.press("Right")
    assert (app.shows("blank"), app["lesson"]) == (False, "1 / 2\n?")
    app.type("answer", "", enter=False)
    app.press("C")
    assert (app.shows("blank"), app.find("answer").text()) == (False, "c")
    set_up(app, "")
    app.click("forgetClicker")
    app.press("Esc Right")
    assert app.counter[0] == 1


def test_cancelling_the_set_up_changes_nothing(start, lesson):
    set_up(app := start(lesson), "Right Left Esc Right")
    assert app.counter[0] == 1


@pytest.mark.parametrize(
    ("platform", "keys"),
    [
        ("linux", [("ф", 38, 0), ("с", 54, 0), ("&", 10, 0), ("é", 11, 0)]),
        ("win32", [("ф", 30, 65), ("с", 46, 67), ("&", 2, 49), ("é", 3, 50)]),
        ("darwin", [("ф", 0, 0), ("с", 0, 8), ("&", 0, 18), ("é", 0, 19)]),
    ],
)
def test_russian_letters_and_french_digits_name_pegs_by_their_place(start, monkeypatch, platform, keys):
    app = start()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        for text, scan_code, virtual_key in keys:
            plain = Qt.KeyboardModifier.NoModifier
            QApplication.sendEvent(
                app.window, QKeyEvent(QEvent.Type.KeyPress, ord(text.upper()), plain, scan_code, virtual_key, 0, text)
            )
    app.settle()
    assert app["board"] == "A: 3; B: 2; C: 1"


def test_on_macos_finder_opens_files_and_cmd_h_is_left_to_the_system(start, monkeypatch, tmp_path, qapp):
    (tmp_path / "a.hanoi").write_text(LESSON)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        app = start()
    QApplication.sendEvent(qapp, QFileOpenEvent(QUrl.fromLocalFile(tmp_path / "a.hanoi")))
    assert (app["lesson"], app.window.findChild(QAction, "hideAnswers").shortcut().toString()) == ("1 / 2\n?", "Meta+H")
