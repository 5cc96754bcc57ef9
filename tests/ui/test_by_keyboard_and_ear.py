"""What the keyboard reaches, and what a screen reader is told. The real Orca is in the journeys."""

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QApplication, QToolTip

SCREENS = ["", "--hide-answers", "--discs 0", "--present", "--race", "--panel results", "--panel map"]


@pytest.fixture
def heard(monkeypatch):
    said = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: said.append(event.message()))
    return said


def tab_to(app, name):
    for _ in range(80):
        app.press("Tab")
        if app.window.focusWidget().objectName() == name:
            return
    pytest.fail(f"Tab never reaches {name}")


def test_the_board_is_read_a_peg_at_a_time_and_still_played(start, heard):
    app = start("--discs 3 --step 1")
    tab_to(app, "board")
    app.press("Down Down Down Up Right A C")
    assert heard[:5] == ["A: 3, 2", "B: empty", "C: 1", "B: empty", "Move 2: disc 2 from A to B"]
    assert "can't go on" in heard[-1]


@pytest.mark.parametrize(
    ("panel", "name", "lines"), [("recursion", "code", 6), ("moves", "moves", 7), ("data", "dataGrid", 3)]
)
def test_a_view_is_read_whole(start, heard, panel, name, lines):
    tab_to(app := start(f"--panel {panel}"), name)
    app.press("Down " * 12 + "Up " * 12)
    assert len(set(heard)) >= lines


def test_a_tab_is_a_tab(start):
    tab = QAccessible.queryAccessibleInterface(start().find("mapTab"))
    assert (tab.role(), tab.text(QAccessible.Text.Name)) == (QAccessible.Role.PageTab, "Map")


def open_screen(start, options):
    app = start("" if options in ("F9", "challenge") else options)
    if options == "F9":
        app.press("F9")
    elif options == "challenge":
        app.click("challengesButton")
        app.finish_jobs()
        app.click("challenge2")
    return app, [button for button in app.window.findChildren(QAbstractButton) if button.isVisible()]


@pytest.mark.parametrize("options", [*SCREENS, "F9", "challenge"])
def test_every_button_has_a_name_and_is_reached_by_tab_or_says_why_not(start, options):
    app, buttons = open_screen(start, options)
    reached = set()
    for _ in range(90):
        app.window.focusNextChild()
        reached.add(app.window.focusWidget())
    assert [each.objectName() for each in buttons if not (each.accessibleName() or each.text())] == []
    assert [each.objectName() for each in buttons if each.isEnabled() and each not in reached] == []
    assert [each.objectName() for each in buttons if not (each.isEnabled() or each.toolTip().endswith("."))] == []


def test_a_disabled_control_answers_a_tap_a_key_and_a_look_at_the_menu(start, heard):
    app = start("--hide-answers")
    app.click("undoButton")
    assert QToolTip.text() == heard[-1] == "There is nothing to undo."
    app.press("End")
    assert "give the answer away" in heard[-1]
    QToolTip.hideText()
    assert "Edit the lesson…\tNo lesson is open." in app.menu_items("Teaching")
    app.press("A B")
    assert app.find("undoButton").toolTip() == "Undo  (Ctrl+Z)"
    assert QApplication.activePopupWidget() is None


def tab_order(app):
    names = []
    for _ in range(60):
        app.press("Tab")
        names.append(app.window.focusWidget().objectName())
    return list(dict.fromkeys(names))


def test_tab_meets_what_came_late_where_it_stands(start):
    app = start()
    app.window.document.open_shipped("4-recursion.hanoi")
    app.finish_jobs()
    app.board.open_panel("map")
    wanted = ["menuButton", "lesson", "nextButton", "caption", "board", "mapTab", "mapView", "zoomIn", "playButton"]
    assert [name for name in tab_order(app) if name in wanted] == wanted


@pytest.mark.parametrize(
    ("arguments", "key", "button"),
    [
        ("--discs 0", "", "rulesButton"),
        ("--rules two-colour", "", "rulesButton"),
        ("--panel recursion --hide-answers", "", "codeLanguage"),
        ("--present", "", "menuButton"),
    ],
)
def test_a_disabled_menu_item_says_why(start, arguments, key, button):
    app = start(arguments)
    app.press(key)
    app.click(button)
    menu = QApplication.activePopupWidget()
    reasons = [action.text().partition("\t")[2] for action in menu.actions() if not action.isEnabled()]
    menu.close()
    assert reasons
    assert all(reasons)


def test_enter_presses_the_tile_or_button_that_has_the_focus(start):
    app = start()
    tab_to(app, "forwardButton")
    app.press("Return")
    tab_to(app, "lessonsButton")
    app.press("Return Right Return")
    app.finish_jobs()
    assert app.classroom.pages.lesson.title["en"].startswith("How many")
    assert app.classroom.pages._past_before_lesson[-1].number == 1
