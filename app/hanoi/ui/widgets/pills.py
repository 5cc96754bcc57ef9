"""The rounded strips that hold the stage's controls, and the buttons on them."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import QHBoxLayout, QMenu, QSizePolicy, QWidget

from hanoi.scene.shapes import fill_round, pen
from hanoi.scene.typeset import CENTRE, draw_text, fit
from hanoi.ui.widgets.buttons import PaintedButton, bind
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted

_TEXT_PX = 20


def drop_up(menu: QMenu, button: QWidget) -> None:
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.popup(button.mapToGlobal(QPoint(0, -menu.sizeHint().height() - button.height() // 4)))


class Pill(Painted):
    def __init__(self, look: Look, name: str, title: str, *widgets: QWidget) -> None:
        super().__init__(look, name, title)
        # A tray takes the focus only to hand it on, and needs no ring.
        self.row, self.reading = QHBoxLayout(self), None
        self.row.setSpacing(0)
        for widget in widgets:
            self.row.addWidget(widget)
        self.restyle()

    def restyle(self) -> None:
        px, margin = self.look.px, self.look.margin
        self.row.setContentsMargins(px(10), margin(6), px(10), margin(6))

    def still_state(self) -> object:
        return ()

    def paint(self, painter: QPainter) -> None:
        theme, box = self.look.theme, QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        fill_round(painter, box, box.height() / 2, theme.card, pen(theme.rim, 1))


class Divider(Painted):
    def restyle(self) -> None:
        self.setFixedWidth(self.look.px(13))

    def paint(self, painter: QPainter) -> None:
        painter.fillRect(self.width() // 2, self.height() // 6, 1, self.height() * 2 // 3, self.look.theme.rim)


class PillButton(PaintedButton):
    """A button on a pill. It is lit when its owner says so, never by the click alone."""

    def __init__(self, look: Look, text: str, name: str = "", run: Callable[[], object] | None = None) -> None:
        super().__init__(look)
        self.setText(text)
        self.setObjectName(name)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        if run:
            self.clicked.connect(lambda: run())

    @classmethod
    def of(cls, look: Look, action: QAction, text: str = "") -> "PillButton":
        button = cls(look, text or action.text())
        bind(button, action)
        return button

    def light(self, lit: bool) -> None:
        self.setCheckable(True)
        self.setChecked(lit)

    def nextCheckState(self) -> None:
        pass

    def shown_state(self) -> object:
        return self.text()

    def sizeHint(self) -> QSize:
        px, target = self.look.px, self.look.target
        words = fit(self.text(), QRectF(0, 0, px(1000), px(100)), px(_TEXT_PX), bold=True)
        return QSize(max(target, round(words.width) + px(24)), target)

    def paint_ground(self, painter: QPainter, box: QRectF) -> None:
        theme, is_lit = self.look.theme, self.isChecked()
        if is_lit or self.hasFocus() or (self.isEnabled() and (self.underMouse() or self.isDown())):
            rim = pen(theme.accent, 3 if self.hasFocus() else 1.5) if is_lit or self.hasFocus() else None
            fill_round(painter, box, box.height() / 2, theme.tint, rim)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        theme, is_lit = self.look.theme, self.isChecked()
        self.paint_ground(painter, box)
        ink = theme.accent if is_lit else theme.ink if self.isEnabled() else theme.muted
        draw_text(painter, box, self.text(), self.look.px(_TEXT_PX), ink, bold=is_lit, align=CENTRE)


def show_tray(tray: QWidget, is_open: bool, foot: QPoint) -> None:
    """Show or hide a tray. `foot` is the middle of its lower edge, as far as the window allows."""
    window, was_open = tray.window(), not tray.isHidden()
    if not is_open:
        if (focused := window.focusWidget()) and tray.isAncestorOf(focused):
            window.setFocus()
        tray.hide()
        return
    tray.show()
    size = tray.sizeHint()
    left = min(max(foot.x() - size.width() // 2, 8), window.width() - size.width() - 8)
    tray.setGeometry(QRect(QPoint(left, foot.y() - size.height()), size))
    if not was_open:
        # The tray takes the focus so that Tab goes on from here. The keys keep their meaning meanwhile.
        tray.setProperty("passesKeys", True)
        tray.setFocus()
