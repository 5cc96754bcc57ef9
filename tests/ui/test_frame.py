"""A new screen, a new kind of page and new rules each need only themselves and a place in a list."""

import subprocess
import sys
from types import SimpleNamespace

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QVBoxLayout, QWidget

from hanoi.cli.main import main
from hanoi.core.history.route import Hop
from hanoi.core.phrase import Phrase
from hanoi.core.rules import RULES
from hanoi.core.rules.base import Rules
from hanoi.core.teach.lesson import PageKind, Passage
from hanoi.core.teach.page_kinds import KINDS
from hanoi.core.teach.work import Work
from hanoi.export.request import Request
from hanoi.export.writing import export
from hanoi.state.classroom import Classroom
from hanoi.ui import app as ui_app
from hanoi.ui.frame.bar import TitleBar
from hanoi.ui.frame.board_pane import BoardPane, BoardSource
from hanoi.ui.frame.commands import Command
from hanoi.ui.frame.screen import Feature, Screen
from hanoi.ui.widgets.choices import menu_button
from hanoi.ui.widgets.layouts import flush
from legibility import drawn_texts, faults
from staging import lesson_file, present
from students import assign


class Sandpit(Screen):
    def __init__(self, session):
        super().__init__(session)
        self._own = Classroom(Work(session.classroom.board.snapshot), self)
        self.boards = [self._own.board]

    def build(self, actions):
        bar = TitleBar(self.look, "sandpitBar", self.finished.emit)
        bar.add(menu_button(self.look, lambda button: self.menu(button, actions)))
        pane = BoardPane(BoardSource.of(self._own, self.session.preferences), self.look, lambda: 1)
        flush(QVBoxLayout(content := QWidget()), bar, pane).setStretchFactor(pane, 1)
        return content


class SandpitFeature(Feature):
    def commands(self):
        return [Command("sandpit", "Sandpit", lambda: self.opened.emit(lambda: Sandpit(self.session)))]


def test_a_new_screen_has_keys_a_clicker_speech_themes_and_a_picture(start, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "hanoi.ui.features.sandpit", SimpleNamespace(SandpitFeature=SandpitFeature))
    monkeypatch.setattr(ui_app, "FEATURES", (*ui_app.FEATURES, "sandpit"))
    monkeypatch.setattr("hanoi.ui.widgets.speech.announce", (spoken := []).append)
    app = start()
    app.window.preferences.choose("clicker_forward", "N")
    app.choose("menuButton", "Sandpit")
    app.press("A C N")
    app.press("Ctrl+I")
    assert (app.position, spoken[-1]) == (((3,), (2,), (1,)), "Board: A: 3; B: 2; C: 1")
    app.window.preferences.choose("theme", "contrast")
    app.press("Ctrl+Shift+S")
    app.pick_files(tmp_path / "seen.png")
    assert QImage(str(tmp_path / "seen.png")).pixelColor(5, 400).name() == "#000000"
    assert (app.position, faults(app.window, False)) == (((3,), (2,), (1,)), [])
    app.click("backButton")
    assert app.position == ((3, 2, 1), (), ())


def test_a_new_kind_of_page_shows_on_the_card_the_stage_a_students_screen_and_paper(start, monkeypatch, tmp_path):
    def passages(page):
        return [Passage(f"There are {page.board.timeline.puzzle.discs} to draw")]

    monkeypatch.setitem(KINDS, "draw", PageKind("draw", Phrase("Draw"), "Draw the tower", passages=passages))
    lesson = lesson_file(tmp_path, 'task = "draw"\ndiscs = 4')
    handout = assign(tmp_path, text=lesson.read_text("utf-8"))
    wanted, teacher = {"There are 4 to draw", "Draw the tower"}, start(str(lesson))
    assert wanted <= set(drawn_texts(teacher.window))
    assert wanted <= set(drawn_texts(present(teacher, (1280, 720)).window))
    student = start(f"{handout} --student Ann")
    student.finish_jobs()
    assert wanted <= set(drawn_texts(student.window))
    list(export(Request(tmp_path / "a.pdf", teacher.classroom.work, 0, 0, (1, 1), sheet="lesson")))
    printed = PdfReader(tmp_path / "a.pdf").pages[0].extract_text()
    assert "to draw" in printed and "Draw the tower" in printed


class Flip(Hop):
    def carry(self, stacks):
        disc = stacks[self.src].pop()
        stacks[self.dst].append(disc + 1 if disc % 2 else disc - 1)


class Flipping(Rules):
    name, title, summary, shades, hop = "flipping", Phrase("Flipping"), Phrase("Each move turns a disc over."), 2, Flip

    def tower(self, sizes, pegs, peg):
        return tuple(tuple(range(2 * sizes - 1, 0, -2)) if at == peg else () for at in range(pegs))


def fewest_flipping_moves(discs):
    """By a search of its own. A disc is its peg and whether it is turned over."""
    level, seen, moves = {((0, False),) * discs}, set(), 0
    while ((2, False),) * discs not in level:
        seen, following, moves = seen | level, set(), moves + 1
        for position in level:
            for disc, (src, is_turned) in enumerate(position):
                blocked = {peg for peg, _ in position[:disc]}
                for dst in () if src in blocked else {0, 1, 2} - blocked - {src}:
                    following.add((*position[:disc], (dst, not is_turned), *position[disc + 1 :]))
        level = following - seen
    return moves


@pytest.mark.parametrize("discs", [1, 2, 4])
def test_rules_that_turn_discs_over_are_solved_played_and_saved(start, monkeypatch, tmp_path, capsys, discs):
    monkeypatch.setitem(RULES, "flipping", Flipping())
    assert main(["count", "--rules", "flipping", "--discs", str(discs)]) == 0
    assert int(capsys.readouterr().out) == fewest_flipping_moves(discs)
    app = start(f"--rules flipping --discs {discs}")
    app.finish_search()
    app.press("A C ? ?")
    assert app["board"].endswith("C: 1b")
    app.window.document.save_as(tmp_path / "a.hanoi")
    again = start(str(tmp_path / "a.hanoi"))
    assert again["board"] == app["board"]
    again.press("End")
    assert again["board"].endswith("C: " + ", ".join(f"{size}a" for size in range(discs, 0, -1)))


def test_the_first_screen_loads_no_other_screen_no_dialog_and_no_file_reader():
    code = """
import sys, types
from hanoi.cli.arguments import parse
from hanoi.cli.desktop import start_qt
from hanoi.cli.opening import window_for
opened = window_for(parse([]))
application = start_qt(windowless=True)
window = opened()
print(*(name for name, module in sys.modules.items() if type(module) is types.ModuleType))
"""
    loaded = set(subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.split())
    late = {"numpy", "tomli", "charset_normalizer", "hanoi.ui.widgets.dialogs", "hanoi.ui.features.student.screen"}
    assert "hanoi.ui.frame.window" in loaded and loaded & late == set()
