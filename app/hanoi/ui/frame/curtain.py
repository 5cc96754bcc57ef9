"""The blank screen."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from hanoi.text.language import tr
from hanoi.ui.widgets.buttons import named
from hanoi.ui.widgets.key_names import MODIFIER_KEYS


class Curtain(QWidget):
    """Any tap or key lifts it, and does nothing else."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        named(self, "blank", tr("Blank the screen"))
        window.installEventFilter(self)
        self.resize(window.size())
        self.show()
        self.setFocus()

    def lift(self) -> None:
        self.window().setFocus()
        self.hide()
        self.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.resize(self.window().size())
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.black)

    def event(self, event: QEvent) -> bool:
        kind = event.type()
        lifts = kind == QEvent.Type.MouseButtonRelease or (
            isinstance(event, QKeyEvent)
            and kind == QEvent.Type.KeyPress
            and not event.isAutoRepeat()
            and event.key() not in MODIFIER_KEYS
        )
        if lifts:
            self.lift()
        if lifts or kind in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress):
            event.accept()
            return True
        return super().event(event)


def toggle_curtain(window: QWidget) -> None:
    """The button on the teacher's other display can be pressed while the screen is blank."""
    if curtain := next(filter(QWidget.isVisible, window.findChildren(Curtain)), None):
        curtain.lift()
    else:
        Curtain(window)
