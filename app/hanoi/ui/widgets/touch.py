"""Turns a window's touches into taps, drags, swipes and pinches.

Qt makes a mouse of the first touch, so a resting palm would block every finger, and a swipe would also click. Here a
touch does nothing until it shows what it is, by sliding or by lifting. One touch acts at a time, except that a widget
with its own touches, such as each board of a race, has a finger of its own.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from time import monotonic
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QCoreApplication, QEvent, QLineF, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QEventPoint, QInputDevice, QMouseEvent, QTouchEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QApplication,
    QGraphicsView,
    QLineEdit,
    QPlainTextEdit,
    QScrollBar,
    QWidget,
)
from shiboken6 import isValid

from hanoi.ui.widgets.look import WOBBLE, Look
from hanoi.ui.widgets.number_pad import NumberPad

_WIDEST_FINGER = 70
_IDLE_SECONDS = 0.4
"""A drag that has rested this long gives way to a newer touch: it was probably a palm that slid."""
_PINCH_STEP = 1.4
_NOWHERE = QPointF(-10_000, -10_000)


@runtime_checkable
class Swipeable(Protocol):
    def swipe(self, by: QPointF) -> None: ...


@runtime_checkable
class Pinchable(Protocol):
    def pinch(self, direction: int, about: QPointF) -> None:
        """Zoom in or out once, about a point of the screen."""


@runtime_checkable
class OwnTouches(Protocol):
    def touch_wobble(self) -> float:
        """How far a finger slides before it is no longer tapping."""


class _Swipe:
    """Moves a scroll area's contents along with a finger."""

    def __init__(self, area: QAbstractScrollArea) -> None:
        self._across, self._down = area.horizontalScrollBar(), area.verticalScrollBar()
        self._first = self._across.value(), self._down.value()
        # A plain text scrolls by lines, everything else by pixels.
        self._row = area.fontMetrics().lineSpacing() if isinstance(area, QPlainTextEdit) else 1
        self._moved = QPointF()

    def __call__(self, by: QPointF) -> None:
        self._moved += by
        self._across.setValue(self._first[0] - round(self._moved.x()))
        self._down.setValue(self._first[1] - round(self._moved.y() / self._row))


@dataclass(eq=False)
class _Contact:
    first: QPointF
    at: QPointF
    moved_when: float
    is_ignored: bool = False
    """Whether it will never act, as when it is too wide for a finger or lay there while another touch acted."""
    swipe: Callable[[QPointF], None] | None = None


def _widgets_at(top: QWidget, at: QPointF) -> list[QWidget]:
    """The widgets under a point, innermost first."""
    found, widget = [], top.childAt(at.toPoint())
    while widget and widget is not top:
        found.append(widget)
        widget = widget.parentWidget()
    return found


def _offer_number_pad(top: QWidget, at: QPointF, look: Look) -> None:
    field = top.childAt(at.toPoint())
    if not (isinstance(field, QLineEdit) and field.hasFocus()) or QApplication.activePopupWidget():
        return
    if field.inputMethodHints() & Qt.InputMethodHint.ImhPreferNumbers:
        NumberPad(field, look)


class _Area:
    """The touches that take turns: those on one widget with its own touches, or all the others."""

    def __init__(self, top: QWidget, look: Look, owner: QWidget | None, wobble: float) -> None:
        self._top, self._look, self._owner, self._wobble = top, look, owner, wobble
        self._contacts: dict[int, _Contact] = {}
        self._dragging: _Contact | None = None
        self._pinch: tuple[Pinchable, _Contact, _Contact] | None = None
        self._spread = 0.0

    def cancel(self) -> None:
        self._end_drag(_NOWHERE)

    def follow(self, point: QEventPoint) -> None:
        at, size = self._top.mapFromGlobal(point.globalPosition()), point.ellipseDiameters()
        if point.state() == QEventPoint.State.Pressed:
            self._contacts[point.id()] = _Contact(at, at, monotonic())
        if (contact := self._contacts.get(point.id())) is None:
            return
        if max(size.width(), size.height()) > self._look.px(_WIDEST_FINGER) and contact is not self._dragging:
            contact.is_ignored = True
        if at != contact.at:
            self._slide(contact, at)
        if point.state() == QEventPoint.State.Released:
            self._lift(contact)
            self._contacts.pop(point.id(), None)

    def _slide(self, contact: _Contact, at: QPointF) -> None:
        before, contact.at = contact.at, at
        if QLineF(before, at).length() > 2:
            contact.moved_when = monotonic()
        if self._pinch:
            self._follow_pinch()
            return
        if contact is not self._dragging:
            if contact.is_ignored or QLineF(contact.first, at).length() <= self._wobble:
                return
            if self._begin_pinch(contact) or not self._take_over(contact):
                return
            self._dragging, contact.swipe, before = contact, self._swipe_at(contact.first), contact.first
            if not contact.swipe:
                self._send(QEvent.Type.MouseButtonPress, contact.first)
        if contact.swipe:
            contact.swipe(at - before)
        else:
            self._send(QEvent.Type.MouseMove, at)

    def _lift(self, contact: _Contact) -> None:
        if self._pinch and contact in self._pinch:
            self._pinch = None
        elif contact is self._dragging:
            self._end_drag(contact.at)
            for other in self._contacts.values():
                other.is_ignored = True
        elif not contact.is_ignored and self._take_over(contact):
            self._send(QEvent.Type.MouseButtonPress, contact.first)
            self._send(QEvent.Type.MouseButtonRelease, contact.first)
            _offer_number_pad(self._top, contact.first, self._look)

    def _take_over(self, contact: _Contact) -> bool:
        """Whether this touch may act. If so, those that landed before it and lie still are a hand at rest."""
        contacts = list(self._contacts.values())
        older = contacts[: contacts.index(contact)]
        if dragging := self._dragging:
            if dragging not in older or monotonic() - dragging.moved_when < _IDLE_SECONDS:
                return False
            self._end_drag(_NOWHERE)
        for other in older:
            other.is_ignored = True
        return True

    def _end_drag(self, at: QPointF) -> None:
        dragging, self._dragging = self._dragging, None
        if dragging:
            dragging.is_ignored = True
            if not dragging.swipe:
                self._send(QEvent.Type.MouseButtonRelease, at)

    def _send(self, kind: QEvent.Type, at: QPointF) -> None:
        left, none = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
        button = none if kind == QEvent.Type.MouseMove else left
        held = none if kind == QEvent.Type.MouseButtonRelease else left
        if self._owner and not isValid(self._owner):
            return
        local = self._owner.mapFrom(self._top, at) if self._owner else at
        event = QMouseEvent(kind, local, at, self._top.mapToGlobal(at), button, held, Qt.KeyboardModifier.NoModifier)
        # The window has one mouse, which the widget that was pressed keeps until the release.
        QCoreApplication.sendEvent(self._owner or self._top.windowHandle(), event)

    def _swipe_at(self, at: QPointF) -> Callable[[QPointF], None] | None:
        swipe = None
        for widget in _widgets_at(self._top, at):
            if isinstance(widget, QScrollBar | QGraphicsView | Pinchable):
                return None
            if isinstance(widget, Swipeable):
                return widget.swipe
            if isinstance(widget, QAbstractScrollArea):
                swipe = _Swipe(widget)
                if widget.verticalScrollBar().maximum() or widget.horizontalScrollBar().maximum():
                    return swipe
        # Sliding along a list that is too short to scroll is still no tap.
        return swipe

    def _begin_pinch(self, contact: _Contact) -> bool:
        target = next(
            (widget for widget in _widgets_at(self._top, contact.first) if isinstance(widget, Pinchable)), None
        )
        for other in self._contacts.values():
            if (
                target
                and other is not contact
                and not other.is_ignored
                and target in _widgets_at(self._top, other.first)
            ):
                self._end_drag(_NOWHERE)
                other.is_ignored = contact.is_ignored = True
                self._pinch, self._spread = (target, contact, other), QLineF(contact.first, other.first).length()
                self._follow_pinch()
                return True
        return False

    def _follow_pinch(self) -> None:
        assert self._pinch
        target, one, other = self._pinch
        between = QLineF(one.at, other.at)
        spread = max(between.length(), 1)
        if not 1 / _PINCH_STEP < spread / max(self._spread, 1) < _PINCH_STEP:
            target.pinch(1 if spread > self._spread else -1, self._top.mapToGlobal(between.center()))
            self._spread = spread


class Touch(QObject):
    def __init__(self, top: QWidget, look: Look) -> None:
        super().__init__(top)
        self._top, self._look = top, look
        self._areas: dict[QWidget | None, _Area] = {}
        top.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QTouchEvent | QMouseEvent) or QApplication.activePopupWidget():
            return False
        is_touch = event.deviceType() == QInputDevice.DeviceType.TouchScreen
        if isinstance(event, QMouseEvent):
            if event.type() == QEvent.Type.MouseButtonRelease and self._look.always_offers_number_pad:
                QTimer.singleShot(0, self, partial(_offer_number_pad, self._top, event.position(), self._look))
            # Windows sends each touch again as a mouse.
            return is_touch and event.source() == Qt.MouseEventSource.MouseEventSynthesizedBySystem
        if not is_touch:
            return False
        if event.type() in (QEvent.Type.TouchBegin, QEvent.Type.TouchCancel):
            areas, self._areas = self._areas, {}
            for area in areas.values():
                area.cancel()
        for point in event.points():
            if point.state() == QEventPoint.State.Pressed:
                self._area_at(self._top.mapFromGlobal(point.globalPosition())).follow(point)
            elif point.state() != QEventPoint.State.Stationary:
                # A touch stays with the area that it landed in, and the others do not know it.
                for area in list(self._areas.values()):
                    area.follow(point)
        event.accept()
        return True

    def _area_at(self, at: QPointF) -> _Area:
        widgets = _widgets_at(self._top, at)
        own = next((widget.touch_wobble() for widget in widgets if isinstance(widget, OwnTouches)), 0)
        owner = widgets[0] if own else None
        if owner not in self._areas:
            self._areas[owner] = _Area(self._top, self._look, owner, own or self._look.px(WOBBLE))
        return self._areas[owner]
