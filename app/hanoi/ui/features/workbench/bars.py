"""The bars above and below the program."""

import re
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QMenu, QPushButton, QWidget

from hanoi.core.numbers import grouped
from hanoi.core.phrase import Problem
from hanoi.core.puzzle.puzzle import read_sizes
from hanoi.core.teach.program import LONGEST_INPUT
from hanoi.files.kinds import ENDINGS
from hanoi.state.board.board import Board
from hanoi.text import amounts
from hanoi.text.language import tr
from hanoi.ui.features.workbench.workbench import Workbench
from hanoi.ui.frame.bar import PlaybackBar, TitleBar
from hanoi.ui.frame.commands import Actions
from hanoi.ui.frame.screen import Then
from hanoi.ui.panels.trace.strides import StrideChoice
from hanoi.ui.widgets.buttons import action_button, named
from hanoi.ui.widgets.choices import MenuButton, choice_menu, menu_button
from hanoi.ui.widgets.disabled import disable_for
from hanoi.ui.widgets.fields import Stepper, ValueField, plain_label
from hanoi.ui.widgets.look import Look

OUTPUT = "output"
_READS = re.compile(r"input|stdin|scanf|\bcin\b")


def language_button(
    current: Callable[[], str], choose: Callable[[str], None], has_output: Callable[[], bool]
) -> MenuButton:
    """Says what the workbench holds, and offers the rest."""

    def menu() -> QMenu:
        titles = {name: name for name in ENDINGS} | ({OUTPUT: tr("Output from elsewhere")} if has_output() else {})
        return choice_menu(button, titles, current(), choose)

    button = MenuButton("programLanguage", menu)
    button.setText(tr("Output") if current() == OUTPUT else current())
    button.setAccessibleName(tr("Programming language"))
    return button


class ProgramBar(TitleBar):
    def __init__(
        self,
        bench: Workbench,
        look: Look,
        actions: Actions,
        go_back: Then,
        menu: Callable[[QWidget], QMenu],
        language: QPushButton,
        untitled: str,
    ) -> None:
        super().__init__(look, "programBar", go_back)
        self._bench, self._label, self._language = bench, plain_label(role="soft"), language
        self._untitled = untitled
        self._typed = named(QLineEdit(), "programInput", tr("What the program reads, split by ;"))
        self._typed.setToolTip(self._typed.accessibleName())
        self._typed.setMaxLength(LONGEST_INPUT)
        self._typed.textChanged.connect(bench.set_typed)
        self._typed.returnPressed.connect(actions["run"].trigger)
        self._discs = named(ValueField(lambda: str(bench.runner.puzzle.sizes), self._choose_size), "discs", tr("Discs"))
        self._run, self._stop = action_button(actions["run"]), action_button(actions["stop"])
        for button, name, glyph in ((self._run, "run", "▶"), (self._stop, "stop", "■")):
            button.setObjectName(name)
            button.setProperty("role", "main")
            button.setText(f"{glyph}  {button.text()}")
            button.setAccessibleDescription(button.toolTip())
        stepper = Stepper(look, self._discs, actions["fewerDiscs"], actions["moreDiscs"], 3)
        self.add(language, self._typed, self._label, stepper, self._run, self._stop)
        self.lead_back_to_pages(actions)
        self.add(menu_button(look, menu))
        self.follow(bench.changed)

    def _choose_size(self, typed: str) -> None:
        try:
            self._bench.choose_size(read_sizes(typed, self._bench.runner.puzzle.rules))
        except Problem as problem:
            self._bench.board.tell(problem)

    def restyle(self) -> None:
        super().restyle()
        px = self.look.px
        self._typed.setFixedWidth(px(150))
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
        self._typed.setVisible(bool(typed) or bool(_READS.search(source)))
        page = bench.classroom.pages.page
        self._language.setVisible(not (page and page.kind.holds_back_line))
        self._language.setText(bench.language)
        self._language.setAccessibleDescription(bench.language)
        self._typed.setPlaceholderText(tr("Input: {typed}", typed=runner.puzzle.sizes))
        if typed != self._typed.text():
            self._typed.setText(typed)
        self._label.setText(amounts.sizes_title(runner.puzzle.rules))
        has_own_ends = not runner.puzzle.is_standard
        disable_for(self._discs, tr("This puzzle has a start and a goal of its own.") if has_own_ends else "")
        if not self._discs.hasFocus():
            self._discs.show_value()
        if bench.path:
            self.show_title(bench.path.name if bench.program.is_on_disk else f"{bench.path.name} •")
        else:
            self.show_title(self._untitled)


class RunBar(PlaybackBar):
    def __init__(self, board: Board, look: Look, actions: Actions) -> None:
        super().__init__(board, look, actions, "back play forward")
        named(self, "stepCounter", tr("Moves made"))
        self.add(StrideChoice(board, look))

    def refresh(self) -> None:
        super().refresh()
        model = self.board.model
        self.setAccessibleDescription(f"{grouped(model.number)} " + tr("of {total}", total=grouped(model.last_step)))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.play.setAccessibleDescription("" if model.last_moment else tr("Run the program first."))
