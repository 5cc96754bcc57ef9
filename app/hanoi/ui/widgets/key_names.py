"""Names for keys, to store and to show."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

MODIFIER_KEYS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)
_ARROWS = {Qt.Key.Key_Left: "←", Qt.Key.Key_Up: "↑", Qt.Key.Key_Right: "→", Qt.Key.Key_Down: "↓"}


def key_name(event: QKeyEvent) -> str:
    """A name to store for a key. Some clickers' buttons have none in Qt, and go by their scan code."""
    if event.key() in (0, Qt.Key.Key_unknown):
        return f"#{event.nativeScanCode()}"
    return QKeySequence(event.keyCombination()).toString()


def written_key(keys: QKeySequence) -> str:
    """The keys as they are shown to the user, with an arrow key as the arrow that is printed on it."""
    name = keys.toString(QKeySequence.SequenceFormat.NativeText)
    for key, arrow in _ARROWS.items():
        if keys[0].key() == key:  # type: ignore[index]
            return name.removesuffix(QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)) + arrow
    return name
