"""Qt puts a widget that is made late at the end of the Tab order, wherever it stands in the window."""

from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget


def join_tab_order(holder: QWidget, made: QWidget) -> None:
    """Put it and its parts where its holder is."""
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
