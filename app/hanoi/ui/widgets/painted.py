"""The base of the widgets that paint themselves from some part of the state."""

from PySide6.QtCore import QRectF, Qt, SignalInstance
from PySide6.QtGui import QHideEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from hanoi.lazy import on_first_use
from hanoi.scene.geometry import Point
from hanoi.scene.painting import paint_on
from hanoi.scene.shapes import fill_round, pen
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.pixel_cache import PixelCache
from hanoi.ui.widgets.reading import LineReader, paint_focus_ring

with on_first_use():
    from hanoi.ui.widgets import speech


class Painted(QWidget):
    """Holds no state: it calls `refresh` when what it follows changes, and `restyle` when the look does."""

    works_hidden = False
    """Whether screen readers and tests need its description even behind another tab."""

    def __init__(self, look: Look, name: str = "", title: str = "") -> None:
        super().__init__()
        self.look, self.title = look, title
        self.pixels = PixelCache()
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.reading: LineReader | None = LineReader()
        look.changed.connect(self.restyle)

    def follow(self, *signals: SignalInstance) -> None:
        for signal in signals:
            signal.connect(self._on_change)

    def refresh(self) -> None:
        self.update()

    def restyle(self) -> None:
        self.update()

    def paint(self, painter: QPainter) -> None:
        """Draw the widget; containers draw nothing."""

    def still_state(self) -> object:
        """Everything that `paint` shows, if that seldom changes."""
        return None

    def paint_card(self, painter: QPainter) -> QRectF:
        """Draw a card behind the widget, and return the room inside it."""
        theme, px = self.look.theme, self.look.px
        rim = pen(theme.accent, 3) if self.hasFocus() else pen(theme.rim, 1)
        edge = rim.widthF() / 2
        card = QRectF(self.contentsRect())
        fill_round(painter, card.adjusted(edge, edge, -edge, -edge), px(12), theme.card, rim)
        return card.adjusted(px(17), px(9), -px(17), -px(9))

    def announce(self, text: str) -> None:
        """Have a screen reader say it now, unless the widget is only being drawn into a picture."""
        if not self.window().testAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen):
            speech.announce(text)

    def allow_tab_focus(self, allowed: bool = True) -> None:
        """For a widget with keys of its own."""
        self.reading = None if allowed else LineReader()
        self._offer_focus()

    def setAccessibleDescription(self, description: str, /) -> None:
        super().setAccessibleDescription(description)
        self._offer_focus()

    def _offer_focus(self) -> None:
        is_wanted = not self.reading or self.accessibleDescription()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if is_wanted else Qt.FocusPolicy.NoFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()
        if self.reading and self.hasFocus():
            self.reading.read_on(self.accessibleDescription(), event)

    def showEvent(self, event: QShowEvent) -> None:
        self.restyle()
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        # A panel's pixels are megabytes.
        self.pixels = PixelCache()

    def paintEvent(self, event: QPaintEvent) -> None:
        if (state := self.still_state()) is None:
            paint_on(self, self.paint)
        else:
            self.pixels.paint(self, (state, self.look.theme, self.look.unit), self.paint)
        if self.reading and self.hasFocus():
            paint_on(self, lambda painter: paint_focus_ring(painter, self, self.look))

    def _on_change(self) -> None:
        if self.works_hidden or self.isVisible():
            self.refresh()


def point_of(event: QMouseEvent) -> Point:
    return event.position().x(), event.position().y()
