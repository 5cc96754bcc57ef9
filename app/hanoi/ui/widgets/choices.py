"""Buttons that open a menu."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from hanoi.scene.painting import paint_on
from hanoi.scene.shapes import draw_chevron
from hanoi.text.language import tr
from hanoi.ui.widgets.buttons import IconButton, named, on_click
from hanoi.ui.widgets.look import Look


class MenuButton(QPushButton):
    def __init__(self, name: str, make_menu: Callable[[], QMenu], role: str = "") -> None:
        super().__init__()
        self.setObjectName(name)
        self.setProperty("role", role)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(False)
        self.clicked.connect(lambda: drop_down(make_menu(), self))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        px, ink = self.font().pixelSize(), self.palette().buttonText().color()
        paint_on(self, lambda painter: draw_chevron(painter, (self.width() - px, self.height() / 2), px * 0.26, ink))


class Chooser(MenuButton):
    """A button that shows the current choice and offers the others in a menu."""

    def __init__(self, name: str, choices: dict[str, str], changed: Callable[[], object]) -> None:
        super().__init__(name, lambda: choice_menu(self, choices, self.choice, self._choose))
        self._choices, self._changed = choices, changed
        self.show_choice(next(iter(choices)))

    def show_choice(self, choice: str) -> None:
        self.choice: str = choice
        self.setText(self._choices[choice])

    def _choose(self, choice: str) -> None:
        self.show_choice(choice)
        self._changed()


def choice_menu(button: QWidget, choices: dict[str, str], current: str, choose: Callable[[str], None]) -> QMenu:
    """A menu of names and their titles, with the current one ticked."""
    menu = QMenu(button)
    for name, title in choices.items():
        action = menu.addAction(title)
        action.setCheckable(True)
        action.setChecked(name == current)
        action.triggered.connect(lambda _checked=False, name=name: choose(name))
    return menu


def menu_button(look: Look, make_menu: Callable[[QWidget], QMenu]) -> IconButton:
    button = named(IconButton(look, "menu"), "menuButton", tr("Menu"))
    return on_click(button, lambda: drop_down(make_menu(button), button))


def drop_down(menu: QMenu, button: QWidget) -> None:
    """Open a menu under its button, inside the window's width."""
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    corner, window = button.mapToGlobal(QPoint(0, button.height() + 4)), button.window()
    corner.setX(min(corner.x(), window.mapToGlobal(QPoint(window.width() - 8, 0)).x() - menu.sizeHint().width()))
    menu.popup(corner)
