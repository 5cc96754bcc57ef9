"""The keys that have a screen reader say where things stand, wherever the focus is."""

from PySide6.QtWidgets import QWidget

from hanoi.text.language import tr
from hanoi.ui.commands.actions import Command


def reading_commands(owner: QWidget) -> list[Command]:
    def read(*names: str, titled: bool = False) -> None:
        from hanoi.ui.widgets.speech import announce

        for name in names:
            for widget in filter(QWidget.isVisible, owner.window().findChildren(QWidget, name)):
                title, text = widget.accessibleName(), widget.accessibleDescription()
                announce(tr("{name}: {summary}", name=title, summary=text) if titled else text)

    position = "board", "stepCounter", "goalPicture", "board2", "stepCounter2"
    return [
        Command("sayPosition", tr("Screen reader: the position"), lambda: read(*position, titled=True), ("Ctrl+I",)),
        Command(
            "sayAgain",
            tr("Screen reader: the page and caption again"),
            lambda: read("lesson", "caption", "captionNote", "result", "diagnosis"),
            ("Ctrl+Shift+I",),
        ),
    ]
