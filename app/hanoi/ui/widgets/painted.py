"""The base of the widgets that paint themselves, with their cache of pixels and their reading by keyboard."""

from PySide6.QtCore import QRectF, Qt, SignalInstance
from PySide6.QtGui import QHideEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap, QShowEvent
from PySide6.QtWidgets import QWidget

from hanoi.lazy import on_first_use
from hanoi.scene.geometry import Point
from hanoi.scene.painting import Drawing, paint_on
from hanoi.scene.shapes import fill_round, pen
from hanoi.ui.widgets.look import Look

with on_first_use():
    from hanoi.ui.widgets import speech


class PixelCache:
    """Keeps the pixels of a widget that seldom changes: drawing in Python costs ten times as much as copying them."""

    def __init__(self) -> None:
        self._key: object = None
        self._pixels = QPixmap()

    def picture(self, widget: QWidget, state: object, draw: Drawing) -> QPixmap:
        size, ratio = widget.size(), widget.devicePixelRatioF()
        if (key := (state, size, ratio, widget.hasFocus())) != self._key:
            self._key, self._pixels = key, QPixmap(size * ratio)
            self._pixels.setDevicePixelRatio(ratio)
            self._pixels.fill(Qt.GlobalColor.transparent)
            paint_on(self._pixels, draw)
        return self._pixels

    def draw(self, painter: QPainter, widget: QWidget, state: object, draw: Drawing) -> None:
        painter.drawPixmap(0, 0, self.picture(widget, state, draw))

    def paint(self, widget: QWidget, state: object, draw: Drawing) -> None:
        with QPainter(widget) as painter:
            self.draw(painter, widget, state, draw)


class Uncached(PixelCache):
    """Draws afresh each time, which keeps an SVG or a PDF in vectors, and an enlarged picture sharp."""

    def draw(self, painter: QPainter, widget: QWidget, state: object, draw: Drawing) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw(painter)
        painter.restore()


_DIRECTIONS = {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}


class LineReader:
    """Reads a widget's description aloud a line at a time on Up and Down, and leaves other keys to the window."""

    def __init__(self) -> None:
        self._lines: list[str] = []
        self._at = -1

    @staticmethod
    def wants(event: QKeyEvent) -> bool:
        return event.key() in _DIRECTIONS

    def read_on(self, description: str, event: QKeyEvent) -> None:
        lines = description.split("\n" if "\n" in description else "; ")
        event.setAccepted(self.wants(event))
        if event.isAccepted():
            at = self._at if lines == self._lines else -1
            self._lines, self._at = lines, min(max(at + _DIRECTIONS[event.key()], 0), len(lines) - 1)
            speech.announce(lines[self._at])


def paint_focus_ring(painter: QPainter, widget: QWidget, look: Look) -> None:
    painter.setPen(pen(look.theme.accent, 3))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(QRectF(widget.contentsRect()).adjusted(1.5, 1.5, -1.5, -1.5), look.px(12), look.px(12))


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
        """Everything that `paint` shows, so that its pixels can be kept until that changes. None paints afresh."""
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
        """Let Tab reach a widget that has keys of its own, in place of reading its description line by line."""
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
        # The cache is dropped, since a panel's pixels take megabytes.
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
