"""Laying widgets out now, not over the next few frames."""

from PySide6.QtCore import QCoreApplication, QEvent

_ROUNDS = 4
"""One change of layout asks for another."""


def settle_layouts() -> None:
    for _ in range(_ROUNDS):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
