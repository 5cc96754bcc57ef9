"""Names for keys, fit to be stored."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

MODIFIER_KEYS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)


def key_name(event: QKeyEvent) -> str:
    """Some clickers' buttons have no name in Qt, and go by their place on the keyboard."""
    if event.key() in (0, Qt.Key.Key_unknown):
        return f"#{event.nativeScanCode()}"
    return QKeySequence(event.keyCombination()).toString()
