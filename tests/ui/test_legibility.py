import pytest
from PySide6.QtWidgets import QApplication

from hanoi.core.teach.panels import PANELS
from legibility import faults

SCREENS = [
    ("--discs 5", ""),
    ("--discs 0", ""),
    ("--discs 12 --pegs 4 --step 40 --panel moves", ""),
    ("--discs 64 --step 2^63", "?"),
    ("--discs 64 --step 2^63 --panel moves", ""),
    ("--discs 1000 --step 2^999", ""),
    ("--discs 1000 --pegs 20 --step 3000", "A"),
    ("--discs 5 --rules cyclic", "A B B C"),
    ("--discs 1000 --rules cyclic", ""),
    ("--discs 5 --rules doubled-ordered", "A B"),
    ("--start 3/2,1/ --goal 2,1/3/", "B C"),
    ("--discs 3", "A B End"),
    ("--discs 3", "F1"),
    ("--discs 3", "Ctrl+L"),
    ("--discs 64", "Ctrl+Shift+S"),
    ("--discs 3", "Ctrl+K Tab Return"),
    ("--discs 2 --hide-answers", "A B A C B C"),
    ("--discs 64 --hide-answers", "Ctrl+E"),
    ("--rules doubled-ordered --hide-answers", "Ctrl+E Ctrl+E"),
    *(
        (f"--panel {panel} {options}", "")
        for panel in PANELS
        for options in (
            "--discs 5 --step 11",
            "--discs 64 --step 2^63-9",
            "--discs 30 --pegs 8 --step 50",
            "--rules cyclic",
        )
    ),
    ("--discs 64", "Ctrl+G Return"),
]


@pytest.mark.parametrize("size", [(900, 450), (1024, 768), (1280, 720), (1920, 1080)], ids=str)
@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize(("options", "keys"), SCREENS)
def test_nothing_is_tiny_clipped_or_untranslated(start, options, keys, lang, size):
    app = start(f"{options} --lang {lang}", size)
    app.press(keys)
    assert app.window.size().toTuple() == size
    assert faults(app.dialog or app.window, lang == "zh") == []


def test_the_check_notices_a_squeezed_card_and_english_text(start):
    app = start()
    app.find("formula").setFixedWidth(110)
    assert {fault.split()[0] for fault in faults(app.window, chinese=True)} >= {"tiny", "untranslated:"}


@pytest.mark.parametrize("panel", ["numbers", "results", "table", "calculator"])
def test_a_theme_chosen_while_running_looks_as_it_does_from_the_start(start, panel):
    app = start(f"--panel {panel}")
    for theme in ("Dark", "High contrast", "Light"):
        app.choose("menuButton", "Preferences", theme)
        app.mouse("move", app.find("board"))
        switched, fresh = app.window.grab().toImage(), start(f"--panel {panel}")
        assert switched == fresh.window.grab().toImage(), theme
        fresh.window.hide()
        app.activate()


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("card", ["formula", "multiPeg", "stepCounter"])
@pytest.mark.parametrize("puzzle", ["--discs 64", "--discs 1000", "--discs 500 --rules cyclic"])
def test_every_digit_has_room_to_be_read(start, puzzle, card, lang):
    app = start(f"{puzzle} --step 2^63 --lang {lang}", (1024, 768))
    app.click(card)
    assert faults(app.dialog, lang == "zh") == []


DIALOGS = [
    ("Board", "Start and goal…"),
    ("Board", "Go to a step…"),
    ("Teaching", "Add this board as a page…"),
    ("Preferences", "Set up my clicker…"),
    ("File", "Export…"),
    ("Lessons",),
]


@pytest.mark.parametrize("path", DIALOGS, ids=str)
def test_dialogs_and_the_menu_fit_the_smallest_window(start, path):
    app = start(size=(900, 450))
    app.click("menuButton")
    assert QApplication.activePopupWidget().height() <= 450
    QApplication.activePopupWidget().close()
    app.choose("menuButton", *path)
    assert (app.dialog.width() <= 900, app.dialog.height() <= 430, faults(app.dialog, False)) == (True, True, [])


@pytest.mark.parametrize("size", [(900, 450), (1024, 768), (1920, 1080)], ids=str)
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_larger_text_is_larger_and_still_fits_in_every_view(start, lang, size):
    app, heights = start(f"--discs 5 --step 11 --lang {lang}", size), []
    for text_size in ("normal", "large", "largest"):
        app.window.preferences.choose("text_size", text_size)
        heights.append(app.find("hintButton").font().pixelSize())
    assert heights == sorted(heights)
    assert heights[2] >= 1.2 * heights[0]
    for panel in PANELS:
        app.board.open_panel(panel)
        app.settle()
        assert (panel, app.window.size().toTuple(), faults(app.window, lang == "zh")) == (panel, size, [])
