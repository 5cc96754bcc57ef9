"""The lessons that ship with the app, and the ways to one's own."""

import tomllib
from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from hanoi.assets import list_assets, read_asset
from hanoi.core.teach.lesson import wording
from hanoi.state.storage.document import Document
from hanoi.text.language import language, tr
from hanoi.ui.dialogs.base import Dialog
from hanoi.ui.widgets.buttons import text_button
from hanoi.ui.widgets.look import Look


class LessonsDialog(Dialog):
    def __init__(self, document: Document, others: list[QAction], look: Look, parent: QWidget) -> None:
        super().__init__(tr("Lessons"), "lessonsDialog", look, parent, 760)
        for number, name in enumerate(list_assets("lessons"), 1):
            title = wording(tomllib.loads(read_asset(f"lessons/{name}").decode())["title"], language())
            button = text_button(f"{number}.  {title}", f"lesson{number}", "large")
            button.clicked.connect(partial(self._choose, partial(document.open_shipped, name)))
            self.column.addWidget(button)
        self.column.addSpacing(look.px(8))
        buttons = [text_button(action.text(), f"{action.objectName()}Choice") for action in others]
        for button, action in zip(buttons, others, strict=True):
            button.clicked.connect(partial(self._choose, action.trigger))
        self.finish("", *buttons)

    def _choose(self, run: Callable[[], None], _checked: bool = False) -> None:
        self.accept()
        run()
