"""Every command as data. One list of them feeds the keys, the buttons, the menus and the help."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, SignalInstance
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from hanoi.ui.widgets.disabled import add_disabled


class Command(NamedTuple):
    name: str
    text: str
    run: Callable[[], object]
    keys: tuple[str, ...] = ()
    enabled: Callable[[], object] | None = None
    checked: Callable[[], bool] | None = None
    repeats: bool = True
    """Whether holding its key repeats it. A clicker held down must not flash through a lesson."""
    opens_dialog: bool = False
    """Then the board comes to rest first."""
    why_not: str | Callable[[], str] = ""
    """What it says while it is not enabled."""


class Actions(QObject):
    def __init__(
        self, commands: list[Command], owner: QWidget, settle: Callable[[], None], *signals: SignalInstance
    ) -> None:
        """`signals` say when a command may have become usable or ticked."""
        super().__init__(owner)
        self._owner, self._commands, self._settle = owner, commands, settle
        self._actions: dict[str, QAction] = {}
        self._states: dict[str, tuple[bool, str]] = {}
        for command in self._commands:
            action = self._actions[command.name] = QAction(command.text, self)
            action.setObjectName(command.name)
            action.setShortcuts([QKeySequence(key) for key in command.keys])
            action.setAutoRepeat(command.repeats)
            action.setCheckable(command.checked is not None)
            action.triggered.connect(lambda _checked=False, command=command: self._run(command))
            owner.addAction(action)
        for signal in signals:
            signal.connect(self._refresh)
        self._refresh()

    def _run(self, command: Command) -> None:
        # What is being typed counts first. A field that the command hid would also pass the focus to some button.
        if isinstance(field := self._owner.window().focusWidget(), QLineEdit):
            field.window().setFocus()
        if command.opens_dialog:
            self._settle()
        command.run()

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name]

    def fill(self, menu: QMenu, names: str) -> QMenu:
        """Add these commands, split by spaces. A dash is a line."""
        for name in names.split():
            if name == "-":
                menu.addSeparator()
            elif reason := self[name].statusTip():
                add_disabled(menu, self[name].text(), reason)
            else:
                menu.addAction(self[name])
        return menu

    def _refresh(self) -> None:
        for command in self._commands:
            if command.enabled:
                is_enabled, why_not = bool(command.enabled()), command.why_not
                state = is_enabled, "" if is_enabled else why_not() if callable(why_not) else why_not
                if state != self._states.get(command.name):
                    self._states[command.name] = state
                    self[command.name].setStatusTip(state[1])
                    self[command.name].setEnabled(is_enabled)
            if command.checked:
                self[command.name].setChecked(command.checked())
