"""Learns which keys a clicker sends."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from hanoi.state.storage.preferences import CLICKER_BUTTONS, Preferences
from hanoi.text.language import tr
from hanoi.ui.widgets.buttons import text_button
from hanoi.ui.widgets.dialogs import Dialog
from hanoi.ui.widgets.disabled import disable_for
from hanoi.ui.widgets.fields import plain_label
from hanoi.ui.widgets.key_names import MODIFIER_KEYS, key_name
from hanoi.ui.widgets.look import Look

_NEEDED = 2
"""Forward and back. Not every clicker can blank the screen."""


class ClickerDialog(Dialog):
    def __init__(self, preferences: Preferences, look: Look, parent: QWidget) -> None:
        super().__init__(tr("Set up my clicker"), "clickerDialog", look, parent, 720)
        self._preferences, self._keys = preferences, list[str]()
        self._prompt, grid = plain_label(role="large"), QGridLayout()
        self._prompt.setObjectName("clickerPrompt")
        self._prompt.setWordWrap(True)
        self._prompt.setMinimumHeight(look.px(70))
        self._heard = [plain_label() for _ in CLICKER_BUTTONS]
        for row, title in enumerate((tr("Forward"), tr("Back"), tr("Blank the screen"))):
            grid.addWidget(plain_label(title, "soft"), row, 0)
            grid.addWidget(self._heard[row], row, 1)
        self.column.addWidget(self._prompt)
        self.column.addLayout(grid)
        forget = text_button(tr("Forget my clicker"), "forgetClicker")
        is_set_up = any(preferences[button] for button in CLICKER_BUTTONS)
        disable_for(forget, "" if is_set_up else tr("No clicker is set up."))
        forget.clicked.connect(self._forget)
        self._done = self.finish(tr("Done"), forget)
        self._show_progress()
        # With a button in focus, a clicker's arrows or Space would go to it.
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFocus()

    def _show_progress(self) -> None:
        prompts = (
            tr("Press the clicker's forward button."),
            tr("Now press its back button."),
            tr("Now its button for a blank screen, or Done if it has none."),
            tr("That is all. Press Done, or forward."),
        )
        self._prompt.setText(prompts[len(self._keys)])
        self.setAccessibleDescription(self._prompt.text())
        for place, label in enumerate(self._heard):
            label.setText(f"✓ {self._keys[place]}" if place < len(self._keys) else "…")
        disable_for(self._done, tr("Press forward and back on the clicker first.") if len(self._keys) < _NEEDED else "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        name, is_complete = key_name(event), len(self._keys) == len(CLICKER_BUTTONS)
        if event.isAutoRepeat() or event.key() in MODIFIER_KEYS:
            return
        if is_complete and name == self._keys[0]:
            self._done.click()
        elif is_complete or event.key() == Qt.Key.Key_Escape or not self.hasFocus():
            super().keyPressEvent(event)
        elif name in self._keys:
            self.error.setText(tr("That button is taken. Press another."))
        else:
            self._keys.append(name)
            self.error.clear()
            self._show_progress()

    def _forget(self) -> None:
        self._keys = []
        self.apply()
        self.accept()

    def apply(self) -> None:
        for place, button in enumerate(CLICKER_BUTTONS):
            self._preferences.choose(button, self._keys[place] if place < len(self._keys) else "")
