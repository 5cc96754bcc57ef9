"""Keys that are not shortcuts: those that name a peg, those that a focused control keeps, and a clicker's."""

import sys
from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QWidget

from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.state.storage.preferences import CLICKER_BUTTONS, Preferences
from hanoi.ui.frame.curtain import Curtain
from hanoi.ui.widgets.disabled import explain
from hanoi.ui.widgets.key_names import key_name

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


def peg_of(event: QKeyEvent) -> int | None:
    name = peg_key(event)
    return _PEG_KEYS.get(ord(name)) if name else None


def is_no_shortcut(window: QWidget, pegs: int, event: QKeyEvent) -> bool:
    """Whether the focused control keeps the key, or it names a peg: the French 6 types the - that means slower."""
    focused = window.focusWidget()
    if event.modifiers() & _COMMAND or (focused and focused.property("passesKeys")):
        return False
    kept = _KEPT_BY_FIELDS if isinstance(focused, QLineEdit) else _KEPT
    if reading := getattr(focused, "reading", None):
        if reading.wants(event) or event.key() == _Key.Key_Escape:
            return True
    elif focused not in (None, window) and event.key() in kept:
        return True
    peg = _peg_by_place(event)
    return peg is not None and peg < pegs


def explain_disabled(window: QWidget, actions: Iterable[QAction], event: QKeyEvent) -> None:
    event.ignore()
    keys = QKeySequence(event.keyCombination())
    for action in () if event.isAutoRepeat() else actions:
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


_COMMANDS = dict(zip(CLICKER_BUTTONS, ("next", "previous", "blank"), strict=True))


class Clicker(QObject):
    """The keys that the teacher's own clicker sends come before any other meaning that they have."""

    def __init__(self, window: QWidget, preferences: Preferences, run: Callable[[str], None]) -> None:
        super().__init__(window)
        self._window, self._preferences, self._run = window, preferences, run
        # The native window hears of a key before the shortcuts and the focused control do.
        window.windowHandle().installEventFilter(self)

    def _command(self, event: QKeyEvent) -> str | None:
        focused = self._window.focusWidget()
        is_typing = isinstance(focused, QLineEdit) and event.text() != ""
        if is_typing or isinstance(focused, Curtain) or QApplication.activePopupWidget():
            return None
        name = key_name(event)
        return next((command for button, command in _COMMANDS.items() if self._preferences[button] == name), None)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not (command := self._command(event)):
            return False
        if event.type() == QEvent.Type.KeyPress and not event.isAutoRepeat():
            self._run(command)
        event.accept()
        return True
