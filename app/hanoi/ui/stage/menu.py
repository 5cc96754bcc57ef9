"""What More offers: the things wanted in mid-lesson, and then the whole menu."""

from PySide6.QtWidgets import QMenu, QWidget

from hanoi.text.language import tr
from hanoi.ui.commands.actions import Actions


def stage_menu(parent: QWidget, actions: Actions, main_menu: QMenu) -> QMenu:
    menu = actions.fill(QMenu(parent), "hint undo restart reveal - view views puzzle playBar race lessons blank -")
    main_menu.setParent(menu, main_menu.windowFlags())
    main_menu.setTitle(tr("Menu"))
    menu.addMenu(main_menu)
    return menu
