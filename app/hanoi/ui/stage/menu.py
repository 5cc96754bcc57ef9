"""What More offers: the things wanted in mid-lesson, and then the whole menu."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from hanoi.core.teach.panels import PANELS, TABS, panels_of
from hanoi.state.classroom import Classroom
from hanoi.text.language import say, tr
from hanoi.ui.commands.actions import Actions


def _add_views(menu: QMenu, classroom: Classroom) -> None:
    for tab, title in TABS.items():
        names = panels_of(tab)
        holder = menu.addMenu(say(title)) if len(names) > 1 else menu
        for name in names:
            action = holder.addAction(say(PANELS[name].title))
            action.setCheckable(True)
            action.setChecked(name == classroom.board.panel and classroom.stage.shows_panel)
            action.triggered.connect(partial(lambda name, _checked=False: classroom.stage.open_panel(name), name))


def stage_menu(parent: QWidget, classroom: Classroom, actions: Actions, main_menu: QMenu) -> QMenu:
    menu = QMenu(parent)
    menu.addActions([actions[name] for name in ("hint", "undo", "restart", "reveal")])
    menu.addSeparator()
    views = menu.addMenu(tr("View"))
    views.addAction(actions["view"])
    views.addSeparator()
    _add_views(views, classroom)
    menu.addActions([actions[name] for name in ("puzzle", "playBar", "race", "lessons", "blank")])
    menu.addSeparator()
    main_menu.setParent(menu, main_menu.windowFlags())
    main_menu.setTitle(tr("Menu"))
    menu.addMenu(main_menu)
    return menu
