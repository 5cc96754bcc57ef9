"""A disabled control says why: under the pointer, at a tap, and to a screen reader."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QMenu, QToolTip, QWidget

from hanoi.lazy import on_first_use

with on_first_use():
    from hanoi.ui.widgets import speech


def explain(reason: str, control: QWidget | None) -> None:
    speech.announce(reason)
    if control:
        QToolTip.showText(control.mapToGlobal(control.rect().center()), reason, control.window())


class _Reason(QObject):
    """Explains a tap on a disabled control. It stays with the control for as long as that is disabled."""

    def __init__(self, control: QWidget) -> None:
        super().__init__(control)
        self.usual_tip = control.toolTip()
        control.installEventFilter(self)

    def eventFilter(self, control: QObject, event: QEvent) -> bool:
        # The tip is shown on the release, which would put it away again if it came on the press.
        if event.type() == QEvent.Type.MouseButtonRelease and isinstance(control, QWidget):
            explain(control.toolTip(), control)
        return False


def add_disabled(menu: QMenu, text: str, reason: str) -> None:
    # After a tab character, the reason stands where the shortcut would.
    menu.addAction(f"{text}\t{reason}").setEnabled(False)


def disable_for(control: QWidget, reason: str) -> None:
    """Disable a control with a reason to show, or enable it if the reason is empty."""
    held = next((child for child in control.children() if isinstance(child, _Reason)), None)
    control.setEnabled(not reason)
    if reason:
        held = held or _Reason(control)
        control.setToolTip(reason)
    elif held:
        control.setToolTip(held.usual_tip)
        held.setParent(None)
