"""Keys that are not shortcuts: those that name a peg, and those that a focused control keeps."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from hanoi.core.phrase import Phrase
from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.state.board.board import Board
from hanoi.state.storage.preferences import Preferences
from hanoi.ui.shell.presenter import Presenter

_Key = Qt.Key
_KEPT = (
    _Key.Key_Space,
    _Key.Key_Left,
    _Key.Key_Right,
    _Key.Key_Up,
    _Key.Key_Down,
    _Key.Key_Home,
    _Key.Key_End,
    _Key.Key_Escape,
)
_COMMAND = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
_PEG_KEYS = {ord(letter): peg for names in (PEG_NAMES, "123456789") for peg, letter in enumerate(names)}


def stays_with_focus(window: QWidget, event: QKeyEvent) -> bool:
    return window.focusWidget() not in (None, window) and event.key() in _KEPT and not event.modifiers() & _COMMAND


def handle(window: QWidget, board: Board, presenter: Presenter, preferences: Preferences, event: QKeyEvent) -> None:
    """Act on a key that no control and no shortcut wanted."""
    peg = _PEG_KEYS.get(event.key())
    if event.key() == _Key.Key_Escape:
        window.setFocus()
        presenter.escape()
    elif event.key() == _Key.Key_B and preferences.is_on("b_blanks") and not event.isAutoRepeat():
        presenter.blank()
    elif peg is None or event.isAutoRepeat() or event.modifiers() & _COMMAND:
        event.ignore()
    elif peg < board.model.puzzle.pegs:
        board.touch(peg)
    else:
        board.tell(Phrase("There is no peg {peg}", peg=PEG_NAMES[peg]))
