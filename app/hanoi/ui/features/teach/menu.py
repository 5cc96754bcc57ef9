"""The main menu. Every command is here too, since the top bar drops buttons when it is short of room."""

from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from hanoi.core.teach.progress import Attempt
from hanoi.state.board.board import Board
from hanoi.text import captions
from hanoi.text.language import tr
from hanoi.ui.frame.commands import Actions
from hanoi.ui.frame.screen import Session


def _list_attempts(menu: QMenu, earlier: tuple[Attempt, ...], board: Board) -> None:
    """Newest first."""
    menu.clear()
    for attempt in reversed(earlier):
        menu.addAction(captions.attempt(attempt.timeline)).triggered.connect(
            lambda _checked=False, attempt=attempt: board.resume(attempt)
        )


def main_menu(parent: QWidget, actions: Actions, session: Session, ways_in: list[str]) -> QMenu:
    """`ways_in` names the features' commands. Any that has no place here goes before the submenus."""
    fill, presenter, classroom = actions.fill, session.presenter, session.classroom
    menu = fill(QMenu(parent), "lessons challenges desk race present")
    if len(screens := QGuiApplication.screens()) > 1:
        displays = menu.addMenu(tr("Present on"))
        for number, screen in enumerate(screens, 1):
            title = f"{number}. {screen.model() or screen.name()}  {screen.size().width()} × {screen.size().height()}"
            displays.addAction(title).triggered.connect(partial(presenter.choose_display, screen.name()))
    others = [name for name in ways_in if name not in ("challenges", "race", "desk", "students", "check")]
    fill(menu, f"restart views hideAnswers {' '.join(others)} -")
    board_menu = fill(menu.addMenu(tr("Board")), "predict solveFromHere standard goTo - drawRules arrange shuffle")
    fill(board_menu.addMenu(tr("Stepping")), "stepInto stepOver stepOut")
    if earlier := classroom.pages.open_progress.earlier:
        board_menu.addSeparator()
        attempts = board_menu.addMenu(tr("Earlier attempts"))
        attempts.aboutToShow.connect(partial(_list_attempts, attempts, earlier, classroom.board))
    fill(
        menu.addMenu(tr("Teaching")),
        "results reveal blank - newLesson addPage editLesson notes closeLesson - forStudents students",
    )
    fill(menu.addMenu(tr("File")), "open check save saveAs restore - export print")
    menu.addSeparator()
    preferences = fill(menu.addMenu(tr("Preferences")), "light dark contrast -")
    fill(preferences.addMenu(tr("Text size")), "normal large largest")
    fill(preferences, "reduced_motion sound - setUpClicker b_blanks number_pad")
    return fill(menu, "language help")
