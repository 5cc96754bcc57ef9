"""Buttons. Tab reaches them, but a click leaves no focus behind to swallow the Space bar."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QPushButton, QSizePolicy, QWidget

from hanoi.lazy import on_first_use
from hanoi.scene.shapes import fill_round, pen
from hanoi.scene.typeset import CENTRE, draw_text
from hanoi.text.language import tr
from hanoi.ui.widgets.disabled import disable_for
from hanoi.ui.widgets.glyphs import paint_glyph
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import PixelCache

with on_first_use():
    from hanoi.ui.widgets import speech

_Widget = TypeVar("_Widget", bound=QWidget)
_Button = TypeVar("_Button", bound=QAbstractButton)


def named(widget: _Widget, name: str, title: str) -> _Widget:
    """Give it a name for scripts and tests, and a title for screen readers."""
    widget.setObjectName(name)
    widget.setAccessibleName(title)
    return widget


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat()


def on_click(button: _Button, run: Callable[[], object]) -> _Button:
    """Call `run` on a click, without the argument that Qt would pass to say whether the button is checked."""
    button.clicked.connect(lambda: run())
    return button


def text_button(text: str, name: str = "", role: str = "", run: Callable[[], object] | None = None) -> QPushButton:
    button = on_click(QPushButton(text), run) if run else QPushButton(text)
    button.setProperty("role", role)
    button.setObjectName(name)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.setAutoDefault(False)
    return button


class _Face(QObject):
    def __init__(self, button: QAbstractButton, action: QAction) -> None:
        super().__init__(button)
        self._button, self._action = button, action
        action.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        disable_for(self._button, "" if self._action.isEnabled() else self._action.statusTip() or self._action.text())


def bind(button: QAbstractButton, action: QAction) -> None:
    """Make the button trigger the action, and take its name, its tip and whether it is enabled from it."""
    keys = action.shortcut().toString()
    button.setObjectName(f"{action.objectName()}Button")
    button.setAccessibleName(action.text())
    button.setToolTip(f"{action.text()}  ({keys})" if keys else action.text())
    button.clicked.connect(action.trigger)
    _Face(button, action)


def action_button(action: QAction) -> QPushButton:
    button = text_button(action.text())
    bind(button, action)
    return button


class PaintedButton(QAbstractButton):
    glyph = ""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.look, self._pixels = look, PixelCache()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        look.changed.connect(self.updateGeometry)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError

    def shown_state(self) -> object:
        """Whatever `paint` shows that may change. The button's pixels are drawn afresh when this does."""
        return self.glyph

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        pointer = self.underMouse(), self.isDown()
        state = self.shown_state(), self.isEnabled(), self.isChecked(), pointer, self.look.theme, self.look.unit
        self._pixels.paint(self, state, lambda p: self.paint(p, QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5)))


class IconButton(PaintedButton):
    def __init__(self, look: Look, glyph: str, shape: str = "square", action: QAction | None = None) -> None:
        """The shape is "square", "round", "main" (round, larger, in the accent colour) or "bare"."""
        super().__init__(look)
        self.glyph, self._shape = glyph, shape
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        if action:
            bind(self, action)

    def sizeHint(self) -> QSize:
        side = self.look.target + {"main": self.look.margin(15), "bare": 0}.get(self._shape, 2)
        return QSize(side, side)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        theme, main = self.look.theme, self._shape == "main"
        lit = self.isEnabled() and (self.underMouse() or self.isDown())
        radius = box.width() / 2 if self._shape in ("round", "main") else self.look.px(10)
        rim = pen(theme.ink if main else theme.accent, 3) if self.hasFocus() else None
        if main:
            fill_round(painter, box, radius, theme.accent if self.isEnabled() else theme.muted, rim)
        elif self._shape != "bare" or lit or rim:
            fill_round(painter, box, radius, theme.tint if lit else theme.ground, rim or pen(theme.rim, 1))
        ink = theme.on_accent if main else theme.ink if self.isEnabled() else theme.muted
        painter.translate(box.center())
        painter.scale(box.width() / 44, box.width() / 44)
        paint_glyph(painter, self.glyph, ink)


def close_button(look: Look, name: str, title: str, close: Callable[[], None]) -> IconButton:
    return on_click(named(IconButton(look, "close", "bare"), name, title), close)


class PlayButton(IconButton):
    def __init__(self, look: Look, shape: str, action: QAction) -> None:
        super().__init__(look, "play", shape, action)

    def show_playing(self, is_playing: bool) -> None:
        self.setAccessibleName(tr("Pause") if is_playing else tr("Play"))
        if (glyph := "pause" if is_playing else "play") != self.glyph:
            self.glyph = glyph
            self.update()


class Tile(PaintedButton):
    """A large button, in a grid whose columns share the width."""

    def __init__(self, look: Look, name: str, title: str, description: str, run: Callable[[], object]) -> None:
        super().__init__(look)
        on_click(named(self, name, title), run)
        self.setAccessibleDescription(description)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def paint_ground(self, painter: QPainter, box: QRectF, is_tinted: bool = False) -> None:
        theme = self.look.theme
        fill = theme.tint if is_tinted or self.underMouse() or self.isDown() else theme.card
        fill_round(painter, box, self.look.px(14), fill, pen(theme.accent, 3) if self.hasFocus() else pen(theme.rim, 1))


class Tab(PaintedButton):
    def __init__(self, look: Look, text: str, name: str) -> None:
        super().__init__(look)
        self.toggled.connect(self._describe)
        self._has_role = False
        self.setText(text)
        self.setAccessibleName(text)
        self.setObjectName(name)
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._has_role:
            self._has_role = True
            # The role for screen readers is set later, so that the first picture does not wait for it.
            QTimer.singleShot(0, self, lambda: speech.make_a_tab(self))

    def _describe(self, is_open: bool) -> None:
        self.setAccessibleDescription(tr("Selected") if is_open else "")

    def sizeHint(self) -> QSize:
        return QSize(
            self.fontMetrics().horizontalAdvance(self.text()) + self.look.px(12),
            self.look.target,
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(self.look.target, self.look.target)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        theme, px, chosen = self.look.theme, self.look.px, self.isChecked()
        if self.underMouse() or self.hasFocus():
            fill_round(painter, box, px(8), theme.tint, pen(theme.accent, 3) if self.hasFocus() else None)
        ink = theme.accent if chosen else theme.soft_ink
        width = draw_text(painter, box, self.text(), px(18), ink, bold=chosen, align=CENTRE).width
        if chosen:
            line = QRectF(box.center().x() - width / 2, box.bottom() - px(5), width, px(3))
            fill_round(painter, line, 1.5, theme.accent)
