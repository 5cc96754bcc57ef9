"""Putting widgets in rows and columns, in a scroll area, and in the order of the Tab key."""

from collections.abc import Iterable
from itertools import pairwise
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QGridLayout,
    QLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

_Layout = TypeVar("_Layout", bound=QBoxLayout)
_ROUNDS = 4
"""Layouts are settled this many times, since one change of layout asks for another."""


def settle_layouts() -> None:
    for _ in range(_ROUNDS):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def scroll_area(inside: QWidget) -> QScrollArea:
    # Asking Qt for its own viewport would have PySide build every class of widget, which is slow.
    area, viewport = QScrollArea(), QWidget()
    area.setViewport(viewport)
    area.setWidget(inside)
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    inside.setAutoFillBackground(False)
    viewport.setAutoFillBackground(False)
    return area


def join_tab_order(holder: QWidget, made: QWidget) -> None:
    """Put a new widget and its parts in the Tab order straight after the widget that holds it."""
    chain = [holder, made, *made.findChildren(QWidget)]
    chain = [widget for widget in chain if widget.window() is holder.window() and not widget.focusProxy()]
    policies = [widget.focusPolicy() for widget in chain]
    # Qt orders only those that take the focus now, and a card takes it once it has something to say.
    for widget in chain:
        widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    for before, after in pairwise(chain):
        QWidget.setTabOrder(before, after)
    for widget, policy in zip(chain, policies, strict=True):
        widget.setFocusPolicy(policy)


def flush(layout: _Layout, *parts: QWidget | QLayout) -> _Layout:
    """The layout with these parts in it, and with no margins or gaps."""
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(0)
    for part in parts:
        if isinstance(part, QWidget):
            layout.addWidget(part)
        else:
            layout.addLayout(part)
    return layout


def stacked(*widgets: QWidget) -> QWidget:
    flush(QVBoxLayout(holder := QWidget()), *widgets)
    return holder


def grid_of(widgets: Iterable[QWidget], across: int) -> QGridLayout:
    """Lay the widgets out in a grid with `across` columns of equal width."""
    grid = QGridLayout()
    for place, widget in enumerate(widgets):
        grid.addWidget(widget, *divmod(place, across))
    for column in range(across):
        grid.setColumnStretch(column, 1)
    return grid
