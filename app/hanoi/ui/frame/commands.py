"""Every command as data. One list of them feeds the keys, the buttons, the menus and the help."""

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from hanoi.ui.widgets.disabled import add_disabled

if TYPE_CHECKING:
    from PySide6.QtWidgets import QDialog


class Need(NamedTuple):
    is_met: Callable[[], object]
    reason: str | Callable[[], str]


class Command(NamedTuple):
    name: str
    text: str
    run: Callable[[], object]
    keys: str = ""
    """Split by spaces."""
    checked: Callable[[], bool] | None = None
    repeats: bool = True
    """Whether holding its key repeats it. A clicker that is held down must not flash through a lesson."""
    opens_dialog: bool = False
    """If so, the board comes to rest first."""
    needs: tuple[Need, ...] = ()

    def needing(self, is_met: Callable[[], object], reason: str | Callable[[], str] = "") -> "Command":
        """The same command, disabled for this reason while the need is not met."""
        return self._replace(needs=(*self.needs, Need(is_met, reason)))

    def why_not(self) -> str | None:
        """The reason for the first need that is not met. None if the command can be used."""
        reason = next((need.reason for need in self.needs if not need.is_met()), None)
        return reason() if callable(reason) else reason


def dialog_command(name: str, text: str, make: Callable[[], "QDialog"], keys: str = "") -> Command:
    return Command(name, text, lambda: make().open(), keys, opens_dialog=True)


def only(commands: Iterable[Command], names: str) -> list[Command]:
    return [command for command in commands if command.name in names.split()]


class Actions(QObject):
    """A screen's commands as Qt's actions. Of two commands with one name, the first counts."""

    def __init__(self, commands: Iterable[Command], window: QWidget, settle: Callable[[], None]) -> None:
        super().__init__()
        self._window, self._settle = window, settle
        self._commands: list[Command] = []
        self._actions: dict[str, QAction] = {}
        self._reasons: dict[str, str | None] = {}
        for command in commands:
            if command.name not in self._actions:
                self._add(command)
        self.refresh()

    def _add(self, command: Command) -> None:
        action = self._actions[command.name] = QAction(command.text, self)
        action.setObjectName(command.name)
        action.setShortcuts([QKeySequence(key) for key in command.keys.split()])
        action.setAutoRepeat(command.repeats)
        action.setCheckable(command.checked is not None)
        action.triggered.connect(lambda: self._run(command))
        self._commands.append(command)

    def _run(self, command: Command) -> None:
        # What is being typed counts first. A field that the command hid would also pass the focus to some button.
        if isinstance(self._window.focusWidget(), QLineEdit):
            self._window.setFocus()
        if command.opens_dialog:
            self._settle()
        command.run()

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name]

    def get(self, name: str) -> QAction | None:
        return self._actions.get(name)

    def __iter__(self) -> Iterator[QAction]:
        return iter(self._actions.values())

    def fill(self, menu: QMenu, names: str) -> QMenu:
        """Add these commands, split by spaces, as far as the screen has them. A dash is a line."""
        for name in names.split():
            if name == "-":
                menu.addSeparator()
            elif name not in self._actions:
                continue
            elif reason := self[name].statusTip():
                add_disabled(menu, self[name].text(), reason)
            else:
                menu.addAction(self[name])
        return menu

    def refresh(self) -> None:
        for command in self._commands:
            if command.needs and (reason := command.why_not()) != self._reasons.get(command.name):
                self._reasons[command.name] = reason
                self[command.name].setStatusTip(reason or "")
                self[command.name].setEnabled(reason is None)
            if command.checked:
                self[command.name].setChecked(command.checked())
