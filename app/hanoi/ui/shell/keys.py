"""Keys that are not shortcuts: those that name a peg, and those that a focused control keeps."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QWidget

from hanoi.core.phrase import Phrase
from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.state.board.board import Board
from hanoi.state.storage.preferences import Preferences
from hanoi.text.captions import Tone
from hanoi.ui.shell.presenter import Presenter
from hanoi.ui.widgets.disabled import explain

_Key = Qt.Key
_KEPT_BY_FIELDS = (_Key.Key_Space, _Key.Key_Left, _Key.Key_Right, _Key.Key_Home, _Key.Key_End, _Key.Key_Escape)
"""A one-line field has no use for Up and Down, and a clicker may send them."""
_KEPT = (*_KEPT_BY_FIELDS, _Key.Key_Up, _Key.Key_Down)
_COMMAND = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
_PEG_KEYS = {ord(letter): peg for names in (PEG_NAMES, "123456789") for peg, letter in enumerate(names)}
# A PC keyboard's rows by the scan code of their first key, and a Mac's keys by their own codes.
_PC_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_PC_PLACES = {code: name for first, row in _PC_ROWS.items() for code, name in enumerate(row, first)}
_MAC_PLACES = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"))
_X11_OFFSET = 8


def _us_name(event: QKeyEvent) -> str:
    """What a US keyboard prints on the key in this place."""
    if sys.platform == "darwin":
        return _MAC_PLACES.get(event.nativeVirtualKey(), " ")
    return _PC_PLACES.get(event.nativeScanCode() - (0 if sys.platform == "win32" else _X11_OFFSET), " ")


def _peg_by_place(event: QKeyEvent) -> int | None:
    """For layouts whose letters are not Latin, such as Russian, or whose digits need Shift, such as French."""
    name, typed = _us_name(event), event.text()
    is_foreign_letter = typed.isalpha() and not typed.isascii()
    is_bare_digit_key = name.isdigit() and typed and not event.modifiers()
    return _PEG_KEYS.get(ord(name)) if is_foreign_letter or is_bare_digit_key else None


def _is_b(event: QKeyEvent) -> bool:
    return event.key() == _Key.Key_B or (_us_name(event) == "B" and _peg_by_place(event) is not None)


def blanks(preferences: Preferences, event: QKeyEvent) -> bool:
    return _is_b(event) and preferences.is_on("b_blanks") and not event.isAutoRepeat()


def peg_key(event: QKeyEvent) -> str:
    """The letter or digit that a key stands for on any layout, or nothing."""
    if event.isAutoRepeat() or event.modifiers() & _COMMAND:
        return ""
    if event.key() in _PEG_KEYS or event.key() == _Key.Key_0:
        return chr(event.key())
    is_bare_zero = _us_name(event) == "0" and not event.modifiers()
    return _us_name(event) if is_bare_zero or _peg_by_place(event) is not None else ""


def is_no_shortcut(window: QWidget, board: Board, event: QKeyEvent) -> bool:
    """Whether the focused control keeps the key, or it names a peg: the French 6 types the - that means slower."""
    if event.modifiers() & _COMMAND:
        return False
    focused = window.focusWidget()
    kept = _KEPT_BY_FIELDS if isinstance(focused, QLineEdit) else _KEPT
    if reading := getattr(focused, "reading", None):
        if reading.wants(event) or event.key() == _Key.Key_Escape:
            return True
    elif focused not in (None, window) and event.key() in kept:
        return True
    peg = _peg_by_place(event)
    return peg is not None and peg < board.model.puzzle.pegs


def _explain_disabled(window: QWidget, event: QKeyEvent) -> None:
    event.ignore()
    keys = QKeySequence(event.keyCombination())
    for action in () if event.isAutoRepeat() else window.findChildren(QAction):
        if action.statusTip() and keys in action.shortcuts():
            buttons = window.findChildren(QWidget, f"{action.objectName()}Button")
            explain(action.statusTip(), next(filter(QWidget.isVisible, buttons), None))


def press_button(window: QWidget) -> None:
    """Enter presses the button that has the focus, or else one that asks for it."""
    asking = (button for button in window.findChildren(QAbstractButton) if button.property("takesEnter"))
    if isinstance(focused := window.focusWidget(), QAbstractButton):
        focused.click()
    elif button := next(filter(QWidget.isVisible, asking), None):
        button.click()


def handle(
    window: QWidget, board: Board, presenter: Presenter, preferences: Preferences, event: QKeyEvent, has_code: bool
) -> None:
    """Act on a key that no control and no shortcut wanted."""
    peg = _PEG_KEYS.get(event.key(), _peg_by_place(event))
    if event.key() == _Key.Key_Escape:
        window.setFocus()
        presenter.escape(board)
    elif blanks(preferences, event):
        presenter.blank(board)
    elif peg is None or event.isAutoRepeat() or event.modifiers() & _COMMAND:
        _explain_disabled(window, event)
    elif peg < board.model.puzzle.pegs:
        board.touch(peg)
    elif has_code:
        board.tell(Phrase("To change the code, click on it or press F2"), Tone.ADVICE)
    else:
        board.tell(Phrase("There is no peg {peg}", peg=PEG_NAMES[peg]))
