"""The bars above and below the program."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QMenu, QWidget

from hanoi.core.phrase import Problem, excerpt
from hanoi.core.puzzle.puzzle import read_sizes
from hanoi.core.teach.program import LONGEST_INPUT
from hanoi.scene.typeset import draw_text
from hanoi.state.board.board import Board
from hanoi.state.workbench import Workbench
from hanoi.text import amounts
from hanoi.text.language import tr
from hanoi.ui.board.play_bar import PlaybackBar
from hanoi.ui.commands.actions import Actions
from hanoi.ui.trace.strides import StrideChoice
from hanoi.ui.widgets.buttons import IconButton, action_button, plain_label, text_button
from hanoi.ui.widgets.choices import drop_down
from hanoi.ui.widgets.disabled import disable_for
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted
from hanoi.ui.widgets.stepper import Stepper
from hanoi.ui.widgets.value_field import ValueField


class TopBar(Painted):
    def __init__(
        self, bench: Workbench, look: Look, actions: Actions, back: Callable[[], object], hands_in: bool
    ) -> None:
        super().__init__(look, "programBar", tr("Title"))
        self._bench, self._row = bench, QHBoxLayout(self)
        self._back = text_button(tr("‹ All pages") if hands_in else tr("‹ Back"), "backButton")
        self._back.clicked.connect(back)
        self._typed, self._label = QLineEdit(), plain_label(role="soft")
        self._typed.setObjectName("programInput")
        self._typed.setAccessibleName(tr("Answers to input(), split by ;"))
        self._typed.setToolTip(self._typed.accessibleName())
        self._typed.setMaxLength(LONGEST_INPUT)
        self._typed.textChanged.connect(bench.set_typed)
        self._typed.returnPressed.connect(actions["run"].trigger)
        self._discs = ValueField(lambda: str(bench.runner.puzzle.sizes), self._choose_size)
        self._discs.setObjectName("discs")
        self._discs.setAccessibleName(tr("Discs"))
        self._run, self._stop = action_button(actions["run"]), action_button(actions["stop"])
        for button, name, glyph in ((self._run, "run", "▶"), (self._stop, "stop", "■")):
            button.setObjectName(name)
            button.setProperty("role", "main")
            button.setText(f"{glyph}  {button.text()}")
            button.setAccessibleDescription(button.toolTip())
        self._menu = IconButton(look, "menu")
        self._menu.setObjectName("menuButton")
        self._menu.setAccessibleName(tr("Menu"))
        self._menu.clicked.connect(lambda: drop_down(self._make_menu(actions), self._menu))
        self._row.addWidget(self._back)
        self._row.addStretch()
        self._row.addWidget(self._typed)
        self._row.addWidget(self._label)
        self._row.addWidget(Stepper(look, self._discs, actions["fewerDiscs"], actions["moreDiscs"], 3))
        last: list[QWidget] = [self._run, self._stop, self._menu]
        if hands_in:
            last.insert(2, action_button(actions["handIn"]))
            last[2].setObjectName("handIn")
        for widget in last:
            self._row.addWidget(widget)
        self.follow(bench.changed)

    def _make_menu(self, actions: Actions) -> QMenu:
        menu = actions.fill(QMenu(self), "edit output showFault - openProgram save saveProgram firstCode")
        program = self._bench.program
        if sources := [
            each for each in dict.fromkeys((program.worked, *program.earlier)) if each not in ("", program.source)
        ]:
            earlier = menu.addMenu(tr("Earlier code"))
            for number, source in enumerate(sources, 1):
                title = (
                    tr("The code that worked")
                    if source == program.worked
                    else tr("Earlier code {number}", number=number)
                )
                earlier.addAction(title).triggered.connect(lambda _checked=False, code=source: self._bench.edit(code))
        return actions.fill(menu, "- language present")

    def _choose_size(self, typed: str) -> None:
        try:
            self._bench.choose_size(read_sizes(typed, self._bench.runner.puzzle.rules))
        except Problem as problem:
            self._bench.board.tell(problem)

    def restyle(self) -> None:
        px, margin = self.look.px, self.look.margin
        self._row.setContentsMargins(px(16), margin(10), px(16), margin(10))
        self._row.setSpacing(px(8))
        self._typed.setFixedWidth(px(190))
        for button in (self._run, self._stop):
            button.setFixedWidth(px(140))

    def refresh(self) -> None:
        bench, runner, (source, typed, *_) = self._bench, self._bench.runner, self._bench.program
        had_focus = self._run.hasFocus() or self._stop.hasFocus()
        shown, hidden = (self._stop, self._run) if runner.is_running else (self._run, self._stop)
        shown.show()
        if had_focus:
            shown.setFocus()
        hidden.hide()
        self._typed.setVisible(bool(typed) or "input" in source or "stdin" in source)
        self._typed.setPlaceholderText(f"input(): {runner.puzzle.sizes}")
        if typed != self._typed.text():
            self._typed.setText(typed)
        self._label.setText(amounts.sizes_title(runner.puzzle.rules))
        has_own_ends = not runner.puzzle.is_standard
        disable_for(self._discs, tr("This puzzle has a start and a goal of its own.") if has_own_ends else "")
        if not self._discs.hasFocus():
            self._discs.show_value()
        title = bench.path.name + " •" * (not bench.program.is_on_disk) if bench.path else tr("Your program")
        self.setAccessibleDescription(tr("The program of {name}", name=bench.author) if bench.author else title)
        self.update()

    def paint(self, painter: QPainter) -> None:
        theme, px, title = self.look.theme, self.look.px, self.accessibleDescription()
        painter.fillRect(self.rect(), theme.card)
        painter.fillRect(0, self.height() - 1, self.width(), 1, theme.rim)
        left, right = (
            self._back.geometry().right() + px(18),
            (self._typed if self._typed.isVisible() else self._label).x(),
        )
        box = QRectF(left, 0, right - left - px(10), self.height())
        draw_text(
            painter, box, [title, excerpt(title, 24), excerpt(title, 12)], px(23), theme.ink, bold=True, least=px(17)
        )


class BottomBar(PlaybackBar):
    def __init__(self, board: Board, look: Look, actions: Actions) -> None:
        super().__init__(board, look, actions)
        self._row.addWidget(StrideChoice(board, look))

    def refresh(self) -> None:
        super().refresh()
        self._play.setAccessibleDescription("" if self.model.last_moment else tr("Run the program first."))
