"""What a self-painted widget is, to a screen reader."""

from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAccessibleWidget, QWidget
from shiboken6 import isValid

_in_use: list[QAccessibleWidget] = []
"""Qt deletes each with its widget, and PySide would delete it sooner if nothing held it."""


def set_role(widget: QWidget, role: QAccessible.Role) -> None:
    """Qt keeps it by the widget's class, which PySide alters when a signal is connected to a method: do that first."""
    _in_use[:] = [*filter(isValid, _in_use), QAccessibleWidget(widget, role)]
    QAccessible.registerAccessibleInterface(_in_use[-1])
